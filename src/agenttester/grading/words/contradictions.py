"""What speaks against a sentence that has the words of a key point."""

from agenttester.grading.finding import Finding
from agenttester.grading.words import findings
from agenttester.grading.words.schedules import end_of_lost_range, misplaced_time
from agenttester.grading.words.search import Search
from agenttester.text.cues import cues, extent
from agenttester.text.parse import Reading
from agenttester.text.scopes import NEGATING
from agenttester.text.word import Word
from agenttester.text.word_match import rivals

Pairs = dict[Word, Word]  # The match of each word of the key point that the sentence has.


def rival_value(search: Search, here: Pairs, share: float) -> tuple[Word, Word] | None:
    """A word of the key point, and another value that the answer gives in its place."""
    count = len(search.needed)
    for wanted in search.point.content:
        if not (wanted.value or wanted.families):
            continue
        for statement in sorted({word.statement for word in here.values()}):
            for word in search.others(statement):
                if not rivals(wanted, word) or word.negation:
                    continue
                clauses = search.in_clauses
                theirs = clauses[word.clause]
                own = clauses[here[wanted].clause] if wanted in here else None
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
    if any(a.negation and b.doubly and not a.doubly for a, b in here.items()):
        return findings.opposite(words, firmly=True)
    # The 包 of 包邮 stands for both the 免 and the 费 of 免运费, and turns neither round.
    agreed = {b for a, b in here.items() if a.sense.inverted and b.sense.inverted}
    turns = sum(a.sense.inverted != b.sense.inverted for a, b in here.items() if b not in agreed)
    turned = turns % 2 == 1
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
    firmly = not negated or any(word.firmly for word in negated)
    theirs = search.answer.statements[statement]
    is_spared = spares_some(theirs, search.answer) and not cues("excepting", search.point)
    return findings.opposite(words, firmly=firmly and not is_spared)


def spares_some(words: list[Word], text: Reading) -> bool:
    """As "we don't ship outside Spain" does, which says nothing against Spain."""
    denies = any(word.role in NEGATING and word.text not in text.lexicon.without for word in words)
    return denies and bool(cues("excepting", text, extent(words)))


def _charged_apart(search: Search, here: Pairs, statement: int) -> Word | None:
    """The "extra" that tells against "breakfast is included"."""
    for wanted in search.point.content:
        if "include" in wanted.sense.asks and not _stands_in(here.get(wanted), statement):
            return next((word for word in search.others(statement) if word.means("apart")), None)
    return None


def lacking(search: Search, here: Pairs, statement: int) -> Word | None:
    """A small word of the key point that the statement does not bear out."""
    for wanted, word in here.items():
        ours = _direction(wanted, search.point)
        theirs = ours and _direction(word, search.answer)
        if ours and theirs and ours.isdisjoint(theirs) and len(search.found[wanted]) == 1:
            return wanted
    if amiss := end_of_lost_range(here, search.point, search.answer) or misplaced_time(search):
        return amiss
    for wanted in search.point.words:
        is_open = wanted.sense.offers and not _stands_in(here.get(wanted), statement)
        if is_open and not _is_borne_out(wanted, search, statement):
            return wanted
    return None


def _direction(word: Word, text: Reading) -> frozenset[str]:
    """Tells "from Leeds" from "to Leeds"."""
    if word.value:
        return frozenset()
    before = text.before.get(word)
    if before and before.role == "stop" and "direction" not in before.families:
        before = text.before.get(before)
    if not before or "direction" not in before.families:
        return frozenset()
    return before.sense.offers


def _is_borne_out(wanted: Word, search: Search, statement: int) -> bool:
    words = search.answer.statements[statement]
    if "include" in wanted.sense.asks and not wanted.negation:
        others = [word for word in words if word not in search.taken]
        priced = any(
            word.value.kind == "money" if word.value else word.means("paying") != word.is_free
            for word in others
        )
        return not priced and (_has(words, "granting") or any(word.is_free for word in words))
    if "party" in wanted.families:
        matters = _has(search.point.content, "bearing") or (
            not wanted.role and "party/seller" in wanted.sense.asks
        )
        return not matters or any(
            "party" in word.families and not rivals(wanted, word) for word in words
        )
    if wanted.means("universal"):
        nearby = search.answer.statements.get(statement + 1, [])
        excepted = any(word.text in search.answer.lexicon.without for word in words + nearby[:1])
        return not excepted and (_has(words, "universal") or not _has(words, "restricting"))
    if search.point.values or "direction" in wanted.families:
        return True
    if "only" in wanted.sense.asks:
        return any(word.means("restricting") or word.negation for word in search.answer.words)
    return not wanted.role or not any(rivals(wanted, word) for word in words)


def _has(words: list[Word], meanings: str) -> bool:
    return any(word.means(meanings) for word in words)


def _stands_in(word: Word | None, statement: int) -> bool:
    return word is not None and word.statement == statement
