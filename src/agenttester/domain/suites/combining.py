"""Finds the one case with data rows that asks and checks the same as several similar cases."""

import re
from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import pairwise

from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import KEY_POINT, Case, Check, Step, StepKind
from agenttester.domain.text import one_line
from agenttester.domain.variables import PLACEHOLDER
from agenttester.i18n import _

_TOKEN = re.compile(r"\{\{.*?\}\}|\d+(?:[.,:]\d+)*|[\u3040-\u9fff]|[^\W\u3040-\u9fff]+|.", re.S)
_WITH_PLAIN_TEXT = (KEY_POINT, "contains", "not_contains", "equals")
_KEY_POINT_SYNTAX = re.compile(r'[|｜"“”„«»「」『』]')  # In a value, it would lose its meaning.
_LONGEST_TOKENS = 400  # Longer texts are not compared word by word, which would be slow.


def combined(cases: Sequence[Case], names: Sequence[str] = ()) -> Case:
    """Return the first case with a name in braces wherever the cases differ, and a row for each.

    `names` names the columns in order. Without it, they are value1, value2 and so on.
    """
    first = cases[0]
    for case in cases:
        if case.data or case.draft != first.draft or _shape(case) != _shape(first):
            text = _(
                "“{case}” is not built like the others. The cases may differ only in the words of "
                "their messages, key points and expected answers, and must have no data rows."
            )
            raise RefusedError(text.format(case=one_line(case.title, 60)))
    columns: dict[tuple[str, ...], str] = {}

    def placeholder(values: tuple[str, ...], check_type: str) -> str:
        for case, value in zip(cases, values, strict=True):
            if PLACEHOLDER.search(value) or (
                check_type == KEY_POINT and _KEY_POINT_SYNTAX.search(value)
            ):
                text = _("“{case}” differs in braces, quotes or a bar, which a row cannot hold.")
                raise RefusedError(text.format(case=one_line(case.title, 60)))
        if values not in columns:
            columns[values] = names[len(columns)] if names else f"value{len(columns) + 1}"
        return f"{{{{{columns[values]}}}}}"

    def template(texts: Sequence[str], check_type: str = "") -> str:
        parts = _parts(texts)
        return "".join(p[0] if len(set(p)) == 1 else placeholder(p, check_type) for p in parts)

    def check(each: Sequence[Check]) -> Check:
        if _text_of(each[0]) is None:
            return each[0]
        text = template([_text_of(one) or "" for one in each], each[0].type)
        return replace(each[0], settings=each[0].settings | {"text": text})

    steps = tuple(
        replace(
            each[0],
            text=template([step.text for step in each]),
            checks=tuple(map(check, zip(*(step.checks for step in each), strict=True))),
            expected=template([step.expected for step in each]),
        )
        for each in zip(*(case.steps for case in cases), strict=True)
    )
    return replace(
        first,
        name=first.name if all(case.name == first.name for case in cases) else "",
        steps=steps,
        priority=min(case.priority for case in cases),
        tags=tuple(dict.fromkeys(tag for case in cases for tag in case.tags)),
        data=tuple({name: v[n] for v, name in columns.items()} for n in range(len(cases))),
    )


def _text_of(check: Check) -> str | None:
    text = check.settings.get("text") if check.type in _WITH_PLAIN_TEXT else None
    return text if isinstance(text, str) else None


def _shape(case: Case) -> list[Step]:
    """Return the steps without the texts that may differ."""
    return [
        replace(
            step,
            text=step.text if step.kind in (StepKind.GENERATE, StepKind.USE) else "",
            expected="…" if step.expected else "",
            checks=tuple(
                c if _text_of(c) is None else replace(c, settings=c.settings | {"text": ""})
                for c in step.checks
            ),
        )
        for step in case.steps
    ]


def _parts(texts: Sequence[str]) -> list[tuple[str, ...]]:
    """Cut all texts into equally many parts, each of which is the same in all or differs."""
    words = [_TOKEN.findall(text) for text in texts]
    if len(set(texts)) == 1 or max(map(len, words)) > _LONGEST_TOKENS:
        return [tuple(texts)]
    # For each text, the places that the first text's words have in it.
    places = [
        {a + n: b + n for a, b, size in matcher.get_matching_blocks() for n in range(size)}
        for matcher in (SequenceMatcher(None, words[0], each, autojunk=False) for each in words)
    ]
    common = [[at[n] for at in places] for n in places[0] if all(n in at for at in places)]
    parts: list[tuple[str, ...]] = []
    for left, right in pairwise([[-1] * len(texts), *common, list(map(len, words))]):
        gap = tuple("".join(w[a + 1 : b]) for w, a, b in zip(words, left, right, strict=True))
        parts += [gap] * any(gap) + [tuple(words[0][right[0] : right[0] + 1] or [""]) * len(texts)]
        # Values with only a space between them are one value, such as a product's name.
        if any(gap) and len(parts) > 3 and parts[-3][0].isspace() and len(set(parts[-4])) > 1:
            parts[-4:-1] = [tuple(map("".join, zip(*parts[-4:-1], strict=True)))]
    return parts
