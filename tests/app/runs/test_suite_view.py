"""What a suite's page is told about the runs before."""

from dataclasses import replace

import pytest

from agenttester.app.agents.asking import Control
from agenttester.app.importing.importing import add_questions
from agenttester.app.runs.corrections import case_to_correct, correct, plan_correction
from agenttester.app.runs.selection import Selection
from agenttester.app.runs.suite_view import view_of_suite
from agenttester.app.suites.suites import cases_of, default_suite_name, save_cases
from agenttester.domain.suites.case import Case, Step, Suite
from agenttester.domain.suites.expansion import row_ids
from agenttester.domain.variables import Variable
from agenttester.i18n import LANGUAGES, using_language
from tests.support.fake_agent import Response
from tests.support.running import connect, questions


def test_each_case_has_its_own_last_five_verdicts(workspace, server, driver):
    suite, agent = questions(workspace, 2), connect(workspace, server)
    often, once = (case.id for case in cases_of(workspace, suite.id))
    driver.run(suite, agent)
    for answer in ("Yes", Response(500), "Yes", "Yes", Response(500), Response(500)):
        server.handler = lambda request, answer=answer: answer
        driver.run(suite, agent, selection=Selection(case_ids=[often]))
    add_questions(workspace, suite.id, "never asked")
    past = view_of_suite(workspace, suite.id).recent_verdicts
    assert {case_id: [each.verdict for each in own] for case_id, own in past.items()} == {
        often: ["error", "answered", "answered", "error", "error"],
        once: ["answered"],
        cases_of(workspace, suite.id)[-1].id: [],
    }


def test_verdicts_from_before_an_edit_of_the_steps_are_outdated(workspace, server, driver):
    suite, agent = questions(workspace, 2), connect(workspace, server)
    driver.run(suite, agent)
    asked_anew, tagged = cases_of(workspace, suite.id)
    edits = [replace(asked_anew, steps=(Step(text="other"),)), replace(tagged, tags=("new",))]
    save_cases(workspace, suite.id, edits)
    driver.run(suite, agent)
    past = view_of_suite(workspace, suite.id).recent_verdicts
    assert [[each.outdated for each in past[case.id]] for case in edits] == [
        [True, False],
        [False, False],
    ]


def test_a_data_row_has_its_own_past_and_is_corrected_by_itself(workspace, server, driver):
    def past():
        found = view_of_suite(workspace, suite.id).recent_verdicts
        return [found[id_] for id_ in (case.id, *row_ids(case, suite))]

    suite, agent = questions(workspace, 1), connect(workspace, server)
    rows = ({"item": "mug", "word": "mug"}, {"item": "cap", "word": "hat"})
    (case,) = cases_of(workspace, suite.id)
    case = replace(case, steps=Case.asking("{{who}} {{item}}", ['"{{word}}"']).steps, data=rows)
    save_cases(workspace, suite.id, [case])
    run = driver.run(suite, agent, selection=Selection(variables=(Variable("who", "a"),)))
    assert past() == [[("failed", False)], [("passed", False)], [("failed", False)]]
    assert [each.position for each in workspace.history.of_case(suite.id, case.id)] == [1]

    failed = driver.results(run)[1]
    assert case_to_correct(workspace, run, failed) == case
    case = replace(case, data=(rows[0], {"item": "cap", "word": "cap"}))
    save_cases(workspace, suite.id, [case])
    assert past()[1:] == [[("passed", False)], [("failed", True)]]
    assert not correct(workspace, plan_correction(workspace, run, failed, case), Control())
    assert (past(), cases_of(workspace, suite.id)) == ([[("passed", False)]] * 3, [case])


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_default_suite_is_known_in_whichever_language_it_was_made(language):
    with using_language(language):
        made = Suite(id="1", name=default_suite_name())
    for reader in LANGUAGES:
        with using_language(reader):
            assert default_suite_name([Suite(id="2", name="Other"), made]) == made.name
