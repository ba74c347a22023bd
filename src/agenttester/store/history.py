"""Reads runs and their results. Totals are always computed from the stored results."""

import json
from base64 import b64decode
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from itertools import groupby
from operator import attrgetter
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Double,
    Select,
    bindparam,
    case,
    func,
    select,
    true,
)

from agenttester.domain.agents.reply import EventType
from agenttester.domain.runs.attempts import severity_of
from agenttester.domain.runs.marks import with_marks
from agenttester.domain.runs.result import GRADED, Outcome, Verdict
from agenttester.domain.runs.review import Review
from agenttester.domain.runs.run import PastResult, PastVerdict, Result, Run, RunSpec, RunStatus
from agenttester.domain.runs.statistics import PassRate
from agenttester.domain.suites.case import Case
from agenttester.domain.suites.expansion import ROW_MARK, case_id_of
from agenttester.store.codec import decode, decode_reason
from agenttester.store.database import Database
from agenttester.store.marks import JOINT_VERDICT, MARKS_DOCUMENT, marks_in
from agenttester.store.tables import CASES, RESULTS, REVIEWS, RUNS, SCREENSHOT, TEXTS

# The same rules as Result.verdict and Result.score.
MARKED = func.coalesce(REVIEWS.c.verdict, JOINT_VERDICT)
_VERDICT = case(
    (RESULTS.c.asking, Verdict.NOT_RUN.value),
    else_=func.coalesce(MARKED, RESULTS.c.verdict),
)
_SCORE = case(
    (RESULTS.c.verdict != MARKED, case((MARKED == Verdict.PASSED, 100), else_=0)),
    else_=RESULTS.c.score,
)
REVIEWED = (REVIEWS, REVIEWS.c.answer_digest == RESULTS.c.answer_digest)
_HAS_REPLY = func.json_type(RESULTS.c.document, "$.turns[0].reply").is_not(None)
# Fetched as one row, since after every row this thread must wait for the interpreter lock.
_VERDICTS_OF_A_RUN = (
    select(func.json_group_array(func.json_array(RESULTS.c.case_id, _VERDICT)))
    .select_from(RESULTS)
    .outerjoin(*REVIEWED)
    .where(RESULTS.c.run_id == bindparam("run"))
)
_BEGUN_VERDICTS = _VERDICTS_OF_A_RUN.where(_VERDICT != Verdict.NOT_RUN)
_EDITED_SINCE = select(RESULTS.c.case_id).where(
    RESULTS.c.run_id == bindparam("run"),
    CASES.c.suite_id == bindparam("suite"),
    CASES.c.id == RESULTS.c.case_id,
    CASES.c.document != RESULTS.c.case_document,  # Quicker than parsing them.
    func.json_extract(CASES.c.document, "$.steps")
    != func.json_extract(RESULTS.c.case_document, "$.steps"),
)
_WRITTEN_DIGEST = func.json_extract(RESULTS.c.case_document, "$.written_digest")
_WRITTEN_DIGESTS = select(func.json_group_object(RESULTS.c.case_id, _WRITTEN_DIGEST)).where(
    RESULTS.c.run_id == bindparam("run"),
    func.instr(RESULTS.c.case_document, '"written_digest":') > 0,
)
_VERDICTS = {verdict.value: verdict for verdict in Verdict}
_RECHECK_OF = func.json_extract(RUNS.c.document, "$.recheck_of")
_RECENT_RUNS = 30
_RECENT_RESULTS = 2000
_LAST_VERDICTS = 5
_PAST_RESULTS = 20


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    def run_count(self) -> int:
        return self._database.scalar(select(func.count(RUNS.c.id))) or 0

    def run_ids(self) -> frozenset[int]:
        as_json = self._database.scalar(select(func.json_group_array(RUNS.c.id)))
        return frozenset(json.loads(as_json or "[]"))

    def run_names(self) -> list[tuple[int, str, str]]:
        """Return each run's id, its name and its suite's name, newest first."""
        query = select(RUNS.c.id, RUNS.c.name, func.json_extract(RUNS.c.document, "$.suite.name"))
        with self._database.reading() as connection:
            return list(connection.execute(query.order_by(RUNS.c.id.desc())))

    def runs(self) -> list[Run]:
        """Return all runs, newest first."""
        return self._runs()

    def run(self, run_id: int) -> Run | None:
        return next(iter(self._runs(RUNS.c.id == run_id)), None)

    def screenshot(self, result: Result) -> bytes | None:
        """Return the result's JPEG, if it has one and this workspace still holds it."""
        if not (name := result.outcome.screenshot).startswith(SCREENSHOT):
            return None
        text = self._database.scalar(select(TEXTS.c.text).filter_by(digest=name))
        return b64decode(text) if text else None

    def of_suite(self, suite_id: str) -> list[Run]:
        return self._runs(RUNS.c.suite_id == suite_id)

    def last_unpicked(self, suite_id: str, limit: int) -> list[Run]:
        """Return the suite's newest runs, without imported ones and those of picked cases."""
        unpicked = func.json_extract(RUNS.c.document, "$.picked").is_not(True)
        query = select(RUNS.c.id).where(RUNS.c.suite_id == suite_id, unpicked)
        query = query.where(RUNS.c.imported_at.is_(None)).order_by(RUNS.c.id.desc()).limit(limit)
        with self._database.reading() as connection:
            run_ids = connection.scalars(query).all()
        return self._runs(RUNS.c.id.in_(run_ids))

    def baseline(self, suite_id: str | None = None) -> Run | None:
        """Return the suite's baseline, or without a suite the baseline that was set last."""
        query = select(RUNS.c.id).where(RUNS.c.baseline_at.is_not(None))
        if suite_id is not None:
            query = query.where(RUNS.c.suite_id == suite_id)
        run_id = self._database.scalar(query.order_by(RUNS.c.baseline_at.desc()).limit(1))
        return None if run_id is None else self.run(run_id)

    def rechecks(self, run_id: int) -> list[Run]:
        return self._runs(_RECHECK_OF.is_(run_id))

    def reviewed_run_ids(self) -> set[int]:
        with self._database.reading() as connection:
            query = select(func.json_extract(REVIEWS.c.document, "$.run_id")).distinct()
            return set(connection.scalars(query))

    def pass_rates(self, suite_id: str, since: int = 0) -> dict[int, PassRate]:
        """Return the pass rate of each of the suite's runs that has a graded case, by run id."""
        shares = (
            select(RESULTS.c.run_id, func.avg(_VERDICT == Verdict.PASSED).label("share"))
            .join_from(RUNS, RESULTS)
            .outerjoin(*REVIEWED)
            .where(RUNS.c.suite_id == suite_id, RUNS.c.id >= since, _VERDICT.in_(GRADED))
            .group_by(RESULTS.c.run_id, RESULTS.c.case_id)
            .subquery()
        )
        query = select(shares.c.run_id, func.sum(shares.c.share, type_=Double), func.count())
        with self._database.reading() as connection:
            rows = connection.execute(query.group_by(shares.c.run_id))
            return {run_id: PassRate(passes, cases) for run_id, passes, cases in rows}

    def latest(self, suite_id: str | None = None, before: int | None = None) -> Run | None:
        """Return the newest run that does not just confirm another.

        With a suite, imported runs are ignored.
        """
        query = select(func.max(RUNS.c.id)).where(_RECHECK_OF.is_(None))
        if suite_id is not None:
            query = query.where(RUNS.c.suite_id == suite_id, RUNS.c.imported_at.is_(None))
        if before is not None:
            query = query.where(RUNS.c.id < before)
        run_id = self._database.scalar(query)
        return None if run_id is None else self.run(run_id)

    def has_run_live(self, agent_id: str) -> bool:
        """Return whether the agent has had a run while it was marked as one that customers use."""
        marked = func.json_extract(RUNS.c.document, "$.agent.live") == 1
        query = select(RUNS.c.id).where(is_against(agent_id), marked).limit(1)
        return self._database.scalar(query) is not None

    def results(self, run_id: int, position: int | None = None) -> Iterator[Result]:
        """Yield a run's results in order, one at a time, so a long run need not fit in memory."""
        conditions = [RESULTS.c.run_id == run_id]
        if position is not None:
            conditions.append(RESULTS.c.position == position)
        return self._results(*conditions)

    def failed_set_ups(self, run_id: int) -> Iterator[Result]:
        """Yield the results of a run in which shared steps failed."""
        failed = func.json_extract(RESULTS.c.document, "$.failed_set_up").is_not(None)
        return self._results(RESULTS.c.run_id == run_id, RESULTS.c.verdict == Verdict.ERROR, failed)

    def reviewed_results(self) -> Iterator[Result]:
        """Yield the reviewed results of all runs, oldest first."""
        return self._results(RESULTS.c.answer_digest.in_(select(REVIEWS.c.answer_digest)))

    def last_result(self, suite_id: str, case_id: str) -> Result | None:
        """Return the newest result of the case, or of one of its data rows, that holds a reply."""
        query = (
            select(RESULTS.c.run_id, RESULTS.c.position)
            .join(RUNS)
            .where(_is_of_case(case_id), RUNS.c.suite_id == suite_id, _HAS_REPLY)
            .order_by(RESULTS.c.run_id.desc())
            .limit(1)
        )
        with self._database.reading() as connection:
            place = connection.execute(query).first()
        return next(iter(list(self.results(*place))), None) if place else None

    def verdicts(self, run_id: int) -> dict[str, Verdict]:
        with self._database.reading() as connection:
            return _worst_verdicts(connection.scalar(_VERDICTS_OF_A_RUN, {"run": run_id}))

    def recent_verdicts(self, suite_id: str, cases: Iterable[Case]) -> dict[str, list[PastVerdict]]:
        """Return the last few verdicts of these concrete cases by id, oldest first.

        A case with data rows is there too, with the worst of its rows' verdicts in each run.
        """
        recent = select(RUNS.c.id).where(RUNS.c.suite_id == suite_id).order_by(RUNS.c.id.desc())
        by_id = {each.id: each for each in cases}
        found: dict[str, list[PastVerdict]] = {
            id_: [] for each in by_id.values() for id_ in (each.id, each.id_in_suite)
        }
        lacking = set(found)
        with self._database.reading() as connection:
            for run_id in connection.scalars(recent.limit(_RECENT_RUNS)).all():
                if not lacking:
                    break
                for id_, past in _past_verdicts(connection, run_id, suite_id, by_id).items():
                    if id_ in lacking:
                        found[id_].insert(0, past)
                        if len(found[id_]) == _LAST_VERDICTS:
                            lacking.remove(id_)
        return found

    def of_case(self, suite_id: str, case_id: str) -> list[PastResult]:
        """Return the case's recent results, newest first. Of data rows, a run's worst counts."""
        columns = RESULTS.c.case_id, RESULTS.c.position, _SCORE.label("score")
        query = (
            select(RUNS.c.id, *columns, _VERDICT.label("verdict"))
            .join_from(RUNS, RESULTS)
            .outerjoin(*REVIEWED)
            .where(_is_of_case(case_id), RUNS.c.suite_id == suite_id, _VERDICT != Verdict.NOT_RUN)
            .order_by(RUNS.c.id.desc(), RESULTS.c.position)
        )
        found: list[PastResult] = []
        with self._database.reading() as connection:
            for run_id, group in groupby(connection.execute(query).all(), attrgetter("id")):
                rows = list(group)
                if rows[0].case_id != case_id:
                    rows = [max(rows, key=lambda row: severity_of(Verdict(row.verdict)))]
                run = connection.execute(select(RUNS).where(RUNS.c.id == run_id)).one()
                agent = decode(RunSpec, run.document).agent
                found += [
                    PastResult(
                        run_id=run_id,
                        run_name=run.name,
                        agent_name=agent.name,
                        started_at=_moment(run.started_at),
                        position=row.position,
                        verdict=Verdict(row.verdict),
                        score=row.score,
                    )
                    for row in rows
                ]
                if len(found) >= _PAST_RESULTS:
                    break
        return found[:_PAST_RESULTS]

    def event_names(self, agent_id: str) -> defaultdict[EventType, set[str]]:
        """Return the names of the events in the agent's recent results, by type."""
        runs = select(RUNS.c.id).where(is_against(agent_id)).order_by(RUNS.c.id.desc())
        newest = RESULTS.alias().c.run_id
        recent = select(newest).where(newest.in_(runs.limit(_RECENT_RUNS))).order_by(newest.desc())
        turns = func.json_each(RESULTS.c.document, "$.turns").table_valued("value")
        events = func.json_each(turns.c.value, "$.reply.events").table_valued("value")
        query = (
            select(*(func.json_extract(events.c.value, path) for path in ("$.type", "$.name")))
            .select_from(RESULTS)
            .join(turns, true())
            .join(events, true())
            .where(RESULTS.c.run_id.in_(recent.limit(_RECENT_RESULTS)))
            .where(func.instr(RESULTS.c.document, '"events":') > 0)  # Quicker than parsing it.
            .distinct()
        )
        names = defaultdict(set)
        with self._database.reading() as connection:
            for event_type, name in connection.execute(query):
                if name:
                    names[EventType(event_type)].add(name)
        return names

    def recent_outcomes(self, limit: int) -> list[tuple[int, Outcome]]:
        """Return the newest outcomes that hold a reply, each with its run's id."""
        query = (
            select(RESULTS.c.run_id, RESULTS.c.document)
            .where(_HAS_REPLY)
            .order_by(RESULTS.c.run_id.desc(), RESULTS.c.position.desc())
            .limit(limit)
        )
        with self._database.reading() as connection:
            return [(run_id, decode(Outcome, text)) for run_id, text in connection.execute(query)]

    def _results(self, *conditions: ColumnElement[bool]) -> Iterator[Result]:
        with self._database.reading() as connection:
            yield from _read_results(connection, *conditions)

    def _runs(self, *conditions: ColumnElement[bool]) -> list[Run]:
        totals = (
            select(
                RUNS.c.id,
                _VERDICT,
                func.count(),
                func.sum(RESULTS.c.calls),
                func.sum(RESULTS.c.cost),
                func.total(RESULTS.c.seconds),
                func.count(RESULTS.c.seconds),
            )
            .join_from(RUNS, RESULTS)
            .outerjoin(*REVIEWED)
            .where(*conditions)
            .group_by(RUNS.c.id, _VERDICT)
        )
        counts: dict[int, Counter[Verdict]] = defaultdict(Counter)
        sums: dict[int, list[float]] = defaultdict(lambda: [0.0] * 4)
        with self._database.reading() as connection:
            for run_id, verdict, count, *amounts in connection.execute(totals):
                counts[run_id][Verdict(verdict)] = count
                sums[run_id] = [a + b for a, b in zip(sums[run_id], amounts, strict=True)]
            rows = connection.execute(select(RUNS).where(*conditions).order_by(RUNS.c.id.desc()))
            return [
                Run(
                    id=row.id,
                    name=row.name,
                    spec=decode(RunSpec, row.document),
                    status=RunStatus(row.status),
                    reason=decode_reason(row.reason),
                    started_at=_moment(row.started_at),
                    ended_at=_moment(row.ended_at) if row.ended_at else None,
                    counts=counts[row.id],
                    calls=int(calls),
                    cost=cost,
                    mean_seconds=seconds / timed if timed else None,
                    pinned=row.pinned,
                    baseline=row.baseline_at is not None,
                    imported_at=_moment(row.imported_at) if row.imported_at else None,
                )
                for row in rows
                for calls, cost, seconds, timed in [sums[row.id]]
            ]


def _read_results(connection: Connection, *conditions: ColumnElement[bool]) -> Iterator[Result]:
    query = (
        select(RESULTS, REVIEWS.c.document.label("review"), MARKS_DOCUMENT.label("marks"))
        .outerjoin(*REVIEWED)
        .where(*conditions)
        .order_by(RESULTS.c.run_id, RESULTS.c.position)
    )
    for row in connection.execute(query):
        result = Result(
            position=row.position,
            case=decode(Case, row.case_document),
            outcome=decode(Outcome, row.document),
            asking=row.asking,
            review=decode(Review, row.review) if row.review else None,
        )
        yield with_marks(result, marks_in(row.marks))


def results_in(connection: Connection, run_id: int) -> list[Result]:
    """Read a run's results inside the caller's transaction, with its uncommitted changes."""
    return list(_read_results(connection, RESULTS.c.run_id == run_id))


def results_at(connection: Connection, run_id: int, positions: Iterable[int]) -> dict[int, Result]:
    chosen = RESULTS.c.position.in_(as_subquery(positions))
    return {r.position: r for r in _read_results(connection, RESULTS.c.run_id == run_id, chosen)}


def as_subquery(values: Iterable[int | str]) -> Select[Any]:
    """Return a subquery of values, of which there may be more than SQLite takes as parameters."""
    return select(func.json_each(json.dumps(list(values))).table_valued("value"))


def arrival_of(connection: Connection, run_id: int) -> float | None:
    """Return when the run was imported, or else when it was started."""
    moment = func.coalesce(RUNS.c.imported_at, RUNS.c.started_at)
    return connection.scalar(select(moment).where(RUNS.c.id == run_id))


def _worst_verdicts(as_json: str | None) -> dict[str, Verdict]:
    found: dict[str, Verdict] = {}
    for case_id, text in json.loads(as_json or "[]"):
        verdict = _VERDICTS[text]
        if case_id not in found or severity_of(verdict) > severity_of(found[case_id]):
            found[case_id] = verdict
    return found


def _past_verdicts(
    connection: Connection, run_id: int, suite_id: str, cases: Mapping[str, Case]
) -> dict[str, PastVerdict]:
    """Return a run's verdicts by the ids of its cases, and of the cases that its rows came from."""
    run = {"run": run_id}
    edited = set(connection.scalars(_EDITED_SINCE, run | {"suite": suite_id}))
    written = json.loads(connection.scalar(_WRITTEN_DIGESTS, run) or "{}")
    found: dict[str, PastVerdict] = {}
    for id_, verdict in _worst_verdicts(connection.scalar(_BEGUN_VERDICTS, run)).items():
        if (now := cases.get(id_)) is None:  # A row that has gone still speaks for its case.
            past = PastVerdict(verdict, outdated=True)
        elif id_ in written:
            past = PastVerdict(verdict, written[id_] != now.edit_digest)
        else:
            past = PastVerdict(verdict, id_ in edited or bool(now.written_digest))
        for key in {id_, now.id_in_suite if now else case_id_of(id_)}:
            found[key] = max(found.get(key, past), past, key=_weight)
    return found


def _weight(past: PastVerdict) -> tuple[bool, ...]:
    return *severity_of(past.verdict), past.outdated


def _is_of_case(case_id: str) -> ColumnElement[bool]:
    rows = case_id + ROW_MARK
    return (RESULTS.c.case_id == case_id) | RESULTS.c.case_id.between(rows, f"{rows}g")


def is_against(agent_id: str) -> ColumnElement[bool]:
    return func.json_extract(RUNS.c.document, "$.agent.id") == agent_id


def _moment(timestamp: float) -> datetime:
    return datetime.fromtimestamp(timestamp, UTC)
