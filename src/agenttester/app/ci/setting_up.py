"""Gathers the files of a suite's CI job, and writes them into a repository."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar
from unicodedata import combining, normalize
from urllib.parse import urlsplit
from zlib import crc32

import yaml

from agenttester.app.agents.credentials import KEY, variable_for
from agenttester.app.agents.facts import texts_of
from agenttester.app.ci import job as texts
from agenttester.app.ci.job import BASELINE_FILE, GITLAB_FILE, SOURCE_VARIABLE, Job, Service
from agenttester.app.importing.export_masking import ExportMasker
from agenttester.app.importing.exporting import exported_suites
from agenttester.app.linking.links import linked_files, require_current
from agenttester.app.runs.run_files import exported_run
from agenttester.app.runs.runs import baseline_warning, find_run, require_ended
from agenttester.app.workspace.atomic_write import require_savable, write_atomically
from agenttester.app.workspace.overview import overview_of
from agenttester.app.workspace.workspace import Workspace
from agenttester.clients.secret_fields import env_names, secret_names
from agenttester.domain.agents.agent import Agent, Endpoint
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.result import Verdict
from agenttester.domain.runs.run import Run, RunStatus
from agenttester.domain.secrets.patterns import key_spans
from agenttester.domain.suites.case import GraderName, Suite
from agenttester.domain.variables import environment_name, in_force
from agenttester.formats.agent_file import agent_file, model_file
from agenttester.formats.suite.writer import suite_file
from agenttester.formats.text_file import read_bytes
from agenttester.grading.meaning.pack import current_pack
from agenttester.i18n import _, ngettext

E = TypeVar("E", bound=Endpoint)

_SOURCE = re.compile(r"(git\+https://|git\+ssh://|https://|\./)[^\x00-\x1f]*")
_LOCAL_HOSTS = ("localhost", "127.0.0.1", "::1")
_LEAST_CEILING = 100
_CEILING_FACTOR = 3  # Leaves room for retries, and for the suite to grow.


@dataclass(slots=True)
class CiPlan:
    """What setting up will write, and what the user must do afterwards."""

    folder: Path
    service: Service
    files: dict[str, bytes] = field(default_factory=dict)  # By their paths within the folder.
    linked_file: str = ""  # It is to be committed too, but is not written.
    secrets: dict[str, str] = field(default_factory=dict)  # What each variable is to hold.
    notes: list[str] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)  # The files that exist with other content.

    def next_steps(self) -> str:
        parts = [_listed(_("Commit these files:"), *self.files, self.linked_file)]
        if self.secrets:
            heading = (
                _("On GitHub, create these secrets under Settings → Secrets and variables:")
                if self.service is Service.GITHUB
                else _("On GitLab, create these masked variables under Settings → CI/CD:")
            )
            parts.append(_listed(heading, *(f"{k}  ({v})" for k, v in self.secrets.items())))
        return "\n\n".join([*parts, *self.notes])


def baseline_for(workspace: Workspace, suite_id: str, reference: str | None = None) -> Run:
    """Return the named run, or else the suite's baseline, or else its latest full run."""
    run = find_run(workspace, reference) if reference else workspace.history.baseline(suite_id)
    if run is None:
        runs = sorted(workspace.history.of_suite(suite_id), key=lambda each: -each.id)
        run = next(filter(_is_full, runs), None)
    if run is None:
        raise RefusedError(_("The job needs a run to compare with. Run the whole suite first."))
    require_ended(run)
    if run.spec.suite.id != suite_id or not _is_full(run):
        problem = _("Run {id} is not a run of this whole suite. Make such a run the baseline.")
        raise RefusedError(problem.format(id=run.id))
    return run


def plan_ci(
    workspace: Workspace, baseline: Run, folder: Path, service: Service, source: str = ""
) -> CiPlan:
    """Work out the job for the baseline's suite and agent. Nothing is written yet."""
    _check_source(source := source.strip())
    if not folder.is_dir():
        raise RefusedError(_("There is no folder {folder}.").format(folder=folder))
    spec, overview = baseline.spec, overview_of(workspace)
    suite, agent = overview.suites[spec.suite.id], overview.agents.get(spec.agent.id, spec.agent)
    model = spec.model and overview.models.get(spec.model.id, spec.model)
    masker, plan = ExportMasker([agent, model]), CiPlan(folder.resolve(), service)
    job = Job(slug=_slug(suite.name), secrets=(), pack_revision="")

    def add(name: str, content: str | bytes) -> str:
        path = f"{job.folder}/{name}"
        plan.files[path] = content.encode() if isinstance(content, str) else content
        return path

    if not (suite_path := _linked_file(workspace, suite, plan)):
        suite_path = add("suite.yaml", suite_file(exported_suites(workspace, [suite.id])[0]))
    add(BASELINE_FILE, exported_run(workspace, baseline))
    agent = _from_environment(masker.endpoint(agent), plan)
    setup = [["agent", "add", "--from", add("agent.json", agent_file(agent)), "--", agent.name]]
    if facts := masker.written(texts_of(workspace, agent)):
        paths = [add(f"facts-{n}.txt", text) for n, (__, text) in enumerate(facts, 1)]
        setup.append(["agent", "facts", f"--assess={agent.assessor}", "--", agent.name, *paths])
    if model:
        model = _from_environment(masker.endpoint(model), plan)
        setup.append(
            ["model", "add", "--from", add("model.json", model_file(model)), "--", model.name]
        )
    if spec.with_pack:
        setup.append(["meaning", "install"])
        job = replace(job, pack_revision=current_pack().revision)
    for variable in in_force(suite.variables, agent.variables, spec.variables).values():
        if variable.secret:
            meaning = _("the secret variable “{name}”").format(name=variable.name)
            plan.secrets[environment_name(variable.name)] = meaning
    job = replace(job, secrets=list(plan.secrets))
    run = ["run", f"./{suite_path}", *_run_options(masker.run(baseline), agent)]
    add("install.sh", texts.install_script(source))
    add("test.sh", texts.run_script(job, setup, run))
    if service is Service.GITHUB:
        workflow = texts.github_workflow(job).encode()
        plan.files[f".github/workflows/agenttester-{job.slug}.yml"] = workflow
    else:
        _include(add("gitlab-ci.yml", texts.gitlab_job(job, _stage(plan.folder))), plan)
    plan.notes += filter(None, _notes(workspace, baseline, [agent, *filter(None, [model])], source))
    plan.replaced = [
        name
        for name, content in plan.files.items()
        if (folder / name).exists() and read_bytes(folder / name).replace(b"\r\n", b"\n") != content
    ]
    return plan


def write_ci(plan: CiPlan, *, overwrite: bool = False) -> None:
    if plan.replaced and not overwrite:
        problem = _("These files exist already. Add --overwrite to replace them:")
        raise RefusedError(_listed(problem, *plan.replaced))
    for name in plan.files:  # A file that cannot be saved is found before any is written.
        with suppress(OSError):
            (plan.folder / name).parent.mkdir(parents=True, exist_ok=True)
        require_savable(plan.folder / name)
    for name, content in plan.files.items():
        write_atomically(plan.folder / name, content)


def repository_of(workspace: Workspace, suite_id: str) -> Path | None:
    """Return the top folder of the git repository that holds the suite's linked file."""
    path = linked_files(workspace).get(suite_id)
    return next((f for f in path.parents if (f / ".git").exists()), None) if path else None


def _is_full(run: Run) -> bool:
    is_partial = run.spec.picked or run.spec.unselected or run.counts[Verdict.NOT_RUN]
    return run.status is RunStatus.FINISHED and not is_partial


def _listed(heading: str, *items: str) -> str:
    return "\n".join([heading, *(f"  {item}" for item in items if item)])


def _slug(name: str) -> str:
    name = "".join(c for c in normalize("NFKD", name.casefold()) if not combining(c))
    words = re.sub("[^a-z0-9]+", "-", name)[:40].strip("-")
    # Without the checksum, all Russian or Chinese names would share one folder.
    return words if words and name.isascii() else f"{words or 'suite'}-{crc32(name.encode()):08x}"


def _check_source(source: str) -> None:
    if source and not _SOURCE.fullmatch(source):
        raise RefusedError(
            _(
                "AgentTester is on no package registry. Give its source as a git+https:// address, "
                "the https:// address of a wheel, or a ./path in the repository."
            )
        )
    if re.match(r"(git\+)?https://[^/]*@", source) or key_spans(source):
        problem = _("The source holds a password. Leave it empty, and create the secret {name}.")
        raise RefusedError(problem.format(name=SOURCE_VARIABLE))


def _linked_file(workspace: Workspace, suite: Suite, plan: CiPlan) -> str:
    if path := linked_files(workspace).get(suite.id):
        require_current(workspace, suite.id)
        if path.resolve().is_relative_to(plan.folder):
            plan.linked_file = path.resolve().relative_to(plan.folder).as_posix()
            return plan.linked_file
    plan.notes.append(
        _("The job runs a copy of the suite. To keep it current, link the suite to it.")
    )
    return ""


def _from_environment(endpoint: E, plan: CiPlan) -> E:
    """Return the agent or model with its key taken from a variable, and note all its secrets."""
    has_key = bool(endpoint.key_env or KEY in endpoint.secrets)
    if has_key:
        plan.secrets[variable_for(endpoint, KEY)] = _("the API key of {name}").format(
            name=endpoint.name
        )
    wanted = {variable_for(endpoint, name): name for name in sorted(secret_names(endpoint))}
    for variable, secret in (wanted | {name: name for name in sorted(env_names(endpoint))}).items():
        if not re.fullmatch(r"[A-Za-z_]\w*", variable, re.ASCII):
            problem = _("A CI job cannot have the variable {variable}. Rename it in Latin letters.")
            raise RefusedError(problem.format(variable=variable))
        meaning = _("the secret “{secret}” of {name}").format(secret=secret, name=endpoint.name)
        plan.secrets.setdefault(variable, meaning)
    return replace(endpoint, key_env=variable_for(endpoint, KEY) if has_key else "")


def _run_options(baseline: Run, agent: Agent) -> Iterator[str]:
    spec = baseline.spec
    yield f"--agent={agent.name}"
    grader = spec.suite.grader
    if grader is GraderName.AUTO and spec.model and not spec.model.is_fit_to_judge:
        # The job does not know of the failed check, and would let the model judge.
        grader = GraderName.MEANING if spec.with_pack else GraderName.WORDS
    yield f"--grader={grader}"
    if spec.repeat > 1:
        yield f"--repeat={spec.repeat}"
    for variable in spec.variables:
        secret = f"{{{{env:{environment_name(variable.name)}}}}}"
        yield f"--var={variable.name}={secret if variable.secret else variable.value}"
    # A run that only graded again has not counted the calls to the agent.
    calls = baseline.calls + baseline.total * _CEILING_FACTOR * bool(spec.regrade_of)
    yield f"--max-calls={max(_LEAST_CEILING, _CEILING_FACTOR * calls)}"


def _stage(folder: Path) -> str:
    """Return the stage "test", unless the repository's pipeline has only others."""
    stages: list[object] = []
    with suppress(OSError, yaml.YAMLError, RecursionError):
        for document in yaml.load_all((folder / GITLAB_FILE).read_bytes(), yaml.BaseLoader):
            if isinstance(document, dict):
                stages += document.get("stages", ())
    names = [stage for stage in stages if isinstance(stage, str) and stage != ".post"]
    return json.dumps(names[-1], ensure_ascii=False) if names and "test" not in names else "test"


def _include(path: str, plan: CiPlan) -> None:
    """Add a pipeline that includes the job. One that exists is the user's, and is never changed."""
    line = f"  - local: {path}"
    if not (pipeline := plan.folder / GITLAB_FILE).exists():
        plan.files[GITLAB_FILE] = f"include:\n{line}\n".encode()
    elif path.encode() not in read_bytes(pipeline):
        note = _("{file} was left as it is. Add the job to it, under “include” if it has that:")
        plan.notes.insert(0, f"{note.format(file=GITLAB_FILE)}\ninclude:\n{line}")


def _notes(
    workspace: Workspace, baseline: Run, endpoints: list[Endpoint], source: str
) -> Iterator[str]:
    if not source:
        yield _(
            "Create the variable {name} with the address from which AgentTester is installed, "
            "such as git+https://example.com/agenttester.git@v1."
        ).format(name=SOURCE_VARIABLE)
    for endpoint in endpoints:
        is_local = False
        with suppress(ValueError):
            is_local = urlsplit(str(endpoint.settings.get("url"))).hostname in _LOCAL_HOSTS
        if is_local or endpoint.network.ca_file or endpoint.network.client_certificate:
            yield _(
                "{name} uses an address or a certificate on this computer. Make sure that the job "
                "can reach it too."
            ).format(name=endpoint.name)
    yield baseline_warning(baseline)
    results = workspace.history.results(baseline.id)
    if n := sum(result.overridden and result.verdict is Verdict.PASSED for result in results):
        yield ngettext(
            "{n} answer passed only by your mark, which the job lacks. Correct its checks.",
            "{n} answers passed only by your marks, which the job lacks. Correct their checks.",
            n,
        ).format(n=n)
