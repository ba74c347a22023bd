"""Several runs side by side, case by case."""

from collections.abc import Sequence
from dataclasses import dataclass

from agenttester.domain.runs.attempts import Attempts
from agenttester.domain.runs.comparison import Comparison
from agenttester.domain.runs.run import Run
from agenttester.domain.suites.case import Case


@dataclass(frozen=True, slots=True)
class MatrixRow:
    case: Case  # The version in the first run that has this case.
    cells: tuple[Attempts | None, ...]
    edited: tuple[bool, ...]

    @property
    def differs(self) -> bool:
        """Whether the verdict or the pass rate differs among the runs that have this case."""
        return len({(cell.worst.verdict, cell.share) for cell in self.cells if cell}) > 1


@dataclass(frozen=True, slots=True)
class Matrix:
    runs: Sequence[Run]
    rows: Sequence[MatrixRow]
    with_the_first: Sequence[Comparison]  # Each later run, compared with the first.

    def column(self, number: int) -> list[Attempts]:
        return [cell for row in self.rows if (cell := row.cells[number])]
