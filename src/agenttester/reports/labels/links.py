"""Names the parts of a suite that a file and a workspace can disagree on."""

from agenttester.domain.suites.case import Case
from agenttester.domain.suites.link import Subject, Value
from agenttester.domain.text import one_line
from agenttester.i18n import N_, _

_SETTINGS = {"name": N_("Name"), "pass_mark": N_("Pass mark"), "grader": N_("Grader")}
_TITLES = {
    Subject.VARIABLE: N_("Variable “{name}”"),
    Subject.CHECKS: N_("Checks for all"),
    Subject.SHARED_STEPS: N_("Shared steps “{name}”"),
    Subject.HELPER: N_("Helper “{name}”"),
    Subject.CASE: N_("Case “{name}”"),
    Subject.ORDER: N_("Order of the cases"),
}


def part_title(subject: Subject, key: str, version: Value | None) -> str:
    if subject is Subject.SETTING:
        return _(_SETTINGS[key])
    name = version.title if isinstance(version, Case) else getattr(version, "name", key)
    return _(_TITLES[subject]).format(name=one_line(name, 60))
