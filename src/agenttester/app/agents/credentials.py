"""Finds the values of an agent's or a model's secrets, just before they are needed."""

import os
import re
from contextlib import suppress
from zlib import crc32

from agenttester.clients.secret_fields import env_names, is_key_for_a_name, secret_names
from agenttester.domain.agents.agent import SIGN_IN_STATE, Endpoint, Model
from agenttester.domain.errors import RefusedError
from agenttester.domain.secrets.patterns import MASK
from agenttester.i18n import _, joined_sentences
from agenttester.store import secrets

KEY = "key"


def variable_for(endpoint: Endpoint, secret: str) -> str:
    """Return the environment variable that can supply a secret instead of the keyring, as in CI."""
    # Without the checksum, all Russian or Chinese names would share one variable, and one key.
    name = (
        endpoint.name
        if endpoint.name.isascii()
        else f"{endpoint.name} {crc32(endpoint.name.encode()):08x}"
    )
    if isinstance(endpoint, Model):  # A model may share its name with an agent, but not its key.
        name = f"model {name}"
    return re.sub(r"[\W_]+", "_", f"AGENTTESTER_{name}_{secret}", flags=re.ASCII).upper()


def secrets_lost_at_exit(endpoint: Endpoint) -> list[str]:
    return [name for name, entry in endpoint.secrets.items() if secrets.is_only_in_memory(entry)]


def how_to_supply(endpoint: Endpoint, secret: str) -> str:
    """Tell the user how to enter a missing secret. Only the API key has a field of its own."""
    if secret == KEY:
        text = _(
            "Enter it again under “API key” on the page of {name}, or set the environment "
            "variable {variable}."
        )
    elif secret == SIGN_IN_STATE:
        text = _("On the page of {name}, sign in again, or choose “⋯ → Remove the sign-in”.")
    elif endpoint.kind == "http":
        text = _(
            "On the page of {name}, choose “⋯ → Paste a new request…”, or type the secret in "
            "place of {placeholder}. Or set the environment variable {variable}."
        )
    else:
        text = _(
            "On the page of {name}, type the secret in place of {placeholder}, which may be "
            "under “More settings”. Or set the environment variable {variable}."
        )
    placeholder, variable = f"{{{{secret:{secret}}}}}", variable_for(endpoint, secret)
    return text.format(name=endpoint.name, placeholder=placeholder, variable=variable)


def secrets_of(endpoint: Endpoint, key: str | None = None) -> dict[str, str]:
    """Return all of the endpoint's secrets, or refuse. `key` is a typed key, not yet stored."""
    values = {f"env:{name}": _from_environment(endpoint, name) for name in env_names(endpoint)}
    if key or endpoint.key_env:
        values[KEY] = key or _from_environment(endpoint, endpoint.key_env)
    for name in (secret_names(endpoint) | set(endpoint.secrets)) - set(values):
        variable = variable_for(endpoint, name)
        value = os.environ.get(variable) or (
            name in endpoint.secrets and secrets.fetch(endpoint.secrets[name])
        )
        if not value:
            text = _("The secret “{secret}” of {name} is not in this computer's keyring.")
            missing = text.format(secret=name, name=endpoint.name)
            raise RefusedError(joined_sentences(missing, how_to_supply(endpoint, name)))
        values[name] = value
    return values


def secrets_at_hand(endpoint: Endpoint) -> dict[str, str]:
    """Return the secrets that can be found, so that an export can mask them. Skip missing ones."""
    values = {f"env:{name}": os.environ.get(name) for name in env_names(endpoint)}
    for name in secret_names(endpoint) | set(endpoint.secrets):
        with suppress(RefusedError):
            values[name] = os.environ.get(variable_for(endpoint, name)) or (
                secrets.fetch(endpoint.secrets[name]) if name in endpoint.secrets else None
            )
    if variable := endpoint.key_env:
        values[KEY] = variable if is_key_for_a_name(variable) else os.environ.get(variable)
    return {name: value for name, value in values.items() if value}


def _from_environment(endpoint: Endpoint, variable: str) -> str:
    if value := os.environ.get(variable, "").strip():
        return value
    raise RefusedError(
        _("{name} needs the environment variable {variable}, which is not set.").format(
            name=endpoint.name, variable=MASK if is_key_for_a_name(variable) else variable
        )
    )
