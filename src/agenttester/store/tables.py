"""The tables. A `document` column holds one domain value as JSON; see codec.py.

They are typed without the ORM, whose import alone would add a tenth to every start.
"""

from sqlalchemy import Column, ForeignKey, Index, MetaData, Named, Table, TypedColumns


class Documents(TypedColumns):
    id: Named[str] = Column(primary_key=True)
    document: Named[str]


class Listed(TypedColumns):
    """Columns of items that are listed in the order in which the user made them."""

    id: Named[str] = Column(primary_key=True)
    position: Named[int]
    document: Named[str]


class _Cases(TypedColumns):
    suite_id: Named[str] = Column(ForeignKey("suites.id"), primary_key=True)
    id: Named[str] = Column(primary_key=True)
    position: Named[int]
    document: Named[str]


class _Links(TypedColumns):
    id: Named[str] = Column(primary_key=True)  # The suite's. A link waits for its deleted suite.
    path: Named[str]
    # Triggers raise it whenever the suite, one of its cases or any helper changes.
    edits: Named[int] = Column(server_default="0")


class _Runs(TypedColumns):
    id: Named[int] = Column(primary_key=True)
    suite_id: Named[str]  # No foreign key: a run outlives its suite.
    name: Named[str]
    status: Named[str]
    reason: Named[str | None]  # As JSON, like a document.
    started_at: Named[float]
    ended_at: Named[float | None]
    imported_at: Named[float | None]
    baseline_at: Named[float | None]  # When it became its suite's baseline.
    pinned: Named[bool] = Column(default=False)
    document: Named[str]
    # Triggers raise it whenever a finished result of the run, or a mark on one, changes.
    revision: Named[int] = Column(server_default="0")


class _Results(TypedColumns):
    run_id: Named[int] = Column(ForeignKey("runs.id", ondelete="CASCADE"), primary_key=True)
    position: Named[int] = Column(primary_key=True)
    case_id: Named[str]
    queued: Named[bool]  # Whether a live run has yet to finish asking this case.
    asking: Named[bool]
    answer_digest: Named[str | None]
    # Copies of the outcome's fields, so that summaries need no JSON.
    verdict: Named[str]
    score: Named[int | None]
    seconds: Named[float | None]
    calls: Named[int]
    cost: Named[float]
    case_document: Named[str]
    document: Named[str]


class _Reviews(TypedColumns):
    answer_digest: Named[str] = Column(primary_key=True)
    verdict: Named[str]
    document: Named[str]


class _CaseTrails(TypedColumns):
    board_id: Named[str] = Column(primary_key=True)
    case_id: Named[str] = Column(primary_key=True)
    document: Named[str]


class _TrailStamps(TypedColumns):
    board_id: Named[str] = Column(primary_key=True)
    stamp: Named[str]  # A digest of the runs that the board's trails were read from.


class _Texts(TypedColumns):
    digest: Named[str] = Column(primary_key=True)
    text: Named[str]


class _ModelAnswers(TypedColumns):
    digest: Named[str] = Column(primary_key=True)  # Of the model and the request.
    answered_at: Named[float]
    document: Named[str]


class _Chats(TypedColumns):
    id: Named[str] = Column(primary_key=True)
    started_at: Named[float]
    document: Named[str]


class _Audits(TypedColumns):
    id: Named[int] = Column(primary_key=True)
    status: Named[str]
    launched: Named[bool]
    pinned: Named[bool]
    plan: Named[str]  # Apart from the document, since the user edits it.
    document: Named[str]


class _Journeys(TypedColumns):
    audit_id: Named[int] = Column(ForeignKey("audits.id", ondelete="CASCADE"), primary_key=True)
    position: Named[int] = Column(primary_key=True)
    document: Named[str]


SCHEMA = MetaData()

SETTINGS = Table("settings", SCHEMA, Documents)
SUITES = Table("suites", SCHEMA, Listed)
AGENTS = Table("agents", SCHEMA, Listed)
MODELS = Table("models", SCHEMA, Listed)
HELPERS = Table("helpers", SCHEMA, Listed)
FINDINGS = Table("findings", SCHEMA, Documents)  # The user's edits, one row for each board.
# What the runs say of findings. It is kept apart from the edits, so that no run blocks an undo.
CASE_TRAILS = Table("case_trails", SCHEMA, _CaseTrails)
TRAIL_STAMPS = Table("trail_stamps", SCHEMA, _TrailStamps)
REPORT_DRAFTS = Table("report_drafts", SCHEMA, Documents)
SCHEDULES = Table("schedules", SCHEMA, Documents)  # Each under its suite's id.
CASES = Table("cases", SCHEMA, _Cases)
LINKS = Table("links", SCHEMA, _Links)
# What was last seen of a suite's files: of the linked one, and of each that was imported.
FILE_STATES = Table("file_states", SCHEMA, Documents)
# Scripts keep the ids of runs and audits, so the id of a deleted one is never used again.
RUNS = Table("runs", SCHEMA, _Runs, sqlite_autoincrement=True)
RESULTS = Table(
    "results",
    SCHEMA,
    _Results,
    Index("results_by_case", "case_id", "run_id"),
    Index("results_by_answer", "answer_digest"),
)
REVIEWS = Table("reviews", SCHEMA, _Reviews)
# A run or an undo may refer to a text, so none is changed, and only screenshots are removed.
SCREENSHOT = "screenshot-"  # Begins a screenshot's name, and is followed by its run's id.
TEXTS = Table("texts", SCHEMA, _Texts)
MODEL_ANSWERS = Table("model_answers", SCHEMA, _ModelAnswers)
CHATS = Table("chats", SCHEMA, _Chats)
# Chat logs of real customers, with personal details redacted.
CONVERSATIONS = Table("conversations", SCHEMA, Documents)
# Accepted and dismissed suggestions stay here too, so that they are never offered again.
SUGGESTIONS = Table("suggestions", SCHEMA, Documents)
AUDITS = Table("audits", SCHEMA, _Audits, sqlite_autoincrement=True)
JOURNEYS = Table("journeys", SCHEMA, _Journeys)
