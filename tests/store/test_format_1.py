"""Every later version must open this workspace. Never make it anew: add a migration."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from agenttester.app.agents.chats import earlier_chats
from agenttester.app.agents.facts import texts_of
from agenttester.app.audits.audits import all_audits
from agenttester.app.chat_logs.conversations import all_conversations
from agenttester.app.findings.listing import list_findings
from agenttester.app.runs.runs import load_comparison
from agenttester.app.suites.suggestions import offer_for
from agenttester.app.suites.suites import validate_case
from agenttester.app.workspace.workspace import Workspace
from agenttester.clients.registry import validate_agent
from agenttester.store.tables import SCHEMA
from tests.support.buyers import DELIVERY, PRICE

FIXTURE = Path(__file__).parents[1] / "formats" / "format-1" / "workspace.db"


@pytest.fixture
def old(tmp_path):
    shutil.copy(FIXTURE, tmp_path)
    with Workspace(tmp_path) as workspace:
        yield workspace


def test_none_of_its_tables_is_empty():
    with closing(sqlite3.connect(f"{FIXTURE.as_uri()}?immutable=1", uri=True)) as file:
        tables = [name for (name,) in file.execute("SELECT tbl_name FROM sqlite_master")]
        for name in tables:
            assert file.execute(f"SELECT 1 FROM {name}").fetchone(), name


def test_it_gets_todays_tables(old):
    with old.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SCHEMA) == []


def test_its_suites_agents_and_settings(old):
    with old.reading() as library:
        cases = {suite.name: library.cases(suite.id) for suite in library.suites()}
        (agent,), (model,), (weekly,) = library.agents(), library.models(), library.schedules()
        assert [helper.name for helper in library.helpers()] == ["Greeting", "Polite", "Short"]
    steps = {name: [len(case.steps) for case in some] for name, some in cases.items()}
    assert steps == {"Orders": [1, 4], "Shop": [1, 1, 2]}
    for case in (*cases["Orders"], *cases["Shop"]):
        validate_case(case)
    assert (validate_agent(agent).name, list(agent.secrets)) == ("Staging", ["key"])
    assert (model.name, weekly.ceiling.max_calls, old.settings().currency) == ("Thinker", 10, "€")
    ((title, facts),) = texts_of(old, agent)
    assert (title, "4.90 EUR" in facts) == ("FAQ", True)
    offer = offer_for(old, agent.id)
    assert (bool(offer.suggestions), len(offer.closed), offer.outdated) == (True, 1, False)


def test_its_runs_reviews_and_fixes(old):
    before, after = (list(old.history.results(run_id)) for run_id in (1, 2))
    assert [result.verdict for result in before] == ["failed", "passed", "passed"]
    assert [result.verdict for result in after] == ["passed", "error", "passed"]
    assert before[0].review.note == "It must name the price."
    assert [turn.reply.text for turn in before[2].outcome.turns] == [DELIVERY] * 2
    assert (old.history.baseline().name, old.history.run(1).cost) == ("Before", 1.0)
    assert load_comparison(old, "baseline", "latest").after.name == "After"
    (listed,) = (each for each in list_findings(old) if not each.audit_id)
    (fix,) = listed.finding.occurrences
    assert (fix.question, fix.answer) == (before[0].case.title, before[0].outcome.answer)
    assert (fix.right_answer, listed.state, listed.askable) == (
        "A mug costs 7.50 EUR.",
        "fixed",
        True,
    )


def test_its_audit_chats_and_conversations(old):
    (audit,), (chat,) = all_audits(old), earlier_chats(old)
    assert (audit.status, len(audit.plan.segments)) == ("finished", 3)
    assert [j.quote(finding) for j in audit.journeys for finding in j.problems] == [PRICE] * 12
    assert [(turn.said, turn.reply.text) for turn in chat.turns] == [("Do you deliver?", DELIVERY)]
    assert len(conversations := all_conversations(old)) == 6
    assert "And to Norway?" in repr(conversations)


def test_its_suites_move_from_words_to_auto_and_its_runs_stay_as_they_were_graded(old):
    with old.reading() as library:
        assert "auto" in {suite.grader for suite in library.suites()}
        assert "words" not in {suite.grader for suite in library.suites()}
    assert {run.spec.suite.grader for run in old.history.runs()} == {"words"}
