"""Reads cases from a table whose columns have been given their roles."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Case, GraderName, Origin, Priority, Step, key_point
from agenttester.domain.text import fold, one_line
from agenttester.formats.imported import ImportedCase, ImportedSuite, Part, at_line, with_warnings
from agenttester.formats.progress import ImportProgress
from agenttester.formats.suite.yaml_limits import YamlCounter
from agenttester.formats.tables.cell_lists import is_placeholder, list_in
from agenttester.formats.tables.entries import CaseRow, Remarks, conversations_in, entries_of
from agenttester.formats.tables.header import column_names, plain_name
from agenttester.formats.tables.layout import Layout, is_numbering, layouts_of
from agenttester.formats.tables.oversized import check_count, fewest_cases
from agenttester.formats.tables.sheet import TableFile
from agenttester.formats.tables.topics import fill_topics_down
from agenttester.formats.tables.vocabulary import ROLE_TITLES, ColumnRole, named_priority, yes_or_no
from agenttester.i18n import _, enumerated, ngettext, quoted

_LEVEL = re.compile(r"[pр][ -]?(\d)(?!\d).*", re.IGNORECASE)
_BARE_NUMBER = re.compile(r"(\d)(?:[.,]0+)?")
_ONLY_A_CODE = re.compile(r"[A-Za-z]{0,12}[-_#]?\d+|[\da-f-]{8,}")
_FAILED_FORMULA = re.compile(r"#(?:NAME\?|N/A|REF!|VALUE!|DIV/0!|WERT!|BEZUG!|NV|ИМЯ\?|ЗНАЧ!|Н/Д)")
_JSON_STRUCTURE = re.compile(r'[\[{]+".*[\]}]', re.DOTALL)
_CHECKING_ROLES = (ColumnRole.EXPECTED, ColumnRole.KEY_POINTS, ColumnRole.SETTINGS)
_PARTS = {
    ColumnRole.EXPECTED: Part.EXPECTED,
    ColumnRole.KEY_POINTS: Part.KEY_POINTS,
    ColumnRole.SETTINGS: Part.STEP_SETTINGS,
    ColumnRole.PRIORITY: Part.PRIORITY,
    ColumnRole.TAGS: Part.TAGS,
    ColumnRole.NAME: Part.NAME,
    ColumnRole.DRAFT: Part.DRAFT,
    ColumnRole.ORIGIN: Part.ORIGIN,
    ColumnRole.PASSAGE: Part.PASSAGE,
}


class NoQuestionColumnError(RefusedError):
    """No column is known to hold the questions, so the user must choose one."""


@dataclass(frozen=True, slots=True)
class CaseTable:
    source: str
    layouts: tuple[Layout, ...]
    warnings: tuple[str, ...] = ()

    @classmethod
    def of(cls, table: TableFile, source: str) -> Self:
        return cls(source, layouts_of(table.sheets), table.warnings)

    def with_layout(self, number: int, layout: Layout) -> Self:
        return replace(self, layouts=(*self.layouts[:number], layout, *self.layouts[number + 1 :]))

    def suites(self, progress: ImportProgress) -> list[ImportedSuite]:
        included = [layout for layout in self.layouts if layout.included]
        if lacking := [layout for layout in included if not layout.has_question]:
            text = _(
                "{file}: It is not clear which column holds the questions. The columns are: "
                "{columns}. Choose one, or give it the header “Question”."
            )
            columns = "; ".join(map(_column_names, lacking))
            raise NoQuestionColumnError(text.format(file=self.source, columns=columns))
        suites = []
        for layout in included:
            source = self.source
            if len(self.layouts) > 1:
                source = _("{file}, sheet “{sheet}”").format(file=source, sheet=layout.sheet.name)
            suites += _SheetReader(layout, source).suites(progress)
        left_out = [
            _("{file}: The sheet “{sheet}” was left out. Its columns are: {columns}.").format(
                file=self.source, sheet=layout.sheet.name, columns=_column_names(layout)
            )
            for layout in self.layouts
            if not layout.included
        ]
        return with_warnings(suites, [*self.warnings, *left_out])


def _column_names(layout: Layout) -> str:
    header = layout.header
    return column_names(replace(layout.sheet, rows=(header,)) if header else layout.sheet)


class _SheetReader:
    def __init__(self, layout: Layout, source: str) -> None:
        self._layout, self._remarks, self._counter = layout, Remarks(source), YamlCounter()
        self._priorities: dict[str, Priority] = {}

    def suites(self, progress: ImportProgress) -> list[ImportedSuite]:
        layout, remarks, source = self._layout, self._remarks, self._remarks.source
        roles = set(layout.roles.values())
        progress.begin(_("Reading “{name}”…").format(name=source), 2 * len(layout.body))
        fewest = fewest_cases(layout, lambda c: len({row.cell(c) for row in layout.body} - {""}))
        check_count(fewest, remarks.named)
        for remark in _layout_remarks(layout):
            remarks.add(remark)
        entries = entries_of(layout, progress.counting(layout.body), remarks)
        self._learn_priorities(entries)
        by_suite: dict[str, list[list[CaseRow]]] = {}
        conversations = conversations_in(entries, remarks)
        fill_topics_down(layout, conversations, remarks)
        for conversation in conversations:
            by_suite.setdefault(_first(conversation, ColumnRole.SUITE), []).append(conversation)
        check_count(max(map(len, by_suite.values()), default=0), remarks.named)
        suites = [
            ImportedSuite(
                source=source,
                name=name or None,
                pass_mark=self._pass_mark(cases[0][0]) if cases else None,
                grader=self._grader(cases[0][0]) if cases else None,
                cases=tuple(map(self._case, progress.counting(cases))),
                silent_on=frozenset(part for role, part in _PARTS.items() if role not in roles),
            )
            for name, cases in (by_suite or {"": []}).items()
        ]
        return with_warnings(suites, remarks.warnings)

    def _case(self, entries: list[CaseRow]) -> ImportedCase:
        read, id_ = list(map(self._step, entries)), _first(entries, ColumnRole.ID)
        name, conversation = _first(entries, ColumnRole.NAME), entries[0][ColumnRole.CONVERSATION]
        if len(entries) > 1 and not (name or id_ or _ONLY_A_CODE.fullmatch(conversation)):
            name = conversation
        origin = _first(entries, ColumnRole.ORIGIN).lower()
        case = Case(
            id=id_,
            name=name,
            steps=tuple(step for step, __ in read),
            data=tuple(row for __, rows in read for row in rows),
            priority=self._priorities[_first(entries, ColumnRole.PRIORITY)],
            tags=_tags(entries),
            draft=any(list(map(self._is_draft, entries))),
            origin=Origin(origin) if origin in tuple(Origin) else Origin.WRITTEN,
            passage=_first(entries, ColumnRole.PASSAGE),
        )
        return ImportedCase(case=case, line=entries[0].line)

    def _step(self, entry: CaseRow) -> tuple[Step, tuple[dict[str, str], ...]]:
        """Return the row's step, and the data rows that it gives its case."""
        question, expected = entry[ColumnRole.QUESTION], entry[ColumnRole.EXPECTED]
        if self._layout.sheet.from_json:
            question, expected = (self._json_text(entry, cell) for cell in (question, expected))
        step = Step(
            text=question, expected=expected, checks=tuple(map(key_point, entry.key_points))
        )
        if cell := entry[ColumnRole.SETTINGS]:
            from agenttester.formats.tables.step_settings import with_settings

            place = at_line(self._remarks.source, entry.line, _(ROLE_TITLES[ColumnRole.SETTINGS]))
            return with_settings(step, cell, place, self._counter)
        return step, ()

    def _json_text(self, entry: CaseRow, cell: str) -> str:
        if cell != "[]" and not _JSON_STRUCTURE.fullmatch(cell):
            return cell
        items = None if cell.startswith(("[{", "[[")) else list_in(cell)
        if items is None or len(items) > 1:
            problem = _(
                "A question or an expected answer must be one text, but here is a list or an "
                "object: {value}. Give each its own row."
            )
            raise self._remarks.refusal(entry.line, problem.format(value=one_line(cell, 60)))
        return "".join(items)

    def _is_draft(self, entry: CaseRow) -> bool:
        texts = (entry[ColumnRole.QUESTION], entry[ColumnRole.EXPECTED], *entry.key_points)
        if error := next(filter(_FAILED_FORMULA.fullmatch, texts), None):
            problem = _("A cell shows the error {value}, so the case is a draft.")
            self._warn(entry, problem.format(value=error))
            return True
        if (draft := yes_or_no(entry[ColumnRole.DRAFT])) is None:
            problem = _("“{value}” is neither yes nor no, so the case is a draft.")
            self._warn(entry, problem.format(value=one_line(entry[ColumnRole.DRAFT], 40)))
        return draft is not False

    def _learn_priorities(self, entries: Sequence[CaseRow]) -> None:
        cells = dict.fromkeys(entry[ColumnRole.PRIORITY] for entry in entries)
        numbers = {c: int(found[1]) for c in cells if (found := _BARE_NUMBER.fullmatch(c))}
        # A scale that has a 3 and no 0 starts at 1.
        top = int(bool(numbers) and min(numbers.values()) > 0 and max(numbers.values()) > 2)
        guesses = []
        for cell in cells:
            if level := _LEVEL.fullmatch(fold(cell)):
                priority, sure = _level(int(level[1])), int(level[1]) <= 2
            elif cell in numbers:
                priority, sure = _level(numbers[cell] - top), False
            else:
                named = named_priority(cell)
                priority, sure = named or Priority.P1, bool(named or not cell)
            self._priorities[cell] = priority
            if not sure and not is_placeholder(cell):
                guesses.append(f"“{one_line(cell, 20)}” → {priority}")
        if guesses:
            problem = _("Priorities were read like this, where P0 is the highest: {readings}.")
            self._remarks.add(problem.format(readings=one_line(", ".join(sorted(guesses)))))

    def _pass_mark(self, entry: CaseRow) -> int | None:
        if not (cell := entry[ColumnRole.PASS_MARK].rstrip("% ")):
            return None
        if not (re.fullmatch("[0-9]{1,3}", cell) and 1 <= int(cell) <= 100):
            raise self._remarks.refusal(entry.line, _("The pass mark must be between 1 and 100."))
        return int(cell)

    def _grader(self, entry: CaseRow) -> GraderName | None:
        if (name := entry[ColumnRole.GRADER].lower()) and name not in tuple(GraderName):
            problem = _("The grader must be auto, words, meaning or judge.")
            raise self._remarks.refusal(entry.line, problem)
        return GraderName(name) if name else None

    def _warn(self, entry: CaseRow, problem: str) -> None:
        self._remarks.warnings.append(at_line(self._remarks.source, entry.line, problem))


def _first(entries: Sequence[CaseRow], role: ColumnRole) -> str:
    return next((cell for entry in entries if (cell := entry[role])), "")


def _tags(entries: Sequence[CaseRow]) -> tuple[str, ...]:
    """Return the tags of all rows of a case, without repeats that differ only in spelling."""
    tags = list(entries[0].tags)
    for tag in (tag for entry in entries[1:] for tag in entry.tags):
        if tag not in tags and plain_name(tag) not in map(plain_name, tags):
            tags.append(tag)
    return tuple(tags)


def _level(number: int) -> Priority:
    return list(Priority)[min(number, len(Priority) - 1)]


def _layout_remarks(layout: Layout) -> Iterator[str]:
    def listed(wanted: Callable[[int], object]) -> str:
        return enumerated(
            quoted(layout.title(c)) for c in range(min(layout.width, 100)) if wanted(c)
        )

    def is_unused(column: int) -> bool:
        cells = [] if column in layout.roles else [row.cell(column) for row in layout.body]
        return not is_numbering(cells)

    if layout.guessed:
        text = _("No header names the questions, so the columns were read like this: {columns}.")
        read = (f"“{layout.title(c)}” → {_(ROLE_TITLES[r])}" for c, r in layout.roles.items())
        yield text.format(columns=", ".join(read))
    if layout.guessed and layout.start:
        text = _("The cases begin on line {line}; what is above it was taken for a header.")
        yield text.format(line=layout.body[0].line)
    checked = any(role in _CHECKING_ROLES for role in layout.roles.values())
    if (unused := listed(is_unused)) and checked:
        yield _("These columns were not used: {columns}.").format(columns=unused)
    elif unused:
        yield _(
            "The new cases will check nothing, so none can pass or fail: no column was read as "
            "“Expected answer” or “Key points”. If one of the columns that were not used holds "
            "them, give it that role or that header: {columns}."
        ).format(columns=unused)
    if n := layout.sheet.empty_rows:
        yield ngettext("{n} empty row was skipped.", "{n} empty rows were skipped.", n).format(n=n)
