"""What models have answered when they graded, each under a digest of the request."""

import time
from datetime import datetime

from sqlalchemy import delete, select
from sqlalchemy.dialects.sqlite import insert

from agenttester.store.database import Database
from agenttester.store.tables import MODEL_ANSWERS


def find_answer(database: Database, digest: str) -> str | None:
    with database.reading() as connection:
        return connection.scalar(select(MODEL_ANSWERS.c.document).filter_by(digest=digest))


def keep_answer(database: Database, digest: str, document: str) -> None:
    row = insert(MODEL_ANSWERS).values(digest=digest, answered_at=time.time(), document=document)
    with database.writing() as connection:
        connection.execute(row.on_conflict_do_nothing())


def remove_answers_before(database: Database, moment: datetime) -> None:
    with database.writing() as connection:
        old = MODEL_ANSWERS.c.answered_at < moment.timestamp()
        connection.execute(delete(MODEL_ANSWERS).where(old))
