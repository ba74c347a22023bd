"""Runs `agenttester` in this process, which is quick, or as a child that can be signalled."""

import json
import shlex
import subprocess
import sys
import time
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import pytest
import yaml

from agenttester.cli.main import main


def words_of(line):
    """As a shell splits them, except that a backslash is text, as in a path on Windows."""
    words = shlex.shlex(line, posix=True)
    words.whitespace_split, words.commenters = True, ""
    words.escape = "" if sys.platform == "win32" else words.escape
    return list(words)


@dataclass(frozen=True)
class Ended:
    code: int
    out: str
    err: str

    @property
    def json(self):
        """Fails unless standard output is one JSON document and nothing else."""
        return json.loads(self.out)

    @property
    def verdicts(self):
        return [result["verdict"] for result in self.json["results"]]


class Child(subprocess.Popen):
    def ended(self):
        out, err = self.communicate(timeout=60)
        return Ended(self.returncode, out, err)

    def wait_until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert self.poll() is None, self.ended()
            assert time.monotonic() < deadline
            time.sleep(0.01)


class CommandLine(ExitStack):
    def __init__(self, capsys):
        super().__init__()
        self._capsys = capsys

    def __call__(self, line):
        with pytest.raises(SystemExit) as ending:
            main(words_of(line))
        return Ended(ending.value.code, *self._capsys.readouterr())

    def ok(self, line):
        ended = self(line)
        assert ended.code == 0, ended.err
        return ended

    def spawn(self, line):
        command = [sys.executable, "-m", "agenttester", *words_of(line)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        child = self.enter_context(Child(command, stdin=subprocess.DEVNULL, text=True, **pipes))
        self.callback(child.kill)
        return child

    def connect(self, server, flags=""):
        return self.ok(f"agent add bot --kind openai --url {server.url}/v1 --model m {flags}")

    def add_cases(self, *cases):
        Path("cases.yaml").write_text(yaml.safe_dump(list(cases)))
        return self.ok("import cases.yaml --suite Shop")


def messages(server):
    return [request.message for request in server.requests]
