"""The picture of the page that is kept for a case that did not pass in a browser."""

from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.runs.run import Result
from agenttester.store.screenshots import find_screenshot


def screenshot_of(workspace: Workspace, result: Result) -> bytes | None:
    return find_screenshot(workspace.database, result.outcome.screenshot)
