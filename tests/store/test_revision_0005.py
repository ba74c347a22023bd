"""Every later version must open this workspace, whose first two runs have been deleted."""

import shutil
from pathlib import Path

from agenttester.app.findings.listing import list_findings
from agenttester.app.reports.drafts import all_drafts
from agenttester.app.workspace.workspace import Workspace
from agenttester.i18n import Message

FIXTURE = Path(__file__).parents[1] / "formats" / "revision-0005" / "workspace.db"


def test_it_keeps_the_edited_finding_its_past_and_the_draft(tmp_path):
    shutil.copy(FIXTURE, tmp_path)
    with Workspace(tmp_path) as old:
        (listed,), (draft,) = list_findings(old), all_drafts(old)
    finding = listed.finding
    assert (listed.state, finding.status, draft.title) == ("back", "reported", "Mug prices")
    assert finding.text == "The price list says 7 EUR."
    assert finding.ticket == "https://tickets.example/12"
    assert isinstance(finding.title, Message)
    assert [each.right_answer for each in finding.occurrences] == ["A mug costs 7 EUR."]
