"""Finds the names that people give for themselves, and then wherever those come up."""

import re
from collections.abc import Collection, Iterator
from functools import cache, lru_cache

from agenttester.domain.text import Span
from agenttester.grading.customers.lists import (
    HAN,
    LETTER,
    has_chinese,
    language_file,
    levelled,
    phrases,
    words,
)
from agenttester.grading.words.lexicon import lexicon_for
from agenttester.grading.words.spelling import plain

_MOST_WORDS = 4
_WORD = re.compile(rf" ?({LETTER}+(?:['-]{LETTER}+)*)(?![\w@])|(?: ?({LETTER}+)(?=[{HAN}]))")
_ANY_WORD = re.compile(rf"{LETTER}+(?:-{LETTER}+)*")
_CLAUSE_END = re.compile(r" *(?:[^\w ']|\Z)")
_LEAD_IN = re.compile(r"[ :,\n*\"«“-]*")
_RUSSIAN_ENDING = re.compile(r"(?<=[а-я]{3})(?:ая|ий|ой|ей|ом|ем|ым|ую|[аяуюеиыйь])\Z")


def declared_names(text: str, *, asked_for: bool) -> Iterator[str]:
    """`asked_for` says that the message before it asked for a name."""
    level = levelled(text)
    for cue in _cues().finditer(level):
        start = _end_of(_LEAD_IN, level, cue.end())
        if cue.lastgroup == "perhaps" and level[cue.end() : start].strip():
            continue  # "I am, Sir" introduces nobody.
        if name := _name_at(text, level, start, sure=cue.lastgroup == "sure"):
            yield name
    if has_chinese(text):
        yield from (found[1] for found in _chinese_with_title().finditer(level))
    if asked_for:
        name = _name_at(text, level, start := _end_of(_LEAD_IN, level, 0), sure=True)
        if name and _CLAUSE_END.match(level, start + len(name)) and "?" not in level:
            yield name


def mentions(text: str, names: Collection[str]) -> Iterator[Span]:
    """Of any part of the names, also in another letter case or Russian case."""
    level = levelled(text)
    parts = {part for name in names for part in _ANY_WORD.findall(levelled(name)) if len(part) > 1}
    stems = {_RUSSIAN_ENDING.sub("", part) for part in parts - words("name_particles")}
    for name in names:
        whole = re.escape(levelled(name))
        if not has_chinese(name):
            if " " in name:
                yield from (m.span() for m in re.finditer(rf"(?<!\w){whole}(?!\w)", level))
        elif len(name) > 1:
            yield from (m.span() for m in re.finditer(whole, level))
        else:  # A surname by itself is also a part of other words.
            after_cue = rf"(?<=[姓小老]){whole}|{whole}(?={phrases('titles_after').pattern}|\W*\Z)"
            yield from (m.span() for m in re.finditer(after_cue, level))
    if not stems:
        return
    for found in _ANY_WORD.finditer(level):
        word = found[0]
        if word in stems or _RUSSIAN_ENDING.sub("", word) in stems:
            # Somebody called Will or May does not take the verb with them.
            opens = not level[: found.start()].rstrip(" ")[-1:].strip(".!?\n")
            stands_out = text[found.start()].isupper() and (
                not opens or _CLAUSE_END.match(level, found.end())
            )
            if stands_out or not _is_ordinary(word) or level.strip(" .!") == word:
                yield found.span()


@cache
def _cues() -> re.Pattern[str]:
    naming, labels, introducing, signing, titles = (
        phrases(name).pattern
        for name in ("naming", "name_labels", "introducing", "signing", "titles")
    )
    # "Product name:" and "Dateiname:" label no person.
    return re.compile(
        rf"(?P<sure>{naming}|(?<!{LETTER} ){labels} ?:)|(?P<perhaps>{introducing})"
        rf"|(?P<signed>{signing})|(?P<title>{titles}\.?(?= ))"
    )


def _name_at(text: str, level: str, start: int, *, sure: bool) -> str:
    if has_chinese(level[start : start + 1]):
        return _chinese_name_at(level, start, sure=sure)
    if title := phrases("titles").match(level, start):
        start = _end_of(_LEAD_IN, level, title.end() + level.startswith(".", title.end()))
    titled = _follows_a_title(level, start)
    end = position = start
    capitals = text[start : start + 1].isupper()
    for count in range(_MOST_WORDS):
        if not (found := _WORD.match(level, position)):
            break
        word, position = found[1] or found[2], found.end()
        if count and word in words("name_particles"):
            continue
        capital = text[position - len(word)].isupper()
        if word in words("not_names") or (count and word in words("after_names")):
            break
        if capitals:
            fits = capital and (((sure or titled) and not count) or not _is_grammar(word))
            fits = fits and (sure or titled or bool(count) or not _is_ordinary(word))
        else:
            fits = sure and count < 3 and not (_is_ordinary(word) if count else _is_grammar(word))
        if not fits:
            break
        end = position
    rest = level[end:].lstrip(" ")
    ends_clause = _CLAUSE_END.match(level, end) or phrases("after_names").match(rest)
    is_shouted = text.isupper()
    return text[start:end] if sure or titled or (ends_clause and not is_shouted) else ""


def _follows_a_title(level: str, start: int) -> bool:
    *earlier, last = ["", *level[max(start - 24, 0) : start].replace(".", " ").split()]
    # German gives every noun a capital: "meiner Frau Blumen schenken".
    return last in words("titles") and not "".join(earlier[-1:]).endswith(("einer", "eine"))


def _chinese_name_at(level: str, start: int, *, sure: bool) -> str:
    found = _chinese_run().match(level, start)
    run = found[0] if found else ""
    if not run or any(run.startswith(word) for word in words("not_names")):
        return ""
    surname = phrases("surnames").match(run)
    if level[start - 1 : start] == "姓":
        return surname[0] if surname else run[0]
    ends_clause = bool(_CLAUSE_END.match(level, start + len(run)))
    if surname and (sure or (ends_clause and 1 < len(run) <= surname.end() + 2)):
        return run[: surname.end() + 2]
    is_familiar = run[0] in "小阿" and len(run) == 2
    return run if ends_clause and ((sure and 1 < len(run) <= 4) or is_familiar) else ""


@cache
def _chinese_run() -> re.Pattern[str]:
    ending, title = language_file("zh")["ending_names"], phrases("titles_after").pattern
    return re.compile(rf"(?:(?![{ending}]|{title})[{HAN}]){{1,5}}")


@cache
def _chinese_with_title() -> re.Pattern[str]:
    surname, title = phrases("surnames").pattern, phrases("titles_after").pattern
    return re.compile(rf"({surname}(?:{_chinese_run().pattern.replace('{1,5}', '{0,2}')})){title}")


def _end_of(pattern: re.Pattern[str], text: str, start: int) -> int:
    found = pattern.match(text, start)
    return found.end() if found else start


@lru_cache(maxsize=4096)
def _is_grammar(word: str) -> bool:
    return any(plain(word) in lexicon_for(sample).roles for sample in ("the", "für"))


@lru_cache(maxsize=4096)
def _is_ordinary(word: str) -> bool:
    lexicons = map(lexicon_for, ("the", "für"))
    return _is_grammar(word) or any(each.stem(plain(word)) in each.senses for each in lexicons)
