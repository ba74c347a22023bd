"""`agent list` and `model list`."""

from collections.abc import Sequence
from dataclasses import asdict

from agenttester.app.agents.agents import all_agents
from agenttester.app.agents.models import all_models
from agenttester.cli.options import JsonOption, WorkspaceOption
from agenttester.cli.output import say_json, say_table, tell
from agenttester.cli.workspace import open_workspace
from agenttester.clients.secret_fields import without_secrets
from agenttester.domain import variables
from agenttester.domain.agents.agent import Agent, Endpoint
from agenttester.i18n import _


def list_agents(as_json: JsonOption = False, folder: WorkspaceOption = None) -> None:
    with open_workspace(folder) as workspace:
        agents = all_agents(workspace)
    if_none = _("This workspace has no agents yet. Connect one with “agenttester agent add”.")
    _say_endpoints(agents, if_none, as_json=as_json)


def list_models(as_json: JsonOption = False, folder: WorkspaceOption = None) -> None:
    with open_workspace(folder) as workspace:
        models = all_models(workspace)
    if_none = _("This workspace has no models yet. Connect one with “agenttester model add”.")
    _say_endpoints(models, if_none, as_json=as_json)


def _say_endpoints(endpoints: Sequence[Endpoint], if_none: str, *, as_json: bool) -> None:
    endpoints = [without_secrets(endpoint) for endpoint in endpoints]
    if as_json:
        say_json(list(map(_as_json, endpoints)))
    elif endpoints:
        say_table(
            (_("Name"), _("Kind"), _("Address"), _("Model")),
            ((e.name, e.kind, e.settings["url"], _model_of(e)) for e in endpoints),
        )
    else:
        tell(if_none)


def _as_json(endpoint: Endpoint) -> dict[str, object]:
    own = (
        {"variables": variables.as_json(endpoint.variables)} if isinstance(endpoint, Agent) else {}
    )
    return asdict(endpoint) | {"secrets": list(endpoint.secrets)} | own


def _model_of(endpoint: Endpoint) -> str:
    # For the `http` kind, the setting "model" is a JSON path and no model's name.
    return "" if endpoint.kind == "http" else str(endpoint.settings.get("model", ""))
