"""The checks that a grader decides: key points, and the facts of an expected answer."""

import asyncio
from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import islice
from typing import Annotated, Literal, Self, TypeVar

from pydantic import Field, field_validator

from agenttester.domain.case import EXPECTED_ANSWER, KEY_POINT, GraderName, forms_of
from agenttester.domain.result import CheckResult
from agenttester.domain.text import one_line
from agenttester.domain.variables import fill
from agenttester.grading.checks.base import MAX_ACTUAL_CHARACTERS, CheckType, Evidence
from agenttester.grading.checks.fields import Text
from agenttester.grading.finding import Claim, Finding
from agenttester.grading.graders import GRADER_TITLES, grader_named
from agenttester.grading.quotes import AnyCase
from agenttester.i18n import N_, _

T = TypeVar("T")


class ClaimCheck(CheckType):
    def grader_under(self, suites: GraderName) -> GraderName:
        return suites

    @abstractmethod
    def claims(self, evidence: Evidence) -> list[Claim]: ...

    @abstractmethod
    def conclude(
        self, claims: Sequence[Claim], findings: Sequence[Finding], evidence: Evidence
    ) -> Finding: ...

    async def grade(self, evidence: Evidence) -> CheckResult:
        return (await grade_together([self], evidence))[0]


class KeyPoint(ClaimCheck):
    type_name = KEY_POINT
    title = N_("Key point")
    summary = N_("The reply mentions a fact.")

    text: str = Field(
        title=N_("Key point"),
        description=N_("Separate accepted forms with |. Quotes force an exact phrase."),
        examples=["14 days | two weeks"],
    )
    grader: Annotated[Literal["", "words", "meaning", "judge"], AnyCase] = Field(
        default="",
        title=N_("Grader"),
        json_schema_extra={
            "choices": {"": N_("Like the suite"), **{k.value: v for k, v in GRADER_TITLES.items()}}
        },
    )

    @field_validator("text")
    @classmethod
    def _has_words(cls, text: str) -> str:
        if not forms_of(text):
            raise ValueError(_("A key point is empty. Enter the words that the answer must have."))
        return text

    def filled(self, values: Mapping[str, str]) -> Self:
        return self  # Each form is filled by itself, since a bar in a value separates nothing.

    def describe(self) -> str:
        return self.text

    def grader_under(self, suites: GraderName) -> GraderName:
        return GraderName(self.grader or suites)

    def claims(self, evidence: Evidence) -> list[Claim]:
        forms = tuple(fill(form, evidence.values) for form in forms_of(self.text))
        return [Claim(forms=forms, answer=evidence.reply.text, question=evidence.said)]

    def conclude(
        self, claims: Sequence[Claim], findings: Sequence[Finding], evidence: Evidence
    ) -> Finding:
        return findings[0]


class ExpectedAnswer(ClaimCheck):
    type_name = EXPECTED_ANSWER
    title = N_("Expected answer")
    summary = N_("The reply has the numbers, names and main claims of an answer.")

    text: Text = Field(title=N_("Expected answer"))

    def describe(self) -> str:
        return self.text

    def claims(self, evidence: Evidence) -> list[Claim]:
        # Imported here, as the graders are, so that only grading pays for the language data.
        from agenttester.grading.expected_answer.expected import expected_claims

        return expected_claims(self.text, evidence.reply.text, evidence.said)

    def conclude(
        self, claims: Sequence[Claim], findings: Sequence[Finding], evidence: Evidence
    ) -> Finding:
        from agenttester.grading.expected_answer.expected import conclude_expected

        return conclude_expected(self.text, claims, findings, evidence.grader)


async def grade_together(checks: Sequence[ClaimCheck], evidence: Evidence) -> list[CheckResult]:
    """Checks that have one grader, in one go: for the Judge, that is one paid call."""
    name = checks[0].grader_under(evidence.grader)
    claims = [await _in_stride(check, partial(check.claims, evidence)) for check in checks]
    grader = grader_named(name, evidence.model)
    findings = iter(await grader.find([claim for its_own in claims for claim in its_own]))
    results = []
    for check, its_own in zip(checks, claims, strict=True):
        its_findings = list(islice(findings, len(its_own)))
        found = await _in_stride(check, partial(check.conclude, its_own, its_findings, evidence))
        words = " … ".join(evidence.reply.text[start:end] for start, end in sorted(found.spans))
        results.append(
            CheckResult(
                type=check.type_name,
                expected=fill(check.describe(), evidence.values),
                verdict=found.verdict,
                actual=one_line(words, MAX_ACTUAL_CHARACTERS) or None,
                reasoning=found.reasoning,
                spans=found.spans,
                grader=name,
                contradicted=found.contradicted,
            )
        )
    return results


async def _in_stride(check: ClaimCheck, work: Callable[[], T]) -> T:
    """Taking a whole answer apart is too slow for the loop that times other conversations."""
    return await asyncio.to_thread(work) if isinstance(check, ExpectedAnswer) else work()
