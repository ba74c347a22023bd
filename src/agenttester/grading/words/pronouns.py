"""What the "they" of an answer stands for, where only the question names it."""

from enum import Enum, auto
from itertools import takewhile

from agenttester.grading.words.search import Search
from agenttester.text.cues import clause_of, starts_with
from agenttester.text.parse import Reading, read
from agenttester.text.word import Word
from agenttester.text.word_match import matches

_NEUTRAL = ("verb", "not", "no", "denial")


class Reference(Enum):
    NONE = auto()
    LIKELY = auto()
    CLEAR = auto()


def reference(search: Search, here: dict[Word, Word]) -> Reference:
    """Whether the needed words that a sentence lacks are the subject of the question."""
    answer, words = search.answer, list(here.values())
    if not search.question or any(word.clause != words[0].clause for word in words):
        return Reference.NONE
    clause = [w for w in clause_of(words[0], answer) if w.role not in ("mark", "and", "break")]
    referring = answer.lexicon.listed("referring")
    subject = [*takewhile(lambda word: word not in search.taken, clause)]
    has_pronoun = any(word.text in referring for word in subject)
    # In "Yes, shipping is free", the subject is there, and may be another than was asked about.
    lacks_subject = len(words) == 1 or any(word.role == "verb" for word in subject)
    if not has_pronoun and not (lacks_subject and clause[0] is not answer.words[0]):
        return Reference.NONE
    is_plain = all(
        word in words
        or word.role in _NEUTRAL
        or word.text in referring
        or _only_stresses(word, answer)
        for word in clause
    )
    if not (has_pronoun or is_plain):
        return Reference.NONE
    lead = _lead(clause[0], answer)
    is_after_yes = lead is not None and _is_in_a_yes(lead, answer)
    if not (has_pronoun or is_after_yes):  # "Yes, all vegan" needs its yes.
        return Reference.NONE
    lacking = [wanted for wanted in search.needed if wanted not in here]
    if not lacking or not all(map(search.is_asked, lacking)):
        return Reference.NONE
    is_clear = (
        is_plain
        and (is_after_yes or lead is None)
        and not any(word.negation for wanted in lacking for word in search.found[wanted])
        and _asks_nothing_else(search, lacking[0])
    )
    return Reference.CLEAR if is_clear else Reference.LIKELY


def _lead(start: Word, answer: Reading) -> Word | None:
    """The nearest word before that says yes, or names something else that "they" could be."""
    said = reversed(answer.words[: answer.words.index(start)])
    return next((w for w in said if not w.role or starts_with("answers_yes", answer, w)), None)


def _is_in_a_yes(word: Word, answer: Reading) -> bool:
    """By its clause, since a yes may have several words: "of course"."""
    clause = [each for each in clause_of(word, answer) if each.role != "mark"]
    ends_it = len(clause) == 2 and bool(clause[0].role) and clause[1] is word
    return any(starts_with("answers_yes", answer, each) for each in (clause if ends_it else [word]))


def _only_stresses(word: Word, answer: Reading) -> bool:
    if word.value:
        return word.value.kind == "percent" and word.value.amount == 100
    return word.text in answer.lexicon.listed("stressing")


def _asks_nothing_else(search: Search, subject: Word) -> bool:
    """After a question about candles and soaps, "they" may be either."""
    asked = read(search.question, search.answer.lexicon)
    known = {w for wanted in search.point.content for w in matches(wanted, asked, alone=False)}
    number = max(word.sentence for word in matches(subject, asked, alone=False))
    return all(word.role or word.is_light or word in known for word in asked.sentences[number])
