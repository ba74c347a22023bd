"""Proposed words follow a finding's cases, and the user's words are never lost."""

from contextlib import closing
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from agenttester.app.findings.editing import change_findings, edit_finding
from agenttester.app.findings.fix_list import retests
from agenttester.app.findings.listing import list_findings
from agenttester.app.findings.of_run import findings_of_run, fixed_findings
from agenttester.app.suites.suites import create_suite
from agenttester.domain.findings.editing import merged, split
from agenttester.domain.findings.finding import Status
from agenttester.domain.findings.overlay import FindingEdits, edited, laid_over
from agenttester.domain.suites.case import Case
from agenttester.i18n import Message
from agenttester.store.codec import decode, encode
from tests.support.running import Driver, connect

# A word that belongs to each case alone, its question, the right value and the wrong answer.
CASES = {
    "rack": ("What does the rack cost?", "35 EUR", "The rack costs 55 EUR."),
    "parking": ("Where is parking?", "Gate Twelve", "Sorry, I do not know about parking."),
    "delivery": ("How long is delivery?", "14 days", "Our delivery takes 30 days."),
    "shipping": ("How long is the delivery by shipping?", "14 days", "The delivery takes 30 days."),
    "deposit": ("What is the deposit?", "800 EUR", "The deposit is 900 EUR."),
}
MARKS = {"rack": ("rack", "55"), "parking": ("parking",), "deposit": ("deposit", "900")}
MARKS |= {"shipping": ("shipping",), "delivery": ("is delivery",)}


@pytest.fixture
def shop(workspace, server):
    with closing(Driver(workspace)) as driver:
        driver.asks = partial(driver.run, suite := create_suite(workspace, "Vans"))
        driver.agent = connect(workspace, server)
        cases = [replace(Case.asking(q, [right]), id=key) for key, (q, right, __) in CASES.items()]
        with workspace.edits.making("Save") as editor:
            editor.put_cases(suite.id, cases)
        server.handler = lambda request: {q: a for q, __, a in CASES.values()}[request.message]
        yield driver


def any_change(chance, written, findings):
    one, other = chance.choices(findings, k=2)
    if one is not other and chance.random() < 0.5:
        return merged(findings, [one.id, other.id])
    if one.keys[1:] and chance.random() < 0.7:
        return split(findings, one.id, chance.sample(one.keys, 1))
    name = chance.choice(["title", "text", "fix", "ticket"])
    if getattr(one, name) and not isinstance(getattr(one, name), Message):
        return findings
    written.append(f"https://own.example/{len(written)}x")
    return tuple(replace(f, **{name: written[-1]}) if f is one else f for f in findings)


def check(findings, alone):
    for finding in findings:
        texts = {name: getattr(finding, name) for name in ("title", "text", "fix")}
        proposed = {name: text for name, text in texts.items() if "own.example" not in text}
        said = " ".join([*proposed.values(), finding.quote])
        assert not [m for key in CASES.keys() - finding.keys for m in MARKS[key] if m in said]
        if len(finding.keys) == 1:
            assert proposed == {name: getattr(alone[finding.keys[0]], name) for name in proposed}
        elif "text" in proposed:
            assert all(key in said for key in {"rack", "deposit"} & set(finding.keys))


@pytest.mark.parametrize("in_a_report", [False, True])
def test_proposed_words_follow_the_cases_and_own_words_stay(shop, workspace, in_a_report):
    run = shop.asks(shop.agent)
    results, board_id = shop.results(run), list_findings(workspace)[0].board_id
    alone = {r.case.id: findings_of_run(workspace, run, [r])[0] for r in results}
    proposed = findings_of_run(workspace, run, results)
    written = []
    for seed in range(3):
        chance, own = Random(seed), FindingEdits()
        if in_a_report:  # Each seed has a new draft, but the page keeps its edits.
            written.clear()
        for __ in range(12):
            change = partial(any_change, chance, written)
            if in_a_report:
                own = decode(FindingEdits, encode(edited(own, proposed, change)))
                now = laid_over(own, proposed)
            else:
                change_findings(workspace, board_id, "Change", change)
                now = [each.finding for each in list_findings(workspace)]
            check(now, alone)
            kept = " ".join(f"{f.title} {f.text} {f.fix} {f.ticket}" for f in now)
            assert [kept.count(each) for each in written] == [1] * len(written)
            fewer = findings_of_run(workspace, run, chance.sample(results, 3))
            check(laid_over(own, fewer), alone)


def test_a_retest_keeps_the_numbers_and_a_ticket_reports_the_finding(shop, workspace):
    shop.asks(shop.agent)
    deposit = next(each for each in list_findings(workspace) if "deposit" in each.cases)
    edit_finding(workspace, deposit, ticket="https://tickets.example/1")
    again = shop.asks(shop.agent, selection=retests([deposit])[0][2])
    finding = next(each.finding for each in list_findings(workspace) if each.id == deposit.id)
    assert [(each.run_id, each.number) for each in finding.occurrences] == [(again.id, 5)]
    assert finding.status is Status.REPORTED


def test_a_fault_that_has_moved_to_another_case_is_not_fixed(shop, workspace, server):
    before = shop.asks(shop.agent)
    earlier, wrong = [r for r in shop.results(before) if r.case.id == "delivery"], server.handler
    server.handler = lambda r: "14 days" if r.message == CASES["delivery"][0] else wrong(r)
    after = shop.results(shop.asks(shop.agent))
    assert not fixed_findings(workspace, before, earlier, after)
    assert fixed_findings(workspace, before, earlier, [r for r in after if r.case.id == "delivery"])
