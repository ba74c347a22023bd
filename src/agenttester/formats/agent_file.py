"""An agent's or a model's settings as a JSON file, to hand to a colleague. It holds no secret."""

import json
from dataclasses import asdict, replace
from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from agenttester.domain.agents.agent import Agent, Endpoint, Model
from agenttester.domain.errors import RefusedError
from agenttester.domain.variables import as_json, in_force, variable_from_file
from agenttester.formats.text_file import read_text_file
from agenttester.i18n import _

E = TypeVar("E", bound=Endpoint)

FORMAT = 1
# These point into one workspace or one keyring.
_LOCAL = ("id", "secrets", "facts", "sample_version", "check")


def agent_file(agent: Agent) -> bytes:
    fields = {name: value for name, value in asdict(agent).items() if name not in _LOCAL}
    fields["variables"] = as_json(agent.variables)
    return json.dumps({"format": FORMAT, "agent": fields}, ensure_ascii=False, indent=2).encode()


def model_file(model: Model) -> bytes:
    fields = {name: value for name, value in asdict(model).items() if name not in _LOCAL}
    return json.dumps({"format": FORMAT, "model": fields}, ensure_ascii=False, indent=2).encode()


def _with_own_secrets(agent: Agent) -> Agent:
    """Drop any keyring entry or environment variable that the file names for a variable."""
    read = (variable_from_file(each.name, each.value, each.secret) for each in agent.variables)
    return replace(agent, variables=tuple(in_force(read).values()))


def read_agent_file(path: Path) -> Agent:
    refusal = _("{file} does not hold an agent's exported settings.").format(file=path.name)
    return _with_own_secrets(_read(path, "agent", Agent, refusal))


def read_model_file(path: Path) -> Model:
    refusal = _("{file} does not hold a model's exported settings.").format(file=path.name)
    return _read(path, "model", Model, refusal)


def _read(path: Path, key: str, kind: type[E], refusal: str) -> E:
    try:
        document = json.loads(read_text_file(path).text)
    except (ValueError, RecursionError):
        raise RefusedError(refusal) from None
    match document:
        case {"format": int(number)} if number > FORMAT:
            text = _("{file} is from a newer AgentTester. Update AgentTester to read it.")
            raise RefusedError(text.format(file=path.name))
        case {"format": int()} if isinstance(fields := document.get(key), dict):
            try:
                shared = {name: value for name, value in fields.items() if name not in _LOCAL}
                return TypeAdapter(kind).validate_python(shared)
            except ValidationError as error:
                place = ".".join(map(str, error.errors()[0]["loc"]))
                cause = _("Check “{field}” in it.").format(field=place)
                raise RefusedError(f"{refusal} {cause}") from None
    raise RefusedError(refusal)
