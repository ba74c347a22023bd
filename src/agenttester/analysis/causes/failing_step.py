"""Picks the step of a conversation that a diagnosis is about."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from agenttester.domain.agents.reply import Reply
from agenttester.domain.runs.assessment import Assessment, Diagnosis, FailureCause, Support
from agenttester.domain.runs.result import (
    CheckResult,
    CheckVerdict,
    Outcome,
    Turn,
    Verdict,
    reply_to,
    said_in,
)
from agenttester.domain.suites.case import EXPECTED_ANSWER, KEY_POINT, Case, Step
from agenttester.domain.text import Span
from agenttester.text.answers.statements import statements_in
from agenttester.text.answers.substance import is_substantial
from agenttester.text.lexicon import lexicon_for
from agenttester.text.parse import parse_text
from agenttester.text.sentences import sentences

READ_CHARACTERS = 4000
OF_CONTENT = frozenset({KEY_POINT, EXPECTED_ANSWER})
OF_WORDING = frozenset({"equals", "one_of", "contains"})
OF_SHAPE = frozenset({"regex", "json_path"})
_OF_THE_TEXT = (
    OF_CONTENT
    | OF_WORDING
    | OF_SHAPE
    | {"not_contains", "judge", "custom", "same_language", "true_to_facts", "relevant"}
)
_QUOTED_CHARACTERS = 300


@dataclass(frozen=True, slots=True, kw_only=True)
class FailingStep:
    step: Step
    question: str
    reply: Reply
    checks: tuple[CheckResult, ...]
    assessment: Assessment | None
    earlier: tuple[Turn, ...]

    @property
    def answer(self) -> str:
        """The text that the spans of the checks and of the assessment are about."""
        return self.reply.text

    @property
    def expected(self) -> str:
        return self.step.expected

    @property
    def failed(self) -> list[CheckResult]:
        return [check for check in self.checks if check.verdict is CheckVerdict.FAILED]

    @property
    def is_about_the_text(self) -> bool:
        """False if only checks on other things failed, such as a slot or the time taken."""
        return not self.failed or any(check.type in _OF_THE_TEXT for check in self.failed)

    def diagnosis(self, cause: FailureCause, reason: str, spans: Sequence[Span] = ()) -> Diagnosis:
        return Diagnosis(cause=cause, explanation=reason, quote=self.quote(spans))

    def quote(self, spans: Sequence[Span] = ()) -> str:
        """Return the answer's sentence at the first span, or else at its first statement."""
        if not spans:
            opening = self.answer[:READ_CHARACTERS]
            stated = statements_in(parse_text(opening, lexicon_for(opening)))
            spans = [s.span for s in stated if is_substantial(s.text)] or [s.span for s in stated]
        at = spans[0][0] if spans else 0
        start, end = next((span for span in sentences(self.answer) if span[1] > at), (0, 0))
        if end - start > _QUOTED_CHARACTERS:
            start = max(start, at - _QUOTED_CHARACTERS // 2)
        return self.answer[start : min(end, start + _QUOTED_CHARACTERS)]


def failing_step(case: Case, outcome: Outcome) -> FailingStep | None:
    """Return the first step with a failed check, else the first doubtful one, else the last."""
    last_attempts = outcome.last_attempts
    if not last_attempts:
        return None
    signs = () if outcome.verdict is Verdict.FLOW_ABORTED else (attrgetter("failed"), _doubted)
    turns = next(
        (turns for sign in signs for turns in last_attempts if sign(turns[-1])),
        last_attempts[-1],
    )
    last = turns[-1]
    return FailingStep(
        step=case.steps[last.step],
        question=said_in(turns),
        reply=reply_to(turns),
        checks=last.checks,
        assessment=last.assessment
        or next(
            map(
                _as_assessment,
                (c for c in last.checks if c.citations and c.verdict is CheckVerdict.FAILED),
            ),
            None,
        ),
        earlier=tuple(turn for turn in outcome.turns if turn.step < last.step),
    )


def _as_assessment(check: CheckResult) -> Assessment:
    return Assessment(
        support=Support.CONTRADICTED,
        explanation=check.reasoning or "",
        citations=check.citations,
        spans=check.spans,
    )


def _doubted(turn: Turn) -> bool:
    support = turn.assessment and turn.assessment.support
    return support in (Support.CONTRADICTED, Support.NOT_COVERED) or any(
        check.verdict is CheckVerdict.UNSURE for check in turn.checks
    )
