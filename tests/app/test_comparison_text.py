from itertools import product

import pytest

from agenttester.app.comparison_text import pair_note, summarise
from agenttester.domain.agent import HandoffRule
from agenttester.domain.result import Verdict
from tests.support.comparing import compared, result


def summary_of(*changes):
    """Each change is a verdict before and one after; None leaves the case out of that run."""
    sides = ([result(n, c[side]) for n, c in enumerate(changes) if c[side]] for side in (0, 1))
    return summarise(compared(*sides))


@pytest.mark.parametrize(
    ("changes", "headline", "mood"),
    [
        ([("passed", "failed")] * 6, "Worse, and unlikely to be chance", "bad"),
        ([("failed", "passed")] * 6, "Better, and unlikely to be chance", "good"),
        ([("failed", "passed")] * 20 + [("passed", "failed")], "1 case broke", "bad"),
        ([("passed", "error")], "1 case that had passed now has no verdict", "unclear"),
        ([("answered", "error")], "1 case that had an answer now has none", "unclear"),
        ([("error", "error")], "These runs have no case that can be compared", "unclear"),
        ([("failed", "failed")], "No change in the cases that could be compared", "neutral"),
    ],
)
def test_the_headline(changes, headline, mood):
    summary = summary_of(*changes)
    assert (summary.headline, summary.mood) == (headline, mood)


def test_no_number_of_fixes_hides_a_case_that_got_worse():
    failing, silent = ("failed", "flow_aborted"), ("error", "interrupted", "not_run")
    for was, now in product([None, *Verdict], Verdict):
        worse = (
            (was == "passed" and now != "passed")
            or (now in failing and was not in failing)
            or (now in silent and was not in (None, *silent))
        )
        summary = summary_of((was, now), *[("failed", "passed")] * 8)
        assert (summary.mood == "good") != worse, (was, now)


def test_the_figures_name_their_base_and_what_was_left_out():
    changes = [("passed", "failed"), ("passed", "passed"), ("passed", "error"), ("failed", None)]
    assert summary_of(*changes, (None, "passed")).figures == (
        "1 broke, 0 fixed. Chance cannot be ruled out (p = 1). Passed: 2 of 2 → 1 of 2. "
        "1 case could not be compared. 1 case is only in the second run. "
        "1 case is only in the first run. Median answer time: 1.0 s → 1.0 s."
    )


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({}, "were the same"),
        ({"instructions": "Be brief."}, ": the agent's instructions."),
        ({"settings": {"model": "large"}}, ": the model."),
        ({"handoff": HandoffRule(phrases=("a colleague",))}, ": the agent's settings."),
        ({"pass_mark": 50}, ": the pass mark."),
    ],
)
def test_what_changed_between_the_runs_is_named(change, words):
    assert words in summarise(compared([], [], **change)).differences


@pytest.mark.parametrize(
    ("after", "note"),
    [
        (result("a", "passed", checks=["failed", "passed"]), "only because the pass mark"),
        (result("a", "failed", checks=["failed", "failed"]), "Lost: point 0"),
        (result("a", "passed", question="Hey"), "edited"),
        (result("a", "error"), "Error"),
    ],
)
def test_a_pair_says_what_happened(after, note):
    before = result("a", "failed", checks=["passed", "failed"])
    assert note in pair_note(compared([before], [after], pass_mark=50).pairs[0])
