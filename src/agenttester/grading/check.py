"""What every type of check is given, and what it must provide."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from pydantic import BaseModel, ConfigDict

from agenttester.domain.asking import ModelAccess
from agenttester.domain.helper import Helper
from agenttester.domain.reply import Reply
from agenttester.domain.result import CheckResult


@dataclass(frozen=True)
class Evidence:
    said: str
    reply: Reply  # All the replies of the attempt, merged.
    seconds: float  # Of the slowest of them.
    # The whole conversation up to and including the attempt: what was said, and what came back.
    conversation: Sequence[tuple[str, str]] = ()
    whole_exchange: bool = False  # The checks are about a simulated customer's every turn.
    values: Mapping[str, str] = field(default_factory=dict)  # Captured in earlier steps.
    helpers: Sequence[Helper] = ()
    model: ModelAccess | None = None


class CheckType(BaseModel):
    """A check's fields are its settings. A suite file can give the first without naming it.

    A validator turns a setting down with a ValueError whose message is for the user.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    title: ClassVar[str]

    @abstractmethod
    def describe(self) -> str:
        """What the check expects, as its result shows it."""

    @abstractmethod
    async def grade(self, evidence: Evidence) -> CheckResult: ...
