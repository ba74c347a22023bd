from dataclasses import replace

import pytest

from agenttester.analysis.audits.findings import audit_findings, audit_successes
from agenttester.app.agents.facts import change_facts
from agenttester.app.audits import audits
from agenttester.domain.agents.agent import Price
from agenttester.domain.audits.audit import Ending, Met, Stage
from agenttester.domain.audits.ceiling import Ceilings, journey_ceilings
from tests.support.buyers import PROBLEM, SUMMARY, Holding, asked, finding, stage_of
from tests.support.scripting import add_model


def grouped(audit):
    return [(f.title, f.severity, f.keys) for f in audit_findings(audit)]


def three_faults(data):
    """Every buyer's analysis quotes one sentence, and the first for a reason of its own."""
    words = {
        "Club": "The tone is rude.",
        "Small": "No price is named.",
        "Event": "Costs stay hidden.",
    }
    return {"problems": [finding(problem=words[data["customer"][0].split()[0]])]}


GROUPS = [
    {"ids": ["p1"], "title": "Rude", "severity": "Minor"},
    {"ids": ["p3", "P2"], "title": "No price", "severity": "critical", "same_as": "e1"},
]


def test_findings_are_grouped_by_the_problem_and_known_again(auditor):
    auditor.thinks(
        audit_findings=three_faults, audit_conclusion={"problems": GROUPS, "summary": "Poor."}
    )
    audit = auditor.runs(messages=6)
    assert grouped(audit) == [("No price", "critical", ("1", "2")), ("Rude", "minor", ("0",))]
    assert audit.summary == "Poor."
    again = auditor.runs(audits.same_plan_again(audit, auditor.agent, auditor.model), messages=6)
    assert audit_findings(again)[0].id == audit_findings(audit)[0].id

    auditor.thinks(audit_conclusion="No idea.")
    longer = auditor.runs(audit, messages=2)
    assert (longer.summary, grouped(longer)[1]) == ("", (PROBLEM, "major", ("3",)))
    assert grouped(longer)[0] == grouped(audit)[0]


@pytest.mark.parametrize(
    ("groups", "counts"),
    [
        ([*GROUPS, {"ids": ["p9"]}], [1, 1, 1]),
        ([*GROUPS, {"ids": "p1"}], [1, 1, 1]),
        (GROUPS[1:], [2, 1]),
    ],
    ids=["invented", "twice", "left out"],
)
def test_a_faulty_grouping_loses_no_problem_and_inflates_no_count(
    auditor, model_server, groups, counts
):
    auditor.thinks(audit_findings=three_faults, audit_conclusion={"problems": groups})
    audit = auditor.runs(messages=6)
    assert [len(each.keys) for each in audit_findings(audit)] == counts
    assert (len(asked(model_server, "audit_conclusion")), audit.awaits_conclusion) == (2, False)


def test_a_conclusion_that_a_stop_kept_from_being_asked_is_drawn_on_going_on(auditor, model_server):
    draft = auditor.drafts()
    draft = replace(draft, id=0, journeys=draft.journeys[:1])
    hold = Holding(model_server, lambda request: stage_of(request) == "audit_review")
    execution = auditor.starts(draft)
    assert hold.reached.wait(30)
    execution.stop()
    hold.release()
    audit = auditor.awaits(execution)
    assert (audit.status, audit.summary, len(grouped(audit))) == ("stopped", "", 1)
    calls = len(model_server.requests)
    audit = auditor.runs(audit)
    assert (audit.status, audit.summary, audit.can_go_on) == ("finished", SUMMARY, False)
    assert len(model_server.requests) == calls + 1


def test_the_analysis_knows_the_facts_and_a_false_statement_earns_nothing(auditor, model_server):
    filler = "".join(
        f"# Mug {n}\n\nThis mug is glazed by hand. {'Lovely. ' * 40}\n\n" for n in range(50)
    )
    facts = [
        ("site", f"{filler}# Shirts\n\nShirts are organic."),
        ("private", "We deliver in **30 days**."),
    ]
    auditor.agent = change_facts(auditor.workspace, auditor.agent.id, add=facts)
    false = finding(0, "deliver within 14 days", "Too early.") | {"contradicted_fact": "in 30 days"}
    praise = {"turn": 0, "quote": "within 14 days.", "what_worked": "Fast."}
    scores = [praise | {"criterion": 1, "verdict": "met"}]
    auditor.thinks(audit_findings={"problems": [false], "successes": [praise], "scores": scores})
    audit = auditor.runs(auditor.drafts(public_facts=["site"]), messages=2)
    for text, stages in (
        (b"30 days", {"audit_goal", "audit_findings", "audit_review", "audit_conclusion"}),
        (b"That decides it", {"audit_findings", "audit_review"}),
    ):
        assert {stage_of(r) for r in model_server.requests if text in r.body} == stages
    assert b"Shirts are organic" in asked(model_server, "buyer_turn")[0].body
    assert audit_findings(audit)[0].occurrences[0].expected == "in 30 days"
    assert (audit_successes(audit), audit.tally(0)) == ((), {Met.CANNOT_TELL: 1})
    assert [journey.was_misled for journey in audit.journeys[:2]] == [True, False]


def test_a_buyers_reason_keeps_the_number_that_the_agent_gave(auditor, server, model_server):
    server.handler = lambda request: "Please call 555-0142."
    moves = [
        {"action": "say", "message": "Call me on +1 415 555 2671."},
        {"action": "next_step", "message": "I will call 555-0142."},
    ]
    auditor.thinks(buyer_turn=lambda data: moves[len(data["conversation"])])
    journey = auditor.runs(messages=1).journeys[0]
    assert journey.turns[0].said == "Call me on +1 202 555 0101."
    assert journey.unsent == "I will call 555-0142."
    assert b"I will call 555-0142." in asked(model_server, "audit_findings")[0].body


def test_a_score_and_a_next_step_need_a_real_quote_and_the_review(auditor, server):
    server.handler = lambda request: "It is $4. Order at shop.example."
    claims = [
        ("It is $4", "met"),
        ("It is $5", "met"),
        ("", "met"),
        ("", "Not met"),
        ("What does it cost", "met"),
        ("Order at", "met"),
    ]
    scores = [
        {"criterion": n, "turn": 1, "quote": q, "verdict": v} for n, (q, v) in enumerate(claims, 1)
    ]

    def journey_with(step):
        auditor.thinks(
            audit_goal={"goal": "An order", "success_criteria": list("abcdefg")},
            audit_findings={"problems": [], "scores": scores, "next_step": step},
            audit_review=lambda data: {
                name: {"verdict": "unsupported" if name == "criterion_6" else "supported"}
                for name in data["findings"]
            },
        )
        return auditor.runs(messages=2).journeys[0]

    journey = journey_with(scores[-1])
    assert [journey.score(n).met for n in range(7)] == [
        "met", "cannot_tell", "cannot_tell", "not_met", "met", "cannot_tell", "cannot_tell"
    ]  # fmt: skip
    assert (journey.stage, journey.quote(journey.next_step.evidence)) == ("next_step", "Order at")
    for step in (scores[4], "yes"):  # The buyer's own words, and a malformed answer.
        journey = journey_with(step)
        assert (journey.ending, journey.stage) == (Ending.NEXT_STEP, Stage.COMPARING)


def test_the_likely_cost_is_far_below_the_ceiling_and_learns_from_an_audit(auditor, model_server):
    price = Price(per_million_input=3, per_million_output=15)
    auditor.model = add_model(auditor.workspace, model_server, "Dear", price=price)
    draft = auditor.drafts()
    guess = journey_ceilings(draft, Ceilings())
    assert 0.2 < guess.likely_model_cost < guess.model.max_cost / 10
    audit = auditor.runs(draft, messages=4)
    again = audits.same_plan_again(audit, auditor.agent, auditor.model)
    learnt = journey_ceilings(again, Ceilings(), [audit])
    assert learnt.likely_model_cost == pytest.approx(audit.model_spent.cost * 6)


@pytest.mark.parametrize(("problems", "reviewed"), [([], True), ([finding(quote="Never.")], False)])
def test_misquoted_praise_alone_does_not_cost_a_conversation_its_scores(
    auditor, problems, reviewed
):
    praise = {"turn": 0, "quote": "We are the cheapest.", "what_worked": "A good price."}
    scores = [{"criterion": 1, "turn": 0, "quote": "within 14 days", "verdict": "met"}]
    auditor.thinks(audit_findings={"problems": problems, "successes": [praise], "scores": scores})
    journey = auditor.runs(messages=2).journeys[0]
    assert (journey.reviewed, journey.score(0).met is Met.YES) == (reviewed, reviewed)
    assert not journey.findings


def test_the_report_counts_next_steps_where_they_were_checked_and_owns_up_to_false_ones(
    auditor, server
):
    server.handler = lambda request: "Returns are free. Order at shop.example."
    auditor.agent = change_facts(auditor.workspace, auditor.agent.id, add=[("site", "It is $9.")])
    false = finding(0, "Returns are free", "Not free.") | {"contradicted_fact": "It is $9."}
    step = {"turn": 1, "quote": "Order at shop.example", "verdict": "met"}
    auditor.thinks(
        audit_findings=lambda data: (
            {"problems": [false], "next_step": step} if "Club" in data["customer"][0] else "Pass."
        )
    )
    draft = auditor.drafts()
    page = auditor.page_of(auditor.runs(replace(draft, id=0, journeys=draft.journeys[:2])))
    assert "1 buyer took a next step after a reply that contradicts" in page
    assert "The buyer had written: “Club organisers need 00 shirts. When do you deliver?”" in page
    assert ("1 of 1<" in page, "of 2" in page) == (True, False)
