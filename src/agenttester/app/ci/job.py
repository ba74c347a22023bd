"""The texts of a CI job: two shell scripts, and the GitHub or GitLab job that calls them.

What people have typed goes only into the scripts, quoted. The jobs hold only names made here.
"""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

SOURCE_VARIABLE = "AGENTTESTER_SOURCE"
GITLAB_FILE = ".gitlab-ci.yml"
BASELINE_FILE = "baseline.run.json"
_PYTHON = "3.12"
_HOME = ".agenttester-home"
_RESULTS = "agenttester-results"


class Service(StrEnum):
    GITHUB = "github"
    GITLAB = "gitlab"


@dataclass(frozen=True, slots=True, kw_only=True)
class Job:
    slug: str  # The suite's name, in small Latin letters, digits and dashes.
    secrets: Sequence[str]  # The names of environment variables.
    pack_revision: str  # Empty if the job grades without the Meaning pack.

    @property
    def folder(self) -> str:
        return f"agenttester/{self.slug}"


def install_script(source: str) -> str:
    return f"""\
#!/bin/sh
# Installs AgentTester. The variable {SOURCE_VARIABLE} replaces the source that is given here.
set -eu
default={shlex.quote(source)}
from="${{{SOURCE_VARIABLE}:-$default}}"
case "$from" in
  git+https://* | git+ssh://* | https://* | ./*) ;;
  *)
    # AgentTester is on no package registry, so a bare name would install somebody else's code.
    echo "Set {SOURCE_VARIABLE} to a git+https:// address, a wheel's address or a ./path." >&2
    exit 2
    ;;
esac
python -m pip install --quiet "$from"
"""


def run_script(job: Job, setup: Sequence[Sequence[str]], run: Sequence[str]) -> str:
    """Return the script that runs these commands of AgentTester, and compares with the baseline."""
    baseline = f"{job.folder}/{BASELINE_FILE}"
    guards = "".join(f': "${{{name}:?Create this secret for the job.}}"\n' for name in job.secrets)
    commands = "".join(f"agenttester {shlex.join(words)}\n" for words in setup)
    return f"""\
#!/bin/sh
# Runs the suite, and fails if a case has broken since the baseline.
# Start it in the top folder of the repository.
set -eu
{guards}AGENTTESTER_WORKSPACE="$(mktemp -d)"
export AGENTTESTER_WORKSPACE
trap 'rm -rf "$AGENTTESTER_WORKSPACE"' EXIT

{commands}
# The exit codes 1 and 3 may be due to old failures, so the comparison decides.
status=0
agenttester {shlex.join(run)} || status=$?
case "$status" in 0 | 1 | 3) ;; *) exit "$status" ;; esac

mkdir -p {_RESULTS}
agenttester export --run latest --out {_RESULTS}/latest.run.json
for report in junit.xml report.html; do
  agenttester report latest --against {baseline} --out "{_RESULTS}/$report"
done
agenttester compare {baseline} latest --strict
"""


def github_workflow(job: Job) -> str:
    secrets = "".join(f"          {name}: ${{{{ secrets.{name} }}}}\n" for name in job.secrets)
    cache = f"""\
      - name: Keep the Meaning pack
        uses: actions/cache@v4
        with:
          path: {_HOME}/meaning
          key: agenttester-meaning-{job.pack_revision}
"""
    return f"""\
name: AgentTester {job.slug}

# Each run calls the agent, which may cost money.
on:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "{_PYTHON}"
      - name: Install AgentTester
        env:
          {SOURCE_VARIABLE}: ${{{{ secrets.{SOURCE_VARIABLE} || vars.{SOURCE_VARIABLE} }}}}
        run: sh {job.folder}/install.sh
{cache if job.pack_revision else ""}\
      - name: Run the suite and compare it with the baseline
        env:
          AGENTTESTER_HOME: ${{{{ github.workspace }}}}/{_HOME}
{secrets}\
        # The log shows the agent's answers, which must not be taken for workflow commands.
        run: |
          token="$(openssl rand -hex 16)"
          echo "::stop-commands::$token"
          trap 'echo "::$token::"' EXIT
          sh {job.folder}/test.sh
      - name: Publish the JUnit file and the report
        if: ${{{{ !cancelled() }}}}
        uses: actions/upload-artifact@v4
        with:
          name: {_RESULTS}
          path: {_RESULTS}
"""


def gitlab_job(job: Job, stage: str) -> str:
    """Return a file to include. `stage` is quoted already."""
    cache = f"""\
  cache:
    key: agenttester-meaning-{job.pack_revision}
    paths:
      - {_HOME}/meaning
    when: always
"""
    return f"""\
# Each run calls the agent, which may cost money. Add "rules" to run it less often.
agenttester-{job.slug}:
  stage: {stage}
  image: python:{_PYTHON}
  inherit:
    default: [tags]
  dependencies: []
  variables:
    AGENTTESTER_HOME: $CI_PROJECT_DIR/{_HOME}
{cache if job.pack_revision else ""}\
  script:
    - sh {job.folder}/install.sh
    - sh {job.folder}/test.sh
  artifacts:
    when: always
    paths:
      - {_RESULTS}
    reports:
      junit: {_RESULTS}/junit.xml
"""
