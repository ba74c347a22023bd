"""Two turns with each open-source chat widget, from its address alone, by the command line.

AGENTTESTER_WIDGETS names the folder into which `widgets/install.sh` has installed them.
"""

import json
import os
import re
from pathlib import Path

import pytest

from tests.cli.driving import CommandLine
from tests.peers.widgets import bot
from tests.peers.widgets.serving import WIDGETS, widget_page

pytestmark = [pytest.mark.browser, pytest.mark.timeout(300)]
QUESTIONS = ["How do you deliver?", "And what does it cost?"]
LINK = "[delivery terms](https://shop.example/terms)"


def words(text):
    return re.findall(r"\w+", text)


@pytest.mark.parametrize("widget", WIDGETS)
def test_two_turns_from_the_address_alone(widget, tmp_path, capsys, monkeypatch):
    if not (installed := os.environ.get("AGENTTESTER_WIDGETS")):
        pytest.skip("AGENTTESTER_WIDGETS does not name the widgets' folder")
    installed = Path(installed).absolute()
    monkeypatch.chdir(tmp_path)
    with widget_page(widget, installed, tmp_path) as url, CommandLine(capsys) as cli:
        cli.ok(f"agent add site --kind browser --url {url} --no-live")
        cli.add_cases({"id": "delivery", "steps": [{"say": each} for each in QUESTIONS]})
        ended = cli("run Shop --agent site --json")

    steps = ended.json["results"][0]["steps"]
    assert [step["failure"] for step in steps] == [None, None], ended.err
    received = [json.loads(line) for line in Path("received.jsonl").read_text().splitlines()]
    assert received == [[widget, each] for each in QUESTIONS]
    for turn, step in enumerate(steps, 1):
        letters = sum(map(str.isalpha, QUESTIONS[0]))
        assert words(step["reply"]) == words(bot.ANSWER.format(turn=turn, letters=letters))
        assert LINK in step["reply"]
