"""Writes runs. Only a run's owner may, and it holds a file lock that dies with its process."""

import time
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from hashlib import sha256

from filelock import BaseFileLock
from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.identical_replies import ReplyTally
from agenttester.domain.runs.result import Outcome
from agenttester.domain.runs.review import answer_digest
from agenttester.domain.runs.run import LIVE, Result, Run, RunSpec, RunStatus
from agenttester.domain.suites.case import Case
from agenttester.i18n import _, in_english
from agenttester.store.activity import CLAIM_SECONDS, try_lock
from agenttester.store.changes import Changes
from agenttester.store.codec import encode, encode_reason
from agenttester.store.database import Database
from agenttester.store.history import History, is_against
from agenttester.store.reviews import reviews_for
from agenttester.store.tables import RESULTS, RUNS, SCREENSHOT, TEXTS

_SAVE_RESULT = update(RESULTS).where(
    RESULTS.c.run_id == bindparam("run"), RESULTS.c.position == bindparam("at")
)
_ROWS_AT_ONCE = 1000


class AlreadyQueuedError(RefusedError):
    def __init__(self, spec: RunSpec) -> None:
        super().__init__(
            _("These cases of “{suite}” are already queued or running against {agent}.").format(
                suite=spec.suite.name, agent=spec.agent.name
            )
        )


class OwnedRun:
    """A run whose file lock this process holds, until `close`."""

    def __init__(self, database: Database, run_id: int, lock: BaseFileLock) -> None:
        self.id = run_id
        self.left_out: set[str] = set()  # The ids of cases that another live run is to ask.
        self._database = database
        self._lock = lock

    @cached_property
    def replies(self) -> ReplyTally:
        return ReplyTally(History(self._database).results(self.id))

    def save(self, results: Sequence[Result]) -> tuple[Result, ...]:
        """Save results in one commit. Return all that changed, each with its review, if any."""
        results = self._without_unproven_passes(results)
        digests = [None if r.asking else answer_digest(r.case, r.outcome) for r in results]
        rows = [
            {"run": self.id, "at": result.position, "answer_digest": digest}
            | {"asking": result.asking, "queued": result.asking}
            | _outcome_columns(result.outcome)
            for result, digest in zip(results, digests, strict=True)
        ]
        with self._database.writing() as connection:
            connection.execute(_SAVE_RESULT, rows)
            reviews = reviews_for(connection, [digest for digest in digests if digest])
        for result in results if self.replies.unproven_passes() else ():
            self.replies.add(result)  # After the commit, so that a failed one is redone.
        return tuple(
            result
            if (review := reviews.get(digest or "")) == result.review
            else replace(result, review=review)
            for result, digest in zip(results, digests, strict=True)
        )

    def rewrite(self, changes: Changes, results: Sequence[Result]) -> None:
        """Replace results together with their cases, in a way that Undo can take back."""
        rows = [
            {"run_id": self.id, "position": result.position, "case_document": encode(result.case)}
            | {"answer_digest": answer_digest(result.case, result.outcome)}
            | _outcome_columns(result.outcome)
            for result in self._without_unproven_passes(results)
        ]
        changes.put(RESULTS, rows)

    def _without_unproven_passes(self, results: Sequence[Result]) -> list[Result]:
        """Add the results whose pass is withdrawn because many cases got the identical reply."""
        history, tally = History(self._database), self.replies
        changed = {result.position: result for result in results}
        for result in results:
            tally.add(result)
        for position in tally.unproven_passes():
            (passed,) = (
                [changed[position]] if position in changed else history.results(self.id, position)
            )
            changed[position] = tally.as_undecided(passed)
        return list(changed.values())

    def set_status(self, status: RunStatus, reason: str | None = None) -> None:
        with self._database.writing() as connection:
            _set_status(connection, self.id, status, reason)

    def queue_again(self, spec: RunSpec, results: Sequence[Result]) -> None:
        """Queue the results again, except those that another live run has queued."""
        with self._database.writing() as connection:
            self.left_out = _queued_elsewhere(connection, spec, [r.case for r in results])
            connection.execute(update(RUNS).filter_by(id=self.id).values(document=encode(spec)))
            connection.execute(update(RESULTS).filter_by(run_id=self.id).values(queued=False))
            rows = [
                {"run": self.id, "at": result.position, "queued": True}
                for result in results
                if result.case.id not in self.left_out
            ]
            connection.execute(_SAVE_RESULT, rows)
            _set_status(connection, self.id, RunStatus.QUEUED, None)

    def keep_screenshot(self, jpeg: bytes) -> str:
        """Store a picture among the texts, unless the run has it already, and return its name."""
        name = f"{SCREENSHOT}{self.id}-{sha256(jpeg).hexdigest()[:12]}"
        row = insert(TEXTS).values(digest=name, text=b64encode(jpeg).decode())
        self._database.write(row.prefix_with("OR IGNORE"))
        return name

    def delete(self) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(RUNS).filter_by(id=self.id))
            own = TEXTS.c.digest.startswith(f"{SCREENSHOT}{self.id}-")
            connection.execute(delete(TEXTS).where(own))

    def close(self) -> None:
        self._lock.release()


def create_run(database: Database, spec: RunSpec, results: Sequence[Result], name: str) -> OwnedRun:
    """Store and lock a new run, without the cases that another live run has queued."""
    with database.writing() as connection:
        left_out = _queued_elsewhere(connection, spec, [result.case for result in results])
        results = [result for result in results if result.case.id not in left_out]
        new_run = insert(RUNS).values(
            suite_id=spec.suite.id,
            name=name,
            status=RunStatus.QUEUED,
            started_at=time.time(),
            document=encode(spec),
        )
        run_id = connection.execute(new_run).lastrowid
        _insert_results(connection, run_id, results)
        # Locked before the commit, or another process would take the run for a crashed one.
        run = OwnedRun(database, run_id, _lock(database, run_id))
    run.left_out, run.replies = left_out, ReplyTally()
    return run


def add_imported_run(
    connection: Connection, run: Run, results: Sequence[Result]
) -> tuple[int, bool]:
    """Store an imported run. Return its id, and False if the workspace already had it."""
    started_at = run.started_at.timestamp()
    same_run = select(RUNS.c.id).where(
        func.abs(RUNS.c.started_at - started_at) < 1e-5,
        is_against(run.spec.agent.id),
        func.abs(func.coalesce(RUNS.c.ended_at, 0) - _stamp(run.ended_at)) < 1e-5,
    )
    if (known := connection.scalar(same_run)) is not None:
        return known, False
    new_run = insert(RUNS).values(
        suite_id=run.spec.suite.id,
        name=run.name,
        status=run.status,
        reason=encode_reason(run.reason),
        started_at=started_at,
        ended_at=_stamp(run.ended_at) or None,
        imported_at=time.time(),
        document=encode(run.spec),
    )
    run_id = connection.execute(new_run).lastrowid
    _insert_results(connection, run_id, results)
    return run_id, True


def claim_run(database: Database, run_id: int) -> OwnedRun:
    lock = _lock(database, run_id)
    _interrupt_if_live(database, run_id)
    return OwnedRun(database, run_id, lock)


def release_crashed_runs(database: Database) -> None:
    """Mark as interrupted each run that is stored as live while nobody holds its lock."""
    with database.reading() as connection:
        live = connection.scalars(select(RUNS.c.id).where(RUNS.c.status.in_(LIVE))).all()
    for run_id in live:
        if lock := try_lock(database, f"run-{run_id}"):
            try:
                _interrupt_if_live(database, run_id)
            finally:
                lock.release()


def _insert_results(connection: Connection, run_id: int, results: Sequence[Result]) -> None:
    for start in range(0, len(results), _ROWS_AT_ONCE):
        rows = [
            {"run_id": run_id, "position": position, "asking": False, "queued": True}
            | {"case_id": result.case.id, "case_document": encode(result.case)}
            | {"answer_digest": answer_digest(result.case, result.outcome)}
            | _outcome_columns(result.outcome)
            for position, result in enumerate(results[start : start + _ROWS_AT_ONCE], start)
        ]
        connection.execute(insert(RESULTS), rows)


def _stamp(moment: datetime | None) -> float:
    return moment.timestamp() if moment else 0.0


def _queued_elsewhere(connection: Connection, spec: RunSpec, cases: Sequence[Case]) -> set[str]:
    """Return the ids of the cases that another live run has queued. Refuse if that is all.

    Call it in the transaction that queues, so that two processes cannot both take a case.
    """
    others = select(RUNS.c.id).where(
        RUNS.c.status.in_(LIVE),
        RUNS.c.suite_id == spec.suite.id,
        is_against(spec.agent.id),
        func.json_extract(RUNS.c.document, "$.regrade_of").is_not_distinct_from(spec.regrade_of),
    )
    query = select(RESULTS.c.case_id).where(RESULTS.c.run_id.in_(others), RESULTS.c.queued)
    wanted = {case.id for case in cases}
    taken = wanted.intersection(connection.scalars(query))
    if taken and taken == wanted:
        raise AlreadyQueuedError(spec)
    return taken


def _interrupt_if_live(database: Database, run_id: int) -> None:
    with database.writing() as connection:
        if connection.scalar(select(RUNS.c.status).filter_by(id=run_id)) in LIVE:
            reason = in_english("AgentTester ended unexpectedly. Every finished answer was kept.")
            _set_status(connection, run_id, RunStatus.INTERRUPTED, reason)


def _set_status(connection: Connection, run_id: int, status: RunStatus, reason: str | None) -> None:
    ended_at = None if status in LIVE else time.time()
    connection.execute(
        update(RUNS)
        .filter_by(id=run_id)
        .values(status=status, reason=encode_reason(reason), ended_at=ended_at)
    )
    if status not in LIVE:
        connection.execute(
            update(RESULTS).filter_by(run_id=run_id, asking=True).values(asking=False)
        )


def _lock(database: Database, run_id: int) -> BaseFileLock:
    if lock := try_lock(database, f"run-{run_id}", CLAIM_SECONDS):
        return lock
    raise RefusedError(
        _("Run {id} is still going. Stop it first, or wait for it to end.").format(id=run_id)
    )


def _outcome_columns(outcome: Outcome) -> dict[str, object]:
    return {
        "verdict": outcome.verdict.value,
        "score": outcome.score,
        "seconds": outcome.seconds if outcome.answer else None,
        "calls": outcome.calls,
        "cost": outcome.cost,
        "document": encode(outcome),
    }
