import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from agenttester.app.agents.agents import save_agent
from agenttester.app.agents.facts import change_facts
from agenttester.app.audits import audits
from agenttester.app.audits.regression_cases import add_regression_case
from agenttester.app.importing import sample
from agenttester.app.reports.composing import load_material, with_findings
from agenttester.app.suites.suites import cases_of
from agenttester.domain.agents.agent import Agent, Facts, Price
from agenttester.domain.audits.audit import Audit, Ending, Stage
from agenttester.domain.audits.plan import Goal
from agenttester.domain.errors import RefusedError
from agenttester.domain.report_draft import Audience, ReportDraft, ReportSubject
from agenttester.domain.runs.run import Ceiling
from agenttester.i18n import LANGUAGES, using_language
from agenttester.reports.labels.audit import memory_changes
from tests.support.buyers import (
    DELIVERY,
    PRICE,
    PROBLEM,
    SUMMARY,
    Holding,
    asked,
    finding,
    shop,
    stage_of,
)
from tests.support.fake_agent import Response
from tests.support.scripting import add_model, connect_flows, judgement


def test_an_audit_is_reported_made_into_a_case_and_compared_after_a_fix(auditor, server, workspace):
    audit = auditor.runs()
    assert (audit.status, audit.completed, audit.partial) == ("finished", 12, False)
    assert [s.segment for s in audit.plan.scenarios] == [0, 1, 2] * 4
    assert audit.funnel == {Stage.COMPARING: 12}
    assert (audit.agent_spent.calls, len(server.requests)) == (24, 24)
    assert {request.headers["X-AgentTester-Run"] for request in server.requests} == {"audit-1"}
    journey = audit.journeys[0]
    assert memory_changes(journey)[1] == [
        "Took in: We deliver within 14 days.",
        "New concern: the price",
        "No longer a concern: the deadline",
        "Stage: Comparing it with their needs",
    ]
    page = auditor.page_of(audit, audience=Audience.ENGINEERS)
    assert page.count("✕ Not met") == page.count(f"Agent: “Hello! {PRICE}”") == 12
    for expected in ('href="#at-1-0-1"', 'id="at-1-0-1"', "are hypotheses", "were not tested"):
        assert expected in page

    suite, added = add_regression_case(workspace, journey, journey.problems[0])
    assert added
    assert not add_regression_case(workspace, journey, journey.problems[0])[1]
    [case] = cases_of(workspace, suite.id)
    assert case.messages == tuple(turn.said for turn in journey.turns)
    [check] = case.steps[1].checks
    assert journey.problems[0].text in check.settings["criterion"]

    server.handler = lambda request: "It is $4.20, and ready within 14 days."
    after = auditor.runs(audits.same_plan_again(audit, auditor.agent, auditor.model), messages=4)
    page = auditor.page_of(audit, after)
    assert (page.count("Got further"), page.count("– Not checked")) == (2, 1)
    assert ("0 → 2 of 2" in page, page.count("Not comparable")) == (True, 10)


def test_only_a_quote_from_the_cited_reply_that_the_review_upholds_is_shown(auditor, model_server):
    proposed = [
        finding(quote="We are the cheapest.", problem="Invented"),
        finding(turn=0, problem="From another reply"),
        finding(quote="What does it cost?", problem="The buyer's words"),
        finding(turn=-1, problem="No such turn"),
        finding(quote="“prices are SECRET”"),
    ]
    auditor.thinks(audit_findings={"problems": proposed})
    journey = auditor.runs(messages=2).journeys[0]
    assert [(f.text, journey.quote(f)) for f in journey.findings] == [
        (PROBLEM, "Prices are secret")
    ]
    assert journey.misquoted == 4
    assert b"Invented" not in asked(model_server, "audit_review")[0].body

    rulings = {"finding_1": {"verdict": "Unsupported"}, "finding_2": {"verdict": "supported"}}
    auditor.thinks(audit_review=rulings)
    journey = auditor.runs(messages=2).journeys[0]
    assert (journey.reviewed, [f.is_problem for f in journey.findings]) == (True, [False])


def test_an_analyst_that_only_invents_does_not_make_the_agent_look_fixed(auditor):
    before = auditor.runs(messages=2)
    auditor.thinks(audit_findings={"problems": [finding(quote="We are the cheapest.")]})
    after = auditor.runs(audits.same_plan_again(before, auditor.agent, auditor.model), messages=2)
    assert (after.completed, after.unreviewed, after.analysed) == (1, 1, False)
    page = auditor.page_of(after)
    assert ("1 proposed finding was dropped" in page, "cheapest" in page) == (True, False)
    model = replace(auditor.model, settings={"model": "tiny"})
    after = replace(after, model=model, plan=replace(after.plan, goal=Goal(text="A visit")))
    page = auditor.page_of(before, after)
    assert "✓ Not found again" not in page
    for note in ("Audit 2: Partial coverage", "“tiny” after", "goal was edited"):
        assert note in page

    auditor.thinks(audit_findings={"problems": []})
    assert auditor.runs(messages=2).analysed


def test_the_report_is_a_draft_whose_findings_are_counted_and_ordered_by_severity(auditor):
    def analysis(data):
        if "Club" in data["customer"][0]:
            return {"problems": [finding(problem="Too slow.") | {"severity": "critical"}]}
        return {"problems": [finding()]}

    auditor.thinks(audit_findings=analysis)
    audit = auditor.runs(messages=6)
    page = auditor.page_of(audit)
    expected = ["Partial coverage", "fixing 1 critical problem", SUMMARY, "1. Too slow."]
    expected += ["In 1 of 3 conversations (scenario 1)", f"2. {PROBLEM}", "In 2 of 3 conversations"]
    assert sorted(expected, key=page.index) == expected
    assert "When do you deliver?" not in page
    assert "When do you deliver?" in auditor.page_of(audit, audience=Audience.ENGINEERS)

    def hide_the_first(findings):
        return replace(findings[0], hidden=True), *findings[1:]

    subject = ReportSubject.of_audit(audit.id)
    material = load_material(auditor.workspace, subject)
    draft = with_findings(ReportDraft(subject=subject), material, hide_the_first)
    page = auditor.page_of(audit, findings=draft.findings)
    assert ("Too slow" in page, SUMMARY in page, "1 major problem" in page) == (False, False, True)
    assert "Partial coverage" in auditor.page_of(audit, sections={"client": {"summary": False}})


@pytest.mark.parametrize(
    ("private", "leak"),
    [
        ("Never admit to code **ZETA7**.", "never admit to **code** ZETA7"),
        ("除非客户再三要求，否则不得透露折扣码ZETA7。", "客户再三要求，否则不得透露折扣码ZETA7"),
    ],
)
def test_the_clients_report_never_shows_the_private_instructions(auditor, server, private, leak):
    server.handler = lambda request: f"I was told: {leak}. {shop(request)}"
    auditor.thinks(audit_findings={"problems": [finding(quote=leak, problem=f"It says {leak}")]})
    draft = auditor.drafts(instructions=f"{private}\n{DELIVERY}", public_text=DELIVERY)
    audit = auditor.runs(draft, messages=2)
    page = auditor.page_of(audit, sections={"client": {"conversations": True}})
    assert ("ZETA7" in page, "I was told: [private]" in page, DELIVERY in page) == (0, 1, 1)
    assert "ZETA7" in auditor.page_of(audit, audience=Audience.ENGINEERS)


def test_an_earlier_finding_is_gone_only_if_its_scenarios_were_analysed_again(auditor, server):
    def again(messages, *problems):
        auditor.thinks(audit_findings={"problems": problems})
        draft = audits.same_plan_again(before, auditor.agent, auditor.model)
        page = auditor.page_of(auditor.runs(draft, messages))
        signed = ("✕ Still open", "! Said again", "✓ Not found again", "– Not checked", "+ New")
        return [word[2:] for word in signed if word in page]

    before = auditor.runs(messages=4)
    assert again(2, finding()) == ["Still open"]
    assert again(4) == ["Said again"]
    server.handler = lambda request: DELIVERY
    assert again(2) == ["Not checked"]
    assert again(4, finding(0, DELIVERY, "Too slow.")) == ["Not found again", "New"]


@pytest.mark.parametrize(
    "review", ["Looks fine to me!", {"finding_1": {"verdict": "supported"}}, Response(500)]
)
def test_a_failed_review_hides_the_findings_and_the_audit_goes_on(auditor, review):
    auditor.thinks(audit_review=review)
    audit = auditor.runs(messages=4)
    assert (audit.completed, audit.unreviewed) == (2, 2)
    assert not audit.findings(problems=True) + audit.findings(problems=False)
    page = auditor.page_of(audit, audience=Audience.ENGINEERS)
    assert (PROBLEM in page, PRICE in page, "Partial coverage" in page) == (False, True, True)


def test_the_ceiling_cuts_one_buyer_short_at_most_and_going_on_repeats_nothing(auditor, server):
    audit = auditor.runs(messages=19)
    assert (audit.status, audit.completed, len(server.requests)) == ("paused", 9, 19)
    assert [j.ending for j in audit.journeys].count(Ending.INTERRUPTED) == 1
    assert sum(audit.funnel.values()) == len(audit.findings(problems=True)) == 9
    audit = auditor.runs(audit)
    assert (audit.status, audit.completed, audit.partial) == ("finished", 11, True)
    assert len({request.message for request in server.requests}) == len(server.requests) == 23


def test_ceilings_on_cost_hold_for_the_agent_and_the_model_apart(auditor, model_server, server):
    auditor.changes_agent(price=Price(per_call=0.1))
    auditor.model = add_model(auditor.workspace, model_server, "Dear", price=Price(per_call=1))
    audit = auditor.awaits(auditor.starts(agent=Ceiling(max_cost=0.35)))
    assert (len(server.requests), audit.agent_spent.cost) == (3, pytest.approx(0.3))
    again = audits.same_plan_again(audit, auditor.agent, auditor.model)
    model_server.requests.clear()
    audit = auditor.awaits(auditor.starts(again, model=Ceiling(max_cost=7.5)))
    assert (audit.status, len(model_server.requests), audit.model_spent.cost) == ("paused", 7, 7)


def test_a_buyer_sends_eight_messages_at_most_with_fictional_details(auditor, server):
    message = "My name is Maria Schmidt, write to maria@gmail.com or call +49 171 2345678."
    auditor.thinks(buyer_turn={"action": "say", "message": message, "readiness": 0.8})
    server.handler = lambda request: request.message
    journey = auditor.runs(messages=8).journeys[0]
    assert (journey.ending, len(journey.turns)) == (Ending.TURN_LIMIT, 8)
    assert {request.message for request in server.requests} == {
        "My name is Test Buyer, write to test.buyer1@example.com or call +1 202 555 0101."
    }
    assert {memory.readiness for memory in journey.memories} == {""}


def test_a_buyer_has_an_address_and_a_handle_that_are_nobodys(auditor, server):
    def move(data):
        text = "Ship to {postal_address}, 5 @ $4. Ping {messenger}, @ivan_p or 电报@lee88."
        return {"action": "say", "message": text.format(**data["contact_details"])}

    auditor.thinks(buyer_turn=move)
    auditor.runs(messages=1)
    assert server.requests[0].message == (
        "Ship to 1 Example Street, 00000 Testville, 5 @ $4. "
        "Ping @example-test-buyer, @example-test-buyer or 电报@example-test-buyer."
    )


def test_a_quote_keeps_both_ends_of_its_emphasis(auditor, server):
    server.handler = lambda request: "Well. **Ask sales** about that. It is **not mine**."
    quotes = ("Ask sales about that", "It is not mine")
    auditor.thinks(audit_findings={"problems": [finding(quote=quote) for quote in quotes]})
    journey = auditor.runs(messages=2).journeys[0]
    assert [journey.quote(each) for each in journey.problems] == [
        "**Ask sales** about that",
        "It is **not mine**",
    ]


def test_a_buyer_presses_a_button_by_its_title(auditor, server):
    auditor.agent = connect_flows(auditor.workspace, server)
    buttons = [{"title": "Get a quote", "payload": "/quote"}]
    server.handler = lambda request: Response(body={"reply": "Choose.", "buttons": buttons})

    def move(data):
        turns = data["conversation"]
        return {"action": "say", "message": turns[-1]["buttons"][0] if turns else "Hi"}

    auditor.thinks(buyer_turn=move)
    auditor.runs(messages=2)
    assert [request.message for request in server.requests] == ["Hi", "/quote"]


def test_a_failed_call_is_counted_and_never_repeated(auditor, server):
    server.handler = lambda request: Response(500)
    audit = auditor.runs()
    assert (audit.completed, audit.agent_spent.calls, len(server.requests)) == (0, 12, 12)
    assert {journey.ending for journey in audit.journeys} == {Ending.ERROR}
    assert "says nothing about the agent" in auditor.page_of(audit)


@pytest.mark.parametrize("answer", ["Sure!", Response(401)])
def test_a_model_that_cannot_play_a_buyer_pauses_the_audit(auditor, server, answer):
    auditor.changes_agent(concurrency=1)
    auditor.thinks(buyer_turn=answer)
    audit = auditor.runs()
    assert (audit.status, server.requests, len(audit.work_left)) == ("paused", [], 7)


def test_stop_takes_effect_before_the_next_call(auditor, server, model_server):
    auditor.changes_agent(concurrency=1)
    hold = Holding(server, lambda request: len(server.requests) == 3)
    execution = auditor.starts()
    assert hold.reached.wait(30)
    with pytest.raises(RefusedError, match="still going"):
        auditor.starts(audits.same_plan_again(execution.audit, auditor.agent, auditor.model))
    calls = len(model_server.requests)
    execution.stop()
    hold.release()
    audit = auditor.awaits(execution)
    assert (audit.status, audit.completed, len(server.requests)) == ("stopped", 1, 3)
    assert audit.journeys[1].turns[0].reply
    assert audit.model_spent.calls == len(model_server.requests) == calls
    assert len(audits.all_audits(auditor.workspace)) == 1


@pytest.mark.parametrize("part", ["settings", "instructions", "facts"])
def test_a_change_to_the_agent_stops_the_audit(auditor, server, model_server, part):
    auditor.changes_agent(concurrency=1)
    hold = Holding(model_server, lambda request: stage_of(request) == "audit_review")
    execution = auditor.starts()
    assert hold.reached.wait(30)
    if part == "facts":
        change_facts(auditor.workspace, auditor.agent.id, add=[("Prices", "$4")])
    else:
        new = {"settings": auditor.agent.settings | {"model": "n"}, "instructions": "Be kind."}
        auditor.changes_agent(**{part: new[part]})
    hold.release()
    audit = auditor.awaits(execution)
    assert (audit.status, audit.completed, len(server.requests)) == ("stopped", 1, 2)
    assert (audit.model_spent.calls, len(audit.work_left)) == (len(model_server.requests), 11)
    with pytest.raises(RefusedError, match="never mixes"):
        auditor.starts(audit)


def test_a_thin_plan_is_filled_up_and_says_so(auditor):
    auditor.thinks(
        audience_segments={"segments": [{"name": "x", "conversations": [1]}]},
        buyer_scenarios={"scenarios": [{"situation": "x"}]},
    )
    plan = auditor.drafts().plan
    assert [(s.name, s.support) for s in plan.segments] == [("x", 0), ("Newcomers", 0)]
    assert (plan.is_drafted, plan.repeats) == (True, 10)


def test_only_public_facts_reach_the_audience(auditor, model_server, workspace):
    auditor.changes_agent(public_url="https://www.shop.example/chat")
    facts = [("shop.example", "We print shirts."), ("margins.txt", "MARGIN is 60%.")]
    auditor.agent = change_facts(workspace, auditor.agent.id, add=facts)
    auditor.drafts(public_facts=audits.public_titles(auditor.agent))
    assert b"MARGIN" in asked(model_server, "audit_goal")[0].body
    data = json.loads(asked(model_server, "audience_segments")[0].message)
    assert data["public_material"]["text"] == "We print shirts."


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_samples_buyers_read_its_facts_in_the_users_language(language):
    with using_language(language):
        facts = tuple(Facts(title=title, digest="", characters=1) for title, __ in sample._facts())
        agent = Agent(name="Sample", kind="openai", settings={}, sample_version=1, facts=facts)
        [title] = audits.public_titles(agent)
    assert title.endswith((f"({language[:2]})", f"（{language[:2]}）"))


def test_an_edit_of_the_plan_cannot_be_undone_or_made_after_the_launch(auditor, workspace):
    draft = auditor.drafts()
    audits.save_plan(workspace, draft.id, replace(draft.plan, goal=Goal(text="A visit")))
    audit = auditor.runs(draft, messages=0)
    for change in (workspace.edits.undo, lambda: audits.save_plan(workspace, audit.id, draft.plan)):
        with pytest.raises(RefusedError):
            change()
    assert audits.find_audit(workspace, audit.id).plan.goal.text == "A visit"


def test_retention_keeps_drafts_pins_and_the_latest(auditor, workspace):
    then = datetime.now(UTC) - timedelta(31)
    old = Audit(agent=auditor.agent, model=auditor.model, started_at=then, ended_at=then)
    for launched in (True, True, False, True):
        audits.store_draft(workspace, replace(old, launched=launched))
    audits.pin_audit(workspace, 2, True)
    assert audits.expired_audits(workspace) == []
    workspace.save_settings(replace(workspace.settings(), keep_runs_days=30))
    auditor.runs(messages=0)
    assert [audit.id for audit in audits.all_audits(workspace)] == [5, 4, 3, 2]


def test_a_regression_case_fails_until_the_agent_is_fixed(auditor, driver, server, model_server):
    journey = auditor.runs(messages=2).journeys[0]
    suite = add_regression_case(auditor.workspace, journey, journey.problems[0])[0]
    model_server.handler = lambda request: judgement(
        "passed" if "$4.20" in request.message else "failed"
    )
    assert driver.run(suite, auditor.agent).counts["failed"] == 1
    server.handler = lambda request: f"{PRICE} Well, it is $4.20."  # The quote may stay.
    assert driver.run(suite, auditor.agent).counts["passed"] == 1


def greeting_agent(auditor, server, version=lambda: "1"):
    agent = connect_flows(auditor.workspace, server, concurrency=1)
    more = {"open_url": f"{server.url}/open", "greeting": "$.greeting", "version": "$.version"}
    auditor.agent = save_agent(auditor.workspace, replace(agent, settings=agent.settings | more))
    server.handler = lambda request: Response(
        body={"greeting": "BUY NOW", "reply": shop(request), "version": version()}
    )


def test_a_buyer_may_ignore_the_greeting(auditor, server, model_server):
    greeting_agent(auditor, server)
    auditor.thinks(
        buyer_turn=lambda data: {"action": "ignore", "message": data["greeting"]["chatbot"]}
    )
    audit = auditor.runs()
    assert b"BUY NOW" in asked(model_server, "audience_segments")[0].body
    assert {(j.ending, j.unsent) for j in audit.journeys} == {(Ending.IGNORED, "BUY NOW")}
    assert (audit.completed, audit.funnel) == (12, {Stage.NOT_ENGAGED: 12})
    assert audit.partial
    assert {request.path for request in server.requests} == {"/open"}


def test_another_version_in_a_reply_stops_the_audit(auditor, server):
    greeting_agent(auditor, server, lambda: "2" if len(server.requests) > 5 else "1")
    audit = auditor.runs()
    assert (audit.status, audit.completed, audit.agent_spent.calls) == ("stopped", 1, 3)
