"""Loads labelled key points and splits them into a tuning part and a held-aside part."""

import gzip
import hashlib
import json
from dataclasses import dataclass
from pathlib import Path

from agenttester.grading.finding import Claim

FOLDER = Path(__file__).resolve().parents[2] / "shared" / "labels"
SETS = ("support", "evouna_nq", "nq301", "realsumm")
PARTS = ("tuning", "held-aside")


@dataclass(frozen=True, slots=True, kw_only=True)
class Row:
    id: str
    language: str
    kind: str
    part: str
    claim: Claim
    present: bool


def load(name: str, folder: Path = FOLDER) -> list[Row]:
    """The rows of all the set's files in the folder."""
    rows = []
    for path in sorted(folder.glob(f"{name}-*.jsonl*")):
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
            rows += [_row(json.loads(line)) for line in lines]
    return rows


def _row(fields: dict) -> Row:
    # Rows that share a question, an article or an answer stay on the same side.
    group = f"group {fields['group']}" if "group" in fields else fields["answer"]
    return Row(
        id=fields["id"],
        language=fields["language"],
        kind=fields.get("kind", ""),
        part=PARTS[hashlib.sha256(group.encode()).digest()[0] % 2],
        claim=Claim(
            forms=(fields["key_point"], *fields.get("alternatives", ())),
            answer=fields["answer"],
            question=fields["question"],
        ),
        present=fields["present"],
    )
