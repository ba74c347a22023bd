"""Finds and replaces text in the parts of cases and suites that a person wrote."""

from dataclasses import dataclass, replace
from typing import Any

import regex

from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import GRADER, HELPER, Case, Check, Step, StepKind, Suite
from agenttester.domain.text import UNSPACED, one_line
from agenttester.domain.variables import PLACEHOLDER
from agenttester.i18n import _

_IN_A_WORD = rf"[^\W{UNSPACED}]"
_PATTERN_SYNTAX = regex.compile(r"[\\.^$*+?()[\]|]")
_CHINESE_DIGIT = "[〇零一二两三四五六七八九十百千万亿]"
_THOUSANDS = "[ \xa0\u202f'’]"
_EXAMPLES, _AROUND = 4, 24


@dataclass(frozen=True, slots=True)
class Replacement:
    find: str
    by: str = ""
    match_case: bool = False
    whole_word: bool = False


class Replacer:
    """Makes one replacement wherever it is asked to, and counts the matches.

    The names of variables, helpers and shared steps are left alone, since renaming only their uses
    would break the case. Text with a brace in it does find variables.
    """

    def __init__(self, wanted: Replacement) -> None:
        if not (find := wanted.find):
            raise RefusedError(_("Type the text to find."))
        # Text from documents often has a non-breaking space between a number and its unit.
        pattern = "[ \xa0\u202f]".join(map(regex.escape, find.split(" ")))
        if name := PLACEHOLDER.fullmatch(find):
            pattern = rf"\{{\{{ *{name[1]} *\}}\}}"
        pattern = _outside_numbers(pattern, find)
        if wanted.whole_word and regex.match(_IN_A_WORD, find[0]):
            pattern = rf"(?<!{_IN_A_WORD}){pattern}"
        if wanted.whole_word and regex.match(_IN_A_WORD, find[-1]):
            pattern = rf"{pattern}(?!{_IN_A_WORD})"
        if not {"{", "}"} & set(find):
            pattern = f"{PLACEHOLDER.pattern}(*SKIP)(*FAIL)|{pattern}"
        self._pattern = regex.compile(pattern, 0 if wanted.match_case else regex.IGNORECASE)
        self._by = self._by_in_patterns = wanted.by
        if "\\" not in find:  # Otherwise the user is editing patterns, and means their syntax.
            self._by_in_patterns = _PATTERN_SYNTAX.sub(r"\\\g<0>", wanted.by)
        self.matches = 0
        self.examples: list[str] = []  # The first few different matches, in their surroundings.

    def in_case(self, case: Case) -> Case:
        before = self.matches
        name, steps = self._in(case.name), tuple(map(self._in_step, case.steps))
        data = self._in(case.data)
        return case if self.matches == before else replace(case, name=name, steps=steps, data=data)

    def in_suite(self, suite: Suite) -> Suite:
        """Replace in the checks for all, the shared steps and the values of variables."""
        return replace(
            suite,
            checks=tuple(map(self._in_check, suite.checks)),
            variables=tuple(replace(each, value=self._in(each.value)) for each in suite.variables),
            shared_steps=tuple(
                replace(each, steps=tuple(map(self._in_step, each.steps)))
                for each in suite.shared_steps
            ),
        )

    def _in_step(self, step: Step) -> Step:
        before = self.matches
        is_a_name = step.kind in (StepKind.GENERATE, StepKind.USE)
        text, expected = step.text if is_a_name else self._in(step.text), self._in(step.expected)
        checks = tuple(map(self._in_check, step.checks))
        tools = tuple(replace(tool, result=self._in(tool.result)) for tool in step.tool_results)
        if self.matches == before:
            return step
        # The core repeats sentences of the expected answer, so its matches are not counted.
        core = tuple(self._pattern.sub(lambda _match: self._by, each) for each in step.core)
        return replace(
            step, text=text, expected=expected, core=core, checks=checks, tool_results=tools
        )

    def _in_check(self, check: Check) -> Check:
        settings = {
            name: value if name in (GRADER, HELPER) else self._in(value, name == "pattern")
            for name, value in check.settings.items()
        }
        return Check(check.type, settings)

    def _in(self, value: Any, is_pattern: bool = False) -> Any:
        if isinstance(value, dict):
            return {name: self._in(item) for name, item in value.items()}
        if isinstance(value, list | tuple):
            return type(value)(map(self._in, value))
        if not (value and isinstance(value, str)):
            return value
        by = self._by_in_patterns if is_pattern else self._by
        # Without `concurrent`, each call would give up the interpreter's lock and wait for it.
        text, n = self._pattern.subn(lambda _match: by, value, concurrent=False)
        self.matches += n
        if n and len(self.examples) < _EXAMPLES and (match := self._pattern.search(value)):
            start, end = match.span()
            before = "…" * (start > _AROUND) + value[max(0, start - _AROUND) : start]
            after = value[end : end + _AROUND] + "…" * (end + _AROUND < len(value))
            example = f"{before}[{one_line(match[0], 40)} → {one_line(by, 40)}]{after}"
            if (example := one_line(example)) not in self.examples:
                self.examples.append(example)
        return text


def _outside_numbers(pattern: str, find: str) -> str:
    """Keep a number at either end of the text from matching a part of a longer one."""
    if find[0].isdecimal():
        pattern = rf"(?<!\d[.,]?){pattern}"
    if regex.match(r"\d{3}(?!\d)", find):
        pattern = rf"(?<!(?<!\d)\d{{1,3}}{_THOUSANDS}){pattern}"
    if find[-1].isdecimal():
        pattern = rf"{pattern}(?![.,]?\d)"
    if regex.search(r"(?<!\d)\d{1,3}\Z", find):
        pattern = rf"{pattern}(?!{_THOUSANDS}\d{{3}}(?!\d))"
    if regex.search(r"\d[.,]\Z", find):
        pattern = rf"{pattern}(?!\d)"
    if regex.match(_CHINESE_DIGIT, find[0]):
        pattern = f"(?<!{_CHINESE_DIGIT}){pattern}"
    return f"{pattern}(?!{_CHINESE_DIGIT})" if regex.match(_CHINESE_DIGIT, find[-1]) else pattern
