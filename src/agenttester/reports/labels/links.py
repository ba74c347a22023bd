"""Words the parts of a suite on which a workspace and a file disagree."""

from dataclasses import replace
from typing import Any, cast

from agenttester.domain.suites.case import Case
from agenttester.domain.suites.link import NOTHING, Conflict, Subject, Value
from agenttester.domain.text import one_line
from agenttester.i18n import N_, _
from agenttester.reports.labels.versions import FieldPair, differences

_MOVES_SHOWN = 20
_SETTINGS = {"name": N_("Name"), "pass_mark": N_("Pass mark"), "grader": N_("Grader")}
_TITLES = {
    Subject.VARIABLE: N_("Variable “{name}”"),
    Subject.CHECKS: N_("Checks for all"),
    Subject.SHARED_STEPS: N_("Shared steps “{name}”"),
    Subject.HELPER: N_("Helper “{name}”"),
    Subject.CASE: N_("Case “{name}”"),
    Subject.ORDER: N_("Order of the cases"),
}


def conflict_fields(conflict: Conflict) -> list[FieldPair]:
    """Return the fields in which the workspace's version, as `old`, differs from the file's."""
    mine, theirs = cast(tuple[Any, Any], (conflict.mine, conflict.theirs))
    match conflict.subject:
        case Subject.SETTING:
            suite = NOTHING.suite
            return differences(*(replace(suite, **{conflict.key: v}) for v in (mine, theirs)))
        case Subject.CHECKS:
            checks = (
                "\n".join(pair.new for check in side for pair in differences(None, check))
                for side in (mine, theirs)
            )
            return [FieldPair(_("Checks"), *checks)]
        case Subject.ORDER:
            moves = (
                [a for a, b in zip(one, other, strict=False) if a != b][:_MOVES_SHOWN]
                for one, other in ((mine, theirs), (theirs, mine))
            )
            return [FieldPair(_("Cases"), *map(", ".join, moves))]
    return differences(mine, theirs)


def part_title(subject: Subject, key: str, version: Value | None) -> str:
    if subject is Subject.SETTING:
        return _(_SETTINGS[key])
    name = version.title if isinstance(version, Case) else getattr(version, "name", key)
    return _(_TITLES[subject]).format(name=one_line(name, 60))
