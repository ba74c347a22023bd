"""How each tool is given the same cases, and how its count of passes is read."""

import json
import re
import subprocess
import sys
from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path

from benchmarks.speed.measuring import Command
from benchmarks.speed.shop import order, write_orders

CONCURRENCY = 16
HERE = Path(__file__).parent


@dataclass(frozen=True)
class Task:
    folder: Path  # Empty, and the tool's own.
    count: int
    url: str
    variables: dict[str, str]


class Tool(ABC):
    name: str
    _passes = r"([\d,]+) passed"

    def __init__(self, program: Path = Path(sys.executable)) -> None:
        self._program = program.absolute()

    @abstractmethod
    def prepare(self, task: Task) -> Command:
        """Does what a user does once, and returns the command that is measured."""

    def passes_in(self, output: str) -> int | None:
        found = re.findall(self._passes, output)
        return int(found[-1].replace(",", "")) if found else None


class AgentTester(Tool):
    name = "AgentTester"

    def prepare(self, task: Task) -> Command:
        program = [self._program, "-m", "agenttester"]
        cases = [
            {"ask": each.question, "key_points": each.key_points}
            for each in map(order, range(task.count))
        ]
        (file := task.folder / "cases.json").write_text(json.dumps(cases))
        agent = ["--kind", "openai", "--url", task.url, "--model", "shop"]
        for step in (
            ["import", file, "--suite", "Shop"],
            ["agent", "add", "Shop", *agent, "--concurrency", str(CONCURRENCY)],
        ):
            command = [*program, *step]
            subprocess.run(command, env=task.variables, check=True, stdout=subprocess.DEVNULL)
        return [*program, "run", "Shop", "--agent", "Shop", "--grader", "words"]


class BareLoop(Tool):
    name = "bare loop"

    def prepare(self, task: Task) -> Command:
        write_orders(orders := task.folder / "orders.jsonl", task.count)
        return [self._program, HERE / "bare_loop.py", orders, task.url, CONCURRENCY]


class Promptfoo(Tool):
    name = "promptfoo"

    def prepare(self, task: Task) -> Command:
        tests = [
            {
                "vars": {"question": each.question},
                "assert": [{"type": "icontains", "value": phrase} for phrase in each.phrases],
            }
            for each in map(order, range(task.count))
        ]
        provider = {"id": "openai:chat:shop", "config": {"apiBaseUrl": task.url, "apiKey": "none"}}
        settings = {"prompts": ["{{question}}"], "providers": [provider], "tests": tests}
        (file := task.folder / "promptfooconfig.json").write_text(json.dumps(settings))
        task.variables["PROMPTFOO_CONFIG_DIR"] = str(task.folder / "promptfoo")
        for part in ("TELEMETRY", "UPDATE", "SHARING", "REMOTE_GENERATION"):
            task.variables[f"PROMPTFOO_DISABLE_{part}"] = "1"
        # This makes its database, as the import does for AgentTester.
        creating = [self._program, "list", "evals"]
        subprocess.run(creating, env=task.variables, check=True, stdout=subprocess.DEVNULL)
        quiet = ["--no-cache", "--no-share", "--no-table", "--no-progress-bar"]
        return [self._program, "eval", "-c", file, "-j", CONCURRENCY, *quiet]


class Inspect(Tool):
    """Its program is the Python of an environment that has inspect-ai and openai."""

    name = "Inspect AI"

    def prepare(self, task: Task) -> Command:
        write_orders(orders := task.folder / "orders.jsonl", task.count)
        return [self._program, HERE / "inspect_task.py", orders, task.url, CONCURRENCY]


class Botium(Tool):
    """It asks one case at a time, and has no setting for more."""

    name = "Botium"
    _passes = r"(\d+) passing"

    def prepare(self, task: Task) -> Command:
        (convos := task.folder / "convos").mkdir()
        for number, each in enumerate(map(order, range(task.count))):
            wanted = "|".join(each.phrases)
            text = f"{number}\n\n#me\n{each.question}\n\n#bot\nTEXT_CONTAINS_ALL {wanted}\n"
            (convos / f"{number}.convo.txt").write_text(text)
        body = {"messages": [{"role": "user", "content": "{{msg.messageText}}"}]}
        capabilities = {
            "CONTAINERMODE": "simplerest",
            "SIMPLEREST_URL": f"{task.url}/chat/completions",
            "SIMPLEREST_METHOD": "POST",
            "SIMPLEREST_BODY_TEMPLATE": json.dumps(body),
            "SIMPLEREST_RESPONSE_JSONPATH": "$.choices[0].message.content",
        }
        settings = {"botium": {"Capabilities": capabilities}}
        (task.folder / "botium.json").write_text(json.dumps(settings))
        task.variables["BOTIUM_ANALYTICS"] = "false"
        return [self._program, "run", "dot", "--convos", convos]
