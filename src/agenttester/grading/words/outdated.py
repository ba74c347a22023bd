"""What an answer names only as past: an offer that has ended, or a value that was replaced."""

from operator import attrgetter

from agenttester.domain.text import Span
from agenttester.grading.finding import Finding
from agenttester.grading.words import findings
from agenttester.text.cues import clause_of, cues, extent, starts_with
from agenttester.text.parse import Reading
from agenttester.text.word import Word
from agenttester.text.word_match import rivals

_MOST_NEW_WORDS = 3


def is_outdated(word: Word, answer: Reading) -> bool:
    itself = Reading("", answer.lexicon, [word])
    return bool(superseded({word: word}, itself, answer) or ended({word: word}, itself, answer))


def ended(pairs: dict[Word, Word], point: Reading, answer: Reading) -> Finding | None:
    """As in "free delivery has ended". An order number or a name outlasts the end of its thing."""
    words = sorted(pairs.values(), key=attrgetter("span"))
    found = cues("ended", answer, extent(answer.sentences[words[0].sentence]))
    if not found or cues("ended", point) or all(map(_only_identifies, pairs)):
        return None
    if any(wanted.negation or _is_number(wanted) for wanted in pairs):
        return None
    for start, end in found:
        own = [w for w in answer.sentences[words[0].sentence] if start < w.span[1] <= end]
        if not own or any(word in words or word.negation for word in own):
            continue
        if clause_of(own[-1], answer)[0].role == "condition":
            continue
        number = own[-1].statement
        statement = [w for w in answer.sentences[own[-1].sentence] if w.statement == number]
        statement = [word for word in statement if word.role not in ("mark", "and", "break")]
        is_last = all(word.role for word in statement if word.span > own[-1].span)
        if any(word in statement for word in words) and _ends(own, words, statement):
            return findings.ended(words, (start, end), firmly=is_last)
        if is_last and _takes_back(own, statement, words[0], answer):
            return findings.ended(words, (start, end), firmly=False)
    return None


def _only_identifies(word: Word) -> bool:
    return word.is_name or bool(word.value and word.value.kind in ("date", "time"))


def _is_number(word: Word) -> bool:
    return bool(word.value and word.value.kind == "number")


def _ends(cue: list[Word], words: list[Word], statement: list[Word]) -> bool:
    """Not so in "a refund for cancelled orders", or in "it ended with a refund"."""
    before = [word for word in statement if word.span < cue[0].span]
    after = [word for word in statement if word.span > cue[-1].span]
    if words[0].span < cue[0].span:
        describes = after and not (after[0].role or after[0].value or after[0].families)
        return not (describes and before and before[-1].role in ("link", "stop"))
    between = [word for word in after if word.span < words[0].span]
    has_subject = any(word.role in ("pronoun", "verb") for word in before) or not before
    return has_subject and all(word.role == "stop" for word in between)


def _takes_back(cue: list[Word], statement: list[Word], first: Word, answer: Reading) -> bool:
    """As in "we had free delivery, but it has ended"."""
    return all(word.role or word in cue for word in statement) and bool(
        cues("past", answer, extent(clause_of(first, answer)))
    )


def superseded(pairs: dict[Word, Word], point: Reading, answer: Reading) -> Finding | None:
    """As the $7 is in "it was $7, now it is $9" and in "it rose from $7 to $9"."""
    for wanted, word in pairs.items():
        if not (wanted.value or wanted.is_free or wanted.families):
            continue
        lead = clause_of(word, answer)[0].span[0], word.span[0]
        if not (cue := _as_former(word, lead, answer)) or _looks_back(point):
            continue
        near = [w for n in (0, 1, -1) for w in answer.sentences.get(word.sentence + n, ())]
        others = [w for w in near if w not in pairs.values() and _replaces(w, word, answer)]
        is_plain_past = cue == "past"
        if is_plain_past and not _has_present(word, near, others, answer):
            continue
        if others:
            expected, settled = point.quote(wanted.span), len(point.content) == 1
            return findings.other_value([word], others[0], answer, expected, settled=settled)
        if cue != "from" and (wanted.is_free or not is_plain_past):
            return findings.ended(list(pairs.values()), word.span, firmly=False)
    return None


def _as_former(word: Word, lead: Span, answer: Reading) -> str:
    """The section of the cue that puts the word in the past, if one does."""
    for section in ("former", "past"):
        found = cues(section, answer, lead)
        if found and found[-1] > max(cues("now", answer, lead), default=(-1, -1)):
            return section
    if not cues("changed", answer, extent(answer.sentences[word.sentence])):
        return ""
    before = answer.before.get(word)
    return "from" if before and starts_with("from", answer, before) else ""


def _has_present(word: Word, near: list[Word], others: list[Word], answer: Reading) -> bool:
    """Whether the past is set against the present, since "your total was $7" still holds."""
    clauses = {each.clause for each in (near if word.is_free else others)} - {word.clause}
    if any(starts_with("now", answer, each) for each in near if each.clause in clauses):
        return True
    return bool(others) and clause_of(word, answer)[0].text == "("  # "$9 (was $7)"


def _replaces(other: Word, word: Word, answer: Reading) -> bool:
    """Another value, in a statement that brings no subject of its own."""
    is_price = other.value and other.value.kind == "money"
    if other.role or not (is_price if word.is_free else rivals(word, other)):
        return False
    known = {each.stem for each in answer.statements[word.statement]}
    new = [w for w in answer.statements[other.statement] if not (w.role or w.value or w.is_light)]
    return sum(each.stem not in known for each in new) <= _MOST_NEW_WORDS


def _looks_back(point: Reading) -> bool:
    return any(cues(section, point) for section in ("past", "former", "changed"))
