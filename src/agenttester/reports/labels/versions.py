"""Sets two versions of a case, or of another part of a suite, side by side, field by field."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import zip_longest

import regex
from rapidfuzz.distance import Levenshtein

from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import (
    KEY_POINT,
    Case,
    Check,
    Origin,
    SharedSteps,
    Step,
    StepKind,
    Suite,
)
from agenttester.domain.suites.helper import Helper
from agenttester.domain.suites.link import Value
from agenttester.domain.variables import Variable
from agenttester.grading.checks.registry import build_check
from agenttester.grading.graders import GRADER_TITLES
from agenttester.i18n import N_, _
from agenttester.reports.labels.checks import expectation
from agenttester.reports.labels.common import in_step

Version = Value | Check | Suite | None
Span = tuple[int, int]

_STEP_TITLES = {
    StepKind.SAY: N_("Question"),
    StepKind.PRESS: N_("The customer presses"),
    StepKind.GENERATE: N_("Generator"),
    StepKind.SIMULATE: N_("A model plays the customer"),
    StepKind.USE: N_("Shared steps"),
}
_ORIGINS = {Origin.GENERATED: N_("Generated."), Origin.CONVERSATION: N_("Real conversation")}
# Chinese has no spaces, so each of its characters counts as a word.
_WORD = regex.compile(r"\p{Han}|[^\W\p{Han}]+(?:[.,]\d+)*|\S")


@dataclass(frozen=True, slots=True)
class FieldPair:
    title: str
    old: str
    new: str

    @property
    def differs(self) -> bool:
        return self.old != self.new


def title_of(version: Version) -> str:
    """Return what a case or another part of a suite is called in a list."""
    match version:
        case Case():
            return version.title
        case Variable():
            return _("Variable “{name}”").format(name=version.name)
        case Check():
            return _("Check for all: {check}").format(check=_described(version))
        case SharedSteps():
            return _("Shared steps “{name}”").format(name=version.name)
        case Helper():
            return _("Helper “{name}”").format(name=version.name)
    return _("The suite's settings")


def side_by_side(old: Version, new: Version) -> list[FieldPair]:
    """Return every field that has a value in either version. None is a version that is missing."""
    pairs: list[FieldPair] = []
    steps = list(_matched_steps(getattr(old, "steps", ()), getattr(new, "steps", ())))
    for number, (was, now) in enumerate(steps, 1):
        for pair in _paired(_step_fields(was), _step_fields(now)):
            title = in_step(number, pair.title) if len(steps) > 1 else pair.title
            pairs.append(FieldPair(title, pair.old, pair.new))
    return pairs + _paired(_fields(old), _fields(new))


def differences(old: Version, new: Version) -> list[FieldPair]:
    return [pair for pair in side_by_side(old, new) if pair.differs]


def changed_words(old: str, new: str) -> tuple[list[Span], list[Span]]:
    """Return where each text has words that the other lacks."""
    was, now = (list(_WORD.finditer(text)) for text in (old, new))
    opcodes = Levenshtein.opcodes([word[0] for word in was], [word[0] for word in now])
    edits: list[tuple[int, int, int, int]] = []
    for kind, a, b, c, d in opcodes.as_list():
        if kind != "equal":
            if edits and edits[-1][1::2] == (a, c):  # It goes on from the edit before.
                a, __, c, __ = edits.pop()
            edits.append((a, b, c, d))
    return (
        [(was[a].start(), was[b - 1].end()) for a, b, __, __ in edits if a < b],
        [(now[c].start(), now[d - 1].end()) for __, __, c, d in edits if c < d],
    )


def _matched_steps(
    old: Sequence[Step], new: Sequence[Step]
) -> Iterator[tuple[Step | None, Step | None]]:
    """Pair the steps by their texts, so that an inserted one does not shift those after it."""
    matcher = SequenceMatcher(None, [s.text for s in old], [s.text for s in new], autojunk=False)
    for __, a, b, c, d in matcher.get_opcodes():
        yield from zip_longest(old[a:b], new[c:d])


def _paired(old: dict[str, str], new: dict[str, str]) -> list[FieldPair]:
    pairs = (FieldPair(title, old.get(title, ""), new.get(title, "")) for title in old | new)
    return [pair for pair in pairs if pair.old or pair.new]


def _step_fields(step: Step | None) -> dict[str, str]:
    if step is None:
        return {}
    points = [c for c in step.checks if c.type == KEY_POINT and len(c.settings) == 1]
    captures = (f"{each.name}: {each.source} {each.selector}" for each in step.captures)
    return {
        _(_STEP_TITLES[step.kind]): step.text,
        _("Expected answer"): step.expected,
        _("Required sentences"): "\n".join(step.core),
        _("Key points"): "\n".join(check.settings["text"] for check in points),
        _("Checks"): "\n".join(_described(c) for c in step.checks if c not in points),
        _("Remembered values"): "\n".join(captures),
        _("Tool results"): "\n".join(f"{each.name}: {each.result}" for each in step.tool_results),
        _("Retries"): str(step.retries or ""),
        _("Turns at most"): str(step.max_turns) if step.kind is StepKind.SIMULATE else "",
    }


def _fields(version: Version) -> dict[str, str]:
    match version:
        case Case():
            rows = (" · ".join(f"{k}: {v}" for k, v in row.items()) for row in version.data)
            return {
                _("Data rows"): "\n".join(rows),
                _("Name"): version.name,
                _("Priority"): version.priority.value,
                _("Tags"): ", ".join(version.tags),
                _("State"): _("Draft") if version.draft else _("Ready"),
                _("Origin"): _(_ORIGINS[version.origin]) if version.origin in _ORIGINS else "",
                _("Passage"): version.passage,
            }
        case Variable(secret=True):
            return {_("Value"): _("Secret, given in the file") if version.typed else _("Secret")}
        case Variable():
            return {_("Name"): version.name, _("Value"): version.value}
        case Check():
            return {_("Checks"): _described(version)}
        case Helper():
            settings = {name: _as_text(value) for name, value in version.settings.items()}
            return {_("Kind"): version.kind.value, **settings}
        case Suite():
            return {
                _("Name"): version.name,
                _("Pass mark"): str(version.pass_mark),
                _("Grader"): _(GRADER_TITLES[version.grader]),
            }
    return {}


def _described(check: Check) -> str:
    """Describe a check, and add the settings that its description leaves out."""
    try:
        text = expectation(check.type, build_check(check).describe())
    except RefusedError:
        text = check.type
    unsaid = (
        f"{name}: {_as_text(value)}"
        for name, value in sorted(check.settings.items())
        if not all(str(each) in text for each in (value if isinstance(value, list) else [value]))
    )
    return " · ".join([text, *unsaid])


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
