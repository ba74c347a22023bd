"""The report on several runs side by side, in the current language."""

from collections.abc import Iterator, Sequence

from agenttester.domain.report_draft import Section
from agenttester.domain.runs.attempts import Attempts
from agenttester.domain.runs.matrix import Matrix, MatrixRow
from agenttester.domain.runs.run import Run
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone
from agenttester.formats.printable import visible
from agenttester.formats.tables.writing import Value, csv_bytes, xlsx_bytes
from agenttester.i18n import _, ngettext
from agenttester.reports.document import (
    Bar,
    Block,
    Bullets,
    Column,
    Document,
    Heading,
    Paragraph,
    Rich,
    Table,
    Words,
    muted,
    rich,
    strong,
)
from agenttester.reports.labels.common import dotted, verdict_word
from agenttester.reports.labels.comparison import summarise
from agenttester.reports.run.client.cases import left_over, result_badge, result_word
from agenttester.reports.run.client.document import checked_by_people, standings_table, topics
from agenttester.reports.run.client.summary import limits
from agenttester.reports.run.data import ReportedCase, Standing, Subject, standing_of
from agenttester.reports.run.options import Part, ReportOptions
from agenttester.reports.run.wording import agent_title, day, repeats_note, sentences, verdict_badge

SUFFIXES = (".pdf", ".docx", ".html", ".xlsx", ".csv", ".md")


def matrix_sections(matrix: Matrix, options: ReportOptions) -> list[Section]:
    differing = sum(row.differs for row in matrix.rows)
    offered = (
        (True, options.part(Part.SUMMARY)),
        (any(row.case.tags for row in matrix.rows), options.part(Part.TOPICS)),
        (differing, options.section(Part.CHANGES, _("Where the results differ"), differing)),
        (True, options.part(Part.ALL_CASES, len(matrix.rows), usual=not options.for_client)),
        (True, options.part(Part.METHOD)),
    )
    return [section for has_content, section in offered if has_content]


def matrix_document(matrix: Matrix, options: ReportOptions, most: int | None = None) -> Document:
    blocks = list(_blocks(matrix, options, most))
    return options.document(_("Runs side by side"), dotted(*_names(matrix)), blocks)


def matrix_csv(matrix: Matrix, options: ReportOptions) -> bytes:
    return csv_bytes(_case_rows(matrix, options))


def matrix_xlsx(matrix: Matrix, options: ReportOptions) -> bytes:
    rows: list[list[Value]] = [
        [_("Test run"), _("Agent"), _("Right"), _("Wrong"), _("No verdict"), _("Note")]
    ]
    for name, side in zip(_names(matrix), _sides(matrix), strict=True):
        right, wrong = side.standings[Standing.PASSED], side.standings[Standing.NEEDS_WORK]
        counts = (right, wrong, len(side.entries) - right - wrong)
        rows.append([name, agent_title(side.run), *counts, sentences(limits(side))])
    return xlsx_bytes({_("Summary"): rows, _("Cases"): _case_rows(matrix, options)})


def _blocks(matrix: Matrix, options: ReportOptions, most: int | None) -> Iterator[Block]:
    shown = {each.key for each in matrix_sections(matrix, options) if each.shown}
    sides = dict(zip(_names(matrix), _sides(matrix), strict=True))
    numbered = list(enumerate(matrix.rows, 1))
    differing = [(number, row) for number, row in numbered if row.differs]
    if Part.SUMMARY in shown:
        text = ngettext(
            "The results differ in {n} case of {total}.",
            "The results differ in {n} cases of {total}.",
            len(differing),
        )
        reasons = text.format(n=len(differing), total=len(numbered))
        yield options.recommendation(_lead(matrix, sides), reasons, Tone.ACCENT)
        yield standings_table(_("Test run"), {name: side.entries for name, side in sides.items()})
        if not options.for_client:
            yield Bullets(list(_against_the_first(matrix)))
    if warnings := list(_limits(sides)):
        yield Paragraph(rich(Words("\n".join(warnings), Tone.WARN)))
    yield from options.remark_blocks()
    if Part.TOPICS in shown:
        yield from (Heading(_("Results by topic")), _topic_table(sides))
    for part, title, rows in (
        (Part.CHANGES, _("Where the results differ"), differing),
        (Part.ALL_CASES, _("All cases"), numbered),
    ):
        if part in shown:
            yield from (Heading(title), _case_table(list(sides), rows[:most], options))
            yield from left_over(len(rows), most)
    if Part.METHOD in shown:
        yield Heading(_("How we tested"))
        yield Bullets([_method(name, side) for name, side in sides.items()])


def _names(matrix: Matrix) -> list[str]:
    """Name each run by the first of these that tells them all apart."""

    labels = [one_line(visible(run.name), 40) for run in matrix.runs]

    def numbered(run: Run) -> str:
        number, label = _("Run {id}").format(id=run.id), one_line(visible(run.name), 40)
        return f"{label} ({number})" if label else number

    def labelled(run: Run) -> str:
        is_unique = labels.count(one_line(visible(run.name), 40)) == 1
        return run.name if run.name and is_unique else numbered(run)

    ways = (lambda run: run.name, agent_title, labelled, numbered)
    names = ([one_line(visible(way(run)), 60) for run in matrix.runs] for way in ways)
    return next(each for each in names if all(each) and len(set(each)) == len(each))


def _sides(matrix: Matrix) -> Iterator[Subject]:
    for column, run in enumerate(matrix.runs):
        entries = [
            ReportedCase(number=number, attempts=cell, pair=None, diagnosis=None)
            for number, row in enumerate(matrix.rows, 1)
            if (cell := row.cells[column])
        ]
        yield Subject(run=run, comparison=None, entries=entries, removed=[], currency="")


def _limits(sides: dict[str, Subject]) -> Iterator[str]:
    own = {name: limits(side) for name, side in sides.items()}
    shared = [text for text in next(iter(own.values())) if all(text in o for o in own.values())]
    if shared:
        yield sentences(shared)
    for name, texts in own.items():
        if rest := [text for text in texts if text not in shared]:
            yield _("{name}: {text}").format(name=name, text=sentences(rest))


def _lead(matrix: Matrix, sides: dict[str, Subject]) -> str:
    """Name the best run, but only if every run has a verdict on the same cases."""
    graded = (Standing.PASSED, Standing.NEEDS_WORK)
    kinds = [{bool(c and standing_of(c) in graded) for c in row.cells} for row in matrix.rows]
    if {True, False} in kinds or {True} not in kinds or any(any(r.edited) for r in matrix.rows):
        return _("These runs cannot be ranked, since not every case can be compared")
    right = {name: side.standings[Standing.PASSED] for name, side in sides.items()}
    best, *as_good = (name for name, count in right.items() if count == max(right.values()))
    if as_good:
        return _("No run gave more right answers than all the others")
    return _("{name} gave the most right answers").format(name=best)


def _against_the_first(matrix: Matrix) -> Iterator[Rich]:
    for name, comparison in zip(_names(matrix)[1:], matrix.with_the_first, strict=True):
        text = _("Against run {id}. {summary}")
        said = text.format(id=comparison.before.id, summary=summarise(comparison).headline)
        yield rich(strong(name), said, between=" · ")


def _topic_table(sides: dict[str, Subject]) -> Table:
    def cell(entries: Sequence[ReportedCase]) -> Rich | Bar:
        right = sum(entry.standing is Standing.PASSED for entry in entries)
        if not (n := right + sum(entry.standing is Standing.NEEDS_WORK for entry in entries)):
            return rich(muted("–"))
        note = _("{passes} of {n}").format(passes=right, n=n)
        return Bar([(right / n, Tone.GOOD), (1 - right / n, Tone.BAD)], note)

    groups = [topics(side.entries) for side in sides.values()]
    names = dict.fromkeys(name for group in groups for name in group)
    rows = [[rich(name), *(cell(group.get(name, ())) for group in groups)] for name in names]
    return Table([Column(_("Topic")), *map(Column, sides)], rows)


def _case_table(
    names: Sequence[str], rows: Sequence[tuple[int, MatrixRow]], options: ReportOptions
) -> Table:
    def cell(attempts: Attempts | None, edited: bool) -> Rich:
        if attempts is None:
            return rich(muted("–"))
        result = result_badge(attempts) if options.for_client else verdict_badge(attempts)
        notes = dotted(repeats_note(attempts), _("edited") if edited else None)
        return rich(result, muted(notes), between="\n")

    columns = [Column(_("No."), 1), Column(_("Question"), 6), *(Column(name, 3) for name in names)]
    lines = [
        [
            rich(muted(str(n))),
            rich(one_line(row.case.title, 160)),
            *map(cell, row.cells, row.edited),
        ]
        for n, row in rows
    ]
    return Table(columns, lines)


def _method(name: str, side: Subject) -> Rich:
    tested = _("Tested on {date}").format(date=day(side.run.started_at))
    agent = agent_title(side.run)
    facts = dotted(None if agent == name else agent, tested, checked_by_people(side))
    return rich(strong(name), facts, between=" · ")


def _case_rows(matrix: Matrix, options: ReportOptions) -> Iterator[list[Value]]:
    def cells(attempts: Attempts | None, edited: bool) -> tuple[Value, Value]:
        if attempts is None:
            return None, None
        word = result_word(attempts) if options.for_client else verdict_word(attempts.worst.verdict)
        verdict = dotted(word, repeats_note(attempts), _("edited") if edited else None)
        return verdict, visible(attempts.worst.own_answer)

    titles = (
        _("{name}: {text}").format(name=name, text=title)
        for name in _names(matrix)
        for title in (_("Verdict"), _("Answer"))
    )
    yield [_("Number"), _("Case"), _("Priority"), _("Tags"), *titles]
    for number, row in enumerate(matrix.rows, 1):
        case = row.case
        values = (value for pair in map(cells, row.cells, row.edited) for value in pair)
        tags = visible(", ".join(case.tags))
        yield [number, visible(case.title), case.priority.value, tags, *values]
