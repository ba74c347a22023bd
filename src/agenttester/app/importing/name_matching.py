"""Matches the slots and tools that imported cases name to those that an agent is known to have."""

import re
from dataclasses import replace
from functools import cache

from agenttester.app.agents.known_names import KnownNames
from agenttester.domain.suites.case import Capture, CaptureSource, Check, Step
from agenttester.domain.text import fold
from agenttester.formats.imported import ImportedSuite
from agenttester.grading.checks.registry import CHECK_TYPES
from agenttester.i18n import N_, _

_SLOTS, _TOOLS = "slots", "tools"
_UNRESOLVED = {
    _SLOTS: N_(
        "“{agent}” is not known to have these slots: {names}. They were imported as written."
    ),
    _TOOLS: N_(
        "“{agent}” is not known to have these tools: {names}. They were imported as written."
    ),
}
_SEPARATORS = re.compile(r"[\W_]+")


class NameMatcher:
    def __init__(self, agent_name: str, known: KnownNames) -> None:
        self._agent_name = agent_name
        self._known = {_SLOTS: known.slots, _TOOLS: known.tools}
        # The agent's spelling of every name met so far, or None if it has none or several.
        self._spellings: dict[tuple[str, str], str | None] = {}

    def matched(self, file: ImportedSuite) -> ImportedSuite:
        cases = (
            replace(item, case=replace(item.case, steps=tuple(map(self._step, item.case.steps))))
            for item in file.cases
        )
        shared = file.shared_steps and tuple(
            replace(each, steps=tuple(map(self._step, each.steps))) for each in file.shared_steps
        )
        checks = file.checks and tuple(map(self._check, file.checks))
        return replace(file, cases=tuple(cases), shared_steps=shared, checks=checks)

    def warnings(self) -> list[str]:
        unresolved = [key for key, spelling in self._spellings.items() if spelling is None]
        return [
            _(warning).format(agent=self._agent_name, names=", ".join(names))
            for group, warning in _UNRESOLVED.items()
            if (names := [f"“{name}”" for of, name in unresolved if of == group])
        ]

    def lines(self) -> list[str]:
        line = _("“{name}” becomes “{spelling}”, as “{agent}” spells it.")
        return [
            line.format(name=name, spelling=spelling, agent=self._agent_name)
            for (__, name), spelling in self._spellings.items()
            if spelling not in (None, name)
        ]

    def _step(self, step: Step) -> Step:
        return replace(
            step,
            checks=tuple(map(self._check, step.checks)),
            captures=tuple(map(self._capture, step.captures)),
            tool_results=tuple(
                replace(tool, name=self._spelled(_TOOLS, tool.name)) for tool in step.tool_results
            ),
        )

    def _check(self, check: Check) -> Check:
        names = {
            setting: self._spelled(group, check.settings[setting])
            for setting, group in _naming_settings(check.type).items()
            if check.settings.get(setting)
        }
        return Check(check.type, check.settings | names)

    def _capture(self, capture: Capture) -> Capture:
        if capture.source is not CaptureSource.SLOT:
            return capture
        return replace(capture, selector=self._spelled(_SLOTS, capture.selector))

    def _spelled(self, group: str, name: str) -> str:
        if name in self._known[group] or "{{" in name:  # A variable has no value yet.
            return name
        if (group, name) not in self._spellings:
            alike = [known for known in self._known[group] if _letters(known) == _letters(name)]
            self._spellings[group, name] = alike[0] if len(alike) == 1 else None
        return self._spellings[group, name] or name


@cache
def _naming_settings(type_name: str) -> dict[str, str]:
    """Return the settings of a check type that name a slot or a tool, and which they name."""
    return {
        setting: str(extra["suggest"])
        for setting, field in CHECK_TYPES[type_name].model_fields.items()
        if isinstance(extra := field.json_schema_extra, dict)
        and extra.get("suggest") in (_SLOTS, _TOOLS)
    }


def _letters(name: str) -> str:
    return _SEPARATORS.sub("", fold(name))
