"""What the rules leave open about a key point, and how that is put to the model."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import regex

from agenttester.domain.result import CheckVerdict
from agenttester.domain.text import fold, one_line
from agenttester.grading.finding import Claim, Finding
from agenttester.grading.meaning.odds import Pair
from agenttester.grading.meaning.passages import (
    Passage,
    covering,
    joined,
    passages,
    prose,
    terms_of,
)
from agenttester.grading.words.grader import find_in_words
from agenttester.grading.words.topics import Topic, is_topic, topic_of
from agenttester.text.lexicon import lexicon_for
from agenttester.text.parse import read
from agenttester.text.word import Word

MOST_SENTENCES = 60  # For one form of a key point, which keeps it to some seconds.
_LONGEST_FORM = 600  # In UTF-8 bytes. With a passage, that fits the model's 512 tokens.
_QUESTION_CHARACTERS = 200
_BARE_REPLY_TERMS = 1
_HAN = regex.compile(r"\p{Han}")


@dataclass(frozen=True, slots=True)
class Probe:
    passage: Passage
    pair: Pair
    shared: int  # How many terms of the key point the passage has.
    other_figures: bool  # It has numbers, and not all those of the key point.


@dataclass(frozen=True, slots=True)
class Inquiry:
    """About one accepted form. Without probes, the rules decide."""

    by_rules: Finding
    probes: tuple[Probe, ...] = ()
    skims: bool = False  # The answer has more sentences than are probed.


def inquiries(claim: Claim) -> list[Inquiry]:
    """Each form by itself, since a wrong number rules out only the form that has it."""
    forms = [form.strip() for form in claim.forms if form.strip()] or [""]
    found = {form: find_in_words(replace(claim, forms=(form,))) for form in forms}
    passed = [form for form in found if found[form].verdict is CheckVerdict.PASSED]
    for form in passed:
        if found[form].settled or is_topic(form):
            return [Inquiry(found[form])]
    return [_inquiry(form, found[form], claim) for form in passed or found]


def _inquiry(form: str, by_rules: Finding, claim: Claim) -> Inquiry:
    # One language for both, since a key point is too short to tell English from German.
    lexicon = lexicon_for(f"{claim.question} {claim.answer}")
    if _is_for_the_rules(form, by_rules, claim.answer):
        return Inquiry(by_rules)
    point, among = read(form, lexicon), passages(claim.answer, lexicon)
    words = point.content
    # To the model, one figure is much like another.
    if not among or all(word.value for word in words):
        return Inquiry(by_rules)
    terms = terms_of(words)
    chosen = _worth_reading(topic_of(point), terms, by_rules, among)
    is_bare = len(among) == 1 or len(among[0].terms) <= _BARE_REPLY_TERMS
    probes = tuple(
        Probe(
            passage,
            _pair(passage.text, form, claim.question if is_bare and passage is among[0] else ""),
            len(terms & passage.terms),
            _has_other_figures(passage, words),
        )
        for passage in chosen[:MOST_SENTENCES]
    )
    return Inquiry(by_rules, probes, skims=len(chosen) > MOST_SENTENCES)


def _is_for_the_rules(form: str, by_rules: Finding, answer: str) -> bool:
    if by_rules.settled or len(form.encode(errors="replace")) > _LONGEST_FORM:
        return True
    # The rules saw these very letters and had a reason. The model finds "art" in "start".
    return by_rules.verdict is not CheckVerdict.PASSED and fold(form) in fold(answer)


def _worth_reading(
    topic: Topic | None, terms: frozenset[str], by_rules: Finding, among: Sequence[Passage]
) -> list[Passage]:
    """The likeliest first."""
    if by_rules.verdict is CheckVerdict.PASSED:
        relied_on = [passage for passage in among if _touches(passage, by_rules)]
        if len(relied_on) == 2:
            return [joined(relied_on)]
        return [covering(terms, relied_on)] if relied_on else []
    ranked = sorted(among, key=lambda passage: -len(terms & passage.terms))
    if topic:  # The model takes any mention of a topic for enough.
        return [p for p in ranked if any(w.value or w.families & topic.kinds for w in p.words)]
    cover = covering(terms, among)
    shared = len(terms & cover.terms)
    return [cover] if shared >= 3 or (shared == 2 and len(terms) <= 3) else ranked


def _touches(passage: Passage, finding: Finding) -> bool:
    start, end = passage.spans[-1]  # An item, without its lead-in.
    return any(since < end and start < to for since, to in finding.spans)


def _has_other_figures(passage: Passage, point: Sequence[Word]) -> bool:
    given = [word.value for word in passage.words if word.value and not word.is_light]
    wanted = [word.value for word in point if word.value and not word.is_light]
    return bool(given) and not all(any(map(value.is_met_by, given)) for value in wanted)


def _pair(text: str, form: str, question: str) -> Pair:
    """On both sides, the question makes statements of a bare "Yes" or a name."""
    form, question = prose(form), one_line(prose(question), _QUESTION_CHARACTERS)
    if question:
        question += "?" if question[-1].isalnum() else ""
        return Pair(f"{question} {text}", f"{question} {form}")
    stop = "。" if _HAN.match(form[-1:]) else "." if form[-1:].isalnum() else ""
    return Pair(text, form[:1].upper() + form[1:] + stop)
