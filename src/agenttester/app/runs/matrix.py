"""Reads several runs to be shown side by side."""

from collections.abc import Sequence

from agenttester.app.runs.runs import compare_loaded, find_run
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.attempts import by_case
from agenttester.domain.runs.matrix import Matrix, MatrixRow
from agenttester.domain.suites.case import Case
from agenttester.i18n import _

MAX_RUNS = 5


def matrix_of(workspace: Workspace, run_ids: Sequence[int]) -> Matrix:
    if not 2 <= len(run_ids) <= MAX_RUNS:
        raise RefusedError(_("Choose 2 to {limit} runs.").format(limit=MAX_RUNS))
    runs = [find_run(workspace, run_id) for run_id in run_ids]
    results = [list(workspace.history.results(run.id)) for run in runs]
    columns, cases = list(map(by_case, results)), dict[str, Case]()
    for column in columns:
        for case_id, attempts in column.items():
            cases.setdefault(case_id, attempts.case)
    later = zip(runs[1:], results[1:], strict=True)
    comparisons = [compare_loaded(workspace, (runs[0], results[0]), each) for each in later]
    edits = [set(), *({p.case.id for p in each.pairs if p.edited} for each in comparisons)]
    rows = [
        MatrixRow(
            case,
            tuple(column.get(case.id) for column in columns),
            tuple(case.id in edited for edited in edits),
        )
        for case in cases.values()
    ]
    return Matrix(runs, rows, comparisons)
