"""Keeps the trails of failed cases up to date, so that each failure is analysed only once."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from threading import Lock
from weakref import WeakKeyDictionary

from sqlalchemy import Connection

from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.findings.board import Board
from agenttester.domain.findings.joining import lasting_ids
from agenttester.domain.findings.standing import NO_TRAIL
from agenttester.domain.findings.trail import Ask, Trail, last_failures, trail_of
from agenttester.domain.runs.result import Verdict
from agenttester.domain.text import digest_of
from agenttester.store import trails as store
from agenttester.store.database import StorageError
from agenttester.store.history import results_at
from agenttester.store.library import Library

Trails = Mapping[str, Trail]  # By the case's id.

# For each board, the trails that were last read and their stamp.
_known: WeakKeyDictionary[Workspace, dict[str, tuple[str | None, Trails]]] = WeakKeyDictionary()
_lock = Lock()


def boards_with_trails(workspace: Workspace, only: str = "") -> list[tuple[Board, Trails]]:
    """Return the board of each suite and agent, or just one, with the trails of its cases."""
    found = []
    with _lock, workspace.database.reading() as connection:
        library, all_runs = Library(connection), store.runs_by_board(connection)
        edited, stamps = library.boards(), store.stamps(connection)
        suite_ids = {suite.id for suite in library.suites()}
        for id_ in dict.fromkeys([*all_runs, *edited, *stamps]):
            board = edited.get(id_) or Board.named(id_)
            if board.audit_id or only not in ("", id_):
                continue
            if id_ in all_runs or board.findings or board.suite_id in suite_ids:
                runs = all_runs.get(id_, store.BoardRuns())
                found.append((board, _trails(workspace, connection, board, runs, stamps.get(id_))))
            elif id_ in stamps:  # Its suite and all its runs have been deleted.
                with suppress(StorageError), workspace.database.writing() as writer:
                    store.remove_trails(writer, id_)
    return found


def _trails(
    workspace: Workspace,
    connection: Connection,
    board: Board,
    runs: store.BoardRuns,
    stored_stamp: str | None,
) -> Trails:
    known = _known.setdefault(workspace, {})
    if board.id not in known or known[board.id][0] != stored_stamp:
        known[board.id] = stored_stamp, store.read_trails(connection, board.id)
    trails = known[board.id][1]
    added = {each.key for finding in board.findings for each in finding.occurrences if each.by_hand}
    if (stamp := digest_of(repr((runs.versions, sorted(added))), 32)) == stored_stamp:
        return trails
    changed = _changed_trails(connection, runs, trails, added)
    trails = {**trails, **changed}
    # On a full disk the findings are still shown, and are worked out again next time.
    with suppress(StorageError), workspace.database.writing() as writer:
        if store.stamps(writer).get(board.id) == stored_stamp:  # Or another process came first.
            store.put_trails(writer, board.id, stamp, changed)
            known[board.id] = stamp, trails
    return trails


def _changed_trails(
    connection: Connection, runs: store.BoardRuns, old: Trails, added: set[str]
) -> dict[str, Trail]:
    present = store.read_asks(connection, runs, old.keys() | added)
    good, readable = store.marked_good(connection), set(runs.asked_in.values())
    trails = {}
    for case_id in present.keys() | old.keys():
        former = old.get(case_id, NO_TRAIL)
        asks = {ask.asked_in: ask for ask in present.get(case_id, ())}
        for ask in former.asks:
            now = asks.get(ask.asked_in)
            if ask.run_id not in runs.asked_in and not (now and now.run_id > ask.run_id):
                # Its run has been deleted, or is live again.
                asks[ask.asked_in] = _overturned(ask) if ask.failed and ask.digest in good else ask
            elif now == replace(ask, test=None, proposal=None):
                asks[ask.asked_in] = ask
        forgotten = former.failed_in - readable - asks.keys()
        trail = trail_of([asks[run_id] for run_id in sorted(asks)], forgotten)
        whole = [ask for ask in present.get(case_id, ()) if ask.run_id not in runs.partial]
        number = whole[-1].position // runs.repeats[whole[-1].run_id] + 1 if whole else 0
        trails[case_id] = replace(trail, number=number or former.number)
    trails = _with_results_read(connection, runs, trails, old)
    return {case_id: trail for case_id, trail in trails.items() if trail != old.get(case_id)}


def _overturned(ask: Ask) -> Ask:
    return replace(ask, verdict=Verdict.PASSED, marked=True, overturned=True, proposal=None)


def _with_results_read(
    connection: Connection, runs: store.BoardRuns, trails: Trails, old: Trails
) -> dict[str, Trail]:
    """Fill in the test of each pass, and the proposal for each stretch of failures."""
    unread: dict[int, list[Ask]] = defaultdict(list)
    for trail in trails.values():
        passes = (ask for ask in trail.asks if ask.verdict is Verdict.PASSED)
        for ask in (*passes, *last_failures(trail.asks)):
            if ask.test is None and ask.run_id in runs.asked_in:
                unread[ask.run_id].append(ask)
    read: dict[tuple[int, int], Ask] = {}
    for run_id, asks in unread.items():
        from agenttester.app.runs.failures import proposals_for  # Slow to load.

        results = results_at(connection, run_id, [ask.position for ask in asks])
        failed = [results[ask.position] for ask in asks if ask.failed]
        proposed = proposals_for(failed, run_id, asks[0].asked_in, runs.repeats[run_id])
        ids = lasting_ids(proposed, old)
        proposals = {
            found.position: replace(proposal, id=ids[proposal.id], occurrences=(found,))
            for proposal in proposed
            for found in proposal.occurrences
        }
        for ask in asks:
            case = results[ask.position].case
            test = case.edit_digest if case.has_checks else ""
            read[run_id, ask.position] = replace(
                ask, test=test, proposal=proposals.get(ask.position)
            )
    return {
        case_id: replace(trail, asks=tuple(read.get((a.run_id, a.position), a) for a in trail.asks))
        for case_id, trail in trails.items()
    }
