"""Lets a model refine why the results of a run failed."""

import asyncio
from collections.abc import Callable
from contextlib import closing

from agenttester.app.causes import unexplained
from agenttester.app.credentials import secrets_of
from agenttester.app.facts import texts_of
from agenttester.app.workspace import Workspace
from agenttester.domain.agent import Model
from agenttester.domain.errors import RefusedError
from agenttester.domain.run import Ceiling, Run
from agenttester.engine.budget import require_keepable
from agenttester.i18n import _
from agenttester.store.ownership import claim_run


def explain(
    workspace: Workspace,
    run: Run,
    model: Model | None,
    *,
    position: int | None = None,
    ceiling: Ceiling = Ceiling(),
    progress: Callable[[int, int], None] = lambda _done, _total: None,
    stopped: Callable[[], bool] = lambda: False,
) -> list[str]:
    """One call for each unexplained failure. Returns why some got no explanation."""
    from agenttester.engine.explaining import explain_results

    if model is None:
        raise RefusedError(_("That needs a model. Add one."))
    require_keepable(ceiling, model)
    with closing(claim_run(workspace.database, run.id)) as owned:
        explaining = explain_results(
            owned,
            unexplained(workspace.history.results(run.id, position)),
            [] if run.imported_at else texts_of(workspace, run.spec.agent),
            model=model,
            secrets=secrets_of(model),
            ceiling=ceiling,
            progress=progress,
            stopped=stopped,
        )
        return asyncio.run(explaining)
