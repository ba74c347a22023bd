"""The tables. A `document` column holds one domain value as JSON; see codec.py."""

from sqlalchemy import Double, ForeignKey, Index
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column


class Base(DeclarativeBase):
    # SQLAlchemy 2.0 and 2.1 choose different column types for a float.
    type_annotation_map = {float: Double}  # noqa: RUF012


class SettingsRow(Base):
    __tablename__ = "settings"

    id: Mapped[str] = mapped_column(primary_key=True)
    document: Mapped[str]


class ListedRow(Base):
    """Something that the user names, in the order in which it was made."""

    __abstract__ = True

    id: Mapped[str] = mapped_column(primary_key=True)
    position: Mapped[int]
    document: Mapped[str]


class SuiteRow(ListedRow):
    __tablename__ = "suites"


class AgentRow(ListedRow):
    __tablename__ = "agents"


class ModelRow(ListedRow):
    __tablename__ = "models"


class HelperRow(ListedRow):
    __tablename__ = "helpers"


class FixRow(ListedRow):
    __tablename__ = "fixes"


class ScheduleRow(Base):
    __tablename__ = "schedules"

    id: Mapped[str] = mapped_column(primary_key=True)  # The suite's.
    document: Mapped[str]


class CaseRow(Base):
    __tablename__ = "cases"

    suite_id: Mapped[str] = mapped_column(ForeignKey("suites.id"), primary_key=True)
    id: Mapped[str] = mapped_column(primary_key=True)
    position: Mapped[int]
    document: Mapped[str]


class RunRow(Base):
    __tablename__ = "runs"
    # Scripts hold on to run ids, so the id of a deleted run is never given out again.
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    suite_id: Mapped[str]  # No foreign key: a run outlives its suite.
    name: Mapped[str]
    status: Mapped[str]
    reason: Mapped[str | None]
    started_at: Mapped[float]
    ended_at: Mapped[float | None]
    imported_at: Mapped[float | None]
    baseline_at: Mapped[float | None]  # When it became its suite's baseline.
    pinned: Mapped[bool] = mapped_column(default=False)
    document: Mapped[str]


class ResultRow(Base):
    __tablename__ = "results"
    __table_args__ = (
        Index("results_by_case", "case_id", "run_id"),
        Index("results_by_answer", "answer_digest"),
    )

    run_id: Mapped[int] = mapped_column(ForeignKey("runs.id", ondelete="CASCADE"), primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True)
    case_id: Mapped[str]
    queued: Mapped[bool]  # While its run is live: the run has yet to finish asking it.
    asking: Mapped[bool]
    answer_digest: Mapped[str | None]
    # Copies of the outcome's fields, so that summaries need no JSON.
    verdict: Mapped[str]
    score: Mapped[int | None]
    seconds: Mapped[float | None]
    calls: Mapped[int]
    cost: Mapped[float]
    case_document: Mapped[str]
    document: Mapped[str]


class ReviewRow(Base):
    __tablename__ = "reviews"

    answer_digest: Mapped[str] = mapped_column(primary_key=True)
    verdict: Mapped[str]
    document: Mapped[str]


class TextRow(Base):
    """Never changed or removed, since a run or an undo may refer to it."""

    __tablename__ = "texts"

    digest: Mapped[str] = mapped_column(primary_key=True)
    text: Mapped[str]


class ChatRow(Base):
    __tablename__ = "chats"

    id: Mapped[str] = mapped_column(primary_key=True)
    started_at: Mapped[float]
    document: Mapped[str]


class ConversationRow(Base):
    """One that a real customer had, without their personal details."""

    __tablename__ = "conversations"

    id: Mapped[str] = mapped_column(primary_key=True)
    document: Mapped[str]


class SuggestionRow(Base):
    """Also those that were taken or dismissed, so that they never come back."""

    __tablename__ = "suggestions"

    id: Mapped[str] = mapped_column(primary_key=True)
    document: Mapped[str]


class AuditRow(Base):
    __tablename__ = "audits"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    status: Mapped[str]
    launched: Mapped[bool]
    pinned: Mapped[bool]
    plan: Mapped[str]  # Apart from the document, since the user edits it.
    document: Mapped[str]


class JourneyRow(Base):
    __tablename__ = "journeys"

    audit_id: Mapped[int] = mapped_column(
        ForeignKey("audits.id", ondelete="CASCADE"), primary_key=True
    )
    position: Mapped[int] = mapped_column(primary_key=True)
    document: Mapped[str]
