"""Finds the values of an agent's or a model's secrets, just before they are needed."""

import os
import re
from zlib import crc32

from agenttester.clients.secret_fields import env_names, secret_names
from agenttester.domain.agent import Endpoint, Model
from agenttester.domain.errors import RefusedError
from agenttester.i18n import _
from agenttester.store import vault

KEY = "key"


def variable_for(endpoint: Endpoint, secret: str) -> str:
    """The environment variable that stands in for the keyring, as on a CI machine."""
    # Without the checksum, all Russian or Chinese names would share one variable, and one key.
    name = (
        endpoint.name
        if endpoint.name.isascii()
        else f"{endpoint.name} {crc32(endpoint.name.encode()):08x}"
    )
    if isinstance(endpoint, Model):  # It may have the name of an agent, but not its key.
        name = f"model {name}"
    return re.sub(r"[\W_]+", "_", f"AGENTTESTER_{name}_{secret}", flags=re.ASCII).upper()


def secrets_lost_at_exit(endpoint: Endpoint) -> list[str]:
    return [name for name, entry in endpoint.secrets.items() if vault.lasts_only_until_exit(entry)]


def secrets_of(endpoint: Endpoint) -> dict[str, str]:
    values = {f"env:{name}": _from_environment(endpoint, name) for name in env_names(endpoint)}
    if endpoint.key_env:
        values[KEY] = _from_environment(endpoint, endpoint.key_env)
    for name in (secret_names(endpoint) | set(endpoint.secrets)) - set(values):
        variable = variable_for(endpoint, name)
        value = os.environ.get(variable) or (
            name in endpoint.secrets and vault.fetch(endpoint.secrets[name])
        )
        if not value:
            raise RefusedError(
                _(
                    "The secret “{secret}” of {name} is not in this computer's keyring. Enter it "
                    "again on its page, or set the environment variable {variable}."
                ).format(secret=name, name=endpoint.name, variable=variable)
            )
        values[name] = value
    return values


def _from_environment(endpoint: Endpoint, variable: str) -> str:
    if value := os.environ.get(variable, "").strip():
        return value
    raise RefusedError(
        _("{name} needs the environment variable {variable}, which is not set.").format(
            name=endpoint.name, variable=variable
        )
    )
