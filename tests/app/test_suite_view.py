"""What a suite's page is told about the runs before."""

import pytest

from agenttester.app.importing import add_questions
from agenttester.app.selection import Selection
from agenttester.app.suite_view import view_of_suite
from agenttester.app.suites import cases_of, default_suite_name
from agenttester.domain.case import Suite
from agenttester.i18n import LANGUAGES, speaking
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
    assert view_of_suite(workspace, suite.id).recent_verdicts == {
        often: ["error", "answered", "answered", "error", "error"],
        once: ["answered"],
        cases_of(workspace, suite.id)[-1].id: [],
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_default_suite_is_known_in_whichever_language_it_was_made(language):
    with speaking(language):
        made = Suite(id="1", name=default_suite_name())
    for reader in LANGUAGES:
        with speaking(reader):
            assert default_suite_name([Suite(id="2", name="Other"), made]) == made.name
