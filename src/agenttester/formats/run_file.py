"""One run as a JSON file, which another workspace can import or compare with."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import Annotated

from pydantic import AwareDatetime, BaseModel, Field, TypeAdapter, ValidationError

from agenttester.domain.agents.agent import Network
from agenttester.domain.errors import RefusedError
from agenttester.domain.message import Reason
from agenttester.domain.runs.marks import ColleagueMark, marks_of, merged, with_marks
from agenttester.domain.runs.result import Outcome, Verdict
from agenttester.domain.runs.review import MAX_NOTE_CHARACTERS
from agenttester.domain.runs.run import (
    LIVE,
    MAX_REPEAT,
    MAX_RESULTS,
    Result,
    Run,
    RunSpec,
    RunStatus,
)
from agenttester.domain.text import digest_of, one_line
from agenttester.domain.variables import portable
from agenttester.i18n import _

KIND = "agenttester-run"
FORMAT = 2  # In format 1, a reason was only text.
MAX_MEGABYTES = 500
_HEAD_BYTES = 200
# What every system's clock, and the database's sums, can hold.
_YEARS = range(1971, 3000)
_LARGEST_AMOUNT = 1e12


class _Head(BaseModel):
    format: int


@dataclass(frozen=True, slots=True, kw_only=True)
class _Document:
    kind: str
    format: int
    id: int
    name: str
    status: RunStatus
    reason: Reason | None
    started_at: AwareDatetime
    ended_at: AwareDatetime | None
    spec: RunSpec
    results: Annotated[list[Result], Field(min_length=1, max_length=MAX_RESULTS)]
    # Who gave the results' own reviews. The files of older versions do not say.
    author: str | None = None
    exported_at: float = 0.0
    # Other people's marks, by the position of the result.
    marks: dict[int, tuple[ColleagueMark, ...]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class RunFile:
    run: Run
    results: list[Result]  # The sender's reviews are among their marks.
    author: str | None
    exported_at: float


@cache
def _adapter() -> TypeAdapter[_Document]:
    return TypeAdapter(_Document)


def _without_places_of_secrets(spec: RunSpec) -> RunSpec:
    """A file from someone else must not choose which of this computer's secrets a run sends."""
    return replace(
        spec,
        suite=replace(spec.suite, variables=portable(spec.suite.variables)),
        agent=replace(spec.agent, variables=portable(spec.agent.variables)),
        variables=portable(spec.variables),
    )


def run_file(run: Run, results: Sequence[Result], author: str) -> bytes:
    """Return a run as JSON, without this computer's secrets, proxy and certificate files."""
    spec = _without_places_of_secrets(run.spec)
    spec = replace(
        spec,
        agent=replace(spec.agent, secrets={}, network=Network()),
        model=spec.model and replace(spec.model, secrets={}, network=Network()),
    )
    document = _Document(
        kind=KIND,
        format=FORMAT,
        id=run.id,
        name=run.name,
        status=run.status,
        reason=run.reason,
        started_at=run.started_at,
        ended_at=run.ended_at,
        spec=spec,
        results=list(results),
        author=author,
        exported_at=time.time(),
        marks={result.position: marks for result in results if (marks := marks_of(result))},
    )
    return _adapter().dump_json(document, exclude_defaults=True)


def is_run_file(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return f'"{KIND}"'.encode() in file.read(_HEAD_BYTES)
    except OSError:
        return False


def read_run_file(path: Path) -> RunFile:
    document = _read(path)
    results = [_imported_result(document, position) for position in range(len(document.results))]
    times = [r.outcome.seconds for r in results if r.outcome.answer and r.outcome.seconds]
    run = Run(
        id=document.id,
        name=one_line(document.name, 200),
        # The two ids are those of another workspace.
        spec=replace(_without_places_of_secrets(document.spec), regrade_of=None, recheck_of=None),
        status=RunStatus.INTERRUPTED if document.status in LIVE else document.status,
        reason=document.reason,
        started_at=document.started_at,
        ended_at=document.ended_at,
        counts=Counter(result.verdict for result in results),
        calls=sum(result.outcome.calls for result in results),
        cost=sum(result.outcome.cost for result in results),
        mean_seconds=fmean(times) if times else None,
        imported_at=datetime.now(UTC),
    )
    return RunFile(
        run=run, results=results, author=document.author, exported_at=document.exported_at
    )


def _read(path: Path) -> _Document:
    if not is_run_file(path):
        text = _("{file} is not a run file. Make one with “Export run” or “export --run”.")
        raise RefusedError(text.format(file=path.name))
    if path.stat().st_size > MAX_MEGABYTES * 1_000_000:
        text = _("{file} is larger than {limit} MB, the limit for a run file.")
        raise RefusedError(text.format(file=path.name, limit=MAX_MEGABYTES))
    damaged = _("{file} is damaged or incomplete. Export the run again.").format(file=path.name)
    try:
        content = path.read_text(encoding="utf-8-sig")
        if _Head.model_validate_json(content).format > FORMAT:
            text = _("{file} is from a newer AgentTester. Update AgentTester to read it.")
            raise RefusedError(text.format(file=path.name))
        document = _adapter().validate_json(content)
    except (ValidationError, UnicodeDecodeError) as error:
        raise RefusedError(damaged) from error
    if not _is_consistent(document):
        raise RefusedError(damaged)
    return document


def _is_consistent(document: _Document) -> bool:
    repeat, results = document.spec.repeat, document.results
    reviews = [result.review for result in results if result.review]
    marks = [mark for group in document.marks.values() for mark in group]
    notes = [review.note for review in reviews] + [mark.note for mark in marks]
    times = (document.exported_at, *(mark.exported_at for mark in marks))
    return (
        1 <= repeat <= MAX_REPEAT
        and set(Counter(result.case.id for result in results).values()) == {repeat}
        and all(result.case.steps for result in results)
        and all(0 <= t.step < len(r.case.steps) for r in results for t in r.outcome.turns)
        and all(when.year in _YEARS for when in (document.started_at, document.ended_at) if when)
        and all(_has_valid_figures(result.outcome) for result in results)
        and all(len(note) <= MAX_NOTE_CHARACTERS for note in notes)
        and all(review.verdict in (Verdict.PASSED, Verdict.FAILED) for review in reviews)
        and all(0 <= n <= _LARGEST_AMOUNT for n in times)
    )


def _has_valid_figures(outcome: Outcome) -> bool:
    amounts = (outcome.calls, outcome.cost, *(turn.seconds or 0 for turn in outcome.turns))
    return 0 <= (outcome.score or 0) <= 100 and all(0 <= n <= _LARGEST_AMOUNT for n in amounts)


def _imported_result(document: _Document, position: int) -> Result:
    """Return a result with the sender's review as a mark, which affects no other run."""
    sent, marks = document.results[position], list(document.marks.get(position, ()))
    if review := sent.review:
        marks.append(
            ColleagueMark(
                author=document.author or digest_of(f"{review.verdict} {review.note}"),
                exported_at=document.exported_at,
                verdict=Verdict.PASSED if review.verdict is Verdict.PASSED else Verdict.FAILED,
                note=review.note,
            )
        )
    result = Result(position=position, case=sent.case, outcome=sent.outcome)
    return with_marks(result, merged(marks))
