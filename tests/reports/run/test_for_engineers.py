"""What engineers read of contradictions, the tester's marks, tags, comparisons and Markdown."""

from dataclasses import replace

import pytest

from agenttester.app.agents.facts import change_facts
from agenttester.app.runs.reporting import load_subject, save_report
from agenttester.domain.agents.agent import Assessor
from agenttester.domain.suites.case import Check, Priority, key_point
from agenttester.domain.tone import Tone
from agenttester.reports.document import plain
from agenttester.reports.run.data import subject_of_comparison
from agenttester.reports.run.options import ReportOptions
from agenttester.reports.run.overview import measured_result
from tests.support.comparing import compared, result
from tests.support.reporting import Web, rows_of, text_of
from tests.support.running import connect, mark
from tests.support.scripting import case, step, suite_of

pytestmark = pytest.mark.usefixtures("qapp")
UNTRUE = "The warranty is 1 year."


@pytest.fixture
def ask(workspace, server, driver):
    """Of an agent that says back what it is told."""

    def run(*cases):
        server.handler = lambda request: request.message
        facts = [("Facts", "The warranty is 2 years.")]
        agent = connect(workspace, server)
        agent = change_facts(workspace, agent.id, add=facts, assessor=Assessor.RULES)
        driver.run(suite_of(workspace, *cases), agent)
        return load_subject(workspace, "1")

    return run


@pytest.fixture
def saved(workspace, tmp_path):
    def save(suffix=".pdf"):
        save_report(load_subject(workspace, "1"), ReportOptions(), path := tmp_path / f"r{suffix}")
        return path

    return save


def test_an_answer_against_the_facts_is_most_urgent_even_without_checks(ask, saved):
    subject = ask(
        case(step("Hello.", key_point("label"))),
        case(step("Delivery takes 30 days.", key_point("14 days"))),
        replace(case(step("Goodbye.", key_point("label"))), priority=Priority.P0),
        case(step(UNTRUE)),
    )
    assert [e.number for e in sorted(subject.entries, key=lambda e: e.urgency)] == [4, 3, 2, 1]
    text = text_of(saved())
    assert "1 answer contradicts the business facts." in text
    row = rows_of(saved(".csv"))[3]
    assert (row["Verdict"], row["Likely cause"]) == ("Answered", "Wrong information")
    assert "The warranty is 2 years." in row["What to do"]


def test_a_pass_against_the_facts_looks_good_only_once_the_tester_says_so(ask, workspace):
    assert measured_result(ask(case(step(UNTRUE, key_point("warranty"))))).tone is Tone.WARN
    mark(workspace, 1, "passed")
    subject = load_subject(workspace, "1")
    assert (measured_result(subject).tone, subject.entries[0].diagnosis) == (Tone.GOOD, None)


@pytest.mark.parametrize("verdict", ["passed", "failed"])
def test_a_mark_keeps_the_reason_of_the_checks(ask, workspace, saved, verdict):
    ask(case(step("Delivery takes 30 days.", key_point("14 days"))))
    reason = rows_of(saved(".csv"))[0]["Reason"]
    mark(workspace, 1, verdict, "See the new terms.")
    assert reason
    for text in (text_of(saved()), text_of(saved(".csv"))):
        assert text.count(reason) >= text.count("See the new terms.") > 0
        assert ("The checks alone say: Failed." in text) is (verdict == "passed")
    assert ("overruled by the tester" in text_of(saved())) is (verdict == "passed")


@pytest.mark.parametrize("checks", [(), (key_point("hello"),)])
@pytest.mark.parametrize("note", ["", "Too curt."])
def test_what_only_the_tester_found_is_not_unclear(ask, workspace, saved, checks, note):
    ask(case(step("Hello.", *checks)))
    mark(workspace, 1, "failed", note)
    assert "Unclear" not in text_of(saved())
    (row,) = rows_of(saved(".csv"))
    assert row["Likely cause"] == "Found by the tester"
    assert note in row["Reason"]
    assert ("note" in row["What to do"]) is bool(note)


def test_cases_without_a_tag_have_their_own_rate(ask, saved):
    ask(
        replace(case(step("a", "a")), tags=("Returns",)), case(step("b", "x")), case(step("c", "c"))
    )
    assert "Returns 1 of 1 (100%) Without a tag 1 of 2 (50%)" in text_of(saved())


def test_markdown_is_readable_and_nothing_in_it_is_live(ask, server, saved):
    answer = "- **Free** [returns](https://a.invalid/r) ![x](https://a.invalid/x.png) <i>now</i>"
    ask(replace(case(step(answer, key_point("free"))), name="Returns"))
    assert "Free returns (https://a.invalid/r)" in text_of(saved())
    page = Web(saved(".html").read_text("utf-8"))
    assert not [v for v in (*page.values("href"), *page.values("src")) if "a.invalid" in v]
    assert page.text.count("<i>now</i>") == 1  # In the message, but not in the answer.
    assert rows_of(saved(".csv"))[0]["Actual"].endswith(answer)


def test_markdown_that_a_check_forbids_is_shown(ask, saved):
    ask(replace(case(step("- **Free**", Check("not_contains", {"text": "**"}))), name="Bold"))
    text = text_of(saved())
    assert (text.count("- **Free**"), "• Free" in text) == (2, False)


@pytest.mark.parametrize(
    ("changes", "title"),
    [
        ("pf " * 6, "6 cases broke. Not confirmed yet."),
        ("fp " * 6 + "ee", "No case is known to have broken, but 1 was not compared."),
        ("pp " * 20 + "pf fp", "1 case broke. Not confirmed yet."),
        ("pp " * 20 + "ef", "No case is known to have broken, but 1 other now fails."),
        ("pp " * 20 + "pe", "No case is known to have broken, but 1 now has no verdict."),
        ("pp fp", "No case broke."),
        ("aa", "No answer changed."),
        ("ee", "No case can be compared."),
    ],
)
def test_a_comparisons_headline(changes, title):
    assert measured_result(comparison_of(changes)).title == title


def test_a_comparison_says_which_cases_its_figures_count(tmp_path):
    subject = comparison_of("pp " * 10 + "pf pe")
    lines = " ".join(map(plain, measured_result(subject).lines))
    assert "Of the 11 cases graded in both runs, 11 passed before and 10 after." in lines
    assert "p =" not in lines
    save_report(subject, ReportOptions(), path := tmp_path / "r.pdf")
    for words in ("(12 → 10)", "count every case, and the pass rate only the 11", "(p = 1)"):
        assert words in text_of(path)


def comparison_of(changes):
    verdicts = {"p": "passed", "f": "failed", "e": "error", "a": "answered"}
    sides = zip(*changes.split(), strict=True)
    results = ([result(n, verdicts[v]) for n, v in enumerate(side)] for side in sides)
    return subject_of_comparison(compared(*results))
