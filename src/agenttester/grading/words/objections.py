"""What speaks against a sentence that has the words of a key point."""

from agenttester.grading.finding import Finding
from agenttester.grading.words import findings
from agenttester.grading.words.likeness import rivals
from agenttester.grading.words.search import Search
from agenttester.grading.words.word import Word

Pairs = dict[Word, Word]  # The match of each word of the key point that the sentence has.


def rival_value(search: Search, here: Pairs, share: float) -> tuple[Word, Word] | None:
    """A word of the key point, and another value that the answer gives in its place."""
    count = len(search.needed)
    for wanted in search.point.content:
        if not (wanted.value or wanted.families):
            continue
        clauses = search.in_clauses
        own = clauses[here[wanted].clause] if wanted in here else None
        for statement in sorted({word.statement for word in here.values()}):
            for word in search.others(statement):
                if not rivals(wanted, word) or word.negation:
                    continue
                theirs = clauses[word.clause]
                if own is None:
                    if theirs and share * count >= (count - 1) / 2:
                        return wanted, word
                elif _is_closer(theirs - own, own - theirs - {wanted}):
                    return wanted, word
    return None


def _is_closer(theirs: set[Word], ours: set[Word]) -> bool:
    """Between two clauses with as many words, the key point's first word decides."""
    if not theirs or len(theirs) != len(ours):
        return len(theirs) > len(ours)
    return min(word.span for word in theirs) < min(word.span for word in ours)


def opposite(search: Search, here: Pairs, statement: int) -> Finding | None:
    words = list(here.values())
    turned = sum(a.sense.inverted != b.sense.inverted for a, b in here.items()) % 2 == 1
    denied = [wanted for wanted in search.point.content if wanted.negation]
    if denied:
        # The negation may reach other words than in the key point, but must reach one.
        negated = [word for wanted, word in here.items() if word.negation]
    else:
        negated = [w for wanted, w in here.items() if w.negation and wanted in search.needed]
    says_no = bool(denied) != turned
    if not negated and (charge := _charged_apart(search, here, statement)):
        return None if says_no else findings.opposite([*words, charge], firmly=True)
    if bool(negated) == says_no:
        return None
    return findings.opposite(words, firmly=not negated or any(word.firmly for word in negated))


def _charged_apart(search: Search, here: Pairs, statement: int) -> Word | None:
    """The "extra" that tells against "breakfast is included"."""
    for wanted in search.point.content:
        if "include" in wanted.sense.asks and not _stands_in(here.get(wanted), statement):
            return next((word for word in search.others(statement) if word.means("apart")), None)
    return None


def lacking(search: Search, here: Pairs, statement: int) -> Word | None:
    """A small word of the key point that the statement does not bear out."""
    words = search.answer.statements[statement]
    for wanted in search.point.words:
        if not wanted.sense.offers or _stands_in(here.get(wanted), statement):
            continue
        if "include" in wanted.sense.asks and not wanted.negation:
            if any(word.value and word.value.kind == "money" for word in search.others(statement)):
                return wanted
            if not any(word.means("granting") for word in words):
                return wanted
        elif "party" in wanted.families:  # It matters who pays.
            parties = [word for word in words if "party" in word.families]
            if any(word.means("bearing") for word in search.point.content) and (
                all(rivals(wanted, word) for word in parties)
            ):
                return wanted
        elif wanted.means("universal") and not any(word.means("universal") for word in words):
            if any(word.means("restricting") for word in words):
                return wanted
        elif "only" in wanted.sense.asks and not search.point.values:
            if not any(word.means("restricting") or word.negation for word in search.answer.words):
                return wanted
    return None


def _stands_in(word: Word | None, statement: int) -> bool:
    return word is not None and word.statement == statement
