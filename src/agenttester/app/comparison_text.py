"""A comparison in plain sentences, which never reassure beyond what was checked."""

from dataclasses import dataclass
from typing import Literal

from agenttester.app.wording import duration, revealed_word, verdict_word
from agenttester.domain.case import Priority
from agenttester.domain.comparison import Change, Comparison, Pair
from agenttester.domain.fingerprint import revealed_by
from agenttester.domain.result import GRADED, INCOMPLETE, CheckVerdict, Verdict
from agenttester.domain.text import one_line
from agenttester.i18n import N_, _, ngettext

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


@dataclass(frozen=True, slots=True)
class Summary:
    headline: str
    mood: Mood
    figures: str
    differences: str


def change_word(change: Change) -> str:
    return _(_CHANGES[change])


def summarise(comparison: Comparison) -> Summary:
    differences = _differences(comparison)
    return Summary(*_headline(comparison), " ".join(_figures(comparison)), differences)


def pair_note(pair: Pair) -> str:
    """What was lost or won, or why the pair cannot be compared."""
    if pair.before is None or pair.after is None:
        return ""
    if pair.changed_helpers:
        text = _("Helpers changed between the runs: {names}")
        return text.format(names=", ".join(pair.changed_helpers))
    if pair.edited:
        return _("The case was edited between the runs")
    if pair.change is Change.NOT_COMPARABLE:
        gap = next((r for r in (pair.after, pair.before) if r.verdict in INCOMPLETE), None)
        if pair.before.verdict in GRADED and pair.after.verdict in GRADED:
            return _("It passes only because the pass mark was lowered")
        if gap is None:
            return _("Only one of the answers is marked good or bad")
        return gap.outcome.reason or verdict_word(gap.verdict)
    notes = []
    if lost := pair.checks_gone(CheckVerdict.PASSED, CheckVerdict.FAILED):
        notes.append(_("Lost: {checks}").format(checks=", ".join(lost)))
    if won := pair.checks_gone(CheckVerdict.FAILED, CheckVerdict.PASSED):
        notes.append(_("Gained: {checks}").format(checks=", ".join(won)))
    if pair.before.outcome.handed_off != pair.after.outcome.handed_off:
        now = pair.after.outcome.handed_off
        notes.append(_("Now hands off") if now else _("No longer hands off"))
    return " · ".join(notes)


def _headline(comparison: Comparison) -> tuple[str, Mood]:
    counts = comparison.counts
    broke, fixed, changed = counts[Change.REGRESSED], counts[Change.FIXED], counts[Change.CHANGED]
    if comparison.significant and broke > fixed:
        return _("Worse, and unlikely to be chance"), "bad"
    if broke:
        text = ngettext("{n} case broke", "{n} cases broke", broke).format(n=broke)
        return text, "bad"
    if lost := sum(pair.lost_its_pass for pair in comparison.pairs):
        text = ngettext(
            "{n} case that had passed now has no verdict",
            "{n} cases that had passed now have no verdict",
            lost,
        )
        return text.format(n=lost), "unclear"
    if silent := sum(pair.lost_its_answer for pair in comparison.pairs):
        text = ngettext(
            "{n} case that had an answer now has none",
            "{n} cases that had an answer now have none",
            silent,
        )
        return text.format(n=silent), "unclear"
    if failing := sum(pair.fails_uncompared for pair in comparison.pairs):
        text = ngettext(
            "{n} case fails now and has nothing to be compared with",
            "{n} cases fail now and have nothing to be compared with",
            failing,
        )
        return text.format(n=failing), "unclear"
    if comparison.significant:
        return _("Better, and unlikely to be chance"), "good"
    if fixed:
        return ngettext("{n} case was fixed", "{n} cases were fixed", fixed).format(n=fixed), "good"
    if changed:
        text = ngettext("{n} answer changed", "{n} answers changed", changed)
        return text.format(n=changed), "neutral"
    if counts[Change.SAME]:
        return _("No change in the cases that could be compared"), "neutral"
    return _("These runs have no case that can be compared"), "unclear"


def _figures(comparison: Comparison) -> list[str]:
    counts, sentences = comparison.counts, []
    broke, fixed = counts[Change.REGRESSED], counts[Change.FIXED]
    if graded := comparison.graded_results():
        urgent = sum(
            pair.change is Change.REGRESSED and pair.case.priority is Priority.P0
            for pair in comparison.pairs
        )
        sentences.append(_("{broke} broke, {fixed} fixed.").format(broke=broke, fixed=fixed))
        if urgent:
            text = ngettext(
                "{n} case of top priority (P0) broke.",
                "{n} cases of top priority (P0) broke.",
                urgent,
            )
            sentences.append(text.format(n=urgent))
        if broke or fixed:
            sentences.append(_chance(comparison))
        before, after = (
            sum(r.verdict is Verdict.PASSED for r in side) for side in zip(*graded, strict=True)
        )
        sentences.append(
            _("Passed: {before} of {total} → {after} of {total}.").format(
                before=before, after=after, total=len(graded)
            )
        )
    elif not comparison.before.count(GRADED) or not comparison.after.count(GRADED):
        sentences.append(_("No case has a verdict in both runs, so only the answers are compared."))
    if n := counts[Change.NOT_COMPARABLE]:
        text = ngettext("{n} case could not be compared.", "{n} cases could not be compared.", n)
        sentences.append(text.format(n=n))
    if n := counts[Change.ADDED]:
        text = ngettext(
            "{n} case is only in the second run.", "{n} cases are only in the second run.", n
        )
        sentences.append(text.format(n=n))
    if n := counts[Change.REMOVED]:
        text = ngettext(
            "{n} case is only in the first run.", "{n} cases are only in the first run.", n
        )
        sentences.append(text.format(n=n))
    if times := comparison.median_seconds():
        sentences.append(
            _("Median answer time: {before} → {after}.").format(
                before=duration(times[0]), after=duration(times[1])
            )
        )
    return sentences


def _chance(comparison: Comparison) -> str:
    p = "p < 0.001" if comparison.p_value < 0.001 else f"p = {comparison.p_value:.2g}"
    if comparison.significant:
        return _("Chance alone would rarely do that ({p}).").format(p=p)
    return _("Chance cannot be ruled out ({p}).").format(p=p)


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
        _("the agent"): was.id != now.id,
        _("the model"): "model" in settings,
        _("the agent's settings"): bool(settings - {"model"})
        or (was.kind, was.timeout, was.handoff, was.abort)
        != (now.kind, now.timeout, now.handoff, now.abort),
        _("the agent's instructions"): was.instructions != now.instructions,
        _("the business facts"): was.facts != now.facts,
        _("the suite"): before.suite.id != after.suite.id,
        _("the pass mark"): before.suite.pass_mark != after.suite.pass_mark,
        _("the grader"): (before.grader_version, before.suite.grader)
        != (after.grader_version, after.suite.grader),
        _("the model that judges and writes messages"): len(models) == 2 and models[0] != models[1],
        _("helpers ({names})").format(names=", ".join(helpers)): bool(helpers),
    }
    names = ", ".join(name for name, differs in changed.items() if differs)
    text = _("Changed between the runs: {things}.").format(things=names) if names else ""
    text = " ".join(filter(None, (text, *_revealed_changes(comparison))))
    if comparison.of_the_same_answers:
        same = _("These are the same answers, graded twice: the agent did not change them.")
        return f"{same} {text}".strip()
    return text or _(
        "The agent's settings and instructions, as recorded here, were the same in both runs."
    )


def _revealed_changes(comparison: Comparison) -> list[str]:
    """Only of what the platform told in both runs."""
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
