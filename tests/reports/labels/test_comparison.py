from dataclasses import replace
from itertools import product

import pytest

from agenttester.domain.agents.agent import HandoffRule
from agenttester.domain.agents.reply import Event, EventType
from agenttester.domain.runs.attempts import Attempts
from agenttester.domain.runs.comparison import Change
from agenttester.domain.runs.matrix import MatrixRow
from agenttester.domain.runs.result import Verdict
from agenttester.domain.suites.case import Priority
from agenttester.reports.labels.comparison import confirmation_label, pair_note, summarise
from tests.support.comparing import compared, result

BROKE, FIXED, KEPT = ("passed", "failed"), ("failed", "passed"), ("passed", "passed")


def summary_of(*changes):
    """Each change is a verdict before and one after; None leaves the case out of that run."""
    sides = ([result(n, c[side]) for n, c in enumerate(changes) if c[side]] for side in (0, 1))
    return summarise(compared(*sides))


@pytest.mark.parametrize(
    ("changes", "headline", "mood"),
    [
        ([BROKE] * 6, "6 cases broke. Not confirmed yet. Pass rate 100% → 0%.", "bad"),
        ([FIXED] * 6, "No case broke. 6 were fixed. Pass rate 0% → 100%.", "good"),
        (
            [FIXED] * 19 + [BROKE],
            "1 case broke. Not confirmed yet. 19 were fixed. Pass rate 5% → 95%.",
            "bad",
        ),
        ([KEPT] * 20, "No case broke. Pass rate 100% → 100%.", "neutral"),
        ([("answered", "answered")] * 30, "No answer changed.", "neutral"),
        (
            [KEPT] * 20 + [("passed", "error"), ("answered", "error")],
            "No case is known to have broken, but 2 now have no verdict. Pass rate 100% → 100%.",
            "unclear",
        ),
        (
            [FIXED] * 6 + [("passed", None)] * 30,
            "No case is known to have broken, but 30 were not compared. 6 were fixed. "
            "Pass rate 0% → 100%.",
            "unclear",
        ),
        (
            [KEPT] * 10 + [("error", "error")] * 30,
            "No case is known to have broken, but 30 were not compared. Pass rate 100% → 100%.",
            "neutral",
        ),
        ([("error", "error")], "No case can be compared.", "unclear"),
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
        "Some results are missing, so it is still open whether the agent is better or worse "
        "overall. Passed: 2 of 2 (100%, likely 34%–100%) → 1 of 2 (50%, likely 9%–91%). "
        "Chance cannot be ruled out (p = 1), nor can a real change. "
        "1 case without a comparable verdict is left out. 1 case is only in the second run. "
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


def test_a_broken_p0_case_is_called_out_whatever_p_is():
    def urgent(verdict):
        plain = result("urgent", verdict)
        return replace(plain, case=replace(plain.case, priority=Priority.P0))

    before = [urgent("passed"), *(result(n, "failed") for n in range(20))]
    after = [urgent("failed"), *(result(n, "passed") for n in range(20))]
    summary = summarise(compared(before, after))
    assert summary.headline.startswith("1 P0 case broke.")
    assert summary.mood == "bad"


@pytest.mark.parametrize(
    ("was", "now", "confirmed", "label"),
    [
        ("p", "f", None, "Not asked again"),
        ("ppp", "f", None, "Not asked again"),
        ("ppp", "fee", None, "Not asked again"),
        ("ppp", "fff", True, "3 of 3 times"),
        ("ppppp", "fffpf", True, "4 of 5 times"),
        ("ppp", "pfp", False, "No, 1 of 3 times"),
        ("pp", "pf", False, "No, 1 of 2 times"),
        ("pff", "fff", False, "No, it was flaky before"),
        ("fff", "ppp", True, "3 of 3 times"),
        ("ppf", "ppp", False, "No, it was flaky before"),
    ],
)
def test_what_repeats_bear_out(was, now, confirmed, label):
    verdicts = {"p": "passed", "f": "failed", "e": "error"}
    [pair] = compared(*([result("a", verdicts[v]) for v in side] for side in (was, now))).pairs
    assert (pair.confirmed, confirmation_label(pair)[0]) == (confirmed, label)


@pytest.mark.parametrize(
    ("broke", "fixed", "repeats", "significant"),
    [(27, 18, 2, True), (27, 18, 1, False), (4, 4, 5, True), (2, 2, 3, True), (1, 1, 3, False)],
)
def test_steady_breaks_are_tested_whatever_was_fixed(broke, fixed, repeats, significant):
    changes = list(enumerate([BROKE] * broke + [FIXED] * fixed + [KEPT] * 10)) * repeats
    comparison = compared(*([result(n, c[side]) for n, c in changes] for side in (0, 1)))
    assert (comparison.breaks_are_significant, comparison.significant) == (significant, False)
    assert ("cannot be ruled out" in summarise(comparison).figures) == (repeats == 1)


@pytest.mark.parametrize(
    ("was", "now", "words"),
    [
        ("passed", "error", "1 now has no verdict"),
        ("error", "failed", "1 other now fails"),
        ("passed", None, "1 was not compared"),
    ],
)
def test_a_p0_case_outside_the_test_is_called_out_too(was, now, words):
    def side(verdict):
        plain = [result("urgent", verdict)] if verdict else []
        urgent = [replace(r, case=replace(r.case, priority=Priority.P0)) for r in plain]
        return [*urgent, *(result(n, "passed") for n in range(20))]

    headline = summarise(compared(side(was), side(now))).headline
    assert f"{words} (1 of top priority, P0)" in headline


def test_a_few_graded_cases_do_not_hide_many_changed_answers():
    def side(verdict, answer):
        graded = [result(n, "passed" if n else verdict) for n in range(10)]
        return [*graded, *(result(f"plain {n}", "answered", answer) for n in range(50))]

    headline = summarise(compared(side("failed", "$5"), side("passed", "$9"))).headline
    assert headline.startswith("No case broke. 1 was fixed, 50 other answers changed.")


@pytest.mark.parametrize(("kept", "ending"), [("$5", ""), ("$9", " 1 other answer changed.")])
def test_the_headline_counts_changed_answers_as_their_group_does(kept, ending):
    before = [result("broken", "passed", "$5"), result("kept", "passed", "$5")]
    comparison = compared(
        before, [result("broken", "failed", "No"), result("kept", "passed", kept)]
    )
    assert summarise(comparison).headline.startswith(
        f"1 case broke. Not confirmed yet.{ending} Pass"
    )
    assert comparison.counts[Change.CHANGED] == bool(ending)


def test_a_tool_that_is_no_longer_called_is_named():
    before = result("a", "passed")
    turn = before.outcome.turns[0]
    reply = replace(turn.reply, events=(Event(type=EventType.TOOL_CALL, name="refund"),))
    before = replace(before, outcome=replace(before.outcome, turns=(replace(turn, reply=reply),)))
    pair = compared([before], [result("a", "failed")]).pairs[0]
    assert pair_note(pair) == "No longer calls refund"


def test_a_run_without_a_case_is_no_difference_in_the_matrix():
    passed, failed = (Attempts((result("a", verdict),)) for verdict in ("passed", "failed"))
    rows = (MatrixRow(passed.case, (passed, None, last), ()) for last in (passed, failed))
    assert [row.differs for row in rows] == [False, True]
