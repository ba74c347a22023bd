"""Loads engagements: businesses with their facts, their cases and labelled answers."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

FOLDER = Path(__file__).parent / "engagements"
# Two businesses in each language are never trained on. The thresholds are chosen on them.
HELD_OUT = frozenset(
    [
        "en-hotel",
        "en-hr",
        "de-therme",
        "de-ferienpark",
        "ru-tours",
        "ru-insurance",
        "zh-cloud",
        "zh-telecom",
    ]
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Answer:
    text: str
    label: str  # "right", "wrong" or "side_error"
    fault: str = ""
    # A letter for each key point, and for each expected sentence: Stated, Missing or Contradicted.
    points: str = ""
    parts: str = ""
    untrue: tuple[str, ...] = ()  # Quotes of what contradicts the facts.
    spoilt: bool = False  # A right answer with a few words changed.


@dataclass(frozen=True, slots=True, kw_only=True)
class LabelledCase:
    question: str
    expected: tuple[str, ...]
    core: tuple[int, ...]  # Numbers sentences of `expected`, from 1.
    key_points: tuple[str, ...]
    answers: tuple[Answer, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Engagement:
    name: str
    language: str
    kind: str  # Empty for a business.
    facts: str
    cases: tuple[LabelledCase, ...]


def load_all(folder: Path = FOLDER) -> list[Engagement]:
    return [load(path) for path in sorted(folder.glob("*.yaml"))]


def load(path: Path) -> Engagement:
    fields = yaml.load(path.read_bytes(), yaml.CSafeLoader)
    return Engagement(
        name=path.stem,
        language=fields["language"],
        kind=fields.get("kind", ""),
        facts=fields.get("facts", ""),
        cases=tuple(map(_case, fields["cases"])),
    )


def _case(fields: dict[str, Any]) -> LabelledCase:
    expected = fields["expected"]
    return LabelledCase(
        question=fields["question"].strip(),
        expected=(expected.strip(),) if isinstance(expected, str) else tuple(expected),
        core=tuple(fields.get("core", ())),
        key_points=tuple(map(str, fields["key_points"])),
        answers=tuple(answer for each in fields["answers"] for answer in _answers(each)),
    )


def _answers(fields: dict[str, Any]) -> list[Answer]:
    written = Answer(
        text=str(fields["text"]).strip(),
        label=fields["label"],
        fault=fields.get("fault", ""),
        points=fields.get("points", ""),
        parts=fields.get("parts", ""),
        untrue=tuple(map(str, fields.get("untrue", ()))),
    )
    if not (spoil := fields.get("spoil")):
        return [written]
    spoilt = Answer(
        text=written.text.replace(str(spoil["old"]), str(spoil["new"])),
        label="wrong",
        fault=spoil.get("fault", ""),
        points=spoil["points"],
        parts=spoil["parts"],
        untrue=(str(spoil["new"]),) if "C" in spoil["points"] and spoil["new"] else (),
        spoilt=True,
    )
    return [written, spoilt]
