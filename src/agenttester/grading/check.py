"""What every type of check is given, and what it must provide."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from pydantic import BaseModel, ConfigDict

from agenttester.domain.reply import Reply
from agenttester.domain.result import CheckResult


@dataclass(frozen=True)
class Evidence:
    said: str
    reply: Reply
    seconds: float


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
