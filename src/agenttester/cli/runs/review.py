"""`review`."""

from enum import StrEnum
from typing import Annotated

import typer

from agenttester.app.runs.reviews import save_review
from agenttester.app.runs.runs import find_run
from agenttester.cli.options import RunArgument, WorkspaceOption, option
from agenttester.cli.output import say
from agenttester.cli.workspace import open_workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.attempts import by_case
from agenttester.domain.runs.result import Verdict
from agenttester.domain.runs.review import Review
from agenttester.i18n import _


class MarkArgument(StrEnum):
    GOOD = "good"
    BAD = "bad"
    CLEAR = "clear"


def review_answer(
    reference: RunArgument,
    case_id: Annotated[str, typer.Argument(metavar="CASE_ID")],
    mark: Annotated[MarkArgument, typer.Argument(metavar="good|bad|clear", case_sensitive=False)],
    note: Annotated[str, option("--note", "TEXT", _("Your note"))] = "",
    folder: WorkspaceOption = None,
) -> None:
    with open_workspace(folder) as workspace:
        run = find_run(workspace, reference)
        if not (attempts := by_case(workspace.history.results(run.id)).get(case_id)):
            text = _("Run {id} has no case with the id “{case}”.")
            raise RefusedError(text.format(id=run.id, case=case_id))
        if mark is MarkArgument.CLEAR:
            for result in (result for result in attempts.results if result.review):
                save_review(workspace, result, None)
            say(_("Your mark is taken away."))
            return
        verdict = Verdict.PASSED if mark is MarkArgument.GOOD else Verdict.FAILED
        # Mark the worst attempt of a repeated case, since that is the one that `show` prints.
        review = Review(verdict=verdict, note=note.strip(), run_id=run.id)
        save_review(workspace, attempts.worst, review)
    say(_("Marked good by you.") if mark is MarkArgument.GOOD else _("Marked bad by you."))
