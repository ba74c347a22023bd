"""Arguments and options that several commands share."""

import os
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from agenttester.domain.case import GraderName
from agenttester.i18n import SOURCE_LANGUAGE, _, use_language
from agenttester.paths import WORKSPACE_VARIABLE

if TYPE_CHECKING:
    from agenttester.app.workspace import Workspace


def _named_folder(context: typer.Context, folder: Path | None) -> Path | None:
    """The option counts before or after a command's name, and either wins over the variable."""
    if (
        chosen := folder
        or context.meta.get(WORKSPACE_VARIABLE)
        or os.environ.get(WORKSPACE_VARIABLE)
    ):
        context.meta[WORKSPACE_VARIABLE] = chosen
        return Path(chosen)
    return None


def _english_for_json(as_json: bool) -> bool:
    if as_json:
        use_language(SOURCE_LANGUAGE)
    return as_json


WorkspaceOption = Annotated[
    Path | None,
    typer.Option(
        "--workspace",
        metavar="FOLDER",
        callback=_named_folder,
        help=_("The workspace's folder, if not the one in {variable}.").format(
            variable=WORKSPACE_VARIABLE
        ),
    ),
]
JsonOption = Annotated[
    bool, typer.Option("--json", callback=_english_for_json, help=_("Print one JSON document."))
]
SuiteArgument = Annotated[str, typer.Argument(metavar="SUITE", help=_("The suite's name."))]
GraderOption = Annotated[
    GraderName | None,
    typer.Option(
        "--grader",
        metavar="auto|words|meaning|judge",
        case_sensitive=False,
        help=_("The grader of key points and expected answers, in place of the suite's own."),
    ),
]
ModelOption = Annotated[
    str | None,
    typer.Option(
        "--model",
        metavar="NAME",
        help=_("The model that judges and writes messages, in place of the workspace's own."),
    ),
]
MaxCallsOption = Annotated[
    int | None, typer.Option("--max-calls", metavar="N", help=_("Pause after this many calls."))
]
MaxCostOption = Annotated[
    float | None,
    typer.Option("--max-cost", metavar="X", help=_("Pause before spending more than this.")),
]
AgentArgument = Annotated[str, typer.Argument(metavar="NAME", help=_("The agent's name."))]
RunArgument = Annotated[
    str, typer.Argument(metavar="RUN", help=_("A run's id, “latest”, “baseline” or a run file."))
]


def existing_workspace(folder: Path | None) -> "AbstractContextManager[Workspace | None]":
    """For a command that can do without a workspace, and so makes none."""
    from agenttester.app.preferences import default_workspace, holds_workspace

    exists = holds_workspace(folder or default_workspace())
    return open_workspace(folder) if exists else nullcontext()


def open_workspace(folder: Path | None) -> "Workspace":
    from agenttester.app.preferences import default_workspace
    from agenttester.app.workspace import Workspace

    return Workspace(folder or default_workspace())
