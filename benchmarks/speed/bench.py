"""Sets up each measurement in a folder of its own, and checks that the work was really done."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from statistics import median

from benchmarks.speed.measuring import ROOT, Cost, measure, seconds_until_usable
from benchmarks.speed.shop import right_answers
from benchmarks.speed.tools import HERE, AgentTester, Task, Tool

# An installed program has its bytecode, and buffers its output.
_NOT_PASSED_ON = ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED", "AGENTTESTER_WORKSPACE")
_WINDOW = [sys.executable, "-m", "benchmarks.speed.window"]


class Bench:
    def __init__(self, folder: Path, port: int) -> None:
        self._folder, self._address = folder, f"127.0.0.1:{port}"
        self._variables = {k: v for k, v in os.environ.items() if k not in _NOT_PASSED_ON}
        self._variables |= {
            "LANGUAGE": "en",
            "NO_COLOR": "1",
            "PYTHONPATH": str(ROOT),
        }
        # promptfoo reports to its makers that telemetry is off. The agent refuses to pass that on.
        proxies = dict.fromkeys(("http_proxy", "https_proxy"), f"http://{self._address}")
        for name, value in (proxies | {"no_proxy": "127.0.0.1"}).items():
            self._variables |= {name: value, name.upper(): value}

    def run(self, tool: Tool, count: int, delay: int) -> Cost:
        task = self._task(count, delay)
        cost = self._run(tool, task)
        shutil.rmtree(task.folder)
        return cost

    def window_starts(self, runs: int, cases: int, rounds: int) -> list[float]:
        """Of a bare window, and of ours on an empty workspace and on a full one."""
        empty, full = self._task(0, 0), self._with_a_run(cases)
        _copy_the_run(next(full.folder.rglob("workspace.db")), runs)
        starts = (
            ([sys.executable, HERE / "bare_window.py"], empty.variables),
            ([*_WINDOW, "start"], empty.variables),
            ([*_WINDOW, "start"], full.variables),
        )
        __, *times = (  # The first round makes the empty workspace, and fills the disk's cache.
            [seconds_until_usable(*start) for start in starts] for __ in range(rounds + 1)
        )
        return list(map(median, zip(*times, strict=True)))

    def window_stalls(self, count: int) -> dict[str, list[float]]:
        """Return each activity's longest stall, and the most processor time in one."""
        variables = self._with_a_run(count).variables
        change = ["agent", "add", "Shop", "--replace", "--url", self._url(0, version=2)]
        subprocess.check_output([sys.executable, "-m", "agenttester", *change], env=variables)
        stalls = json.loads(subprocess.check_output([*_WINDOW, "stalls"], env=variables))
        if (asked := self._asked()) != count:
            sys.exit(f"The window asked {asked} of {count} cases.")
        return stalls | json.loads(subprocess.check_output([*_WINDOW, "editing"], env=variables))

    def _run(self, tool: Tool, task: Task) -> Cost:
        cost, output = measure(tool.prepare(task), task.folder, task.variables)
        asked, passed = self._asked(), tool.passes_in(output)
        if (asked, passed) != (task.count, right_answers(task.count)):
            sys.exit(f"{output[-2000:]}\n{tool.name} asked {asked} cases and passed {passed}.")
        return cost

    def _with_a_run(self, count: int) -> Task:
        self._run(AgentTester(), task := self._task(count, 0))
        return task

    def _task(self, count: int, delay: int) -> Task:
        folder = Path(tempfile.mkdtemp(dir=self._folder))
        return Task(
            folder, count, self._url(delay), self._variables | {"AGENTTESTER_HOME": str(folder)}
        )

    def _url(self, delay: int, version: int = 1) -> str:
        return f"http://{self._address}/{delay}/{version}"

    def _asked(self) -> int:
        with closing(HTTPConnection(self._address)) as connection:
            connection.request("GET", "/")
            return int(connection.getresponse().read())


@contextmanager
def open_bench() -> Iterator[Bench]:
    command = [sys.executable, "-m", "benchmarks.speed.agent"]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as agent,
    ):
        try:
            yield Bench(Path(folder), int(agent.stdout.readline()))
        finally:
            agent.terminate()


def _copy_the_run(file: Path, runs: int) -> None:
    """Until there are so many. Asking them all would take minutes."""
    with closing(sqlite3.connect(file)) as database, database:
        for table, run_id in (("runs", "id"), ("results", "run_id")):
            database.execute(f"CREATE TEMP TABLE copy AS SELECT * FROM {table}")
            for __ in range(runs - 1):
                database.execute(f"UPDATE copy SET {run_id} = {run_id} + 1")
                database.execute(f"INSERT INTO {table} SELECT * FROM copy")
            database.execute("DROP TABLE copy")
