from dataclasses import replace

import pytest

from agenttester.app.runs.grader_agreement import GraderAgreement, agreement_by_grader
from agenttester.app.runs.reviews import accept_wording, add_key_point
from agenttester.app.runs.runs import all_runs, compare_runs, find_run
from agenttester.app.suites.suites import cases_of, save_suite
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import SharedSteps, key_point
from tests.support.fake_agent import Response
from tests.support.running import connect, mark
from tests.support.scripting import case, step, suite_of

REFUND = case(step("Can I return it?", key_point("refund")))


@pytest.fixture
def ask(workspace, server, driver):
    """Runs the case, and has the agent give this answer."""
    agent = connect(workspace, server)

    def run(answer, one=REFUND):
        server.handler = lambda request: answer
        return driver.run(suite_of(workspace, one), agent)

    return run


def test_an_override_counts_everywhere_and_keeps_the_graders_verdict(workspace, ask, driver):
    runs = [ask("We wire you the cash."), ask("A refund, if you beg.")]
    mark(workspace, runs[0].id, "passed", "Means the same")
    mark(workspace, runs[1].id, "failed")
    assert [run.counts for run in all_runs(workspace)] == [{"failed": 1}, {"passed": 1}]
    assert compare_runs(workspace, *runs).counts == {"regressed": 1}
    past = workspace.history.of_case(runs[0].spec.suite.id, "c0")
    assert [(line.verdict, line.score) for line in past] == [("failed", 0), ("passed", 100)]
    (first,) = driver.results(runs[0])
    assert (first.outcome.verdict, first.review.note) == ("failed", "Means the same")
    assert agreement_by_grader(workspace)["words"] == GraderAgreement(
        wrongly_passed=1, wrongly_failed=1
    )
    workspace.edits.undo()
    assert find_run(workspace, "latest").counts == {"passed": 1}


def test_an_override_is_reused_only_for_the_same_answer_to_the_same_test(workspace, ask):
    mark(workspace, ask("We wire you the cash.").id, "passed")
    assert ask("We wire you  the cash.\n").counts == {"passed": 1}
    assert ask("We wire you no cash.").counts == {"failed": 1}
    stricter = case(step("Can I return it?", key_point("refund"), key_point("30 days")))
    assert ask("We wire you the cash.", stricter).counts == {"failed": 1}
    assert agreement_by_grader(workspace)["words"].total == 1


def test_a_bad_mark_outlasts_new_checks(workspace, ask, driver):
    mark(workspace, ask("A refund in 30 days, you idiot.").id, "failed", "Rude")
    stricter = case(step("Can I return it?", "refund", key_point("30 days")))
    run = ask("A refund in 30 days, you idiot.", stricter)
    assert (run.counts, driver.results(run)[0].review.note) == ({"failed": 1}, "Rude")
    assert ask("A refund in 30 days.", stricter).counts == {"passed": 1}


def test_what_was_never_asked_or_answered_cannot_be_marked_good(workspace, ask):
    with pytest.raises(RefusedError, match="Only a case that was answered"):
        mark(workspace, ask(Response(500)).id, "passed")
    with pytest.raises(RefusedError, match="never asked"):
        mark(workspace, ask("No.", case(*REFUND.steps, step("And then?"))).id, "passed")


def test_an_accepted_wording_passes_this_answer_and_others_that_use_it(workspace, ask, driver):
    run = ask("Sure, we **wire the cash** today.")
    (result,) = driver.results(run)
    with pytest.raises(RefusedError, match="not in the answer"):
        accept_wording(workspace, run, result, 0, "refund", "a voucher")
    with pytest.raises(RefusedError, match="Almost any answer"):
        accept_wording(workspace, run, result, 0, "refund", "we")
    accept_wording(workspace, run, result, 0, "refund", "**wire the cash** ")
    (widened,) = cases_of(workspace, run.spec.suite.id)
    assert widened.steps[0].key_points == ("refund | wire the cash",)
    assert find_run(workspace, run.id).counts == {"passed": 1}
    workspace.edits.undo()
    assert find_run(workspace, run.id).counts == {"failed": 1}
    assert ask("We will wire the cash.", widened).counts == {"passed": 1}


def test_accepting_one_wording_does_not_pass_an_answer_that_lacks_more(workspace, ask, driver):
    run = ask("We wire the cash.", case(step("Hm?", key_point("refund"), key_point("30 days"))))
    accept_wording(workspace, run, driver.results(run)[0], 0, "refund", "wire the cash")
    assert find_run(workspace, run.id).counts == {"failed": 1}


@pytest.mark.parametrize(("words", "cause"), [(" . ", "Select"), ("Refund.", "already")])
def test_selected_words_that_make_no_new_key_point_are_refused(workspace, words, cause):
    suite = suite_of(workspace, REFUND)
    with pytest.raises(RefusedError, match=cause):
        add_key_point(workspace, suite.id, "c0", 0, words)


def test_words_from_one_rows_answer_go_to_the_cases_own_step(workspace, server, driver):
    own = step("{{item}}?", key_point("{{price}}"), key_point("refund"))
    rows = ({"item": "mug", "price": "7"}, {"item": "cap", "price": "9"})
    suite = suite_of(workspace, replace(case(step("In", kind="use"), own), data=rows))
    suite = save_suite(
        workspace, replace(suite, shared_steps=(SharedSteps("In", (step("Hi"),) * 2),))
    )
    server.handler = lambda request: "A mug is seven, and we wire the cash."
    run = driver.run(suite, connect(workspace, server))
    result = driver.results(run)[0]
    with pytest.raises(RefusedError, match="shared steps “In”"):
        add_key_point(workspace, suite.id, result.case.id, 1, "mug")
    with pytest.raises(RefusedError, match="has a variable"):
        accept_wording(workspace, run, result, 2, "7", "A mug is seven")
    accept_wording(workspace, run, result, 2, "refund", "wire the cash")
    add_key_point(workspace, suite.id, result.case.id, 2, "a mug, 7 or 7.50 mugs")
    assert cases_of(workspace, suite.id)[0].steps[1].key_points == (
        *("{{price}}", "refund | wire the cash"),
        "a {{item}}, {{price}} or 7.50 mugs",
    )
