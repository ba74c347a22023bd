"""The kinds of agent that can be connected, and the check of an agent before it is saved."""

import math
import re
from dataclasses import astuple, dataclass, replace

from pydantic import ValidationError

from agenttester.clients.any_http import HttpSettings
from agenttester.clients.openai_chat import OpenAISettings
from agenttester.clients.settings import Settings
from agenttester.domain.agent import MAX_CONCURRENCY, MAX_TIMEOUT_SECONDS, Agent, HandoffRule
from agenttester.domain.errors import RefusedError
from agenttester.domain.json_paths import check_path
from agenttester.i18n import N_, _


@dataclass(frozen=True, slots=True)
class Kind:
    title: str
    settings: type[Settings]
    sends_instructions: bool = False
    reads_tool_calls: bool = False


KINDS: dict[str, Kind] = {
    "openai": Kind(
        N_("OpenAI-compatible"), OpenAISettings, sends_instructions=True, reads_tool_calls=True
    ),
    "http": Kind(N_("Any HTTP API"), HttpSettings),
}


def validate_agent(agent: Agent) -> Agent:
    """The agent in its normal form. Raises RefusedError, which never quotes what may be a key."""
    name, key_env = agent.name.strip(), agent.key_env.strip()
    if not name:
        raise RefusedError(_("Fill in “{field}”.").format(field=_("Name")))
    settings = settings_of(agent)
    settings.check()
    if key_env and not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", key_env):
        raise RefusedError(
            _(
                "“Key variable” takes the name of an environment variable, such as "
                "OPENAI_API_KEY, and not the key itself."
            )
        )
    _check_numbers(agent)
    return replace(
        agent,
        name=name,
        key_env=key_env,
        settings=settings.model_dump(mode="json"),
        handoff=_checked_handoff(agent.handoff),
    )


def settings_of(agent: Agent) -> Settings:
    if agent.kind not in KINDS:
        raise RefusedError(
            _("“{field}” must be one of {choices}.").format(
                field=_("Kind"), choices=", ".join(KINDS)
            )
        )
    kind = KINDS[agent.kind]
    try:
        return kind.settings.model_validate(agent.settings)
    except ValidationError as error:
        problem = error.errors()[0]
    field = str(problem["loc"][0]) if problem["loc"] else ""
    if field not in kind.settings.model_fields:
        message = _("An agent of the kind “{kind}” has no setting “{field}”. Leave it out.")
        raise RefusedError(message.format(kind=_(kind.title), field=field))
    if problem["type"].startswith("int_"):
        message = _("“{field}” must be a whole number.")
    elif problem["type"].startswith(("float_", "finite_")):
        message = _("“{field}” must be a number.")
    else:
        message = _("“{field}” has a value that cannot be used. Enter it again.")
    raise RefusedError(message.format(field=kind.settings.title_of(field)))


def _check_numbers(agent: Agent) -> None:
    if not 0 < agent.timeout <= MAX_TIMEOUT_SECONDS:
        message = _("“Time-out” must be more than 0 and at most {most} seconds.")
        raise RefusedError(message.format(most=MAX_TIMEOUT_SECONDS))
    if not 1 <= agent.concurrency <= MAX_CONCURRENCY:
        message = _("“Concurrency” must be between 1 and {most}.")
        raise RefusedError(message.format(most=MAX_CONCURRENCY))
    if not all(0 <= price < math.inf for price in astuple(agent.price)):
        raise RefusedError(_("“Price” must be a number that is 0 or more."))


def _checked_handoff(rule: HandoffRule) -> HandoffRule:
    if path := rule.path.strip():
        check_path(path, _("Hand-off path"))
    return HandoffRule(
        tools=tuple(filter(None, map(str.strip, rule.tools))),
        path=path,
        phrases=tuple(filter(None, map(str.strip, rule.phrases))),
    )
