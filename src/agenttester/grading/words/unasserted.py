"""Words that an answer has without stating them: in a question, an echo or an offer."""

from itertools import pairwise, takewhile

import regex

from agenttester.grading.finding import Finding
from agenttester.grading.words import findings
from agenttester.text.cues import clause_of, cues, extent, starts_with
from agenttester.text.parse import Reading
from agenttester.text.word import Word

_DIVIDING = ("mark", "and", "break", "condition")
_EMOJI = regex.compile(r"\p{Extended_Pictographic}")


def unasserted(pairs: dict[Word, Word], point: Reading, answer: Reading) -> Finding | None:
    words = list(pairs.values())
    is_question = "?" in answer.even and any(is_asked(word, answer) for word in words)
    if is_question and not _wants_question(point, answer, words[0]):
        return findings.unasserted(words)
    is_echo = "echo" in answer.roles and all(is_echoed(word, answer) for word in words)
    if is_echo and "echo" not in point.roles:
        return findings.unasserted(words)
    for wanted, word in pairs.items():
        if _is_only_offered(wanted, word, point, answer):
            return findings.unasserted(words)
    return None


def is_asked(word: Word, text: Reading) -> bool:
    """The question of "it is free, shall I order it?" starts at its comma."""
    sentence = text.sentences[word.sentence]
    if sentence[-1].text != "?":
        return False
    reply = text.sentences.get(word.sentence + 1)
    if reply and starts_with("answers_yes", text, reply[0]):
        return False
    starts = [sentence[0], *(b for a, b in pairwise(sentence) if _divides(a, b, text))]
    for start in starts:
        if starts_with("question_starts", text, start):
            return start.span <= word.span
    # With no such word, it is the last part that is more than a tag such as "right?".
    rest = [w for w in sentence if not w.role and w.span > word.span]
    marks = [w.span for w in sentence[:-1] if w.role == "mark" and w.span > word.span]
    return not marks or sum(w.span > marks[0] for w in rest) < 2


def _divides(word: Word, following: Word, text: Reading) -> bool:
    return word.role in _DIVIDING or bool(_EMOJI.search(text.text, word.span[1], following.span[0]))


def is_echoed(word: Word, text: Reading) -> bool:
    if "echo" not in text.roles:
        return False
    before = (w for w in reversed(text.sentences[word.sentence]) if w.span < word.span)
    run = takewhile(lambda each: each.role not in ("mark", "break"), before)
    return any(each.role == "echo" for each in run)


def _wants_question(point: Reading, answer: Reading, word: Word) -> bool:
    """The key point is a question itself, or names what the agent asks for: "order number"."""
    if point.words[-1].text == "?" or starts_with("question_starts", point, point.words[0]):
        return True
    states = any(
        each.role == "verb" or each.value or each.sense.inverted or _is_done(each, point)
        for each in point.words
    )
    return not states and bool(cues("requests", answer, extent(answer.sentences[word.sentence])))


def _is_only_offered(wanted: Word, word: Word, point: Reading, answer: Reading) -> bool:
    """As "I can cancel it" is, for "it is cancelled". With a value, that would state a rule."""
    if point.values or not _is_done(wanted, point) or cues("able", point):
        return False
    return bool(cues("able", answer, (clause_of(word, answer)[0].span[0], word.span[0])))


def _is_done(word: Word, point: Reading) -> bool:
    return word.means("actions") and (
        word.text.endswith(point.lexicon.listed("done_endings")) or bool(cues("done_marks", point))
    )
