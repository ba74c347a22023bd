"""Checks the shape of training engagements: `python -m training.check_data FILE...`."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml


def label_faults(case: dict[str, Any], labelled: dict[str, Any], *, right: bool) -> Iterator[str]:
    for field, texts in (("points", case["key_points"]), ("parts", case["expected"])):
        if not re.fullmatch(f"[SMC]{{{len(texts)}}}", str(labelled.get(field))):
            yield f"`{field}` needs {len(texts)} of the letters S, M and C"
            return
    if right != (set(labelled["points"]) == {"S"}):
        yield "a right answer states every key point, and a wrong one does not"
    if right and "C" in labelled["parts"]:
        yield "a right answer contradicts no part of the expected answer"


def answer_faults(case: dict[str, Any], answer: dict[str, Any]) -> Iterator[str]:
    yield from label_faults(case, answer, right=answer["label"] != "wrong")
    for quote in answer.get("untrue", ()):
        if str(quote) not in answer["text"]:
            yield f"`untrue` is not in the text: {quote}"
    if answer["label"] == "side_error" and not answer.get("untrue"):
        yield "a side error needs `untrue`"
    if spoil := answer.get("spoil"):
        yield from label_faults(case, spoil, right=False)
        if answer["text"].count(str(spoil["old"])) != 1:
            yield f"`old` must be in the text exactly once: {spoil['old']}"


def faults(engagement: dict[str, Any]) -> Iterator[str]:
    if engagement.get("labels") != "model-labelled":
        yield "`labels: model-labelled` is missing"
    for number, case in enumerate(engagement["cases"], 1):
        if not all(isinstance(text, str) for text in (*case["expected"], *case["key_points"])):
            yield f"case {number}: quote each expected sentence and key point"
        if not case["core"] or not set(case["core"]) <= set(range(1, len(case["expected"]) + 1)):
            yield f"case {number}: `core` must number sentences of `expected`, from 1"
        for place, answer in enumerate(case["answers"], 1):
            for fault in answer_faults(case, answer):
                yield f"case {number}, answer {place}: {fault}"


def main(paths: list[str]) -> int:
    failed = False
    for path in paths:
        engagement = yaml.load(Path(path).read_bytes(), yaml.CSafeLoader)
        labels = Counter(a["label"] for case in engagement["cases"] for a in case["answers"])
        print(path, len(engagement["cases"]), "cases", dict(labels))
        for fault in faults(engagement):
            failed = True
            print("  ", fault)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
