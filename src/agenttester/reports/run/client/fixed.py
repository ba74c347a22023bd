"""What a release fixed: each earlier finding with its cases and one example."""

from collections.abc import Iterator, Sequence

from agenttester.domain.runs.comparison import Change, Pair
from agenttester.domain.runs.result import CheckVerdict
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone
from agenttester.i18n import _, translated
from agenttester.reports.document import (
    Block,
    Column,
    Heading,
    Paragraph,
    Rich,
    Table,
    Words,
    muted,
    rich,
    strong,
)
from agenttester.reports.run.client.evidence import gist
from agenttester.reports.run.client.summary import with_change
from agenttester.reports.run.data import FixedFinding, ReportedCase, Subject
from agenttester.reports.run.wording import number_links
from agenttester.text.sentences import sentences

_MOST_ROWS = 15


def fixed_groups(subject: Subject) -> list[tuple[FixedFinding | None, list[ReportedCase]]]:
    """Group the fixed cases: whole findings, then parts of findings, then the cases of none."""
    left = {entry.case.id: entry for entry in with_change(subject, Change.FIXED)}
    groups: list[tuple[FixedFinding | None, list[ReportedCase]]] = [
        (fixed, [left[key] for key in fixed.keys])
        for fixed in sorted(subject.fixed, key=lambda each: not each.is_whole)
    ]
    covered = {key for fixed in subject.fixed for key in fixed.keys}
    others = [entry for key, entry in left.items() if key not in covered]
    return [*groups, (None, others)] if others else groups


def fixed_blocks(subject: Subject) -> Iterator[Block]:
    groups = fixed_groups(subject)
    titles = (_("Earlier fault"), _("For example, we asked"), _("Before"), _("Now"))
    yield Heading(_("What was fixed"))
    yield Table([Column(title, 1) for title in titles], [_row(*g) for g in groups[:_MOST_ROWS]])
    if len(groups) > _MOST_ROWS:
        yield Paragraph(rich(muted(_("and {n} more").format(n=len(groups) - _MOST_ROWS))))


def _row(fixed: FixedFinding | None, entries: Sequence[ReportedCase]) -> Sequence[Rich]:
    title = one_line(translated(fixed.finding.title), 160) if fixed else _("Other cases")
    label = muted(_("Case") if len(entries) == 1 else _("Cases"))
    cases = rich(label, number_links(sorted(entries, key=lambda e: e.number), ()), between="\xa0")
    partly = Words(_("Fixed only in part"), Tone.WARN) if fixed and not fixed.is_whole else None
    example = entries[0]
    assert example.pair
    before, now = _before_and_now(example.pair)
    fault = rich(strong(title), partly, cases, between="\n")
    return fault, rich(one_line(example.case.title, 160)), rich(muted(before)), rich(now)


def _before_and_now(pair: Pair) -> tuple[str, str]:
    """Return what shows the fault and what shows the fix. Where those agree, show what differs."""
    gained = pair.checks_gone(CheckVerdict.FAILED, CheckVerdict.PASSED)
    before, now = gist(pair.before), gist(pair.after, gained)
    if before == now and pair.before and pair.after:
        old, new = pair.before.own_answer, pair.after.own_answer
        return _first_new(old, new) or before, _first_new(new, old) or now
    return before, now


def _first_new(text: str, other: str) -> str:
    from agenttester.text.answers.summary import answering_sentence  # It loads the language data.

    new = " ".join(said for a, b in sentences(text) if (said := text[a:b]) not in other)
    return new and one_line(answering_sentence("", new), 200)
