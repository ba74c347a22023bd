"""Which words of a key point an answer must have."""

from functools import lru_cache

from agenttester.text.listing import lists_in
from agenttester.text.parse import Reading
from agenttester.text.word import Word


@lru_cache(maxsize=1000)  # As many as the grader keeps key points.
def needed_words(point: Reading) -> list[Word]:
    kinds = {word.value.kind for word in point.values if word.value}
    families = {family for word in point.content for family in word.families}
    pays = "money" in kinds or "payment" in families
    spare = _around_a_name(point)
    needed = [
        word
        for word in point.content
        if not word.is_light
        and word not in spare
        and not ("time" in kinds and _is_part_of_the_time(word))
        and not (kinds and (word.means("measured") or "bound" in word.families))
        and not (pays and word.means("paying") and word.sense.asks and not word.sense.inverted)
    ]
    return needed or point.content


def _is_part_of_the_time(word: Word) -> bool:
    """As the 下午 of 下午5点 is, which is read as 17:00."""
    return word.text in ("上午", "早上", "下午", "晚上")


def is_noun_phrase(point: Reading) -> bool:
    """One thing, with no verb, list or addition: "a virtual reality simulator"."""
    inner = [word for word in point.words if word.span >= point.content[0].span]
    return all(word.role in ("", "stop") and not word.value for word in inner)


def _around_a_name(point: Reading) -> list[Word]:
    """What only describes a name: "the architect Ada Brown", "Lyon, France", "Mekong River"."""
    spare = []
    for before, word, after in zip(
        [None, *point.words], point.words, [*point.words[1:], None], strict=False
    ):
        if word.means("describing") and any(w and w.is_name for w in (before, after)):
            spare.append(word)
        elif before and before.text == "," and word.means("locating"):
            spare += [word] if point.content[0].is_name and not _is_listed(word, point) else []
    return spare


def _is_listed(place: Word, point: Reading) -> bool:
    """As Spain is in "Austria, Spain and Malta", but no part of "Reno, Nevada, USA"."""
    return not point.roles.isdisjoint(("and", "or")) and any(
        place in item.words
        for items in lists_in(point)
        if all(item.is_name for item in items)
        for item in items
    )
