"""The lists in a key point, such as "Germany, Austria and Spain", of which each item counts."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import dropwhile, takewhile

from agenttester.domain.text import Span
from agenttester.text.cues import extent
from agenttester.text.parse import Reading
from agenttester.text.spelling import language_of
from agenttester.text.word import Word
from agenttester.text.word_match import Matches

_LONGEST_ITEM = 3  # Words with content.


@dataclass(frozen=True, slots=True)
class Item:
    words: tuple[Word, ...]
    span: Span
    is_name: bool


@lru_cache(maxsize=1000)  # As many as the grader keeps key points.
def lists_in(text: Reading) -> list[list[Item]]:
    if text.roles.isdisjoint(("and", "or")) and "、" not in text.even and text.even.count(",") < 2:
        return []
    return [items for words in text.sentences.values() for items in _lists(words, text)]


def left_out(
    items: list[Item], found: Callable[[Word], Matches], answer: Reading
) -> tuple[list[Item], bool]:
    """The items that the answer lacks, and whether it surely has no other words for them."""
    missing = [item for item in items if not any(map(found, item.words))]
    if names := [item for item in missing if item.is_name]:
        return names, True
    given = {match for item in items for word in item.words for match in found(word)}
    if not missing or not given:
        return missing, False
    theirs = [
        item
        for number in {word.sentence for word in given}
        for listed in _lists(answer.sentences[number], answer, least=2)
        if any(word in given for item in listed for word in item.words)
        for item in listed
    ]
    if not theirs:  # One item by itself, which a word beside it may widen.
        beside = (word for match in given for word in answer.statements[match.statement])
        first = min(match.span for match in given)
        return missing, not any(w.span > first and not w.role and w not in given for w in beside)
    return missing, all(any(word in given for word in item.words) for item in theirs)


def lines_under(sentence: int, text: Reading) -> range:
    """The numbers of the short lines that a sentence introduces with a colon."""

    def is_item(words: list[Word]) -> bool:
        return (
            bool(words)
            and words[-1].text != ":"
            and sum(not w.role for w in words) <= _LONGEST_ITEM
        )

    end = sentence + 1
    if text.sentences[sentence][-1].text == ":":
        while is_item(text.sentences.get(end, [])):
            end += 1
    return range(sentence + 1, end)


def _lists(words: list[Word], text: Reading, least: int = 3) -> Iterator[list[Item]]:
    """Two words joined by "and" are a list only if they can be names."""
    run: list[list[Word]] = []
    for divider, part in _parts(words, text):
        content = [word for word in part if not word.role]
        start = [*dropwhile(lambda word: word.role in ("link", "stop"), part)]
        head = [*takewhile(lambda word: not word.role and not word.value, start)]
        if run and head and divider:
            is_bare = head == content and len(head) <= _LONGEST_ITEM
            run.append(head if is_bare else _with_its_name(head, text))
            if is_bare and divider == ",":
                continue
            is_pair = divider != "or" and all(_may_be_name(item[-1], text) for item in run)
            if divider != "," and (len(run) >= least or is_pair):
                yield _items(run, text)
        elif len(run) > 2:
            yield _items(run, text)
        tail = [*takewhile(lambda word: not word.role and not word.value, reversed(part))]
        run = [_with_its_name(tail, text)[::-1]] if tail else []
    if len(run) > 2 or (len(run) == 2 and "、" in text.even):
        yield _items(run, text)


def _parts(words: list[Word], text: Reading) -> list[tuple[str, list[Word]]]:
    """Each with what divides it from the one before: a comma, "and" or "or"."""
    parts: list[tuple[str, list[Word]]] = [("", [])]
    for before, word in zip([words[0], *words], words, strict=False):
        if word.role in ("and", "or"):
            # Chinese has its "and" among the words for "or", as a negation covers both.
            joins = word.role == "and" or (_is_chinese(word) and "或" not in word.text)
            if not parts[-1][1]:
                parts.pop()
            parts.append(("and" if joins else "or", []))
        elif word.text in (",", "，"):
            parts.append(("," if word.text == "," else "", []))
        elif parts[-1][1] and "、" in text.even[before.span[1] : word.span[0]]:
            parts.append((",", [word]))
        else:
            parts[-1][1].append(word)
    return parts


def _with_its_name(words: list[Word], text: Reading) -> list[Word]:
    """The first word, with the rest of a name such as New Zealand or of a German compound."""
    if not _has_capital(words[0], text):
        return words[:1]
    return [*takewhile(lambda word: _has_capital(word, text), words[:_LONGEST_ITEM])]


def _items(run: list[list[Word]], text: Reading) -> list[Item]:
    def is_name(words: list[Word]) -> bool:
        # German gives every noun a capital, and every language the first word of a sentence.
        if text.lexicon.latin == "de" or not all(_has_capital(word, text) for word in words):
            return False
        is_first = words[0] is text.sentences[words[0].sentence][0]
        return not is_first or all(_has_capital(item[0], text) for item in run)

    return [Item(tuple(words), extent(words), is_name(words)) for words in run]


def _may_be_name(word: Word, text: Reading) -> bool:
    return _has_capital(word, text) or _is_chinese(word)


def _has_capital(word: Word, text: Reading) -> bool:
    return text.text[word.span[0]].isupper()


def _is_chinese(word: Word) -> bool:
    return language_of(word.text, "") == "zh"
