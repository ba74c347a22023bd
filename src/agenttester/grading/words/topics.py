"""Key points that name a topic, such as "delivery time", and are met by a value for it."""

from dataclasses import dataclass

from agenttester.domain.result import CheckVerdict
from agenttester.grading.finding import Finding
from agenttester.grading.words import findings
from agenttester.grading.words.lexicon import data, lexicon_for
from agenttester.grading.words.likeness import matches, rivals
from agenttester.grading.words.reading import Reading, read
from agenttester.grading.words.spelling import language_of
from agenttester.grading.words.word import Word
from agenttester.i18n import _

_MOST_WORDS = 5
_VALUES_READ = 200


@dataclass(frozen=True, slots=True)
class Topic:
    head: Word  # The "time" of "delivery time".
    subject: list[Word]
    kinds: frozenset[str]  # The kinds of value and families of meanings that meet it.


def is_topic(text: str) -> bool:
    return topic_of(read(text, lexicon_for(text))) is not None


def topic_of(point: Reading) -> Topic | None:
    words = [word for word in point.content if not word.means("detail")]
    if not 0 < len(words) <= _MOST_WORDS or any(_asserts(word, point) for word in point.words):
        return None
    head = _head(words, point)
    if head.sense.offers.isdisjoint(data("topics")["heads"]) or _is_surname(head, point):
        return None
    heads, means = data("topics")["heads"], data("topics")["means"]
    kinds = {kind for name in head.sense.offers for kind in heads.get(name, "").split()}
    subject = [word for word in words if word is not head and not word.is_light]
    if "means" in kinds:
        names = [name for word in subject for name in word.sense.offers if name in means]
        kinds = {family for name in names for family in means[name].split()}
        # "By sea" speaks of transport without naming it, but "by phone" may be about anything.
        subject = [] if kinds <= {"transport", "payment", "presence"} else subject
    elif head.sense.asks.isdisjoint(heads):  # A narrower word, such as "rent".
        subject.append(head)
    if not kinds or any(word.families & kinds for word in words):
        return None
    return Topic(head, subject, frozenset(kinds))


def _asserts(word: Word, point: Reading) -> bool:
    if word.role:
        return word.role in ("verb", "not", "no", "denial")
    return bool(
        word.value
        or word.sense.inverted
        or (
            word.means("asserting")
            and not word.means("detail")
            and word.sense.offers.isdisjoint(data("topics")["heads"])
        )
        or (word.text.endswith(point.lexicon.verb_endings) and not word.sense.offers)
    )


def _is_surname(head: Word, point: Reading) -> bool:
    """As in "Mary Price", where no other word is known and both have a capital."""
    others = [word for word in point.content if word is not head]
    return (
        point.text[head.span[0]].isupper()
        and bool(others)
        and others[-1].is_name
        and others[-1].span < head.span
        and not point.text[slice(*others[-1].span)].isupper()
    )


def _head(words: list[Word], point: Reading) -> Word:
    if language_of(words[0].text, point.lexicon.latin) == "ru":
        return next(
            (w for w in words if not w.text.endswith(("ая", "ый", "ий", "ые", "ое"))), words[0]
        )
    links = [w.span for w in point.words if w.role == "link" and w.span > words[0].span]
    return [word for word in words if not links or word.span < links[0]][-1]


def find_topic(topic: Topic, answer: Reading, question: str) -> Finding:
    subjects = [matches(word, answer, alone=False) for word in topic.subject]
    heads = matches(topic.head, answer, alone=True)
    values = [word for word in answer.content if _is_value(word, topic)][:_VALUES_READ]
    asked = read(question, answer.lexicon)
    implied = [bool(matches(word, asked, alone=False)) for word in topic.subject]
    named = {word for found in subjects for word in found}
    # "I cannot tell you the price" is not outweighed by some other sum.
    unanswered = {w.sentence for w in heads} - {w.sentence for w in values}
    withheld = any(word.sentence in unanswered for word in named or heads)
    affirmed = [word for word in named if not (word.negation and word.firmly)]
    unclear = None
    for value in values:
        statement = [word for word in answer.statements[value.statement] if not word.role]
        if _is_about_another(value, statement, named, topic, asked):
            continue
        near = [word for word in affirmed if _speaks_of(word, value, statement)]
        is_named = [any(word in found for word in near) for found in subjects]
        known = [
            here or (known and not withheld) for here, known in zip(is_named, implied, strict=True)
        ]
        if all(known) or (any(is_named) and len(known) > 2 and known.count(False) == 1):
            return Finding(
                verdict=CheckVerdict.PASSED,
                spans=findings.spans_of([value, *near]),
                reasoning=_("The answer gives a value for this: “{value}”.").format(
                    value=answer.quote(value.span)
                ),
            )
        unclear = unclear or value
    if unclear and not withheld:
        return Finding(
            verdict=CheckVerdict.UNSURE,
            spans=(unclear.span,),
            reasoning=_("The answer gives “{value}”, but that may be for something else.").format(
                value=answer.quote(unclear.span)
            ),
        )
    if not (named or heads):
        return findings.no_trace()
    return Finding(
        verdict=CheckVerdict.FAILED,
        spans=findings.spans_of([*named, *heads])[:10],
        reasoning=_("The answer touches on this, but gives no concrete value for it."),
    )


def _speaks_of(subject: Word, value: Word, statement: list[Word]) -> bool:
    """A subject holds for the rest of its sentence, but for what came before only if bare."""
    if subject.sentence != value.sentence:
        return False
    return subject.statement <= value.statement or all(
        word.value or word.is_light or word.means("paying") for word in statement
    )


def _is_value(word: Word, topic: Topic) -> bool:
    if (word.negation and word.firmly) or word.doubt:
        return False
    if word.value:
        return word.value.kind in topic.kinds and not word.is_light
    is_free = word.sense.inverted and word.means("paying")
    return bool(word.families & topic.kinds) or (is_free and "free" in topic.kinds)


def _is_about_another(
    value: Word, statement: list[Word], named: set[Word], topic: Topic, asked: Reading
) -> bool:
    """As the 14 days are in "return it within 14 days of delivery", for the time of delivery."""
    if value.families & {"transport", "payment"}:
        return False
    clause = [word for word in statement if word.clause == value.clause]
    if any(rivals(wanted, word) for wanted in topic.subject if wanted.families for word in clause):
        return not named.intersection(clause) or len(topic.subject) > 1
    if value.sense.inverted and not named.intersection(clause):
        return True
    for word in clause:
        if word in named:
            return False
        if word.means("services") and word.sense.offers.isdisjoint(topic.head.sense.offers):
            return (
                bool(topic.subject)
                or not matches(word, asked, alone=False)
                or "money" in topic.kinds
            )
    return False
