"""The base class of all checks, and the evidence that a check grades."""

from abc import abstractmethod
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from agenttester.domain.agents.agent import Agent, Model
from agenttester.domain.agents.asking import ModelAccess
from agenttester.domain.agents.reply import EventType, Reply
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.assessment import Assessment
from agenttester.domain.runs.result import CheckResult, CheckVerdict
from agenttester.domain.suites.case import GraderName
from agenttester.domain.suites.helper import Helper, HelperKind, helper_named
from agenttester.domain.text import Span, one_line
from agenttester.domain.variables import fill_all
from agenttester.grading.checks.fields import S, StrictSettings, validated
from agenttester.grading.checks.observing import NothingToCheckError
from agenttester.grading.claim import MAX_ACTUAL_CHARACTERS, AnswerContext
from agenttester.i18n import _
from agenttester.text.answers.visible import VisibleText, visible_text


@dataclass(frozen=True)
class Evidence:
    said: str
    reply: Reply  # All the replies of the attempt, merged.
    seconds: float  # The time that the slowest of those replies took.
    # The whole conversation up to and including the attempt: what was said, and what came back.
    conversation: Sequence[tuple[str, str]] = ()
    whole_exchange: bool = False  # The checks cover all the turns of a simulated customer.
    values: Mapping[str, str] = field(default_factory=dict)  # Captured in earlier steps.
    helpers: Sequence[Helper] = ()
    model: ModelAccess | None = None
    grader: GraderName = GraderName.AUTO  # The suite's default grader.
    model_is_fit: bool = True  # If false, the `auto` grader does not use the model as a Judge.
    background: AnswerContext = AnswerContext()
    # The messages that show the customer's language, oldest first. By default, `said`.
    typed: Sequence[str] | None = None
    instructions: str = ""  # The agent's own, where they are known.
    facts: tuple[str, ...] = ()  # The texts of the business facts.
    # Checks an answer to a question against those facts.
    assess: Callable[[str, str, ModelAccess | None], Awaitable[Assessment]] | None = None

    @property
    def customers_messages(self) -> list[str]:
        return [said for said, __ in self.conversation] or [self.said]

    def helper_settings(self, name: str, kind: HelperKind, settings_class: type[S]) -> S:
        if helper := helper_named(self.helpers, name, kind):
            return validated(settings_class, helper.settings, name)
        message = _("There is no helper “{name}” for this check. Create it, or choose another.")
        raise RefusedError(message.format(name=name))


class CheckType(StrictSettings):
    """The base class of checks. Fields are settings; a suite file may leave the first unnamed.

    A validator rejects a setting with a RefusedError or ValueError that is worded for the user.
    """

    type_name: ClassVar[str]  # Saved cases and suite files hold it.
    title: ClassVar[str]
    summary: ClassVar[str]
    needs: ClassVar[EventType | None] = None
    uses_model: ClassVar[bool] = False

    def needed(self) -> frozenset[EventType]:
        """Return the types of event that the connection must report for this check."""
        return frozenset([self.needs] if self.needs else [])

    def lack(self, agent: Agent | None, model: Model | None) -> str | None:
        """Say what the check would have to do without, for a warning before the run."""
        return _("This check needs a model. Add one.") if self.uses_model and not model else None

    def filled(self, values: Mapping[str, str]) -> Self:
        """Return a copy of the check with captured values in place of `{{name}}`."""
        return self.model_copy(update=fill_all(dict(self), values))

    @abstractmethod
    def describe(self) -> str:
        """Return what the check expects, in the words that its result shows."""

    @abstractmethod
    async def grade(self, evidence: Evidence) -> CheckResult:
        """Grade the reply, or raise RefusedError, NoAnswerError or NotObservedError."""

    async def only_forbids(self, evidence: Evidence) -> bool:
        """Whether the check would also pass on a reply that says and does nothing useful."""
        blank = Reply(messages=("Lorem ipsum",), observed=evidence.reply.observed, data={})
        try:
            result = await self.grade(replace(evidence, reply=blank))
        except RefusedError:
            return False
        return result.verdict is CheckVerdict.PASSED

    def result(self, passed: bool, actual: str, span: Span | None = None) -> CheckResult:
        """Build the result. `span` is a position in the text as sent, which is highlighted."""
        return CheckResult(
            type=self.type_name,
            expected=self.describe(),
            verdict=CheckVerdict.PASSED if passed else CheckVerdict.FAILED,
            actual=one_line(actual, MAX_ACTUAL_CHARACTERS),
            spans=(span,) if span and span[0] < span[1] else (),
        )


class ReadyMade(CheckType):
    """The base class of checks that suit any reply, and always give their reason."""

    def describe(self) -> str:
        return _(self.title)

    async def only_forbids(self, evidence: Evidence) -> bool:
        return True

    def shown(self, evidence: Evidence) -> VisibleText:
        shown = visible_text(evidence.reply.text)
        if not shown.text.strip():
            raise NothingToCheckError(_("The reply has no text."))
        return shown

    def passed(self, reason: str) -> CheckResult:
        return replace(self.result(True, ""), actual=None, reasoning=reason)

    def failed(self, reason: str, evidence: Evidence, spans: Sequence[Span]) -> CheckResult:
        """Build the result. `spans` are positions in the text that the customer sees."""
        shown = visible_text(evidence.reply.text)
        result = self.result(False, " … ".join(shown.text[slice(*span)] for span in spans))
        marked = tuple(shown.in_source(spans))
        return replace(result, actual=result.actual or None, reasoning=reason, spans=marked)
