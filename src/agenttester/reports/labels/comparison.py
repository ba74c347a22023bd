"""Describes a comparison in plain sentences, which claim no more than was checked."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from agenttester.domain.runs.comparison import Change, Comparison, Pair
from agenttester.domain.runs.fingerprint import revealed_by
from agenttester.domain.runs.identical_replies import ReplyTally
from agenttester.domain.runs.result import GRADED, INCOMPLETE, CheckResult, CheckVerdict, Verdict
from agenttester.domain.runs.run import Run
from agenttester.domain.runs.set_up import SetUpTally
from agenttester.domain.suites.case import Priority
from agenttester.domain.text import fold, one_line
from agenttester.domain.tone import Tone
from agenttester.i18n import N_, _, enumerated, ngettext, number, translated
from agenttester.reports.labels.checks import short_expectation
from agenttester.reports.labels.common import dotted, duration, money, revealed_word, verdict_word
from agenttester.reports.labels.rates import identical_reply_notes, passes_text, percent, rate_text
from agenttester.reports.labels.set_up import set_up_note

_CHANGES = {
    Change.REGRESSED: N_("Broke"),
    Change.FIXED: N_("Fixed"),
    Change.CHANGED: N_("Answer changed"),
    Change.SAME: N_("Same"),
    Change.ADDED: N_("Added"),
    Change.REMOVED: N_("Removed"),
    Change.NOT_COMPARABLE: N_("Not comparable"),
}
Mood = Literal["good", "bad", "unclear", "neutral"]
MOODS = {"good": Tone.GOOD, "bad": Tone.BAD, "unclear": Tone.WARN, "neutral": Tone.PLAIN}


class ChangedAnswers(NamedTuple):
    """How many of the answers that neither broke nor were fixed changed in which way."""

    different: int
    undecided: int
    reworded: int


class Headline(NamedTuple):
    lead: str  # What broke, how much of that is confirmed, and what could not be checked.
    rest: str  # What was fixed or changed, and the pass rate.
    mood: Mood

    @property
    def text(self) -> str:
        return f"{self.lead} {self.rest}".strip()


@dataclass(frozen=True, slots=True)
class Summary:
    headline: str
    mood: Mood
    figures: str
    differences: str
    runs_differ: bool  # Whether `differences` names any.


def change_word(change: Change) -> str:
    return _(_CHANGES[change])


def summarise(comparison: Comparison, currency: str = "$") -> Summary:
    headline, figures = headline_of(comparison), " ".join(_figures(comparison, currency))
    differences = _differences(comparison)
    none = _("The agent's settings and instructions, as recorded here, were the same in both runs.")
    return Summary(headline.text, headline.mood, figures, differences or none, bool(differences))


def baseline_line(comparison: Comparison) -> str:
    text = _("Against the baseline, run {id}. {summary}")
    return text.format(id=comparison.before.id, summary=headline_of(comparison).text)


def confirmation_label(pair: Pair) -> tuple[str, Tone] | None:
    """Say in a few words what bears a break or a fix out, or speaks against it."""
    if not (found := pair.confirmation):
        return None
    broke = pair.change is Change.REGRESSED
    if found.by_a_person:
        return _("By you"), Tone.BAD if broke else Tone.GOOD
    if found.confirmed is None:
        text = _("Asked again, undecided") if found.asked_again else _("Not asked again")
        return text, Tone.WARN if broke else Tone.MUTED
    if found.confirmed:
        text = ngettext("{held} of {n} time", "{held} of {n} times", found.attempts)
        return text.format(held=found.held, n=found.attempts), Tone.BAD if broke else Tone.GOOD
    if pair.all_before and pair.all_before.flaky:
        return _("No, it was flaky before"), Tone.MUTED
    text = ngettext("No, {held} of {n} time", "No, {held} of {n} times", found.attempts)
    return text.format(held=found.held, n=found.attempts), Tone.MUTED


def identical_replies_in(comparison: Comparison) -> list[str]:
    """Return a warning for each run in which many different questions got the same reply."""
    sides = (
        (comparison.before, [pair.all_before for pair in comparison.pairs]),
        (comparison.after, [pair.all_after for pair in comparison.pairs]),
    )
    return [
        _("Run {id}: {note}").format(id=run.id, note=note)
        for run, cases in sides
        for tally in [ReplyTally(result for case in cases if case for result in case.results)]
        for note in identical_reply_notes(tally.identical_replies())
    ]


def set_ups_in(comparison: Comparison) -> list[str]:
    """Return a warning for each failure of shared steps in the later run."""
    cases = (pair.all_after for pair in comparison.pairs)
    tally = SetUpTally(result for case in cases if case for result in case.results)
    return [set_up_note(failure, " · ") for failure in tally.failures()]


def unequal_grading_note() -> str:
    return _("The runs were graded differently, so a difference may not be the agent's doing.")


def pair_note(pair: Pair) -> str:
    """Say which checks a case lost or gained, or why its two results cannot be compared."""
    if pair.before is None or pair.after is None:
        return ""
    if pair.changed_helpers:
        text = _("Helpers changed between the runs: {names}")
        return text.format(names=", ".join(pair.changed_helpers))
    if pair.edited:
        return _("The case was edited between the runs")
    if pair.owed_to_the_grader:
        return _("The answer is the same, and only the grader changed")
    if pair.change is Change.NOT_COMPARABLE:
        gap = next((r for r in (pair.after, pair.before) if r.verdict in INCOMPLETE), None)
        if pair.before.verdict in GRADED and pair.after.verdict in GRADED:
            return _("It passes only because the pass mark was lowered")
        if gap is None:
            return _("Only one of the answers is marked good or bad")
        return translated(gap.outcome.reason) or verdict_word(gap.verdict)
    notes = []
    assert pair.all_before
    assert pair.all_after
    if pair.graded and len(pair.all_before.results + pair.all_after.results) > 2:
        notes.append(f"{passes_text(pair.all_before)} → {passes_text(pair.all_after)}")
    if lost := pair.checks_gone(CheckVerdict.PASSED, CheckVerdict.FAILED):
        notes.append(_("Lost: {checks}").format(checks=_listed(lost)))
    if won := pair.checks_gone(CheckVerdict.FAILED, CheckVerdict.PASSED):
        notes.append(_("Gained: {checks}").format(checks=_listed(won)))
    if pair.before.outcome.handed_off != pair.after.outcome.handed_off:
        now = pair.after.outcome.handed_off
        notes.append(_("Now hands off") if now else _("No longer hands off"))
    elif tools := pair.tools_gone:
        notes.append(_("No longer calls {tools}").format(tools=", ".join(tools)))
    return dotted(*notes)


def _listed(checks: Iterable[CheckResult]) -> str:
    return enumerated(short_expectation(check.type, check.expected) for check in checks)


def headline_of(comparison: Comparison, answers: ChangedAnswers | None = None) -> Headline:
    """Lead with what broke. No number of fixes changes that sentence, or softens its mood."""
    if comparison.of_one_run:
        return Headline(_("This is one run twice. Choose another."), "", "unclear")
    breaks, doubts = comparison.breaks, enumerated(_doubts(comparison))
    changed, rest = _changed(comparison, answers), []
    if breaks:
        lead = [_broke(breaks), _confirmed(breaks)]
        rest = [_sentence(doubts)]
    elif not comparison.compares_any:
        lead = [_("No case can be compared."), _sentence(doubts)]
    elif not comparison.graded_cases():
        lead = [_sentence(changed.pop(0)) if changed else _("No answer changed.")]
        lead.append(_sentence(doubts))
    elif doubts:
        lead = [_("No case is known to have broken, but {counts}.").format(counts=doubts)]
    else:
        lead = [_("No case broke.")]
    if comparison.significantly_worse and not breaks:
        lead.append(_("Cases pass less often than before."))
    if n := comparison.counts[Change.FIXED]:
        changed.insert(0, ngettext("{n} was fixed", "{n} were fixed", n).format(n=n))
    rest.insert(0, _sentence(enumerated(changed)))
    if comparison.graded_cases():
        before, after = (percent(rate.share or 0) for rate in comparison.pass_rates())
        rest.append(_("Pass rate {before} → {after}.").format(before=before, after=after))
    mood = _mood(comparison, answers)
    return Headline(" ".join(filter(None, lead)), " ".join(filter(None, rest)), mood)


def _sentence(counts: str) -> str:
    # In Russian, a count can start with a word.
    return _("{counts}.").format(counts=counts[0].upper() + counts[1:]) if counts else ""


def _broke(breaks: Sequence[Pair]) -> str:
    n, urgent = len(breaks), sum(pair.case.priority is Priority.P0 for pair in breaks)
    if urgent == n:
        text = ngettext("{n} P0 case broke.", "{n} P0 cases broke.", n)
    elif urgent:
        text = ngettext(
            "{n} case broke, {urgent} of them P0.", "{n} cases broke, {urgent} of them P0.", n
        )
    else:
        text = ngettext("{n} case broke.", "{n} cases broke.", n)
    return text.format(n=n, urgent=urgent)


def _confirmed(breaks: Sequence[Pair]) -> str:
    held, refuted = (sum(pair.confirmed is value for pair in breaks) for value in (True, False))
    parts = []
    if held:
        parts.append(ngettext("{n} is confirmed", "{n} are confirmed", held).format(n=held))
    if refuted:
        parts.append(ngettext("{n} is flaky", "{n} are flaky", refuted).format(n=refuted))
    return _sentence(enumerated(parts)) or _("Not confirmed yet.")


def _changed(comparison: Comparison, answers: ChangedAnswers | None) -> list[str]:
    counts = comparison.counts
    if answers:
        different, undecided, reworded = answers
        texts = {
            ngettext(
                "{n} answer says something else", "{n} answers say something else", different
            ): different,
            ngettext(
                "{n} answer may say something else", "{n} answers may say something else", undecided
            ): undecided,
            ngettext(
                "{n} answer says the same in other words",
                "{n} answers say the same in other words",
                reworded,
            ): reworded,
        }
        return [text.format(n=n) for text, n in texts.items() if n]
    if not (n := counts[Change.CHANGED]):
        return []
    if counts[Change.REGRESSED] or counts[Change.FIXED]:
        return [ngettext("{n} other answer changed", "{n} other answers changed", n).format(n=n)]
    return [ngettext("{n} answer changed", "{n} answers changed", n).format(n=n)]


def _doubts(comparison: Comparison) -> list[str]:
    """Count the cases that may have broken, but do not count as broken."""
    parts = []
    if lost := [pair for pair in comparison.pairs if pair.lost_its_pass or pair.lost_its_answer]:
        text = ngettext("{n} now has no verdict", "{n} now have no verdict", len(lost))
        parts.append(_counted(text, lost))
    if failing := [pair for pair in comparison.pairs if pair.fails_uncompared]:
        text = ngettext("{n} other now fails", "{n} others now fail", len(failing))
        parts.append(_counted(text, failing))
    if unseen := not_compared(comparison):
        text = ngettext("{n} was not compared", "{n} were not compared", len(unseen))
        parts.append(_counted(text, unseen))
    return parts


def _mood(comparison: Comparison, answers: ChangedAnswers | None) -> Mood:
    breaks = comparison.breaks
    if comparison.significantly_worse or any(
        pair.confirmed is not False or pair.case.priority is Priority.P0 for pair in breaks
    ):
        return "bad"
    if (
        breaks
        or not comparison.compares_any
        or (answers and answers.different)
        or any(p.lost_its_pass or p.lost_its_answer or p.fails_uncompared for p in comparison.pairs)
        or any(p.before and p.before.verdict is Verdict.PASSED for p in not_compared(comparison))
    ):
        return "unclear"
    return "good" if comparison.significant else "neutral"


def not_compared(comparison: Comparison) -> list[Pair]:
    """Return the earlier run's cases that the conclusion ignores.

    The list is empty if the conclusion itself says that cases were picked or none compared.
    """
    if not (comparison.tested and comparison.compares_any):
        return []
    return [
        pair
        for pair in comparison.pairs
        if pair.change in (Change.NOT_COMPARABLE, Change.REMOVED)
        and not (pair.lost_its_pass or pair.lost_its_answer or pair.fails_uncompared)
    ]


def _counted(text: str, pairs: Sequence[Pair]) -> str:
    count = text.format(n=len(pairs))
    if urgent := sum(pair.case.priority is Priority.P0 for pair in pairs):
        return _("{count} ({urgent} of top priority, P0)").format(count=count, urgent=urgent)
    return count


def conclusion(comparison: Comparison) -> str:
    """Say in plain words what the tests found about the agent as a whole."""
    if comparison.significantly_worse:
        return _("The agent is worse overall, which is unlikely to be chance.")
    if comparison.breaks_are_significant:
        return _("More cases broke in every attempt than chance explains, whatever was fixed.")
    if not comparison.compares_any:
        return ""
    if not comparison.tested:
        return _(
            "These cases were picked for their earlier results, so they do not show whether the "
            "agent is better or worse overall."
        )
    if any(pair.lost_its_pass or pair.lost_its_answer for pair in comparison.pairs):
        return _(
            "Some results are missing, so it is still open whether the agent is better or worse "
            "overall."
        )
    if comparison.significant:
        return _("More cases pass overall, which is unlikely to be chance.")
    if comparison.too_few_to_tell:
        return _("Too few cases were graded to say whether the agent is better or worse overall.")
    if not any_share_changed(comparison):
        return ""
    # The significance test leaves out the extra attempts, which may hold all the change.
    if unequal_repeats(comparison):
        return _(
            "The runs differ in repeats, so it is hard to say whether the agent is better or worse "
            "overall."
        )
    if comparison.breaks:
        return _("The overall pass rate shows no clear change, which does not clear any break.")
    return _("A difference this small may be chance, but it may also be real.")


def any_share_changed(comparison: Comparison) -> bool:
    """Whether any case passes a different share of its attempts in the two runs."""
    return any(was.share != now.share for was, now in comparison.graded_cases())


def has_repeats(comparison: Comparison) -> bool:
    return any(run.spec.repeat > 1 for run in (comparison.before, comparison.after))


def pass_rates_line(comparison: Comparison) -> str:
    before, after = (
        rate_text(r, repeated=has_repeats(comparison)) for r in comparison.pass_rates()
    )
    return _("Passed: {before} → {after}.").format(before=before, after=after)


def flaky_line(comparison: Comparison) -> str:
    sides = zip(*comparison.graded_cases(), strict=True)
    before, after = (sum(case.flaky for case in side) for side in sides)
    return _("Flaky cases: {before} → {after}.").format(before=before, after=after)


def _figures(comparison: Comparison, currency: str) -> list[str]:
    sentences: list[str] = []
    if comparison.graded_cases():
        sentences += filter(None, (conclusion(comparison), pass_rates_line(comparison)))
        if comparison.tested and any_share_changed(comparison):
            sentences.append(chance(comparison))
            sentences += unequal_repeats(comparison)
        if has_repeats(comparison):
            sentences.append(flaky_line(comparison))
    elif not (comparison.before.count(GRADED) and comparison.after.count(GRADED)):
        sentences.append(_("No case has a verdict in both runs, so only the answers are compared."))
    return [*sentences, *left_out(comparison), *time_and_cost(comparison, currency)]


def time_and_cost(comparison: Comparison, currency: str) -> list[str]:
    counts, runs, sentences = comparison.counts, (comparison.before, comparison.after), []
    if times := comparison.median_seconds():
        text = _("Median answer time: {before} → {after}.")
        sentences.append(text.format(before=duration(times[0]), after=duration(times[1])))
    if all(run.cost or run.spec.agent.price.known for run in runs):
        text = _("Cost: {before} → {after}.")
        if counts[Change.ADDED] or counts[Change.REMOVED] or runs[0].total != runs[1].total:
            text = _("Cost, for different numbers of cases: {before} → {after}.")
        before, after = (money(run.cost, currency) for run in runs)
        sentences.append(text.format(before=before, after=after))
    return sentences


def left_out(comparison: Comparison) -> list[str]:
    """Say how many cases the comparison leaves out, and why."""
    counts = comparison.counts
    edited = sum(pair.edited for pair in comparison.pairs)
    other = counts[Change.NOT_COMPARABLE] - edited
    added, removed = counts[Change.ADDED], counts[Change.REMOVED]
    sentences = {
        ngettext("{n} edited case is left out.", "{n} edited cases are left out.", edited): edited,
        ngettext(
            "{n} case without a comparable verdict is left out.",
            "{n} cases without a comparable verdict are left out.",
            other,
        ): other,
        ngettext(
            "{n} case is only in the second run.", "{n} cases are only in the second run.", added
        ): added,
        ngettext(
            "{n} case is only in the first run.", "{n} cases are only in the first run.", removed
        ): removed,
    }
    return [text.format(n=n) for text, n in sentences.items() if n]


def chance(comparison: Comparison) -> str:
    """Say whether chance can explain the difference, with the p-value."""
    if comparison.significant:
        text = _("Chance alone would rarely do that ({p}).")
    elif any(pair.confirmed for pair in comparison.breaks):
        text = _("The test of the pass rate sets fixes against breaks, and gives {p}.")
    else:
        text = _("Chance cannot be ruled out ({p}), nor can a real change.")
    overall = text.format(p=_p(comparison.p_value))
    if not comparison.breaks_are_significant:
        return overall
    own = _("The test of the steady breaks on their own gives {p}.")
    return f"{overall} {own.format(p=_p(comparison.breaks_p_value))}"


def _p(value: float) -> str:
    shown = max(value, 0.001)
    return f"p {'<' if value < shown else '='} {number(shown, '.2g')}"


def unequal_repeats(comparison: Comparison) -> list[str]:
    before, after = comparison.before.spec.repeat, comparison.after.spec.repeat
    text = _(
        "Attempts at each case: {before} → {after}. More attempts catch more slips, so the counts "
        "lean one way, and the test uses only as many as both runs have."
    )
    return [] if before == after else [text.format(before=before, after=after)]


def _differences(comparison: Comparison) -> str:
    before, after = comparison.before.spec, comparison.after.spec
    models = [(spec.model.kind, spec.model.settings) for spec in (before, after) if spec.model]
    helpers = sorted({name for pair in comparison.pairs for name in pair.changed_helpers})
    was, now = before.agent, after.agent
    settings = {
        name
        for name in was.settings | now.settings
        if was.settings.get(name) != now.settings.get(name)
    }
    changed = {
        _("the agent"): was.id != now.id and fold(was.name) != fold(now.name),
        _("the model"): "model" in settings,
        _("the agent's settings"): bool(settings - {"model"})
        or (was.kind, was.timeout, was.handoff, was.abort)
        != (now.kind, now.timeout, now.handoff, now.abort),
        _("the agent's instructions"): was.instructions != now.instructions,
        _("the business facts"): was.facts != now.facts,
        _("the suite"): before.suite.id != after.suite.id
        and fold(before.suite.name) != fold(after.suite.name),
        _("the cases"): comparison.tested
        and any(p.edited or not (p.before and p.after) for p in comparison.pairs),
        _("the variables"): any(
            p.before and p.after and not p.edited and p.before.case.values != p.after.case.values
            for p in comparison.pairs
        ),
        _("the pass mark"): before.suite.pass_mark != after.suite.pass_mark,
        _("the grader"): (before.grader_version, before.with_pack, before.suite.grader)
        != (after.grader_version, after.with_pack, after.suite.grader),
        _("the model that judges and writes messages"): len(models) == 2 and models[0] != models[1],
        _("helpers ({names})").format(names=", ".join(helpers)): bool(helpers),
    }
    names = enumerated(name for name, differs in changed.items() if differs)
    text = _("Changed between the runs: {things}.").format(things=names) if names else ""
    text = " ".join(filter(None, (text, *_revealed_changes(comparison))))
    if comparison.of_the_same_answers:
        same = _("These are the same answers, graded twice: the agent did not change them.")
        return f"{same} {text}".strip()
    return text


def _revealed_changes(comparison: Comparison) -> list[str]:
    """Describe changes in what the platform reports about itself, where both runs have it."""
    before = revealed_by(pair.before for pair in comparison.pairs if pair.before)
    after = revealed_by(pair.after for pair in comparison.pairs if pair.after)
    text = _("The platform reports another {thing}: {before} → {after}.")
    return [
        text.format(
            thing=revealed_word(name),
            before=one_line(", ".join(before[name]), 80),
            after=one_line(", ".join(after[name]), 80),
        )
        for name in before
        if name in after and before[name] != after[name]
    ]


def unselected_note(run: Run) -> str:
    n = run.spec.unselected
    return ngettext(
        "Run {id} asked only part of the suite: {n} case was left out.",
        "Run {id} asked only part of the suite: {n} cases were left out.",
        n,
    ).format(id=run.id, n=n)
