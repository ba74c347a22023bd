"""A suite as a file holds it, and the state of a suite's link to its file."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from agenttester.domain.message import Reason
from agenttester.domain.suites.case import Case, Check, SharedSteps, Suite
from agenttester.domain.suites.helper import Helper
from agenttester.domain.text import digest_of
from agenttester.domain.variables import Variable

_VERSIONS_KNOWN = 200


class Subject(StrEnum):
    """A kind of thing in a suite that is merged on its own."""

    SETTING = "setting"  # Its key is `name`, `pass_mark` or `grader`.
    VARIABLE = "variable"
    CHECKS = "checks"  # The checks for all, together.
    SHARED_STEPS = "shared_steps"
    HELPER = "helper"
    CASE = "case"
    ORDER = "order"  # The ids of the cases.


Value = SharedSteps | Case | Helper | Variable | tuple[str, ...] | tuple[Check, ...] | int | str


class Choice(StrEnum):
    MINE = "mine"  # The workspace's version,
    THEIRS = "theirs"  # the file's,
    BOTH = "both"  # or, of a case, both as two cases.


@dataclass(frozen=True, slots=True, kw_only=True)
class SuiteState:
    """All that a suite file says. Its helpers have no ids."""

    suite: Suite
    cases: tuple[Case, ...] = ()
    helpers: tuple[Helper, ...] = ()
    given_ids: tuple[str, ...] = ()  # The ids that the file itself gives its cases.


NOTHING = SuiteState(suite=Suite(id="", name=""))


@dataclass(frozen=True, slots=True, kw_only=True)
class Conflict:
    """One thing that the workspace and the file have changed differently. None is deleted."""

    subject: Subject
    key: str  # A case's id, or a name. It is empty for the order and the checks for all.
    base: Value | None = None
    # Each version includes those edits of the other side that it does not contradict.
    mine: Value | None = None
    theirs: Value | None = None
    used_by: tuple[str, ...] = ()  # For a helper, the names of the other suites that use it.


@dataclass(frozen=True, slots=True, kw_only=True)
class Agreement:
    """What a suite and its linked file last had in common."""

    state: SuiteState = NOTHING
    path: str = ""
    # Of the file's sound versions, the last first. No text is kept, since it may hold a password.
    digests: tuple[str, ...] = ()
    ends_with_line_break: bool = True
    name_here: str = ""  # A suite that is linked under another name than the file's keeps it.
    disputed: tuple[Case, ...] = ()  # The file's version of each case that is in conflict.

    def is_of(self, text: str) -> bool:
        return digest_of(text) in self.digests[:1]

    def has_seen(self, text: str) -> bool:
        """Return whether the file has held this text before, as on another branch."""
        return digest_of(text) in self.digests

    def of_text(self, text: str) -> Self:
        digests = tuple(dict.fromkeys((digest_of(text), *self.digests)))[:_VERSIONS_KNOWN]
        return replace(self, digests=digests, ends_with_line_break=text.endswith("\n"))


@dataclass(frozen=True, slots=True, kw_only=True)
class SyncRecord:
    """How the last sync of a link ended, and what it saw."""

    edits: int = -1  # The link's count of edits.
    stamp: str = ""  # The file's times, size and identity.
    digest: str = ""  # Of the file, if it was too fresh for its times to show a further change.
    problem: Reason = ""
    looks_cut: bool = False
    unread: bool = False
    unwritten: bool = False
    conflicts: tuple[Conflict, ...] = ()
