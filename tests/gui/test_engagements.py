"""From a client's Excel sheet to verdicts, on real bots' answers: uv run pytest -m meaning"""

from random import Random

import pytest

from agenttester import paths
from agenttester.formats.tables.writing import xlsx_bytes
from benchmarks.labelled import SHARED
from training.engagements import load

pytestmark = pytest.mark.meaning

HOME = paths.data_folder()  # Read before each test is given an empty one.
FILES = sorted((SHARED / "engagements").glob("*.yaml")) or [
    pytest.param(
        None, marks=pytest.mark.skip(reason="The engagements are not beside the checkout.")
    )
]


@pytest.mark.parametrize("path", FILES, ids=lambda path: path and path.stem)
def test_at_most_three_answers_in_twenty_need_a_person(connected, server, tmp_path, path):
    user, cases, random = connected, load(path).cases, Random(path.stem)
    (paths.data_folder() / "meaning").symlink_to(HOME / "meaning")
    given = {case.question: random.choice(case.answers) for case in cases}
    server.handler = lambda request: given[request.message].text
    rows = [[case.question, *case.expected] for case in cases]
    sheet = tmp_path / "Sheet.xlsx"
    sheet.write_bytes(xlsx_bytes({"Tests": [["Question", "Expected answer"], *rows]}))
    user.drops_file(sheet)
    user.clicks("Import")
    user.clicks("Run 20 cases")
    user.waits_until(lambda: "Finished" in user.sees(), seconds=90)
    verdicts = [result.verdict for result in user.hub.workspace.history.results(1)]
    wrong = {"right": "failed", "wrong": "passed"}
    misgraded = sum(wrong.get(a.label) == v for a, v in zip(given.values(), verdicts, strict=True))
    print(f"{path.stem}: {verdicts.count('undecided')} undecided, {misgraded} misgraded")
    assert verdicts.count("undecided") <= 3
