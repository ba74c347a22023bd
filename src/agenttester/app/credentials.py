"""Finds the values of an agent's secrets, just before they are needed."""

import os
import re
from zlib import crc32

from agenttester.clients.secret_fields import env_names, secret_names
from agenttester.domain.agent import Agent
from agenttester.domain.errors import RefusedError
from agenttester.i18n import _
from agenttester.store import vault

KEY = "key"


def variable_for(agent: Agent, secret: str) -> str:
    """The environment variable that stands in for the keyring, as on a CI machine."""
    # Without the checksum, all Russian or Chinese names would share one variable, and one key.
    name = agent.name if agent.name.isascii() else f"{agent.name} {crc32(agent.name.encode()):08x}"
    return re.sub(r"[\W_]+", "_", f"AGENTTESTER_{name}_{secret}", flags=re.ASCII).upper()


def secrets_lost_at_exit(agent: Agent) -> list[str]:
    return [name for name, entry in agent.secrets.items() if vault.lasts_only_until_exit(entry)]


def secrets_of(agent: Agent) -> dict[str, str]:
    values = {f"env:{name}": _from_environment(agent, name) for name in env_names(agent)}
    if agent.key_env:
        values[KEY] = _from_environment(agent, agent.key_env)
    for name in (secret_names(agent) | set(agent.secrets)) - set(values):
        variable = variable_for(agent, name)
        value = os.environ.get(variable) or (
            name in agent.secrets and vault.fetch(agent.secrets[name])
        )
        if not value:
            raise RefusedError(
                _(
                    "The secret “{secret}” of {agent} is not in this computer's keyring. Enter it "
                    "again on the agent's page, or set the environment variable {variable}."
                ).format(secret=name, agent=agent.name, variable=variable)
            )
        values[name] = value
    return values


def _from_environment(agent: Agent, variable: str) -> str:
    if value := os.environ.get(variable, "").strip():
        return value
    raise RefusedError(
        _("{agent} needs the environment variable {variable}, which is not set.").format(
            agent=agent.name, variable=variable
        )
    )
