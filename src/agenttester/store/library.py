"""Reads and edits what the user writes: suites, cases, agents, models, helpers and settings."""

import time
from collections.abc import Sequence
from functools import lru_cache, partial
from operator import attrgetter

from sqlalchemy import Connection, Table, func, select
from sqlalchemy import case as sql_case
from sqlalchemy.dialects.sqlite import insert

from agenttester.domain.agents.agent import Agent, Model
from agenttester.domain.findings.board import Board
from agenttester.domain.report_draft import ReportDraft, ReportSubject
from agenttester.domain.runs.review import Review
from agenttester.domain.runs.schedule import Schedule
from agenttester.domain.settings import Settings
from agenttester.domain.suites.case import MAX_CASES_IN_SUITE, Case, StepKind, Suite
from agenttester.domain.suites.helper import Helper
from agenttester.domain.suites.link import SuiteState
from agenttester.domain.text import digest_of
from agenttester.store.changes import Changes
from agenttester.store.codec import decode, encode
from agenttester.store.suite_files import SuiteFiles, imported_key
from agenttester.store.tables import (
    AGENTS,
    AUDITS,
    CASES,
    FILE_STATES,
    FINDINGS,
    HELPERS,
    LINKS,
    MODELS,
    REPORT_DRAFTS,
    REVIEWS,
    RUNS,
    SCHEDULES,
    SETTINGS,
    SUITES,
    TEXTS,
    Listed,
)


@lru_cache(maxsize=MAX_CASES_IN_SUITE)
def _kept_case(document: str) -> Case:
    return decode(Case, document)


class Library:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.files = SuiteFiles(connection)

    def settings(self) -> Settings:
        return decode(Settings, self._connection.scalar(select(SETTINGS.c.document)) or "{}")

    def suites(self) -> list[Suite]:
        return [decode(Suite, document) for document in self._documents(SUITES)]

    def agents(self) -> list[Agent]:
        return [decode(Agent, document) for document in self._documents(AGENTS)]

    def models(self) -> list[Model]:
        return [decode(Model, document) for document in self._documents(MODELS)]

    def helpers(self) -> list[Helper]:
        return [decode(Helper, document) for document in self._documents(HELPERS)]

    def boards(self) -> dict[str, Board]:
        rows = self._connection.execute(select(FINDINGS))
        return {id_: decode(Board, document) for id_, document in rows}

    def report_drafts(self, *, orphans: bool = False) -> list[ReportDraft]:
        """Return the drafts, the last changed first. An orphan has lost a run or an audit."""
        documents = self._connection.scalars(select(REPORT_DRAFTS.c.document))
        drafts = [decode(ReportDraft, document) for document in documents]
        if drafts and not orphans:
            runs = set(self._connection.scalars(select(RUNS.c.id)))
            audits = set(self._connection.scalars(select(AUDITS.c.id)))
            drafts = [
                draft
                for draft in drafts
                if runs.issuperset(draft.subject.run_ids)
                and audits.issuperset(draft.subject.audit_ids)
            ]
        return sorted(drafts, key=attrgetter("changed_at"), reverse=True)

    def schedules(self) -> list[Schedule]:
        documents = self._connection.scalars(select(SCHEDULES.c.document))
        return [decode(Schedule, document) for document in documents]

    def case_counts(self) -> dict[str, int]:
        query = select(CASES.c.suite_id, func.count()).group_by(CASES.c.suite_id)
        return dict(self._connection.execute(query).all())

    def cases(self, suite_id: str) -> list[Case]:
        query = select(CASES.c.document).where(CASES.c.suite_id == suite_id)
        documents = self._connection.scalars(query.order_by(CASES.c.position))
        return [decode(Case, document) for document in documents]

    def cases_kept(self, suite_id: str) -> list[Case]:
        """Return the cases and keep them, so that the next reading decodes only what changed."""
        query = select(CASES.c.document).where(CASES.c.suite_id == suite_id)
        return list(map(_kept_case, self._connection.scalars(query.order_by(CASES.c.position))))

    def case(self, suite_id: str, case_id: str) -> Case | None:
        query = select(CASES.c.document).filter_by(suite_id=suite_id, id=case_id)
        document = self._connection.scalar(query)
        return decode(Case, document) if document else None

    def case_titles(self) -> list[tuple[str, str, str]]:
        """Return the suite's id, the id and the title of every case, without decoding the cases."""
        field = partial(func.json_extract, CASES.c.document)
        after_shared = sql_case(
            (field("$.steps[0].kind") == StepKind.USE, field("$.steps[1].text"))
        )
        title = func.coalesce(field("$.name"), after_shared, field("$.steps[0].text"), "")
        query = select(CASES.c.suite_id, CASES.c.id, title)
        return list(self._connection.execute(query.order_by(CASES.c.position)))

    def case_positions(self, suite_id: str) -> dict[str, int]:
        query = select(CASES.c.id, CASES.c.position).where(CASES.c.suite_id == suite_id)
        rows = self._connection.execute(query.order_by(CASES.c.position))
        return dict(rows.all())

    def text(self, digest: str) -> str:
        return self._connection.execute(select(TEXTS.c.text).filter_by(digest=digest)).scalar_one()

    def _documents(self, table: Table[Listed]) -> Sequence[str]:
        return self._connection.scalars(select(table.c.document).order_by(table.c.position)).all()


class Editor(Library):
    """Reads and writes in one transaction. Every write can be undone through `changes`."""

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection)
        self.changes = Changes(connection)

    def put_settings(self, settings: Settings) -> None:
        self.changes.put(SETTINGS, [{"id": "workspace", "document": encode(settings)}])

    def put_suite(self, suite: Suite) -> None:
        self._put_listed(SUITES, suite.id, suite)

    def remove_suite(self, suite_id: str) -> None:
        self.remove_cases(suite_id, list(self.case_positions(suite_id)))
        self.changes.remove(SUITES, [{"id": suite_id}])
        # If it comes back with other cases, as from a backup, none may count as deleted.
        self.files.forget(suite_id)
        self.changes.remove(FILE_STATES, [{"id": key} for key in self.files.imports(suite_id)])

    def put_link(self, suite_id: str, path: str) -> None:
        self.changes.put(LINKS, [{"id": suite_id, "path": path}])

    def remove_link(self, suite_id: str) -> None:
        self.changes.remove(LINKS, [{"id": suite_id}])

    def put_imported(self, suite_id: str, file_name: str, state: SuiteState) -> None:
        row = {"id": imported_key(suite_id, file_name), "document": encode(state)}
        self.changes.put(FILE_STATES, [row])

    def put_agent(self, agent: Agent) -> None:
        self._put_listed(AGENTS, agent.id, agent)

    def remove_agent(self, agent_id: str) -> None:
        self.changes.remove(AGENTS, [{"id": agent_id}])

    def put_model(self, model: Model) -> None:
        self._put_listed(MODELS, model.id, model)

    def remove_model(self, model_id: str) -> None:
        self.changes.remove(MODELS, [{"id": model_id}])

    def put_helper(self, helper: Helper) -> None:
        self._put_listed(HELPERS, helper.id, helper)

    def remove_helper(self, helper_id: str) -> None:
        self.changes.remove(HELPERS, [{"id": helper_id}])

    def put_cases(self, suite_id: str, cases: Sequence[Case]) -> None:
        """Store cases. An existing case keeps its position, and a new one goes to the end."""
        positions = self.case_positions(suite_id)
        end = max(positions.values(), default=-1) + 1
        rows = [
            {
                "suite_id": suite_id,
                "id": case.id,
                "position": positions.get(case.id, end + offset),
                "document": encode(case),
            }
            for offset, case in enumerate(cases)
        ]
        self.changes.put(CASES, rows)

    def update_cases(self, suite_id: str, cases: Sequence[Case]) -> None:
        """Store cases that are in the suite already, without reading the others."""
        rows = [{"suite_id": suite_id, "id": case.id, "document": encode(case)} for case in cases]
        self.changes.put(CASES, rows)

    def order_cases(self, suite_id: str, case_ids: Sequence[str]) -> None:
        rows = [
            {"suite_id": suite_id, "id": case_id, "position": position}
            for position, case_id in enumerate(case_ids)
        ]
        self.changes.put(CASES, rows)

    def remove_cases(self, suite_id: str, case_ids: Sequence[str]) -> None:
        self.changes.remove(CASES, [{"suite_id": suite_id, "id": id_} for id_ in case_ids])

    def name_run(self, run_id: int, name: str) -> None:
        self.changes.put(RUNS, [{"id": run_id, "name": name}])

    def pin_run(self, run_id: int, pinned: bool) -> None:
        self.changes.put(RUNS, [{"id": run_id, "pinned": pinned}])

    def set_baseline(self, suite_id: str, run_id: int | None) -> None:
        marked = select(RUNS.c.id).where(
            RUNS.c.suite_id == suite_id, RUNS.c.baseline_at.is_not(None)
        )
        times: dict[int, float | None] = dict.fromkeys(self._connection.scalars(marked))
        if run_id is not None:
            times[run_id] = time.time()
        self.changes.put(RUNS, [{"id": id_, "baseline_at": at} for id_, at in times.items()])

    def put_board(self, board: Board) -> None:
        self.changes.put(FINDINGS, [{"id": board.id, "document": encode(board)}])

    def put_report_draft(self, draft: ReportDraft) -> None:
        self.changes.put(REPORT_DRAFTS, [{"id": draft.subject.key, "document": encode(draft)}])

    def remove_report_draft(self, subject: ReportSubject) -> None:
        self.changes.remove(REPORT_DRAFTS, [{"id": subject.key}])

    def put_schedule(self, schedule: Schedule) -> None:
        self.changes.put(SCHEDULES, [{"id": schedule.suite_id, "document": encode(schedule)}])

    def remove_schedule(self, suite_id: str) -> None:
        self.changes.remove(SCHEDULES, [{"id": suite_id}])

    def put_review(self, answer_digest: str, review: Review | None) -> None:
        key = {"answer_digest": answer_digest}
        if review is None:
            self.changes.remove(REVIEWS, [key])
        else:
            row = key | {"verdict": review.verdict.value, "document": encode(review)}
            self.changes.put(REVIEWS, [row])

    def keep_text(self, text: str) -> str:
        """Store a text and return its digest. Undo leaves the text, since a run may refer to it."""
        digest = digest_of(text, 32)
        row = insert(TEXTS).values(digest=digest, text=text)
        self._connection.execute(row.on_conflict_do_nothing())
        return digest

    def _put_listed(self, table: Table[Listed], id_: str, value: object) -> None:
        position = self._connection.scalar(select(table.c.position).where(table.c.id == id_))
        if position is None:
            position = (self._connection.scalar(select(func.max(table.c.position))) or 0) + 1
        self.changes.put(table, [{"id": id_, "position": position, "document": encode(value)}])
