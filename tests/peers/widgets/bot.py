"""The scripted bot behind every widget. It runs in the widgets' own environment."""

import asyncio
import json
import time
from pathlib import Path

PIECES = 12
PAUSE = 0.1
ANSWER = """This is answer {turn}. Your first message had {letters} letters.

We deliver in two ways:

- **Standard** takes three days
- **Express** takes one day

| Way | Price |
| --- | --- |
| Standard | 4.90 EUR |
| Express | 9.90 EUR |

See the [delivery terms](https://shop.example/terms) for more."""


def answer(widget, questions):
    """Answer the last of a conversation's questions, and note that it has arrived.

    A file `answers.json` in the working folder can give other answers, by question.
    """
    with Path("received.jsonl").open("a", encoding="utf-8") as received:
        received.write(json.dumps([widget, questions[-1]]) + "\n")
    given = Path("answers.json")
    answers = json.loads(given.read_bytes()) if given.exists() else {}
    letters = sum(map(str.isalpha, questions[0]))
    return answers.get(questions[-1].strip(), ANSWER.format(turn=len(questions), letters=letters))


def pieces(text):
    size = len(text) // PIECES + 1
    return [text[start : start + size] for start in range(0, len(text), size)]


def stream(widget, questions):
    for piece in pieces(answer(widget, questions)):
        time.sleep(PAUSE)
        yield piece


async def async_stream(widget, questions):
    for piece in pieces(answer(widget, questions)):
        await asyncio.sleep(PAUSE)
        yield piece
