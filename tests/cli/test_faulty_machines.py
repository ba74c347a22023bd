"""A full or read-only disk, sleep, and a second process, met by the real command."""

import os
import shutil
import signal
import subprocess
import sys
import time
from collections import Counter
from itertools import count

import pytest

from agenttester.store.database import FILE_NAME
from scripts.soak import require_integrity
from tests.support.fake_agent import Response
from tests.support.running import Held, connect, messages, questions

QUESTIONS = [f"Question {n}?" for n in range(12)]
linux = pytest.mark.skipif(sys.platform != "linux", reason="limits another process")
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and file modes")


@pytest.fixture
def shop(cli, server, tmp_path):
    cli.connect(server, "--concurrency 2")
    cli.add_cases(*({"ask": question} for question in QUESTIONS))
    yield tmp_path / "Client"
    require_integrity(tmp_path / "Client" / FILE_NAME)


@pytest.fixture(autouse=True)
def _children_write_no_bytecode(monkeypatch):
    """Under a limit on file sizes, Python would leave truncated bytecode for later tests."""
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")


def let_files_grow_to(size, child):
    import resource

    resource.prlimit(child.pid, resource.RLIMIT_FSIZE, (size, size))


@linux
def test_a_full_disk_halts_a_run_and_resuming_repeats_nothing(cli, server, shop):
    server.handler = held = Held(at_once=4)
    child = cli.spawn("run Shop --agent bot")
    child.wait_until(lambda: len(server.requests) == 6)
    let_files_grow_to((shop / f"{FILE_NAME}-wal").stat().st_size, child)
    held.let_go()
    ended = child.ended()
    assert ended.code in (2, 3)
    assert "Check that the disk has room" in ended.err
    assert len(server.requests) == 6

    resumed = cli("resume latest --json")
    assert Counter(resumed.verdicts) == {"answered": 10, "interrupted": 2}
    assert Counter(messages(server)) == Counter(QUESTIONS)


@linux
def test_a_full_disk_refuses_an_import_whole(cli, shop, tmp_path):
    (tmp_path / "more.txt").write_text("".join(f"Is item {n} in stock?\n" for n in range(999)))
    let_files_grow_to(64_000, child := cli.spawn("import more.txt --suite Shop"))
    ended = child.ended()
    assert (ended.code, "Check that the disk has room" in ended.err) == (2, True)
    assert len(cli.ok("cases Shop --json").json) == len(QUESTIONS)


@posix
@pytest.mark.parametrize("whole_folder", [False, True])
def test_nothing_is_sent_from_a_read_only_workspace(server, shop, whole_folder):
    command = [sys.executable, "-m", "agenttester", "run", "Shop", "--agent", "bot"]
    if os.geteuid() == 0:  # File modes bind root only once it has given up its privileges.
        command = ["setpriv", "--bounding-set=-all", "--inh-caps=-all", *command]
        if not shutil.which("setpriv"):
            pytest.skip("root needs setpriv for this")
    before = (file := shop / FILE_NAME).read_bytes()
    file.chmod(0o444)
    shop.chmod(0o555 if whole_folder else 0o755)
    ended = subprocess.run(command, capture_output=True, text=True)
    shop.chmod(0o755)
    assert "that the folder is writable" in ended.stderr
    assert (ended.returncode, server.requests, file.read_bytes()) == (2, [], before)


def test_two_processes_run_at_once_and_no_case_is_asked_twice(cli, server, shop):
    cli.ok("agent copy bot other")
    server.handler = held = Held()
    children = [cli.spawn(f"run Shop --agent {name} --json") for name in ("bot", "other")]
    children[0].wait_until(lambda: len(server.requests) == 4)
    assert "already queued or running" in cli("run Shop --agent bot").err
    cli.ok("agent copy bot third")
    held.let_go()
    assert [child.ended().verdicts for child in children] == [["answered"] * 12] * 2
    assert Counter(messages(server)) == Counter(QUESTIONS * 2)
    assert len(cli.ok("agent list --json").json) == 3


@posix
@pytest.mark.parametrize("dropped", [True, False])
def test_a_run_goes_on_after_sleep(cli, server, shop, dropped):
    held = Held(at_once=4)

    def answer(request):
        text = held(request)
        return Response(drop=True) if dropped and text in QUESTIONS[4:6] else text

    server.handler = answer
    child = cli.spawn("run Shop --agent bot --json")
    child.wait_until(lambda: len(server.requests) == 6)
    child.send_signal(signal.SIGSTOP)
    os.waitpid(child.pid, os.WUNTRACED)
    held.let_go()
    assert cli("show latest --json").json["status"] == "running", "Asleep is not crashed."
    child.send_signal(signal.SIGCONT)
    during_sleep = ["error" if dropped else "answered"] * 2
    assert child.ended().verdicts == ["answered"] * 4 + during_sleep + ["answered"] * 6
    assert Counter(messages(server)) == Counter(QUESTIONS)


@pytest.mark.parametrize("jump", [-86_400, 86_400])
def test_a_clock_that_jumps_changes_no_result(workspace, server, driver, monkeypatch, jump):
    real_time, jumps = time.time, count(1)

    def answer(request):
        shift = jump * next(jumps)
        monkeypatch.setattr(time, "time", lambda: real_time() + shift)
        return "Hello"

    server.handler = answer
    suite, agent = questions(workspace, 3), connect(workspace, server, concurrency=1)
    runs = [driver.run(suite, agent), driver.run(suite, agent)]
    assert [run.counts for run in runs] == [{"answered": 3}] * 2
    assert all(0 < result.outcome.seconds < 60 for result in driver.results(runs[0]))
    assert workspace.history.latest().id == runs[1].id
    assert messages(server) == ["q0", "q1", "q2"] * 2
