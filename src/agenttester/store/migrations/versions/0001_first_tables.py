"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "settings",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("document", sa.String, nullable=False),
    )
    for name in ("suites", "agents", "models", "helpers", "fixes"):
        op.create_table(
            name,
            sa.Column("id", sa.String, primary_key=True),
            sa.Column("position", sa.Integer, nullable=False),
            sa.Column("document", sa.String, nullable=False),
        )
    op.create_table(
        "cases",
        sa.Column("suite_id", sa.String, sa.ForeignKey("suites.id"), primary_key=True),
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("document", sa.String, nullable=False),
    )
    op.create_table(
        "runs",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("suite_id", sa.String, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("reason", sa.String),
        sa.Column("started_at", sa.Double, nullable=False),
        sa.Column("ended_at", sa.Double),
        sa.Column("imported_at", sa.Double),
        sa.Column("baseline_at", sa.Double),
        sa.Column("pinned", sa.Boolean, nullable=False),
        sa.Column("document", sa.String, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "results",
        sa.Column(
            "run_id", sa.Integer, sa.ForeignKey("runs.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("case_id", sa.String, nullable=False),
        sa.Column("queued", sa.Boolean, nullable=False),
        sa.Column("asking", sa.Boolean, nullable=False),
        sa.Column("answer_digest", sa.String),
        sa.Column("verdict", sa.String, nullable=False),
        sa.Column("score", sa.Integer),
        sa.Column("seconds", sa.Double),
        sa.Column("calls", sa.Integer, nullable=False),
        sa.Column("cost", sa.Double, nullable=False),
        sa.Column("case_document", sa.String, nullable=False),
        sa.Column("document", sa.String, nullable=False),
    )
    op.create_index("results_by_case", "results", ["case_id", "run_id"])
    op.create_index("results_by_answer", "results", ["answer_digest"])
    op.create_table(
        "reviews",
        sa.Column("answer_digest", sa.String, primary_key=True),
        sa.Column("verdict", sa.String, nullable=False),
        sa.Column("document", sa.String, nullable=False),
    )
    op.create_table(
        "chats",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("started_at", sa.Double, nullable=False),
        sa.Column("document", sa.String, nullable=False),
    )
    for name in ("conversations", "suggestions", "schedules"):
        op.create_table(
            name,
            sa.Column("id", sa.String, primary_key=True),
            sa.Column("document", sa.String, nullable=False),
        )
    op.create_table(
        "texts",
        sa.Column("digest", sa.String, primary_key=True),
        sa.Column("text", sa.String, nullable=False),
    )
    op.create_table(
        "audits",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("launched", sa.Boolean, nullable=False),
        sa.Column("pinned", sa.Boolean, nullable=False),
        sa.Column("plan", sa.String, nullable=False),
        sa.Column("document", sa.String, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "journeys",
        sa.Column(
            "audit_id", sa.Integer, sa.ForeignKey("audits.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("document", sa.String, nullable=False),
    )
