import threading

from agenttester.app.suites.case_from_chat import _proposed_checks
from agenttester.domain.agents.reply import Reply
from agenttester.domain.suites.case import StepKind
from tests.support.fake_agent import FakeAgent, Response, completion, delta, event
from tests.support.running import Held, messages


def says(user, text, replies=1):
    before = len(user.all("The agent"))
    user.types("Your message", text)
    user.clicks("Send")
    user.waits_until(lambda: len(user.all("The agent")) >= before + replies)
    user.waits_until(user.finds("Send").isEnabled)


def test_a_reply_streams_in_and_each_view_shows_its_own(connected, server):
    user, go_on = connected, threading.Event()

    def stream():
        yield delta("<b>It takes ", reasoning_content="Look it up")
        go_on.wait(20)
        yield from (delta("14 days.</b>", "stop"), event("[DONE]"))

    server.handler = lambda request: Response(chunks=stream())
    user.clicks("Try it")
    user.types("Your message", "How long?")
    user.clicks("Send")
    user.waits_until(lambda: "It takes" in user.sees())
    assert not user.finds("Send").isEnabled()
    go_on.set()
    user.waits_until(lambda: user.all("Figures"))
    assert user.reads("The agent") == "It takes 14 days."
    assert "first words after" in user.reads("Figures")
    assert user.all("The agent's reasoning")
    assert not user.unnamed_controls()
    user.chooses("View", "Customer's view")
    user.waits_until(lambda: not user.all("Figures"))
    assert not user.all("The agent's reasoning") + user.all("Raw exchange")


def test_a_chat_outlasts_a_visit_and_the_window(connected, server):
    user = connected
    server.handler = Held(at_once=1)
    user.clicks("Try it")
    says(user, "Delivery takes 14 days.")
    user.clicks("Runs")
    user.clicks("Try it")
    user.types("Your message", "And then?")
    user.clicks("Send")
    user.waits_until(lambda: len(server.requests) == 2)
    assert len(server.requests[1].json["messages"]) == 3
    user.clicks("Stop waiting")
    user.waits_until(lambda: "not waited for" in user.sees())
    server.handler.let_go()
    user.reopens_window()
    user.clicks("Try it")
    user.picks("Earlier", "Today")
    user.waits_until(lambda: user.all("Save as a case"))
    user.clicks("Save as a case")
    user.clicks("Quick questions")
    assert (user.rows("Question"), len(server.requests)) == (["Delivery takes 14 days."], 2)
    user.opens_details()
    assert "14 days" in user.reads("Key point")


def test_a_chat_with_buttons_becomes_a_case_that_passes(user):
    user.clicks("Try the sample")
    user.clicks("Try it")
    user.chooses("Agent", "Sample shop, flows")
    says(user, "I want to order")
    user.clicks("White")
    user.waits_until(lambda: len(user.all("Figures")) == 2)
    user.clicks("Save the chat as a case")
    with user.hub.workspace.reading() as library:
        suite = next(suite for suite in library.suites() if suite.name == "Quick questions")
        (case,) = library.cases(suite.id)
    assert [step.kind for step in case.steps] == [StepKind.SAY, StepKind.PRESS]
    assert {"intent", "buttons"} <= {check.type for check in case.steps[0].checks}
    user.clicks("Quick questions")
    user.chooses("Agent", "Sample shop, flows")
    user.clicks("Run 1 case")
    user.declines_graders()
    user.waits_for_run()
    assert user.rows("Result") == ["✓ Passed"]


def test_a_result_opens_in_try_it_and_two_agents_answer_side_by_side(connected, server):
    user = connected
    with FakeAgent(lambda request: Response(body=completion("Other"))) as other:
        user.pastes("Hello?")
        user.clicks("Run 1 case")
        user.waits_for_run()
        user.connects(f"{other.url}/v1", "Live")
        user.clicks("Try this case")
        assert (user.reads("Your message"), user.reads("Agent")) == ("Hello?", "Staging")
        user.chooses("Second agent", "Live")
        says(user, "Hello?", replies=2)
        assert {user.reads("The agent", n) for n in (0, 1)} == {"Hello?", "Other"}
        assert (messages(server), messages(other)) == (["Hello?"] * 2, ["Hello?"])


def test_no_key_point_is_proposed_that_the_reply_lacks():
    reply = Reply(messages=("One moment, please.",))
    assert list(_proposed_checks("How much is delivery, and how can I pay?", reply)) == []


def test_a_long_chat_stays_at_its_newest_reply(connected, server):
    user = connected
    server.handler = lambda request: "Yes."
    user.clicks("Try it")
    user.chooses("View", "Customer's view")
    for number in range(12):
        says(user, f"Question {number}?")
        user.settles()
        bar = user.finds("Chat").verticalScrollBar()
        assert bar.value() == bar.maximum()
    assert bar.maximum() > 0
