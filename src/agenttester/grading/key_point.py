"""A fact that the reply must mention, in one of the accepted forms."""

from typing import ClassVar

from pydantic import field_validator

from agenttester.domain.case import KEY_POINT
from agenttester.domain.result import CheckResult, CheckVerdict
from agenttester.domain.text import fold
from agenttester.grading.check import CheckType, Evidence
from agenttester.grading.phrases import find_phrase
from agenttester.i18n import N_, _


class KeyPoint(CheckType):
    title: ClassVar[str] = N_("Key point")

    text: str

    @field_validator("text")
    @classmethod
    def _has_words(cls, text: str) -> str:
        if not any(map(fold, _forms(text))):
            raise ValueError(_("A key point is empty. Enter the words that the answer must have."))
        return text

    def describe(self) -> str:
        return self.text

    async def grade(self, evidence: Evidence) -> CheckResult:
        answer = evidence.reply.text
        found = [span for form in _forms(self.text) if (span := find_phrase(form, answer))]
        if not found:
            return CheckResult(
                type=KEY_POINT, expected=self.describe(), verdict=CheckVerdict.FAILED
            )
        start, end = found[0]
        return CheckResult(
            type=KEY_POINT,
            expected=self.describe(),
            verdict=CheckVerdict.PASSED,
            actual=answer[start:end],
            spans=((start, end),),
        )


def _forms(text: str) -> list[str]:
    # A Chinese keyboard may type the full-width bar.
    return text.replace("｜", "|").split("|")
