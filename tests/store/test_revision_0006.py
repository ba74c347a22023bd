"""Every later version must open this workspace, whose suite is in conflict with its file."""

import shutil
from pathlib import Path

from agenttester.app.linking.links import link_state, linked_files
from agenttester.app.linking.syncing import sync
from agenttester.app.workspace.workspace import Workspace

FIXTURES = Path(__file__).parents[1] / "formats" / "revision-0006"


def test_it_keeps_the_link_the_conflict_and_what_was_imported(tmp_path):
    (tmp_path / "work").mkdir()
    shutil.copy(FIXTURES / "workspace.db", tmp_path / "work")
    shutil.copy(FIXTURES / "shop.yaml", tmp_path)
    with Workspace(tmp_path / "work") as old, old.reading() as library:
        (suite_id,) = linked_files(old)
        (conflict,) = link_state(old, suite_id).conflicts
        assert sync(old, suite_id).conflicts == (conflict,)
        assert len(library.files.imported(suite_id, "shop.yaml").cases) == 2
    versions = (conflict.base, conflict.mine, conflict.theirs)
    assert [each.steps[0].key_points[0] for each in versions] == ["7 EUR", "8 EUR", "9 EUR"]
