"""Reads every verdict that the cases of a suite got from an agent, and stores their trails."""

import json
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from sqlalchemy import Connection, and_, case, delete, func, insert, select

from agenttester.domain.findings.board import Board
from agenttester.domain.findings.trail import Ask, Trail
from agenttester.domain.runs.attempts import severity_of
from agenttester.domain.runs.result import FAILING, UNANSWERED, Verdict
from agenttester.domain.runs.run import LIVE
from agenttester.domain.suites.case import Case, Priority, Suite
from agenttester.domain.suites.expansion import row_ids
from agenttester.domain.variables import Variable
from agenttester.store.codec import decode, encode
from agenttester.store.history import MARKED, REVIEWED, as_subquery
from agenttester.store.tables import (
    AUDITS,
    CASE_TRAILS,
    CASES,
    RESULTS,
    REVIEWS,
    RUNS,
    SUITES,
    TRAIL_STAMPS,
)


@dataclass(frozen=True, slots=True)
class BoardRuns:
    """The ended runs of one suite and agent, without imported ones and confirmations."""

    asked_in: dict[int, int] = field(default_factory=dict)  # For a regrade, the run that asked.
    repeats: dict[int, int] = field(default_factory=dict)
    given: dict[int, set[str]] = field(default_factory=dict)  # The names of a run's own variables.
    assessed: list[int] = field(default_factory=list)
    partial: set[int] = field(default_factory=set)  # Those that asked only some of the cases.
    versions: list[object] = field(default_factory=list)  # It changes whenever a verdict may have.


def runs_by_board(connection: Connection) -> dict[str, BoardRuns]:
    """Return the runs of each board, the board with the newest run first."""
    paths = "$.agent.id", "$.regrade_of", "$.recheck_of", "$.repeat", "$.agent.assessor"
    fields = func.json_extract(RUNS.c.document, *paths, "$.variables", "$.picked", "$.unselected")
    columns = RUNS.c.id, RUNS.c.suite_id, RUNS.c.imported_at, RUNS.c.ended_at, RUNS.c.revision
    query = select(*columns, fields).where(RUNS.c.status.not_in(LIVE)).order_by(RUNS.c.id)
    boards: dict[str, BoardRuns] = {}
    foreign = set()
    for run_id, suite_id, imported, ended, revision, as_json in connection.execute(query).all():
        agent_id, regrade_of, recheck_of, repeat, assessor, variables, *some = json.loads(as_json)
        if imported or recheck_of or regrade_of in foreign:
            foreign.add(run_id)
            continue
        board = Board(suite_id=suite_id, agent_id=agent_id)
        runs = boards[board.id] = boards.pop(board.id, BoardRuns())
        runs.asked_in[run_id] = runs.asked_in.get(regrade_of, regrade_of or run_id)
        runs.repeats[run_id] = repeat or 1
        runs.given[run_id] = {each["name"] for each in variables or ()}
        if any(some) or regrade_of in runs.partial:
            runs.partial.add(run_id)
        if assessor:
            runs.assessed.append(run_id)
        runs.versions.append((run_id, ended, revision))
    return dict(reversed(boards.items()))


_VERDICTS = {verdict.value: verdict for verdict in Verdict}


def read_asks(
    connection: Connection, runs: BoardRuns, case_ids: Collection[str]
) -> dict[str, list[Ask]]:
    """Return every ask, oldest first, of these cases and of all that have failed.

    An answer that contradicts the business facts counts as failed, as it does among proposals.
    So does a failure of the set-up.
    """
    contradicts = and_(
        RESULTS.c.run_id.in_(as_subquery(runs.assessed)),
        RESULTS.c.answer_digest.is_not(None),
        func.instr(RESULTS.c.document, '"support":"contradicted"') > 0,  # Quicker than parsing.
    )
    in_set_up = and_(
        RESULTS.c.verdict.in_([Verdict.ERROR, Verdict.NOT_RUN, Verdict.UNDECIDED]),
        func.json_extract(RESULTS.c.document, "$.failed_set_up").is_not(None),
    )
    graded = case((contradicts | in_set_up, Verdict.FAILED.value), else_=RESULTS.c.verdict)
    failed = select(RESULTS.c.case_id).outerjoin(*REVIEWED)
    failed = failed.where(RESULTS.c.run_id.in_(as_subquery(runs.asked_in)))
    failed = failed.where(func.coalesce(MARKED, graded).in_(FAILING))
    columns = RESULTS.c.run_id, RESULTS.c.position, RESULTS.c.answer_digest, graded
    has_values = func.instr(RESULTS.c.case_document, '"values":') > 0
    values = func.json(case((has_values, func.json_extract(RESULTS.c.case_document, "$.values"))))
    wanted = {*case_ids, *connection.scalars(failed.distinct())}
    query = (
        select(
            RESULTS.c.case_id,
            func.json_group_array(func.json_array(*columns, MARKED, values, in_set_up)),
        )
        .outerjoin(*REVIEWED)
        # As a sum, so that SQLite looks up the cases and not every pair of a case and a run.
        .where((RESULTS.c.run_id + 0).in_(as_subquery(runs.asked_in)))
        .where(RESULTS.c.case_id.in_(as_subquery(wanted)))
        .group_by(RESULTS.c.case_id)
    )
    rows = connection.execute(query).all()
    return {case_id: _asks(json.loads(as_json), runs) for case_id, as_json in rows}


def _asks(
    rows: list[tuple[int, int, str, str, str, dict[str, str] | None, int]], runs: BoardRuns
) -> list[Ask]:
    attempts, asked_in = defaultdict(list), runs.asked_in
    values = {row[0]: row[-2] or {} for row in rows}
    in_set_up = {(row[0], row[1]) for row in rows if row[-1]}
    for run_id, position, digest, graded, marked in sorted(row[:5] for row in rows):
        attempts[run_id].append((_VERDICTS[marked or graded], position, digest, graded, marked))
    asks: dict[int, Ask] = {}
    for run_id, own in attempts.items():
        if all(attempt[0] is Verdict.NOT_RUN for attempt in own):
            continue
        verdict, position, digest, __, marked = max(own, key=lambda each: severity_of(each[0]))
        earlier = asks.get(asked_in[run_id])
        if earlier and (verdict in UNANSWERED or verdict is Verdict.NOT_RUN):
            continue  # A regrade that broke off takes nothing back.
        was_failed = any(attempt[3] in FAILING for attempt in own)
        was_failed |= bool(earlier and (earlier.failed or earlier.overturned))
        asks[asked_in[run_id]] = Ask(
            asked_in=asked_in[run_id],
            run_id=run_id,
            position=position,
            verdict=verdict,
            digest=digest or "",
            marked=bool(marked),
            in_set_up=(run_id, position) in in_set_up,
            overturned=was_failed and verdict is Verdict.PASSED,
            values=tuple(values[run_id].items()),
            given=tuple(name for name in values[run_id] if name in runs.given[run_id]),
        )
    return [asks[run_id] for run_id in sorted(asks)]


def marked_good(connection: Connection) -> set[str]:
    query = select(REVIEWS.c.answer_digest).where(REVIEWS.c.verdict == Verdict.PASSED)
    return set(connection.scalars(query))


def case_priorities(connection: Connection, suite_id: str) -> dict[str, Priority | None]:
    """Return the priority of each of a suite's cases and data rows, or None for a draft."""
    fields = func.json_extract(CASES.c.document, "$.priority", "$.draft")
    query = select(func.json_group_object(CASES.c.id, fields)).where(CASES.c.suite_id == suite_id)
    found = json.loads(connection.scalar(query) or "{}")
    default = Case.asking("").priority
    priorities = {
        id_: None if draft else Priority(priority or default)
        for id_, (priority, draft) in found.items()
    }
    # Only the cases with rows are decoded, since a suite may have 50,000 others.
    has_rows = func.json_type(CASES.c.document, "$.data").is_not(None)
    with_rows = select(CASES.c.document).where(CASES.c.suite_id == suite_id, has_rows)
    if documents := connection.scalars(with_rows).all():
        stored = connection.execute(select(SUITES.c.document).where(SUITES.c.id == suite_id))
        suite = decode(Suite, stored.scalar_one())
        for each in (decode(Case, document) for document in documents):
            priorities |= dict.fromkeys(row_ids(each, suite), priorities.pop(each.id))
    return priorities


def run_variables(connection: Connection, suite_id: str) -> dict[int, tuple[Variable, ...]]:
    """Return the own variables of each of the suite's runs that had any."""
    own = func.json_extract(RUNS.c.document, "$.variables")
    query = select(RUNS.c.id, own).where(RUNS.c.suite_id == suite_id, own.is_not(None))
    return {id_: decode(tuple[Variable, ...], text) for id_, text in connection.execute(query)}


def stamps(connection: Connection) -> dict[str, str]:
    return dict(connection.execute(select(TRAIL_STAMPS)).all())


def read_trails(connection: Connection, board_id: str) -> dict[str, Trail]:
    query = select(CASE_TRAILS.c.case_id, CASE_TRAILS.c.document).filter_by(board_id=board_id)
    return {case_id: decode(Trail, text) for case_id, text in connection.execute(query).all()}


def put_trails(
    connection: Connection, board_id: str, stamp: str, changed: Mapping[str, Trail]
) -> None:
    rows = [
        {"board_id": board_id, "case_id": case_id, "document": encode(trail)}
        for case_id, trail in changed.items()
    ]
    if rows:
        connection.execute(insert(CASE_TRAILS).prefix_with("OR REPLACE"), rows)
    row = {"board_id": board_id, "stamp": stamp}
    connection.execute(insert(TRAIL_STAMPS).prefix_with("OR REPLACE"), row)


def remove_trails(connection: Connection, board_id: str) -> None:
    connection.execute(delete(CASE_TRAILS).filter_by(board_id=board_id))
    connection.execute(delete(TRAIL_STAMPS).filter_by(board_id=board_id))


def ended_audits(connection: Connection) -> dict[int, str]:
    """Return the agent's id for each audit that was launched and has ended, oldest first."""
    query = select(AUDITS.c.id, func.json_extract(AUDITS.c.document, "$.agent.id"))
    query = query.where(AUDITS.c.launched, AUDITS.c.status.not_in(LIVE)).order_by(AUDITS.c.id)
    return dict(connection.execute(query).all())
