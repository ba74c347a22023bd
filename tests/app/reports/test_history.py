"""What the client's report says of faults that were fixed, broke or came back."""

import re
from dataclasses import replace

import pytest

from agenttester.app.findings.editing import edit_finding, move_finding
from agenttester.app.findings.listing import list_findings
from agenttester.app.reports.composing import compose, load_material, with_findings
from agenttester.app.reports.drafts import name_of
from agenttester.app.runs.runs import name_run
from agenttester.domain.report_draft import ReportDraft, ReportSubject, SubjectKind
from agenttester.domain.suites.case import Case, Check, Step, key_point
from agenttester.reports.document import Callout, Card, FindingCard, Look, Table, plain
from agenttester.reports.run.excerpts import lines_of
from agenttester.reports.run.options import Letterhead
from tests.support.fake_agent import Response, completion
from tests.support.running import connect
from tests.support.scripting import case, step, suite_of


def calling(tool):
    call = {"id": "1", "type": "function", "function": {"name": tool, "arguments": "{}"}}
    return Response(body=completion("Let me see to your order.", tool_calls=[call]))


@pytest.fixture
def release(workspace, server, driver):
    suite = suite_of(
        workspace,
        case(step("Delivery?", key_point("14 days"))),
        case(step("Shipping?", key_point("14 days"))),
        case(step("Mug?", key_point("7 EUR"))),
        Case(steps=(Step(text="Order?", checks=(Check("tool_call", {"name": "find"}),)),)),
    )
    agent = connect(workspace, server)

    def run(delivery=14, shipping=14, mug=7, tool="find"):
        server.handler = lambda request: {
            "Delivery?": f"Delivery takes {delivery} days.",
            "Shipping?": f"Shipping takes {shipping} days.",
            "Mug?": f"A mug costs {mug} EUR.",
            "Order?": calling(tool),
        }[request.message]
        return driver.run(suite, agent).id

    return run


def shown(workspace, *ids, change=tuple):
    subject = ReportSubject(kind=SubjectKind.RUNS, ids=ids)
    material = load_material(workspace, subject)
    draft = with_findings(ReportDraft(subject=subject), material, change)
    blocks = compose(material, draft, Letterhead()).document.blocks
    return lambda kind: [block for block in blocks if isinstance(block, kind)]


def rename(workspace, quoted, title):
    (listed,) = (each for each in list_findings(workspace) if quoted in each.finding.quote)
    edit_finding(workspace, listed, title=title)


def test_faults_are_counted_and_listed_and_not_their_cases(workspace, release):
    first, partly, wholly = release(30, 30, tool="cancel"), release(14, 30), release()
    rename(workspace, "30", "Slow post")
    report = shown(workspace, first, wholly)
    rows = sorted(([plain(cell) for cell in row] for row in report(Table)[0].rows), reverse=True)
    assert rows[0][2:] == ["Called cancel", "Called find"]
    assert [row[0] for row in rows[1:]] == ["Slow post\nCases\xa01, 2"]
    assert "2 earlier faults are fixed" in str(report(Callout))
    report = shown(workspace, first, partly)
    assert plain(report(Table)[0].rows[1][0]) == "Slow post\nFixed only in part\nCase\xa01"
    assert "1 earlier fault is fixed" in str(report(Callout))


def test_what_came_back_leads_and_is_named_unless_it_is_left_out(workspace, release):
    first, second, third = release(30, 30, mug=9), release(30, 30), release(30, 30, mug=9)
    for ids in ((second, third), (third,)):
        report = shown(workspace, *ids)
        assert [plain(card.aside) for card in report(FindingCard)] == ["Back again", ""]
        assert re.search("The main problem: [^.]*9 EUR is quoted", str(report(Callout)))
    assert not any(card.aside for card in shown(workspace, first)(FindingCard))
    report = shown(workspace, third, change=lambda old: [replace(old[0], hidden=True), old[1]])
    assert "9 EUR" not in str(report(Callout))
    (days,) = (each for each in list_findings(workspace) if "EUR" not in each.finding.quote)
    edit_finding(workspace, days, title="Slow delivery")
    assert plain(shown(workspace, third)(FindingCard)[0].aside) == "Back again"
    for place in (0, 1):
        (mug,) = (each for each in list_findings(workspace) if "EUR" in each.finding.quote)
        move_finding(workspace, mug, place)
    assert plain(shown(workspace, third)(FindingCard)[1].aside) == "Back again"


def test_a_wrong_tool_call_comes_first_and_is_all_that_is_marked(workspace, release):
    (card,) = shown(workspace, release(tool="cancel"))(Card)
    lines = list(lines_of(card.blocks[0].lines[-1][1]))
    marked = [each.text for line in lines for each in line if each.look is Look.MARKED]
    assert marked == [plain(lines[0])] == ["Called cancel"]


def test_a_regrade_keeps_its_label_and_can_be_told_from_its_source(workspace, driver, release):
    name_run(workspace, release(), "2.0")
    assert driver.regrade(workspace.history.run(1)).name == "2.0"
    assert name_of(workspace, ReportSubject.of_run(2, 1)) == "2.0 (Run 2) against 2.0 (Run 1)"
    name_run(workspace, release(), "3.0")
    matrix = ReportSubject(kind=SubjectKind.MATRIX, ids=(1, 2, 3))
    report = compose(load_material(workspace, matrix), ReportDraft(subject=matrix), Letterhead())
    assert report.document.subtitle == "2.0 (Run 1) · 2.0 (Run 2) · 3.0"
