"""What an import would change in each case and other part of a suite, and what the user takes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from agenttester.domain.suites.case import Case, Check, SharedSteps, Suite
from agenttester.domain.variables import Variable
from agenttester.i18n import N_, _

Piece = Case | Variable | Check | SharedSteps | Suite  # A suite stands for its own settings.
ChangeKey = tuple[str, str, str]  # The suite's name, the kind of piece, and its id or name.

PIECE_NAMES: dict[type, str] = {
    Case: "case",
    Variable: "variable",
    Check: "check_for_all",
    SharedSteps: "shared_steps",
    Suite: "settings",
}


class ChangeKind(StrEnum):
    NEW = "new"
    CHANGED = "changed"
    NOT_IN_FILE = "not_in_file"  # The suite has it, and the file might be expected to.
    UNCHANGED = "unchanged"


class Edited(StrEnum):
    """Who has changed a piece since it was last imported or exported."""

    UNKNOWN = "unknown"
    IN_FILE = "in_file"
    HERE = "here"
    BOTH = "both"


KIND_TITLES = {
    ChangeKind.NEW: N_("New"),
    ChangeKind.CHANGED: N_("Changed"),
    ChangeKind.NOT_IN_FILE: N_("Not in the file"),
    ChangeKind.UNCHANGED: N_("Unchanged"),
}


@dataclass(frozen=True, slots=True)
class Change:
    suite: str
    id: str
    old: Piece | None  # In the workspace.
    new: Piece | None  # In the file.
    kind: ChangeKind
    edited: Edited

    @classmethod
    def between(
        cls, suite: str, id_: str, old: Piece | None, new: Piece | None, last: Piece | None
    ) -> "Change":
        """Compare the workspace's version with the file's, and both with the last imported."""
        if old is None or new is None:
            kind = ChangeKind.NEW if old is None else ChangeKind.NOT_IN_FILE
        else:
            kind = ChangeKind.UNCHANGED if old == new else ChangeKind.CHANGED
        if last is None or kind is ChangeKind.UNCHANGED:
            edited = Edited.UNKNOWN
        else:
            edited = Edited.IN_FILE if old == last else Edited.HERE if new == last else Edited.BOTH
        return cls(suite, id_, old, new, kind, edited)

    @property
    def piece(self) -> Piece:
        piece = self.new or self.old
        assert piece is not None
        return piece

    @property
    def key(self) -> ChangeKey:
        return self.suite, PIECE_NAMES[type(self.piece)], self.id

    @property
    def undoes_an_edit(self) -> bool:
        return self.edited in (Edited.HERE, Edited.BOTH)

    @property
    def reason(self) -> str:
        """Say why taking this change needs a second look, if it does."""
        if self.kind is ChangeKind.NOT_IN_FILE:
            if self.undoes_an_edit:
                return _("The file no longer has it, and it was changed here.")
            if self.edited is Edited.UNKNOWN:
                return _("The file does not have it. A tick removes it from your suite.")
            return _("The file used to have it. A tick removes it from your suite.")
        if self.edited is Edited.HERE:
            if self.old is None:
                return _("It was deleted or reworded here after the last import or export.")
            return _("It was changed only here. Importing it takes that edit back.")
        if self.edited is Edited.BOTH:
            if self.old is None:
                return _("It was deleted here, and has changed in the file.")
            return _("It was changed both here and in the file. Importing it replaces your edit.")
        return ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Picks:
    """Which changes an import makes. By default it takes the whole file and removes nothing."""

    ticks: Mapping[ChangeKey, bool] = field(default_factory=dict)
    skipped_cases: frozenset[str] = frozenset()  # By their ids, in any suite.
    keeps_edits: bool = False  # Whether a change that undoes an edit made here needs a tick.

    def takes(self, change: Change) -> bool:
        if (ticked := self.ticks.get(change.key)) is not None:
            return ticked
        if change.id in self.skipped_cases and isinstance(change.piece, Case):
            return False
        cautious = self.keeps_edits and change.undoes_an_edit
        return change.kind is not ChangeKind.NOT_IN_FILE and not cautious
