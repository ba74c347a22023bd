"""A mark is reused only where every check saw the same."""

import json
import sqlite3
import time
from contextlib import closing

import pytest
from alembic.migration import MigrationContext
from alembic.operations import Operations
from alembic.script import ScriptDirectory
from sqlalchemy import NullPool, create_engine

from agenttester.store.schema import MIGRATIONS
from tests.support.fake_agent import Response, completion


@pytest.fixture
def refunds(cli, server):
    """Runs the suite against an agent that refunds this much, where 10 is expected."""

    def run(amount):
        function = {"name": "refund", "arguments": json.dumps({"amount": amount})}
        calls = [{"id": "1", "type": "function", "function": function}]
        server.handler = lambda request: Response(body=completion("Done.", tool_calls=calls))
        return cli("run Shop --agent bot --json").verdicts

    cli.connect(server)
    check = {"tool_call": {"name": "refund", "arguments": {"amount": 10}}}
    cli.add_cases({"id": "c", "steps": [{"say": "Refund me", "checks": [check]}]})
    return run


def test_a_good_mark_covers_no_other_tool_call(cli, refunds):
    assert refunds(11) == ["failed"]
    cli.ok("review 1 c good")
    assert [refunds(11), refunds(99999)] == [["passed"], ["failed"]]


def test_a_good_mark_covers_no_slower_answer(cli, server):
    cli.connect(server)
    cli.add_cases({"id": "c", "steps": [{"say": "Hi", "checks": [{"max_seconds": 0.01}]}]})
    server.handler = lambda request: time.sleep(0.02) or "Hello"
    cli("run Shop --agent bot")
    cli.ok("review 1 c good")
    assert cli("regrade 1 --json").verdicts == ["passed"]
    server.handler = lambda request: time.sleep(0.3) or "Hello"
    assert cli("run Shop --agent bot --json").verdicts == ["failed"]


def test_a_stored_mark_stays_with_its_answer_and_leaves_those_that_it_had_spread_to(
    cli, refunds, tmp_path
):
    for amount in (11, 99999, 11):
        refunds(amount)
    cli.ok("review 1 c good --note Rounded")
    (path,) = tmp_path.rglob("workspace.db")
    with closing(sqlite3.connect(path)) as connection, connection:
        # Revision 0002 gave all three answers one digest.
        for table in ("results", "reviews"):
            connection.execute(f"UPDATE {table} SET answer_digest = 'old'")
    engine = create_engine(f"sqlite:///{path}", poolclass=NullPool)
    with engine.begin() as connection, Operations.context(MigrationContext.configure(connection)):
        ScriptDirectory(MIGRATIONS).get_revision("0003").module.upgrade()
    assert [cli(f"show {run} --json").verdicts for run in (1, 2, 3)] == [
        ["passed"],
        ["failed"],
        ["passed"],
    ]
    assert "Rounded" in cli("show 1").out
    cli.ok("review 1 c clear")
    assert cli("show 3 --json").verdicts == ["failed"]


def test_a_good_mark_covers_no_change_at_the_end_of_a_long_value(cli, server):
    cli.connect(server)
    check = {"json_path": {"path": "order", "equals": "none"}}
    cli.add_cases({"id": "c", "steps": [{"say": "Refund me", "checks": [check]}]})
    order = {"items": ["a mug with a long name"] * 80, "refund": 11}
    server.handler = lambda request: Response(body=completion("Done.") | {"order": order})
    cli("run Shop --agent bot")
    cli.ok("review 1 c good")
    order["refund"] = 99999
    assert cli("run Shop --agent bot --json").verdicts == ["failed"]
