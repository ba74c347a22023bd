"""Adds the links of suites to files, and what was last seen of those files."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_COUNTING = """
    CREATE TRIGGER {table}_{event} AFTER {event} ON {table} BEGIN
    UPDATE links SET edits = edits + 1 WHERE {concerned}; END
"""
_CONCERNED = {"suites": "id = {row}.id", "cases": "id = {row}.suite_id", "helpers": "1"}


def upgrade() -> None:
    op.create_table(
        "links",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("path", sa.String, nullable=False),
        sa.Column("edits", sa.Integer, nullable=False, server_default="0"),
    )
    op.create_table(
        "file_states",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("document", sa.String, nullable=False),
    )
    for table, condition in _CONCERNED.items():
        for event, row in (("insert", "NEW"), ("update", "NEW"), ("delete", "OLD")):
            concerned = condition.format(row=row)
            op.execute(_COUNTING.format(table=table, event=event, concerned=concerned))
