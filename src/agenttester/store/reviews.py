"""Looks up the user's reviews, to apply them to new answers and to inform the graders."""

from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, insert, select

from agenttester.domain.runs.result import Verdict
from agenttester.domain.runs.review import ANSWER_PART, VALUES_PART, Review, ReviewedAnswer
from agenttester.store.codec import decode
from agenttester.store.tables import REVIEWS

_OF_ONE_ANSWER = select(REVIEWS).where(
    REVIEWS.c.answer_digest.between(bindparam("first"), bindparam("last"))
)
_ANY = select(REVIEWS.c.answer_digest).limit(1)


def reviews_for(connection: Connection, digests: Sequence[str]) -> dict[str, Review]:
    """Return the reviews of these answers, by digest.

    An answer marked as failed stays failed under other checks, so that review is copied to its new
    digest. It is never copied to an answer that was checked against other values.
    """
    found = {}
    for digest in digests if digests and connection.scalar(_ANY) else ():
        answer = digest[:ANSWER_PART]
        rows = connection.execute(_OF_ONE_ANSWER, {"first": answer, "last": f"{answer}~"}).all()
        rows = [row for row in rows if row.answer_digest[VALUES_PART] == digest[VALUES_PART]]
        row = next((row for row in rows if row.answer_digest == digest), None)
        if row is None and rows and all(row.verdict == Verdict.FAILED for row in rows):
            row = rows[0]
            connection.execute(insert(REVIEWS), {**row._mapping, "answer_digest": digest})
        if row is not None:
            found[digest] = decode(Review, row.document)
    return found


def reviewed_answers_by_key(connection: Connection) -> dict[str, list[ReviewedAnswer]]:
    """Return all reviewed answers, grouped by `checks_key`, newest first."""
    reviews = [decode(Review, text) for text in connection.scalars(select(REVIEWS.c.document))]
    found: dict[str, list[ReviewedAnswer]] = {}
    for review in sorted(reviews, key=lambda review: -review.run_id):
        for answer in review.answers:
            found.setdefault(review.checks_key, []).append(answer)
    return found
