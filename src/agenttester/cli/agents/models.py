"""`model add`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from agenttester.app.agents.models import all_models, save_model
from agenttester.app.workspace.names import named
from agenttester.cli.agents import endpoint_flags as flags
from agenttester.cli.agents.endpoint_flags import given
from agenttester.cli.agents.network_flags import NetworkFlags
from agenttester.cli.options import WorkspaceOption, option
from agenttester.cli.output import say, tell
from agenttester.cli.workspace import open_workspace
from agenttester.clients.models.registry import MODEL_KINDS
from agenttester.domain.agents.agent import Model
from agenttester.domain.errors import RefusedError
from agenttester.formats.agent_file import read_model_file
from agenttester.i18n import _


@flags.with_flag_groups
def add_model(
    name: Annotated[str, typer.Argument(metavar="NAME", help=_("What to call the model."))],
    *,
    kind: Annotated[
        str | None, option("--kind", "KIND", _("How to talk to it: openai or anthropic."))
    ] = None,
    exported: Annotated[
        Path | None, option("--from", "FILE", _("Settings that the command “ci” has written."))
    ] = None,
    url: flags.Url = None,
    model: flags.ModelName = None,
    key_env: flags.KeyEnv = None,
    temperature: flags.Temperature = None,
    max_tokens: flags.MaxTokens = None,
    stream: flags.Stream = None,
    others: flags.Others = None,
    timeout: flags.Timeout = None,
    retries: flags.Retries = None,
    prices: flags.PriceFlags,
    network: NetworkFlags,
    replacing: flags.Replacing = False,
    folder: WorkspaceOption = None,
) -> None:
    with open_workspace(folder) as workspace:
        present = named(all_models(workspace), name)
        if present and not replacing:
            message = _("There is already a model named “{name}”. Add --replace to change it.")
            raise RefusedError(message.format(name=present.name))
        settings = given(
            url=url, model=model, temperature=temperature, max_tokens=max_tokens, stream=stream
        )
        start = present or Model(name=name, kind="")
        if exported:
            start = replace(read_model_file(exported), id=start.id, name=start.name)
        changed = flags.with_settings(start, kind, MODEL_KINDS, settings, others)
        changed = prices.applied_to(changed)
        changed = replace(changed, **given(key_env=key_env, timeout=timeout, retries=retries))
        changed = network.applied_to(changed)
        saved = save_model(workspace, changed)
    done = _("Changed the model “{name}”.") if present else _("Connected the model “{name}”.")
    say(done.format(name=saved.name))
    flags.warn_of_lost_secrets(saved)
    if not present:
        text = _(
            "It now grades what the rules cannot prove. To see whether it is fit to: {command}"
        )
        tell(text.format(command="agenttester model check NAME"))
