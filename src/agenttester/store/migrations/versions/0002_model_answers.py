"""A table for what models have answered, so that no request is paid for twice."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "model_answers",
        sa.Column("digest", sa.String, primary_key=True),
        sa.Column("answered_at", sa.Double, nullable=False),
        sa.Column("document", sa.String, nullable=False),
    )
