"""Says what an exported file holds, so that people can see it before they send it on."""

from collections.abc import Iterable, Sequence

from agenttester.app.importing.export_masking import ExportMasker
from agenttester.app.importing.exporting import (
    TABLE_WRITERS,
    exported_suites,
    shared_parts,
)
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.agents.agent import Agent, Endpoint, Network
from agenttester.domain.runs.run import Run
from agenttester.domain.variables import Variable
from agenttester.i18n import _, enumerated, ngettext


def agent_contents(agent: Agent) -> list[str]:
    masker = ExportMasker([agent])
    agent = masker.endpoint(agent)
    network = _("The settings for the proxy and certificates") if agent.network != Network() else ""
    left_out = _("Keys, passwords and business facts are left out.")
    parts = [_settings(agent), _instructions(agent), _variables(agent.variables), network]
    return _listed(parts, masker, left_out)


def run_contents(workspace: Workspace, run: Run) -> list[str]:
    masker = ExportMasker([run.spec.agent, run.spec.model])
    spec, cases, replies, marks = masker.run(run).spec, {}, 0, 0
    for result in workspace.history.results(run.id):
        cases[result.case.id] = result.case
        outcomes = (result.outcome, *result.outcome.earlier)
        replies += sum(turn.reply is not None for outcome in outcomes for turn in outcome.turns)
        marks += result.review is not None
    masker.written(list(cases.values()))
    said = ngettext(
        "{n} reply in full, with the raw request and response",
        "{n} replies in full, with the raw requests and responses",
        replies,
    )
    marked = ngettext("{n} mark, with its note", "{n} marks, with their notes", marks)
    parts = [
        _cases(len(cases)),
        said.format(n=replies),
        marked.format(n=marks) if marks else "",
        _helpers(len(spec.helpers)),
        _variables((*spec.suite.variables, *spec.agent.variables, *spec.variables)),
        _settings(spec.agent),
        _instructions(spec.agent),
        _settings(spec.model) if spec.model else "",
    ]
    return _listed(parts, masker, _("Keys and passwords are left out."))


def suite_contents(workspace: Workspace, suite_ids: Sequence[str], suffix: str) -> list[str]:
    suites, masker = exported_suites(workspace, suite_ids)
    parts = [_cases(sum(len(suite.cases) for suite in suites))]
    if suffix not in TABLE_WRITERS:
        used = {helper.id for suite in suites for helper in suite.helpers}
        parts += [_helpers(len(used)), *shared_parts([exported.suite for exported in suites])]
    return _listed(parts, masker, _("Agents and keys are left out."))


def _listed(parts: Iterable[str], masker: ExportMasker, left_out: str) -> list[str]:
    lines = [_("The file holds:"), *(f"• {part}" for part in parts if part), left_out]
    if n := len(masker.found):
        text = ngettext(
            "{n} key that was typed into a text is replaced by “[hidden]”.",
            "{n} keys that were typed into texts are replaced by “[hidden]”.",
            n,
        )
        lines.append(text.format(n=n))
    return lines


def _settings(endpoint: Endpoint) -> str:
    text = _("The settings of “{name}”, with the address {address}")
    return text.format(name=endpoint.name, address=endpoint.settings.get("url", ""))


def _instructions(agent: Agent) -> str:
    return _("The agent's instructions") if agent.instructions else ""


def _variables(variables: Iterable[Variable]) -> str:
    names = enumerated(dict.fromkeys(each.name for each in variables if not each.secret))
    return names and _("The values of these variables: {names}").format(names=names)


def _cases(n: int) -> str:
    return ngettext("{n} case, with its checks", "{n} cases, with their checks", n).format(n=n)


def _helpers(n: int) -> str:
    return ngettext("{n} helper", "{n} helpers", n).format(n=n) if n else ""
