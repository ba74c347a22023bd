from dataclasses import replace
from xml.etree import ElementTree

import pytest
from openpyxl import load_workbook
from PySide6.QtGui import QFontDatabase

from agenttester.app.importing.sample import install_sample
from agenttester.app.runs.report_summary import NoSummaryError, stored_summary, write_summary
from agenttester.app.runs.reporting import load_subject, save_report
from agenttester.app.workspace.overview import overview_of
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.agents.agent import Price
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.run import Ceiling, RunStatus
from agenttester.domain.suites.case import Check, key_point
from agenttester.domain.tone import Tone
from agenttester.grading.checks.time_check import MaxSeconds
from agenttester.i18n import using_language
from agenttester.reports.document import Card, Figures
from agenttester.reports.run.data import subject_of_comparison, subject_of_run
from agenttester.reports.run.document import report_document
from agenttester.reports.run.options import FORMATS, ReportOptions
from agenttester.reports.run.overview import measured_result
from agenttester.reports.run.problems import suggestion
from agenttester.reports.run.wording import expectation_text
from tests.support.comparing import compared, result
from tests.support.fake_agent import Response
from tests.support.reporting import Web, claims, rendered, rows_of, text_of
from tests.support.running import Driver, connect, mark
from tests.support.scripting import add_model, case, step, suite_of

pytestmark = pytest.mark.usefixtures("qapp")
HOSTILE = "=cmd() <script>alert(1)</script> ![x](http://x.invalid/a.png) **b** \x1b[31m\x07 жирный"


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    """Runs 1 and 2 are the two versions, and run 3 holds the conversations."""
    with Workspace(tmp_path_factory.mktemp("sample")) as workspace:
        install_sample(workspace)
        overview, driver = overview_of(workspace), Driver(workspace)
        suites, agents = list(overview.suites.values()), list(overview.agents.values())
        for suite, agent in ((0, 0), (0, 1), (1, 3)):
            driver.run(suites[suite], agents[agent])
        driver.close()
        yield workspace


@pytest.fixture
def saved(tmp_path):
    def save(subject, suffix=".html", summary=None, **letterhead):
        save_report(subject, ReportOptions(**letterhead), path := tmp_path / f"r{suffix}", summary)
        return path

    return save


def subject_with(results, repeat=1, **fields):
    run = compared(results, results).after
    return subject_of_run(replace(run, spec=replace(run.spec, repeat=repeat), **fields), results)


def test_the_samples_comparison_says_what_broke_and_what_to_do(sample, saved):
    subject = load_subject(sample, "2", "1")
    text = text_of(
        saved(subject, ".pdf", client="Northwind", texts={"remarks": "Hold the release."})
    )
    in_order = (
        "Prepared for Northwind",
        "8 cases broke",
        "Changed between the runs",
        "demonstration agent",
        "Hold the release.",
        "Results by priority and tag",
        "All cases",
        "Restore the hand-off to a person.",
    )
    places = [text.index(words) for words in in_order]
    assert places == sorted(places)
    assert "Можно сначала получить образец?" in text
    if QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese):
        assert "最低多少钱能做" in text.replace(" ", "")


def test_an_aborted_flow_is_told_in_the_reports_language(sample, saved):
    text = text_of(saved(load_subject(sample, "3"), language="de"))
    assert "Reparieren Sie den Ablauf" in text
    assert "The agent aborted" not in text


@pytest.mark.parametrize("runs", [("2",), ("2", "1"), ("3",), ("3", "1")])
def test_every_case_has_a_card_and_every_link_leads_to_one(sample, saved, runs):
    subject = load_subject(sample, *runs)
    anchors = {entry.anchor for entry in (*subject.entries, *subject.removed)}
    html, markdown = (saved(subject, suffix).read_text("utf-8") for suffix in (".html", ".md"))
    for page in (Web(html), rendered(markdown)):
        assert sorted(page.values("id")) == sorted(anchors)
        assert {address[1:] for address in page.values("href")} <= anchors
        assert not page.values("src")


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("de", "Die Antwort nennt „14 days“, die Fakten aber „30 days“."),
        ("ru", "В ответе «14 days», а по фактам — «30 days»."),
        ("zh_CN", "回答说的是“14 days”，但业务事实是“30 days”。"),
    ],
)
def test_a_report_in_another_language_has_the_graders_reasons_in_it(sample, saved, language, words):
    for suffix in (".html", ".xlsx"):
        text = text_of(saved(load_subject(sample, "2", "1"), suffix, language=language))
        assert words in text
        assert [
            w for w in ("The answer", "The agent", "Passed", "Failed", "case") if w in text
        ] == []


@pytest.mark.parametrize("suffix", FORMATS)
def test_hostile_text_stays_harmless_text(saved, suffix):
    before = [result(1, "passed", question=HOSTILE, checks=["passed"])]
    after = [result(1, "failed", HOSTILE + "\ud83d\0\u202e", HOSTILE, ["failed"])]
    path = saved(
        subject_of_comparison(compared(before, after)),
        suffix,
        client=HOSTILE,
        texts={"remarks": HOSTILE},
    )
    text = text_of(path)
    for words in ("=cmd()", "<script>alert(1)</script>", "**b**", "жирный"):
        assert words in text
    assert not set(text) & set("\x1b\x07\0\u202e")
    if suffix == ".csv":
        assert rows_of(path)[0]["Actual"].startswith("'=cmd()")
    if suffix == ".xlsx":
        cells = [cell for sheet in load_workbook(path) for row in sheet for cell in row]
        assert "f" not in {cell.data_type for cell in cells}


@pytest.mark.parametrize("suffix", FORMATS)
def test_a_long_answer_is_whole(saved, suffix):
    answer = " ".join(f"w{n}" for n in range(1000, 1850))
    words = text_of(saved(subject_with([result(1, "answered", answer)]), suffix)).split()
    assert set(answer.split()) <= set(words)


def test_what_was_not_checked_never_reads_as_passed(saved):
    verdicts = ["passed"] * 4 + ["failed", "error", "error", "undecided", "not_run", "answered"]
    subject = subject_with([result(n, v) for n, v in enumerate(verdicts)], status=RunStatus.STOPPED)
    text = text_of(saved(subject))
    assert "4 of 10 cases passed, 1 needs work, 4 have no verdict, 1 was not checked" in text
    assert "graded cases: 4 of 5" in text
    assert "Run 1 did not finish (Stopped)." in text
    assert "2 cases have no verdict (Error). #6, #7" in text
    suite = ElementTree.parse(saved(subject, ".xml")).find("testsuite")
    counts = [suite.get(name) for name in ("tests", "failures", "errors", "skipped")]
    assert counts == ["10", "1", "4", "1"]
    assert [len(suite.findall(f"*/{tag}")) for tag in ("failure", "error", "skipped")] == [1, 4, 1]


@pytest.mark.parametrize("other", ["failed", "error", "undecided", "not_run", "answered"])
def test_only_a_run_that_passed_throughout_looks_good(other):
    assert measured_result(subject_with([result(1, "passed")])).tone is Tone.GOOD
    assert (
        measured_result(subject_with([result(1, "passed"), result(2, other)])).tone is not Tone.GOOD
    )


def test_a_repeated_case_counts_once_and_passes_only_if_it_always_does(saved):
    attempts = [
        (1, "passed"),
        (1, "failed"),
        (2, "passed"),
        (2, "error"),
        (3, "passed"),
        (3, "passed"),
    ]
    subject = subject_with([result(*attempt) for attempt in attempts], repeat=2)
    assert measured_result(subject).title == "1 of 3 cases passed, 1 needs work, 1 has no verdict"
    assert "1 case is flaky" in text_of(saved(subject))
    assert [(row["Verdict"], row["Attempts"]) for row in rows_of(saved(subject, ".csv"))] == [
        ("Failed", "Flaky: 1 of 2 passed"),
        ("Error", "1 of 2 passed"),
        ("Passed", "2 of 2 passed"),
    ]


def test_a_removed_case_does_not_pass_in_the_later_run(saved):
    comparison = compared([result(1, "passed"), result(2, "passed")], [result(2, "failed")])
    subject = subject_of_comparison(comparison)
    rows = rows_of(saved(subject, ".csv"))
    assert [(r["Change"], r["Verdict before"], r["Verdict"]) for r in rows] == [
        ("Broke", "Passed", "Failed"),
        ("Removed", "Passed", ""),
    ]
    assert len(ElementTree.parse(saved(subject, ".xml")).findall("*/testcase")) == 1


def test_a_renamed_sample_agent_is_still_called_a_sample(saved):
    results = [result(1, "passed")]
    subject = subject_of_run(compared(results, results, sample_version=1).after, results)
    for suffix in FORMATS:
        assert "Bot (sample agent)" in text_of(saved(subject, suffix))


def test_a_limit_on_cards_keeps_the_failures():
    subject = subject_with([result(n, "failed" if n == 9 else "passed") for n in range(10)])
    blocks = report_document(subject, ReportOptions(), most_cases=3).blocks
    assert [b.anchor for b in blocks if isinstance(b, Card)] == ["case-10", "case-1", "case-2"]


def test_suggestions_name_what_each_case_lacks(workspace, server, driver, saved):
    server.handler = lambda r: Response(status=500) if r.message == "down" else r.message
    suite = suite_of(
        workspace,
        case(step("Delivery takes 30 days.", key_point("14 days | two weeks"))),
        case(step("Returns are free.", key_point("free"), key_point("label"))),
        case(step("A refund is guaranteed.", Check("not_contains", {"text": "guaranteed"}))),
        case(step("down"), step("never sent", "thanks")),
    )
    subject = load_subject(workspace, str(driver.run(suite, connect(workspace, server)).id))
    assert list(map(suggestion, subject.entries)) == [
        "Correct the agent's source, so that the answer says “14 days”.",
        "Make sure that the answer includes “label”.",
        "Keep the agent from saying “guaranteed”.",
        "",
    ]
    text = text_of(saved(subject, language="de"))
    assert "Der Server ist ausgefallen (HTTP 500). Der Fehler liegt beim Server." in text
    assert "Nicht erreicht: never sent" in text


class TestSummary:
    @pytest.fixture
    def subject(self, workspace, server, driver):
        suite = suite_of(workspace, case(step("a", "b")), case(step("c", "c")))
        return load_subject(workspace, str(driver.run(suite, connect(workspace, server)).id))

    def test_claims_must_cite_real_cases_and_are_paid_for_once(
        self, workspace, subject, model_server, saved
    ):
        said = claims(("Real.", [1, 77]), ("Made up.", [77]), ("Unfounded.", []), (" ", [2]))
        model_server.handler = lambda request: said
        model = add_model(workspace, model_server)
        summary = write_summary(workspace, subject, "en", model)
        assert [(claim.text, claim.cases) for claim in summary.claims] == [("Real.", (1,))]
        assert write_summary(workspace, load_subject(workspace, "1"), "en", model) == summary
        assert len(model_server.requests) == 1
        assert 'Real. <a href="#case-1">' in saved(subject, summary=summary).read_text("utf-8")
        assert stored_summary(workspace, subject, "de") is None
        mark(workspace, 1, "passed")
        assert stored_summary(workspace, load_subject(workspace, "1"), "en") is None

    def test_one_that_cites_nothing_is_asked_for_once_more(self, workspace, subject, model_server):
        model_server.handler = lambda request: claims(("Made up.", [0]))
        with pytest.raises(NoSummaryError, match="cites a case"):
            write_summary(workspace, subject, "en", add_model(workspace, model_server))
        assert (len(model_server.requests), stored_summary(workspace, subject, "en")) == (2, None)

    @pytest.mark.parametrize("ceiling", [Ceiling(max_calls=0), Ceiling(max_cost=0.5)])
    def test_the_ceiling_holds(self, workspace, subject, model_server, ceiling):
        model = add_model(workspace, model_server, price=Price(per_call=1))
        with pytest.raises(NoSummaryError, match="ceiling"):
            write_summary(workspace, subject, "en", model, ceiling)
        assert not model_server.requests

    def test_a_second_request_meanwhile_is_refused(self, workspace, subject, model_server):
        model, refusals = add_model(workspace, model_server), []

        def answer(request):
            with pytest.raises(RefusedError) as refusal:
                write_summary(workspace, subject, "en", model)
            refusals.append(str(refusal.value))
            return claims(("Real.", [1]))

        model_server.handler = answer
        write_summary(workspace, subject, "en", model)
        assert refusals == ["This summary is being written already. Wait for it."]


def test_a_comparisons_figures_count_the_cases_without_a_verdict():
    before = [result(n, "passed") for n in range(4)]
    after = [before[0], *(result(n, "error") for n in (1, 2, 3))]
    blocks = report_document(subject_of_comparison(compared(before, after)), ReportOptions()).blocks
    figures = {f.label: f.value for b in blocks if isinstance(b, Figures) for f in b.items}
    assert (figures["Pass rate of 1 compared case"], figures["Cases without a verdict"]) == (
        "100% → 100%",
        "3",
    )


def test_a_long_answer_gets_the_wider_column():
    comparison = compared([result(1, "passed")], [result(1, "passed", "word " * 200)])
    blocks = report_document(subject_of_comparison(comparison), ReportOptions()).blocks
    card = next(block for block in blocks if isinstance(block, Card))
    assert [column.weight for column in card.blocks[0].columns] == [1, 1, 2]


def test_a_report_in_another_language_words_checks_on_time_in_it():
    stored = MaxSeconds(seconds=5).describe()
    with using_language("de"):
        assert "at most" not in expectation_text("max_seconds", stored)
        assert expectation_text("contains", "at most 5 s").endswith(": at most 5 s")
