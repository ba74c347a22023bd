"""Adds findings and report drafts, and turns each entry of the fix list into a finding."""

import json
from collections import defaultdict
from typing import Any

import sqlalchemy as sa
from alembic import op

from agenttester.domain.secrets.masking import masked_text
from agenttester.domain.text import digest_of, one_line

revision = "0005"
down_revision = "0004"

_FIXES = """
    SELECT fixes.document, json_extract(cases.document, '$.priority') FROM fixes
    LEFT JOIN cases ON cases.suite_id = json_extract(fixes.document, '$.suite_id')
    AND cases.id = json_extract(fixes.document, '$.case_id')
    ORDER BY fixes.position
"""
# A queued result belongs to a live run, whose end shows by itself that it has changed.
_ON_RESULTS = """
    CREATE TRIGGER result_changed AFTER UPDATE ON results WHEN NOT OLD.queued BEGIN
    UPDATE runs SET revision = revision + 1 WHERE id = NEW.run_id; END
"""
_ON_REVIEWS = """
    CREATE TRIGGER review_{event} AFTER {event} ON reviews BEGIN
    UPDATE runs SET revision = revision + 1 WHERE id IN (
        SELECT run_id FROM results WHERE answer_digest = {row}.answer_digest
        UNION SELECT json_extract({row}.document, '$.run_id')
    ); END
"""


def upgrade() -> None:
    findings, __ = (
        op.create_table(
            name,
            sa.Column("id", sa.String, primary_key=True),
            sa.Column("document", sa.String, nullable=False),
        )
        for name in ("findings", "report_drafts")
    )
    op.create_table(
        "case_trails",
        sa.Column("board_id", sa.String, primary_key=True),
        sa.Column("case_id", sa.String, primary_key=True),
        sa.Column("document", sa.String, nullable=False),
    )
    op.create_table(
        "trail_stamps",
        sa.Column("board_id", sa.String, primary_key=True),
        sa.Column("stamp", sa.String, nullable=False),
    )
    op.add_column("runs", sa.Column("revision", sa.Integer, nullable=False, server_default="0"))
    op.execute(_ON_RESULTS)
    for event, row in (("insert", "NEW"), ("update", "NEW"), ("delete", "OLD")):
        op.execute(_ON_REVIEWS.format(event=event, row=row))
    op.bulk_insert(findings, _boards())
    op.drop_table("fixes")


def _boards() -> list[dict[str, str]]:
    boards = defaultdict(list)
    for document, priority in op.get_bind().execute(sa.text(_FIXES)):
        fix = json.loads(document)
        boards[fix["suite_id"], fix["agent_id"]].append(_finding(fix, priority))
    return [
        {
            "id": f"{suite}/{agent}",
            "document": json.dumps({"suite_id": suite, "agent_id": agent, "findings": findings}),
        }
        for (suite, agent), findings in boards.items()
    ]


def _finding(fix: dict[str, Any], priority: str | None) -> dict[str, Any]:
    occurrence = {
        "key": fix["case_id"],
        "question": fix["question"],
        "answer": fix["wrong_answer"],
        "expected": fix["right_answer"],
        "right_answer": fix["right_answer"],
        "answer_is_own": True,
        "earlier_turns": fix.get("earlier_turns", []),
        "after_run": fix["after_run"],
        "by_hand": True,
    }
    return {
        "id": digest_of(f"fix/{fix['case_id']}"),
        "title": one_line(masked_text(fix["question"]), 120) or fix["case_id"],
        "severity": "critical" if priority == "P0" else "major",
        "occurrences": [occurrence],
    }
