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
from agenttester.domain.findings.standing import NO_TRAIL
from agenttester.domain.findings.trail import Ask, Trail, last_failures, turning_points
from agenttester.domain.runs.result import Verdict
from agenttester.domain.text import digest_of
from agenttester.store import trails as store
from agenttester.store.database import StorageError
from agenttester.store.history import results_at
from agenttester.store.library import Library

Trails = Mapping[str, Trail]  # By the case's id.

# For each board, the trails that were last read and their stamp.
_known: WeakKeyDictionary[Workspace, dict[str, tuple[str, Trails]]] = WeakKeyDictionary()
_lock = Lock()


def boards_with_trails(workspace: Workspace, only: str = "") -> list[tuple[Board, Trails]]:
    """Return the board of each suite and agent, or just one, with the trails of its cases."""
    found, to_store = [], []
    with _lock:
        known = _known.setdefault(workspace, {})
        with workspace.database.reading() as connection:
            edited, stamps = Library(connection).boards(), store.stamps(connection)
            all_runs = store.runs_by_board(connection)
            for id_ in dict.fromkeys([*all_runs, *edited, *stamps]):
                runs = all_runs.get(id_) or store.BoardRuns(edited.get(id_) or Board.named(id_))
                board = edited.get(id_, runs.board)
                if board.audit_id or only not in ("", id_):
                    continue
                added = {o.key for each in board.findings for o in each.occurrences if o.by_hand}
                stamp = digest_of(repr((runs.versions, sorted(added))), 32)
                stored_stamp, trails = known.get(id_, (None, {}))
                if stored_stamp != stamps.get(id_, ""):
                    trails = store.read_trails(connection, id_)
                known[id_] = stamps.get(id_, ""), trails
                if stamps.get(id_) != stamp:
                    changed = _changed_trails(connection, runs, trails, added)
                    trails = {**trails, **changed}
                    to_store.append((id_, stamp, changed, trails))
                found.append((board, trails))
        for id_, stamp, changed, trails in to_store:
            # On a full disk the findings are still shown, and are worked out again next time.
            with suppress(StorageError):
                with workspace.database.writing() as connection:
                    if store.stamps(connection).get(id_) != stamps.get(id_):
                        continue  # Another process has stored its own meanwhile.
                    store.put_trails(connection, id_, stamp, changed)
                known[id_] = stamp, trails
    return found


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
        failed_in = {run_id for run_id in former.failed_in - readable if run_id not in asks}
        trails[case_id] = Trail(
            asks=turning_points([asks[run_id] for run_id in sorted(asks)]),
            failed_in=frozenset(failed_in | {id_ for id_, ask in asks.items() if ask.failed}),
        )
    trails = _with_results_read(connection, runs, trails)
    return {case_id: trail for case_id, trail in trails.items() if trail != old.get(case_id)}


def _overturned(ask: Ask) -> Ask:
    return replace(ask, verdict=Verdict.PASSED, marked=True, overturned=True, proposal=None)


def _with_results_read(
    connection: Connection, runs: store.BoardRuns, trails: Trails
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
        proposals = {
            found.position: replace(proposal, occurrences=(found,))
            for proposal in proposals_for(failed, run_id, asks[0].asked_in, runs.repeats[run_id])
            for found in proposal.occurrences
        }
        for ask in asks:
            case = results[ask.position].case
            test = case.test_digest if case.has_checks else ""
            read[run_id, ask.position] = replace(
                ask, test=test, proposal=proposals.get(ask.position)
            )
    return {
        case_id: replace(trail, asks=tuple(read.get((a.run_id, a.position), a) for a in trail.asks))
        for case_id, trail in trails.items()
    }
