"""What the rules' finding and the model's odds amount to."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import median
from typing import NamedTuple

from agenttester.domain.result import CheckVerdict
from agenttester.grading.finding import Finding
from agenttester.grading.meaning.inquiry import Inquiry, Probe
from agenttester.grading.meaning.odds import Odds, Pair
from agenttester.grading.words.findings import rank
from agenttester.i18n import _


class _Bar(NamedTuple):
    """How likely the model must find it that the key point follows."""

    unsure_from: float
    passes_from: float


_USUAL = _Bar(0.7, 0.95)
_STANDING_OUT = _Bar(0.5, 0.8)
_WELL_FOUNDED = _Bar(0.1, 0.3)
_WELL_FOUNDED_TERMS = 3
_BACKGROUND_BELOW = 0.25
_DENIES_FROM = 0.7


def conclude(inquiries: Sequence[Inquiry], odds: Mapping[Pair, Odds]) -> Finding:
    findings = [_conclude(inquiry, odds) for inquiry in inquiries]
    best = max(findings, key=rank)
    return best if all(finding.settled for finding in findings) else replace(best, settled=False)


def _conclude(inquiry: Inquiry, odds: Mapping[Pair, Odds]) -> Finding:
    by_rules = inquiry.by_rules
    if not inquiry.probes:
        return by_rules
    best = max(inquiry.probes, key=lambda probe: odds[probe.pair].entailed)
    entailed = odds[best.pair].entailed
    if by_rules.verdict is CheckVerdict.PASSED:
        if odds[best.pair].contradicted < _DENIES_FROM:
            return by_rules
        return _unsure(best, _("The words are there, but the answer seems to mean something else."))
    bar = _bar(inquiry, best, odds)
    if entailed >= bar.passes_from:
        if objection := _objection(inquiry, best, odds):
            return _unsure(best, objection)
        reasoning = _("The answer says this in other words.")
        return Finding(verdict=CheckVerdict.PASSED, spans=best.passage.spans, reasoning=reasoning)
    if by_rules.contradicted:
        return by_rules
    if entailed >= bar.unsure_from:
        return _unsure(best, _("The answer comes close to this, but does not clearly say it."))
    return _not_found(inquiry, odds)


def _bar(inquiry: Inquiry, best: Probe, odds: Mapping[Pair, Odds]) -> _Bar:
    if best.shared >= _WELL_FOUNDED_TERMS:  # So many shared words are evidence of their own.
        return _WELL_FOUNDED
    # The model finds a vague phrase in any sentence, and is swayed by a shared word or two.
    others = [odds[probe.pair].entailed for probe in inquiry.probes if probe is not best]
    stands_out = others and median(others) < _BACKGROUND_BELOW and best.shared < 2
    return _STANDING_OUT if stands_out else _USUAL


def _objection(inquiry: Inquiry, best: Probe, odds: Mapping[Pair, Odds]) -> str | None:
    if inquiry.by_rules.contradicted:
        return _("The answer seems to mean this, but some of its words speak against it.")
    if best.other_figures:
        return _("The answer seems to mean this, but its figures are not the same.")
    closer = [probe for probe in inquiry.probes if probe.shared > best.shared]
    if any(odds[probe.pair].contradicted >= _DENIES_FROM for probe in closer):
        return _("The answer seems to say this in one place, and the opposite in another.")
    return None


def _not_found(inquiry: Inquiry, odds: Mapping[Pair, Odds]) -> Finding:
    if inquiry.skims:
        reasoning = _(
            "This was not found, but the answer is too long to read all of it for meaning."
        )
        return Finding(verdict=CheckVerdict.UNSURE, reasoning=reasoning)
    closest = inquiry.probes[0]
    if closest.shared >= 2 and odds[closest.pair].contradicted >= _DENIES_FROM:
        reasoning = _("The answer speaks of this, but says something else.")
        return Finding(
            verdict=CheckVerdict.FAILED, spans=closest.passage.spans, reasoning=reasoning
        )
    if inquiry.by_rules.verdict is CheckVerdict.FAILED and inquiry.by_rules.spans:
        return inquiry.by_rules  # They name what is missing.
    reasoning = _("The answer does not say this, in these words or in others.")
    return Finding(verdict=CheckVerdict.FAILED, spans=inquiry.by_rules.spans, reasoning=reasoning)


def _unsure(probe: Probe, reasoning: str) -> Finding:
    return Finding(verdict=CheckVerdict.UNSURE, spans=probe.passage.spans, reasoning=reasoning)
