"""Completes imported cases from existing ones, so that an import never drops a check silently."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from agenttester.domain.suites.case import KEY_POINT, Case, Check, Step
from agenttester.domain.text import fold, one_line
from agenttester.formats.imported import ImportedCase, ImportedSuite, Part, at_line
from agenttester.formats.progress import ImportProgress
from agenttester.i18n import _

_OF_THE_CASE = (Part.NAME, Part.PRIORITY, Part.TAGS, Part.DRAFT, Part.ORIGIN, Part.PASSAGE)


def completed(case: Case, known: Case, silent_on: Collection[Part]) -> tuple[Case, bool]:
    """Fill in, from the existing case, the parts that the imported table has no column for.

    Also return whether a step with checks was lost, which makes the case a draft.
    """
    by_text = {fold(step.text): n for n, step in enumerate(known.steps)}
    places = [by_text.get(fold(step.text)) for step in case.steps]
    if len(case.steps) == len(known.steps) and set(places) != set(range(len(places))):
        places = list(range(len(places)))  # The steps were reworded, not reordered.
    steps = tuple(
        step if place is None else _completed_step(step, known.steps[place], silent_on)
        for step, place in zip(case.steps, places, strict=True)
    )
    gone = (step for place, step in enumerate(known.steps) if place not in places)
    lost = any(_completed_step(Step(text=""), step, silent_on).graded_checks for step in gone)
    kept = {part.value: getattr(known, part) for part in _OF_THE_CASE if part in silent_on}
    if Part.STEP_SETTINGS in silent_on:  # Its column also holds the data rows.
        kept["data"] = known.data
    kept["draft"] = case.draft or lost or kept.get("draft", False)
    return replace(case, steps=steps, **kept), lost


def _completed_step(step: Step, known: Step, silent_on: Collection[Part]) -> Step:
    base = known if Part.STEP_SETTINGS in silent_on else step
    key_points = _key_points(known if Part.KEY_POINTS in silent_on else step)
    checks = base.checks
    if key_points != _key_points(base):
        checks = (*key_points, *(check for check in checks if not _is_key_point(check)))
    expected = known.expected if Part.EXPECTED in silent_on else step.expected
    return replace(
        base,
        text=_as_known(step.text, known.text),
        expected=_as_known(expected, known.expected),
        checks=checks,
    )


def _is_key_point(check: Check) -> bool:
    return check.type == KEY_POINT and len(check.settings) == 1


def _key_points(step: Step) -> list[Check]:
    return list(filter(_is_key_point, step.checks))


def _as_known(cell: str, known: str) -> str:
    """Return the existing text if the cell differs from it only in outer space or line endings."""
    return known if cell == known.replace("\r\n", "\n").strip() else cell


@dataclass(slots=True)
class Deduplicator:
    """Keeps the cases that one import brings to one suite from overwriting each other."""

    _by_id: dict[str, Case] = field(default_factory=dict)
    _by_wording: dict[str, list[Case]] = field(default_factory=dict)

    def deduplicated(self, file: ImportedSuite, progress: ImportProgress) -> ImportedSuite:
        warnings = list(file.warnings)
        progress.begin(_("Looking for duplicates…"), len(file.cases))
        items = progress.counting(file.cases)
        cases = tuple(self._distinct(item, file.source, warnings) for item in items)
        return replace(file, cases=cases, warnings=tuple(warnings))

    def _distinct(self, item: ImportedCase, source: str, warnings: list[str]) -> ImportedCase:
        case = item.case
        if case.id and self._by_id.setdefault(case.id, case) != case:
            problem = _("An earlier case has the id “{id}” too, so this one gets another.")
            warnings.append(at_line(source, item.line, problem.format(id=one_line(case.id, 60))))
            case = replace(case, id="")
        alike = self._by_wording.setdefault(case.wording, [])
        checks = _checks(case) if alike else None
        same = next((other for other in alike[:100] if _checks(other) == checks), None)
        if case.id or not alike:
            alike.append(case)
        elif same or not (case.has_checks or case.data):
            case = same or alike[0]
        else:
            problem = _("An earlier case asks the same, but expects another answer. Both are kept.")
            warnings.append(at_line(source, item.line, problem))
            case = replace(case, id=f"{case.with_free_id(()).id}-{len(alike) + 1}")
            alike.append(case)
        return item if case is item.case else replace(item, case=case)


def _checks(case: Case) -> tuple[object, ...]:
    return case.data, *(step.graded_checks for step in case.steps)
