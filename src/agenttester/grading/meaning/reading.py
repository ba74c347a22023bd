"""Which claims go to the model, how they are put to it, and what its odds amount to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import regex

from agenttester.domain.result import CheckVerdict
from agenttester.domain.text import Span, fold, one_line
from agenttester.grading.finding import Claim, Finding
from agenttester.grading.meaning.odds import Model, Odds, Pair
from agenttester.grading.meaning.passages import passages
from agenttester.grading.words.clauses import sentences
from agenttester.grading.words.grader import find_in_words
from agenttester.i18n import _

PASSES_FROM = 0.6
UNSURE_FROM = 0.3
DENIES_FROM = 0.95

_QUESTION_CHARACTERS = 200
_NOT_PROSE = regex.compile(r"[*`|\p{Cs}]+|^#+ ", regex.MULTILINE)
_ONE_WORD = regex.compile(r"\p{L}+")


@dataclass(frozen=True, slots=True)
class _Probe:
    """One form of a key point, held against some sentences of the answer."""

    claim: Claim
    form: str
    sentences: Sequence[Span]

    @property
    def pair(self) -> Pair:
        """The question on both sides makes statements of a bare answer, a name or a topic."""
        question = one_line(_prose(self.claim.question), _QUESTION_CHARACTERS)
        if question[-1:].isalnum():
            question += "?"
        passage = self.claim.answer[self.sentences[0][0] : self.sentences[-1][1]]
        return Pair(_prose(f"{question}\n{passage}"), _prose(f"{question}\n{self.form}"))


_Weighed = list[tuple[_Probe, Odds]]


def read_claims(claims: Sequence[Claim], model: Model) -> list[Finding]:
    by_rules = [find_in_words(claim) for claim in claims]
    weighed = _weigh(list(map(_probes, claims, by_rules)), model)
    by_sentence = _weigh(list(map(_narrowed, by_rules, weighed)), model)
    return list(map(_conclude, by_rules, weighed, by_sentence))


def _weigh(groups: Sequence[Sequence[_Probe]], model: Model) -> list[_Weighed]:
    odds = iter(model([probe.pair for group in groups for probe in group]))
    return [[(probe, next(odds)) for probe in group] for group in groups]


def _probes(claim: Claim, by_rules: Finding) -> list[_Probe]:
    if by_rules.settled:
        return []
    if by_rules.verdict is CheckVerdict.PASSED:  # Only a denial is left to look for.
        relied_on = [
            (start, end)
            for start, end in sentences(claim.answer)
            if any(start < to and since < end for since, to in by_rules.spans)
        ]
        return [_Probe(claim, form, relied_on) for form in claim.forms if relied_on]
    forms = [form for form in claim.forms if form.strip() and not _is_buried(form, claim.answer)]
    return [_Probe(claim, form, passage) for passage in passages(claim.answer) for form in forms]


def _is_buried(form: str, answer: str) -> bool:
    """The model reads pieces of words, and so finds "art" in "start". The rules know better."""
    word, text = fold(form), fold(answer)
    return (
        bool(_ONE_WORD.fullmatch(word)) and word in text and word not in _ONE_WORD.findall(text)
    )


def _narrowed(by_rules: Finding, weighed: _Weighed) -> list[_Probe]:
    """Each sentence of the best passage by itself, to learn which one to highlight."""
    if not weighed or by_rules.verdict is CheckVerdict.PASSED:
        return []
    best, odds = _best(weighed)
    if odds.entailed < UNSURE_FROM or len(best.sentences) == 1:
        return []
    return [replace(best, sentences=[sentence]) for sentence in best.sentences]


def _best(weighed: _Weighed) -> tuple[_Probe, Odds]:
    return max(weighed, key=lambda item: item[1].entailed)


def _conclude(by_rules: Finding, weighed: _Weighed, by_sentence: _Weighed) -> Finding:
    if not weighed:
        return by_rules
    if by_rules.verdict is CheckVerdict.PASSED:
        if any(odds.contradicted < DENIES_FROM for _probe, odds in weighed):
            return by_rules
        return Finding(
            verdict=CheckVerdict.UNSURE,
            spans=tuple(weighed[0][0].sentences),
            reasoning=_("The words are there, but the answer seems to say something else."),
        )
    entailed = _best(weighed)[1].entailed
    if entailed < UNSURE_FROM:
        if by_rules.contradicted:
            return replace(by_rules, verdict=CheckVerdict.FAILED)
        return Finding(
            verdict=CheckVerdict.FAILED,
            reasoning=_("The answer does not say this, in these words or in others."),
        )
    spans = tuple(_best(by_sentence or weighed)[0].sentences)
    if by_rules.contradicted:
        reasoning = _("The answer seems to mean this, but some of its words speak against it.")
    elif entailed < PASSES_FROM:
        reasoning = _("The answer comes close to this, but does not clearly say it.")
    else:
        reasoning = _("The answer says this in other words.")
        return Finding(verdict=CheckVerdict.PASSED, spans=spans, reasoning=reasoning)
    return Finding(verdict=CheckVerdict.UNSURE, spans=spans, reasoning=reasoning)


def _prose(text: str) -> str:
    return " ".join(_NOT_PROSE.sub(" ", text).split())
