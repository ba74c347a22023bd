"""A report's first page, and its breakdowns."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from agenttester.domain.report_draft import TextKey
from agenttester.domain.runs.attempts import Attempts, pass_rate, rates_by_priority, rates_by_tag
from agenttester.domain.runs.comparison import Change, Comparison
from agenttester.domain.runs.identical_replies import ReplyTally
from agenttester.domain.runs.run import LIVE, Run, RunStatus
from agenttester.domain.runs.statistics import PassRate
from agenttester.domain.suites.case import Priority
from agenttester.domain.tone import Tone
from agenttester.i18n import _, enumerated, ngettext, translated
from agenttester.reports.document import (
    Bar,
    Block,
    Callout,
    Column,
    Figure,
    Figures,
    Heading,
    Look,
    Paragraph,
    Rich,
    Table,
    Words,
    muted,
    plain,
    rich,
    strong,
)
from agenttester.reports.labels.common import dotted, duration, money, status_word
from agenttester.reports.labels.comparison import identical_replies_in, unselected_note
from agenttester.reports.labels.rates import identical_reply_notes, percent, rate_text
from agenttester.reports.labels.set_up import set_up_note
from agenttester.reports.run.comparison import comparison_finding
from agenttester.reports.run.data import (
    Standing,
    Subject,
    set_up_failures,
    standing_of,
)
from agenttester.reports.run.options import ReportOptions
from agenttester.reports.run.wording import (
    BEST_FIRST,
    agent_title,
    moment,
    standing_title,
    standing_tone,
)


def overview_blocks(subject: Subject, options: ReportOptions) -> Iterator[Block]:
    yield main_result(subject, options)
    yield Table(
        (Column("", 1), Column("", 7)),
        [(rich(muted(name)), rich(value)) for name, value in run_details(subject)],
    )
    yield from warning(subject)
    if subject.comparison:
        yield _changes(subject, subject.comparison)
        yield from _chart(subject.comparison)
    else:
        counts, total = subject.standings, len(subject.entries)
        shown = [s for s in BEST_FIRST if counts[s] or s in (Standing.PASSED, Standing.NEEDS_WORK)]
        yield Figures([_figure(counts[s], standing_title(s), standing_tone(s)) for s in shown])
        yield Table((Column(""),), [(_stacked(counts, total),)])


def warning(subject: Subject) -> Iterator[Block]:
    if warnings := caveats(subject):
        yield Paragraph(rich(*(Words(text, Tone.WARN) for text in warnings), between="\n"))


def main_result(subject: Subject, options: ReportOptions) -> Callout:
    """Return the box that opens the report. The user's recommendation goes above its figures."""
    found = measured_result(subject)
    if {TextKey.RECOMMENDATION, TextKey.REASONS}.isdisjoint(options.texts):
        reasons, *more = found.lines or [()]
        return options.recommendation(found.title, plain(reasons), found.tone, *more)
    title = [rich(strong(found.title))] if TextKey.RECOMMENDATION in options.texts else []
    return options.recommendation(found.title, "", found.tone, *title, *found.lines)


def measured_result(subject: Subject) -> Callout:
    """Return the main result as the figures give it, without the user's words."""
    if subject.comparison:
        found = comparison_finding(subject.comparison, subject.changes, subject.currency)
    else:
        tone = next((standing_tone(s) for s in Standing if subject.standings[s]), Tone.WARN)
        found = Callout(_headline(subject), [rich(" ".join(_figures(subject)))], tone)
    if untrue := [entry for entry in subject.entries if entry.contradiction]:
        text = ngettext(
            "{n} answer contradicts the business facts.",
            "{n} answers contradict the business facts.",
            len(untrue),
        )
        tone = Tone.BAD if found.tone is Tone.BAD else Tone.WARN
        return Callout(found.title, [*found.lines, rich(strong(text.format(n=len(untrue))))], tone)
    return found


def run_details(subject: Subject) -> list[tuple[str, str]]:
    def when(run: Run) -> str:
        return dotted(moment(run.started_at), _("run {id}").format(id=run.id), run.name)

    if subject.comparison is None:
        return [(_("Agent"), agent_title(subject.run)), (_("Tested"), when(subject.run))]
    return [
        (side, dotted(agent_title(run), when(run)))
        for side, run in zip((_("Before"), _("After")), subject.runs, strict=True)
    ]


def caveats(subject: Subject) -> list[str]:
    """List what the reader must know before trusting any figure."""
    found = [set_up_note(failure, " · ") for failure in set_up_failures(subject.entries)]
    if any(run.spec.agent.sample_version is not None for run in subject.runs):
        found.append(_("Sample: these results come from a demonstration agent, not a real one."))
    for run in subject.runs:
        if run.status in LIVE:
            found.append(_("Run {id} is still going, so this report is partial.").format(id=run.id))
        elif run.status is not RunStatus.FINISHED:
            text = _("Run {id} did not finish ({status}).")
            status = text.format(id=run.id, status=status_word(run.status))
            found.append(f"{status} {translated(run.reason or '')}".strip())
        if run.spec.picked:
            text = _("Run {id} asked only cases picked for their earlier results.")
            found.append(text.format(id=run.id))
        elif run.spec.unselected:
            found.append(unselected_note(run))
        if run.spec.regrade_of:
            text = _("Run {id} graded the answers of run {source} again, without asking the agent.")
            found.append(text.format(id=run.id, source=run.spec.regrade_of))
    return list(dict.fromkeys([*_identical_replies(subject), *found]))


def _identical_replies(subject: Subject) -> list[str]:
    if subject.comparison:
        return identical_replies_in(subject.comparison)
    results = (result for entry in subject.entries for result in entry.attempts.results)
    return identical_reply_notes(ReplyTally(results).identical_replies())


def breakdown_blocks(subject: Subject) -> Iterator[Block]:
    sides: list[Sequence[Attempts]] = [[e.attempts for e in subject.entries if e.attempts.passes]]
    titles = [_("Pass rate")]
    note = _("Only cases that passed or failed are counted.")
    if subject.comparison:
        graded = subject.comparison.graded_cases()
        # Both runs use the later priority and tags, or an edit to those would look like a change.
        sides = [[_with_case_of(was, now) for was, now in graded], [now for __, now in graded]]
        titles = [_("Before"), _("After")]
        note = _("Only cases that passed or failed in both runs are counted.")
    if not sides[0]:
        return
    repeated = any(run.spec.repeat > 1 for run in subject.runs)
    yield Heading(_("Results by priority and tag"))
    if repeated:
        note += " " + _("Each counts with the share of its graded attempts that passed.")
    yield Paragraph(rich(muted(note)))
    by_priority, by_tag = list(map(rates_by_priority, sides)), list(map(rates_by_tag, sides))
    for title, rates in ((_("Priority"), by_priority), (_("Tag"), by_tag)):
        # A single priority would only repeat the overall rate.
        if rates is by_priority and len(rates[0]) == 1 and by_tag[0]:
            continue
        if rows := _rate_rows(rates, repeated=repeated):
            columns = (Column(title), *(Column(name, 4 / len(titles)) for name in titles))
            yield Table(columns, rows)


def _with_case_of(attempts: Attempts, other: Attempts) -> Attempts:
    return Attempts(tuple(replace(result, case=other.case) for result in attempts.results))


def _rate_rows(rates: Sequence[dict[str, PassRate]], *, repeated: bool) -> list[list[Rich | Bar]]:
    def bar(rate: PassRate) -> Bar:
        share = rate.share or 0.0
        text = _("{passes} of {n} ({share})")
        if repeated:
            text = ngettext("{share} over {n} case", "{share} over {n} cases", rate.cases)
        note = text.format(passes=round(rate.passes), n=rate.cases, share=percent(share))
        return Bar([(share, Tone.GOOD), (1 - share, Tone.BAD)], note)

    return [
        [rich(name or muted(_("Without a tag"))), *(bar(side[name]) for side in rates)]
        for name in rates[0]
    ]


def _headline(subject: Subject) -> str:
    counts, total = subject.standings, len(subject.entries)
    work, open_, unchecked = (counts[s] for s in BEST_FIRST[1:])
    if unchecked == total:
        text = ngettext(
            "{n} case was answered, and not checked",
            "{n} cases were answered, and not checked",
            total,
        )
        return text.format(n=total)
    parts = (
        (total, ngettext("{passes} of {n} case passed", "{passes} of {n} cases passed", total)),
        (work, ngettext("{n} needs work", "{n} need work", work)),
        (open_, ngettext("{n} has no verdict", "{n} have no verdict", open_)),
        (unchecked, ngettext("{n} was not checked", "{n} were not checked", unchecked)),
    )
    passes = counts[Standing.PASSED]
    return enumerated(text.format(n=n, passes=passes) for n, text in parts if n)


def _figures(subject: Subject) -> Iterator[str]:
    run, cases = subject.run, [entry.attempts for entry in subject.entries]
    to_fix = subject.with_standing(Standing.NEEDS_WORK)
    if n := sum(entry.case.priority is Priority.P0 for entry in to_fix):
        yield ngettext(
            "{n} case of top priority (P0) needs work.",
            "{n} cases of top priority (P0) need work.",
            n,
        ).format(n=n)
    if (rate := pass_rate(cases)).cases:
        text = _("Pass rate of the graded cases: {rate}.")
        if run.spec.repeat > 1:
            text = _("Pass rate of the graded attempts: {rate}.")
        yield text.format(rate=rate_text(rate, repeated=run.spec.repeat > 1))
    if run.spec.repeat > 1:
        text = _("Attempts at each case: {n}. Flaky cases: {flaky}.")
        yield text.format(n=run.spec.repeat, flaky=sum(case.flaky for case in cases))
    if run.mean_seconds is not None:
        yield _("Mean answer time: {time}.").format(time=duration(run.mean_seconds))
    if run.cost:
        yield _("Cost: {cost}.").format(cost=money(run.cost, subject.currency))


def _changes(subject: Subject, comparison: Comparison) -> Figures:
    counts, work = comparison.counts, subject.standings[Standing.NEEDS_WORK]
    figures = [
        _figure(counts[Change.REGRESSED], _("Cases that broke"), Tone.BAD),
        _figure(counts[Change.FIXED], _("Cases that were fixed"), Tone.GOOD),
        _figure(work, standing_title(Standing.NEEDS_WORK), Tone.BAD),
    ]
    before, after = (rate.share for rate in comparison.pass_rates())
    if before is None or after is None:
        figures = [
            _figure(counts[Change.CHANGED], _("Answers that changed"), Tone.ACCENT),
            _figure(counts[Change.SAME], _("Answers that stayed"), Tone.PLAIN),
            *(figures[-1:] if work else ()),
        ]
    else:
        n = len(comparison.graded_cases())
        label = ngettext("Pass rate of {n} compared case", "Pass rate of {n} compared cases", n)
        figures.insert(0, Figure(f"{percent(before)} → {percent(after)}", label.format(n=n)))
    if open_ := subject.standings[Standing.NO_VERDICT]:
        figures.append(_figure(open_, standing_title(Standing.NO_VERDICT), Tone.WARN))
    return Figures(figures)


def _chart(comparison: Comparison) -> Iterator[Block]:
    sides = [
        Counter(standing_of(pair.all_before) for pair in comparison.pairs if pair.all_before),
        Counter(standing_of(pair.all_after) for pair in comparison.pairs if pair.all_after),
    ]
    rows = []
    for name, counts in zip((_("Before"), _("After")), sides, strict=True):
        rows.append((rich(muted(name)), _stacked(counts, counts.total())))
    yield Table((Column("", 1), Column("", 7)), rows)
    keys = (
        rich(
            Words("●", standing_tone(s), Look.KEY),
            muted(f" {standing_title(s)} ({was} → {now})".replace(" ", "\xa0")),
        )
        for s in BEST_FIRST
        if (was := sides[0][s]) + (now := sides[1][s])
    )
    note = ""
    if 0 < (n := len(comparison.graded_cases())) < len(comparison.pairs):
        note = ngettext(
            "These bars count every case, and the pass rate only the {n} graded in both runs.",
            "These bars count every case, and the pass rate only the {n} graded in both runs.",
            n,
        ).format(n=n)
    yield Paragraph(rich(rich(*keys, between="    "), muted(note), between="\n"))


def _stacked(counts: Counter[Standing], total: int) -> Bar:
    return Bar([(counts[s] / total, standing_tone(s)) for s in BEST_FIRST if counts[s]])


def _figure(count: int, label: str, tone: Tone) -> Figure:
    return Figure(str(count), label, tone if count else Tone.PLAIN)
