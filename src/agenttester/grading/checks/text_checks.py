"""Checks on the words of a reply."""

from collections.abc import Mapping
from typing import Self

from pydantic import Field, field_validator

from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.result import CheckResult
from agenttester.domain.text import Span, fold
from agenttester.grading.checks.base import CheckType, Evidence
from agenttester.grading.checks.fields import Text, Texts
from agenttester.grading.checks.observing import NothingToCheckError, NotObservedError
from agenttester.grading.checks.patterns import check_pattern, fill_pattern, off_the_loop, search
from agenttester.i18n import N_, _
from agenttester.text.answers.visible import text_for_pattern, text_to_search
from agenttester.text.phrases import find_phrase


class Equals(CheckType):
    type_name = "equals"
    title = N_("Is exactly")
    summary = N_("The whole reply is this text.")

    text: Text = Field(
        title=N_("Text"),
        description=N_("Letter case and spacing do not matter."),
        json_schema_extra={"multiline": True},
    )

    def describe(self) -> str:
        return self.text

    async def grade(self, evidence: Evidence) -> CheckResult:
        return _whole_reply(self, (self.text,), evidence.reply.text)


class OneOf(CheckType):
    type_name = "one_of"
    title = N_("Is one of")
    summary = N_("The whole reply is one of these texts.")

    texts: Texts = Field(
        title=N_("Accepted replies"),
        description=N_("One on each line. Letter case and spacing do not matter."),
    )

    @field_validator("texts")
    @classmethod
    def _has_any(cls, texts: tuple[str, ...]) -> tuple[str, ...]:
        if not texts:
            raise RefusedError(_("Enter at least one accepted reply."))
        return texts

    def describe(self) -> str:
        return " | ".join(self.texts)

    async def grade(self, evidence: Evidence) -> CheckResult:
        return _whole_reply(self, self.texts, evidence.reply.text)


def _whole_reply(check: CheckType, accepted: tuple[str, ...], answer: str) -> CheckResult:
    shown = text_to_search(answer, accepted).text
    passed = fold(shown) in map(fold, accepted)
    return check.result(passed, shown, (0, len(answer)) if passed else None)


class _Phrase(CheckType):
    text: Text = Field(title=N_("Text"), description=N_("Letter case and spacing do not matter."))
    whole_words: bool = Field(
        default=False,
        title=N_("Whole words only"),
        description=N_("Then “14” is not found in “140”, nor “cat” in “catalogue”."),
    )

    def describe(self) -> str:
        return self.text

    def _find(self, sent: str) -> tuple[str, Span | None]:
        """Return the matched text and its span, or the whole searched text and None."""
        shown = text_to_search(sent, [self.text])
        answer = shown.text
        span = find_phrase(self.text, answer, whole_words=self.whole_words)
        if not span and not self.whole_words and (at := answer.find(self.text)) >= 0:
            span = at, at + len(self.text)  # Such as a mark that a phrase search overlooks.
        return (answer[slice(*span)], shown.in_source([span])[0]) if span else (answer, None)


class Contains(_Phrase):
    type_name = "contains"
    title = N_("Contains")
    summary = N_("This text is somewhere in the reply.")

    async def grade(self, evidence: Evidence) -> CheckResult:
        actual, span = self._find(evidence.reply.text)
        return self.result(span is not None, actual, span)


class NotContains(_Phrase):
    type_name = "not_contains"
    title = N_("Does not contain")
    summary = N_("This text is nowhere in the reply.")

    async def grade(self, evidence: Evidence) -> CheckResult:
        actual, span = self._find(evidence.reply.text)
        if not fold(actual):
            # A reply of buttons or a tool call is whole without text.
            raise (NothingToCheckError if evidence.reply.events else NotObservedError)(
                _(
                    "The reply has no text to search. If the agent did say something, correct "
                    "the reply path in its settings."
                )
            )
        return self.result(span is None, actual, span)


class Regex(CheckType):
    type_name = "regex"
    title = N_("Matches a pattern")
    summary = N_("A regular expression matches somewhere in the reply.")

    pattern: Text = Field(
        title=N_("Pattern"),
        description=N_("A regular expression: | means “or”, and \\d+ is any number."),
        examples=["label|pick-?up"],
    )
    ignore_case: bool = Field(default=False, title=N_("Ignore letter case"))

    @field_validator("pattern")
    @classmethod
    def _compiles(cls, pattern: str) -> str:
        check_pattern(pattern)
        return pattern

    def filled(self, values: Mapping[str, str]) -> Self:
        return self.model_copy(update={"pattern": fill_pattern(self.pattern, values)})

    def describe(self) -> str:
        return self.pattern

    async def grade(self, evidence: Evidence) -> CheckResult:
        shown = text_for_pattern(evidence.reply.text, self.pattern)
        text = shown.text
        match = await off_the_loop(lambda: search(self.pattern, text, ignore_case=self.ignore_case))
        if not match:
            return self.result(False, text)
        return self.result(True, match[0], shown.in_source([match.span()])[0])
