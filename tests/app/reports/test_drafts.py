from dataclasses import replace

import pytest

from agenttester.app.reports.composing import compose, export, load_material, with_findings
from agenttester.app.reports.drafts import all_drafts, delete_draft, edit_draft, open_draft
from agenttester.app.runs.retention import KeepReason, expiries
from agenttester.app.runs.runs import all_runs, delete_run, name_run
from agenttester.domain.report_draft import ReportDraft, ReportSubject, TextKey
from agenttester.domain.settings import Settings
from agenttester.domain.suites.case import key_point
from agenttester.reports.document import Figures, FindingCard
from agenttester.reports.run.options import Letterhead
from tests.support.reporting import text_of
from tests.support.running import connect, mark
from tests.support.scripting import case, step, suite_of

FIRST = ReportSubject.of_run(1)


@pytest.fixture
def shop(workspace, server, driver):
    """Run 1 fails both cases, and its draft has a recommendation and a reworded finding."""
    server.handler = lambda request: request.message
    suite = suite_of(
        workspace,
        case(step("Delivery takes 30 days.", key_point("14 days"))),
        case(step("A mug costs $9.", key_point("$7"))),
    )
    agent = connect(workspace, server)
    driver.run(suite, agent)
    material = load_material(workspace, FIRST)

    def reworded(findings):
        return [replace(f, title="Slow post") if "30" in f.quote else f for f in findings]

    def change(draft):
        draft = draft.with_text(TextKey.RECOMMENDATION, "Wait", material.basis)
        return with_findings(draft, material, reworded)

    edit_draft(workspace, FIRST, "Edit", change)
    return suite, agent


def report_on(workspace, subject):
    return compose(load_material(workspace, subject), open_draft(workspace, subject), Letterhead())


def blocks(report, kind):
    return [block for block in report.document.blocks if isinstance(block, kind)]


def titles(report):
    return [card.title for card in blocks(report, FindingCard)]


def test_a_review_lifts_the_blame_and_keeps_the_text(workspace, shop, tmp_path):
    mark(workspace, 1, "passed", "The tool is mistaken.")
    report = report_on(workspace, FIRST)
    assert (len(titles(report)), [f.title for f in report.lapsed]) == (1, ["Slow post"])
    material, draft = load_material(workspace, FIRST), open_draft(workspace, FIRST)
    for suffix in (".html", ".xlsx", ".csv"):
        notes = export(material, draft, Letterhead(), path := tmp_path / f"r{suffix}")
        assert any("figures have changed" in note for note in notes)
        for words in ("Slow post", "tester", "mistaken", "checks alone", "Score", "Words"):
            assert words not in text_of(path)
    assert "A person checked 1 of the 2 verdicts" in text_of(tmp_path / "r.html")
    mark(workspace, 1, None)
    assert "Slow post" in titles(report_on(workspace, FIRST))


def test_edits_reach_a_regrade_and_no_other_report(workspace, driver, shop):
    name_run(workspace, 1, "Release 2")
    driver.regrade(workspace.history.run(1))
    driver.run(*shop)
    for other in (ReportSubject.of_run(3), ReportSubject.of_run(3, 1)):
        assert open_draft(workspace, other) == ReportDraft(subject=other)
    regraded = ReportSubject.of_run(2)
    assert report_on(workspace, regraded).document.title.endswith(", Release 2")
    edit_draft(workspace, regraded, "Edit", lambda draft: draft.with_text(TextKey.TITLE, "Second"))
    assert TextKey.TITLE not in open_draft(workspace, FIRST).texts
    delete_run(workspace, 1)
    assert "Slow post" in titles(report_on(workspace, regraded))
    assert [(each.name, each.title) for each in all_drafts(workspace)] == [("Release 2", "Second")]


def test_leaving_findings_out_changes_no_figure(workspace, shop):
    before, material = report_on(workspace, FIRST), load_material(workspace, FIRST)

    def hide(draft):
        return with_findings(draft, material, lambda now: [replace(f, hidden=True) for f in now])

    edit_draft(workspace, FIRST, "Hide", hide)
    after = report_on(workspace, FIRST)
    assert (titles(after), blocks(after, Figures)) == ([], blocks(before, Figures))
    workspace.edits.undo()
    assert report_on(workspace, FIRST) == before


def test_a_draft_keeps_its_run(workspace, driver, shop):
    driver.run(*shop)
    with workspace.edits.making("Keep") as editor:
        editor.put_settings(Settings(keep_runs_days=30))
    assert expiries(workspace, all_runs(workspace))[1] is KeepReason.REPORTED
    delete_draft(workspace, FIRST)
    assert not isinstance(expiries(workspace, all_runs(workspace))[1], KeepReason)
