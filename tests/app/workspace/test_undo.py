from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from sqlalchemy import select

from agenttester.app.agents.agents import all_agents, delete_agent
from agenttester.app.importing.importing import add_questions
from agenttester.app.runs.runs import delete_run, name_run
from agenttester.app.suites import suites
from agenttester.app.workspace.undo import Edits
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.settings import Settings
from agenttester.domain.suites.case import Case
from agenttester.store.tables import SCHEMA
from tests.support.running import connect, mark, questions


def rows(workspace):
    with workspace.database.reading() as connection:
        # A run's revision only grows, also when a change is undone.
        return {
            table.name: set(
                connection.execute(select(*(c for c in table.c if c.name != "revision")))
            )
            for table in SCHEMA.sorted_tables
        }


def titles(workspace, suite):
    return [case.title for case in suites.cases_of(workspace, suite.id)]


def edit(workspace, server, kind, n):
    """One edit of the kind, on whatever `n` picks out."""
    with workspace.reading() as library:
        present = library.suites()
    suite = present[n % len(present)] if present else questions(workspace, 3)
    cases = suites.cases_of(workspace, suite.id)[n % 2 :: 2]
    ids, renamed = [case.id for case in cases], [replace(case, name=str(n)) for case in cases]
    [
        lambda: suites.create_suite(workspace, f"Suite {n}"),
        lambda: suites.save_suite(workspace, replace(suite, name=f"Suite {n}", pass_mark=n + 1)),
        lambda: suites.delete_suite(workspace, suite.id),
        lambda: add_questions(workspace, suite.id, f"q{n}\nq{n + 1}"),
        lambda: suites.save_cases(workspace, suite.id, renamed, topic="typing"),
        lambda: suites.delete_cases(workspace, suite.id, ids),
        lambda: suites.reorder_cases(workspace, suite.id, ids, None),
        lambda: connect(workspace, server, name=f"Bot {n}"),
        lambda: [delete_agent(workspace, agent) for agent in all_agents(workspace)[:1]],
        lambda: workspace.save_settings(Settings(ask_above_questions=100 + n)),
        lambda: name_run(workspace, 1, f"Run {n}"),
        lambda: mark(workspace, 1, [None, "passed", "failed"][n % 3]),
        workspace.edits.undo,
    ][kind]()


def test_any_edits_undone_give_the_start_and_redone_the_end(workspace, server, driver):
    driver.run(questions(workspace, 4), connect(workspace, server))
    start = rows(workspace)

    @settings(derandomize=True, max_examples=30, deadline=None, suppress_health_check=HealthCheck)
    @given(st.lists(st.tuples(st.integers(0, 12), st.integers(0, 5)), min_size=4, max_size=12))
    def check(steps):
        workspace.edits = Edits(workspace.database)
        for step in steps:
            with suppress(RefusedError):
                edit(workspace, server, *step)
        end = rows(workspace)
        undone = list(iter(workspace.edits.undo, None))
        assert rows(workspace) == start
        assert [workspace.edits.redo() for _ in undone] == undone[::-1]
        assert rows(workspace) == end
        list(iter(workspace.edits.undo, None))

    check()


def test_typing_is_undone_as_one_edit_and_a_new_edit_ends_redo(workspace):
    suite = questions(workspace, 1)
    (case,) = suites.cases_of(workspace, suite.id)
    for name in ("a", "ab", "abc"):
        suites.save_cases(workspace, suite.id, [replace(case, name=name)], topic="name")
    assert (workspace.edits.undo(), titles(workspace, suite)) == ("Edit 1 case", ["q0"])
    suites.create_suite(workspace, "Other")
    assert (workspace.edits.undo_label, workspace.edits.redo_label) == ("New suite", None)


@pytest.mark.parametrize(("before", "order"), [(0, "1302"), (2, "0132"), (None, "0213")])
def test_reordering(workspace, before, order):
    suite = questions(workspace, 4)
    ids = dict(enumerate(case.id for case in suites.cases_of(workspace, suite.id)))
    suites.reorder_cases(workspace, suite.id, {ids[3], ids[1]}, ids.get(before))
    assert titles(workspace, suite) == [f"q{n}" for n in order]


@pytest.mark.parametrize("elsewhere", ["edits a case", "adds a case", "takes the name"])
def test_undo_never_overwrites_what_was_done_elsewhere(workspace, elsewhere):
    suite = questions(workspace, 2)
    case = suites.cases_of(workspace, suite.id)[0]
    with Workspace(workspace.folder) as other:
        if elsewhere == "edits a case":
            suites.save_cases(other, suite.id, [replace(case, name="Theirs")])
        elif elsewhere == "adds a case":
            add_questions(other, suite.id, "Theirs")
        else:
            suites.delete_suite(workspace, suite.id)
            suites.create_suite(other, suite.name.upper())
    before = rows(workspace)
    with pytest.raises(RefusedError, match="cannot be taken back"):
        workspace.edits.undo()
    assert rows(workspace) == before


def test_an_edit_that_cannot_be_undone_does_not_block_earlier_ones(workspace, server, driver):
    run = driver.run(questions(workspace, 1), connect(workspace, server))
    name_run(workspace, run.id, "First")
    delete_run(workspace, run.id)
    with pytest.raises(RefusedError, match="cannot be taken back"):
        workspace.edits.undo()
    assert workspace.edits.undo() == "Connect agent"


def test_a_refused_or_late_edit_changes_nothing(workspace):
    suite = questions(workspace, 1)
    (case,) = suites.cases_of(workspace, suite.id)
    for bad in (Case.asking(" "), Case.asking("Hi", ["|"]), Case.asking("caf\udce9")):
        with pytest.raises(RefusedError):
            suites.save_cases(workspace, suite.id, [replace(bad, id=case.id)])
    assert suites.cases_of(workspace, suite.id) == [case]
    suites.delete_suite(workspace, suite.id)
    suites.save_cases(workspace, suite.id, [case])
    with pytest.raises(RefusedError, match="deleted in the meantime"):
        suites.save_suite(workspace, suite)
    assert not any(rows(workspace).values())
