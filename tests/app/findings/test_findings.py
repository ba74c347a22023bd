"""What becomes of findings when runs, cases and edits are taken back."""

from contextlib import closing
from dataclasses import replace

import pytest

from agenttester.app.findings.editing import add_finding, edit_finding, set_right_answer
from agenttester.app.findings.fix_list import export_fix_list, retests
from agenttester.app.findings.listing import list_findings
from agenttester.app.findings.of_run import findings_of_run, fixed_findings
from agenttester.app.runs.runs import delete_run
from agenttester.app.suites.suites import cases_of, create_suite, delete_cases, delete_suite
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.findings.finding import Status
from agenttester.domain.suites.case import Case, Check, Step
from tests.support.fake_agent import Response, completion
from tests.support.running import Driver, connect

WRONG, RIGHT = "A mug costs 9 EUR.", "A mug costs 7 EUR."


def open_count(workspace):
    return sum(each.needs_work for each in list_findings(workspace))


class Mug(Driver):
    """A suite whose one case asks for the price of a mug."""

    def __init__(self, workspace, server):
        super().__init__(workspace)
        self.server, self.agent = server, connect(workspace, server)
        self.suite = create_suite(workspace, "Shop")
        self.expects("7 EUR")

    def expects(self, *points):
        self.saves(Case.asking("What does a mug cost?", points))

    def saves(self, case):
        with self.workspace.edits.making("Save") as editor:
            editor.put_cases(self.suite.id, [replace(case, id="mug")])

    def answers(self, text):
        self.server.handler = lambda request: text
        return self.run(self.suite, self.agent)

    @property
    def first(self):
        return list_findings(self.workspace)[0]

    @property
    def states(self):
        return [each.state for each in list_findings(self.workspace)]


@pytest.fixture
def mug(workspace, server):
    with closing(Mug(workspace, server)) as driver:
        yield driver


def test_a_finding_that_nobody_looked_at_outlives_its_runs(mug, workspace):
    for text, state in ((WRONG, "open"), (RIGHT, "fixed"), (WRONG, "back")):
        delete_run(workspace, mug.answers(text).id)
        with Workspace(workspace.folder) as reopened:
            assert [each.state for each in list_findings(reopened)] == [state]
    assert mug.first.finding.occurrences[0].answer == WRONG
    delete_suite(workspace, mug.suite.id)
    assert mug.states == []
    with workspace.database.reading() as connection:
        assert not connection.exec_driver_sql("SELECT * FROM case_trails").all()


def test_a_later_run_neither_overwrites_an_edit_nor_blocks_its_undo(mug, workspace):
    mug.answers(WRONG)
    proposed = mug.first.finding.title
    edit_finding(workspace, mug.first, title="Dear", status=Status.WONT_FIX)
    run = mug.answers("That mug is 9 EUR.")
    (finding,) = findings_of_run(workspace, run, mug.results(run))
    assert (finding.title, "That mug" in finding.quote) == ("Dear", True)
    assert open_count(workspace) == 0
    workspace.edits.undo()
    assert (mug.first.finding.title, open_count(workspace)) == (proposed, 1)


def test_an_edited_or_deleted_case_fixes_nothing(mug, workspace):
    before = mug.answers(WRONG)
    edit_finding(workspace, mug.first, title="Dear")
    mug.expects("mug")
    after = mug.answers(RIGHT)
    assert (mug.states, mug.first.cases["mug"].state) == (["open"], "edited")
    assert not fixed_findings(workspace, before, mug.results(before), mug.results(after))
    delete_cases(workspace, mug.suite.id, ["mug"])
    assert (mug.states, retests([mug.first])) == (["open"], [])


def test_a_comparison_lists_what_was_fixed_in_the_users_words(mug, workspace):
    before, after = mug.answers(WRONG), mug.answers(RIGHT)
    edit_finding(workspace, mug.first, title="Dear")
    fixed = fixed_findings(workspace, before, mug.results(before), mug.results(after))
    assert [finding.title for finding in fixed] == ["Dear"]
    assert findings_of_run(workspace, after, mug.results(after)) == ()


@pytest.mark.parametrize("by_regrade", [True, False])
def test_a_corrected_test_takes_a_false_finding_away(mug, workspace, by_regrade):
    mug.answers("That mug is 9 EUR.")
    run = mug.answers(WRONG)
    edit_finding(workspace, mug.first, title="Dear")
    mug.expects("9 EUR")
    mug.regrade(run) if by_regrade else mug.answers(WRONG)
    assert mug.states == []


def test_a_wrong_tool_call_needs_no_right_answer(mug, workspace, tmp_path):
    check = Check("tool_call", {"name": "look_up_price"})
    mug.saves(Case(steps=(Step(text="What does a mug cost?", checks=(check,)),)))
    call = {"id": "1", "type": "function", "function": {"name": "refund", "arguments": "{}"}}
    mug.answers(Response(body=completion(RIGHT, tool_calls=[call])))
    export_fix_list([mug.first], tmp_path / "fixes.md")
    assert "price" in (tmp_path / "fixes.md").read_text()
    assert retests([mug.first])[0][2].case_ids == ["mug"]
    with pytest.raises(RefusedError, match="No case has a right answer"):
        export_fix_list([mug.first], tmp_path / "fixes.csv")


def test_a_case_without_checks_is_tested_by_its_right_answer(mug, workspace):
    mug.expects()
    run = mug.answers(WRONG)
    set_right_answer(workspace, add_finding(workspace, run, *mug.results(run)), "mug", RIGHT)
    assert cases_of(workspace, mug.suite.id)[0].steps[0].expected == RIGHT
    for text, state in (("That mug is 9 EUR.", "open"), (RIGHT, "fixed")):
        mug.answers(text)
        assert mug.states == [state]
