"""Turns the flags of `agent add` into the settings of a kind of agent."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from agenttester.clients.kinds import KINDS
from agenttester.domain.agent import Agent
from agenttester.domain.errors import RefusedError
from agenttester.i18n import _

_FLAG_NAMES = {"headers": "header"}


def given(**flags: object) -> dict[str, Any]:
    return {name: value for name, value in flags.items() if value is not None}


def starting_point(name: str, kind: str | None, present: Agent | None) -> Agent:
    """The agent that the flags are laid over. Another kind begins with empty settings."""
    if present and kind in (None, present.kind):
        return present
    if kind is None or kind not in KINDS:
        raise RefusedError(
            _("Give --kind as one of these: {choices}.").format(choices=", ".join(KINDS))
        )
    return replace(present, kind=kind, settings={}) if present else Agent(name=name, kind=kind)


def settings_from(
    agent: Agent, flags: Mapping[str, object], assignments: Sequence[str], *, names_tools: bool
) -> dict[str, Any]:
    """`NAME=` with no value puts a setting back to its default."""
    kind = KINDS[agent.kind]
    fields = kind.settings.model_fields
    foreign = [_FLAG_NAMES.get(field, field) for field in flags if field not in fields]
    if names_tools and not kind.reads_tool_calls:
        foreign.append("handoff_tool")
    if foreign:
        raise RefusedError(
            _("An agent of the kind “{kind}” does not take {flag}. Leave it out.").format(
                kind=agent.kind, flag="--" + foreign[0].replace("_", "-")
            )
        )
    settings = {**agent.settings, **flags}
    for assignment in assignments:
        field, equals, value = assignment.partition("=")
        field = field.strip().replace("-", "_")
        if not equals or field not in fields:
            # What was typed is not quoted, since it may be a key.
            raise RefusedError(
                _("Write --set as NAME=VALUE, with one of these names: {names}.").format(
                    names=", ".join(fields)
                )
            )
        if value:
            settings[field] = value
        else:
            settings.pop(field, None)
    return settings
