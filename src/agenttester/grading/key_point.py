"""A fact that the reply must mention, in one of the accepted forms."""

from collections.abc import Mapping
from typing import Self

from pydantic import Field, field_validator

from agenttester.domain.case import KEY_POINT
from agenttester.domain.result import CheckResult, CheckVerdict
from agenttester.domain.text import fold
from agenttester.grading.check import CheckType, Evidence
from agenttester.grading.phrases import find_phrase
from agenttester.grading.placeholders import fill
from agenttester.i18n import N_, _


class KeyPoint(CheckType):
    type_name = KEY_POINT
    title = N_("Key point")
    summary = N_("The reply mentions a fact.")

    text: str = Field(
        title=N_("Key point"),
        description=N_("Separate accepted forms with |."),
        examples=["14 days | two weeks"],
    )

    @field_validator("text")
    @classmethod
    def _has_words(cls, text: str) -> str:
        if not any(map(fold, _forms(text))):
            raise ValueError(_("A key point is empty. Enter the words that the answer must have."))
        return text

    def filled(self, values: Mapping[str, str]) -> Self:
        return self  # Each form is filled by itself, since a bar in a value separates nothing.

    def describe(self) -> str:
        return self.text

    async def grade(self, evidence: Evidence) -> CheckResult:
        answer = evidence.reply.text
        forms = (fill(form, evidence.values) for form in _forms(self.text))
        span = next(filter(None, (find_phrase(form, answer) for form in forms)), None)
        return CheckResult(
            type=KEY_POINT,
            expected=fill(self.text, evidence.values),
            verdict=CheckVerdict.PASSED if span else CheckVerdict.FAILED,
            actual=answer[slice(*span)] if span else None,
            spans=(span,) if span else (),
        )


def _forms(text: str) -> list[str]:
    # A Chinese keyboard may type the full-width bar.
    return text.replace("｜", "|").split("|")
