import threading

import pytest
from PySide6.QtWidgets import QCheckBox, QScrollArea

from tests.support import candle_shop
from tests.support.fake_agent import FakeAgent, Response
from tests.support.shop_site import FAQ, FAQ_TEXT, TYPED, questions, serving, shop_pages


@pytest.fixture
def site():
    with FakeAgent(serving(shop_pages())) as server:
        yield server


def shown(user, ticked=False):
    boxes = [box for box in user.front.findChildren(QCheckBox) if box.isVisible()]
    return [box.accessibleName() for box in boxes if box.isChecked() or not ticked]


def test_a_shop_owner_gets_from_a_website_address_to_a_run(user, site, server):
    user.goes_to("Suggested questions")
    user.clicks("Read a website…")
    user.types("Website address", f"{site.url}/typo")
    user.clicks("Read")
    user.waits_until(lambda: "HTTP 404" in user.sees())
    user.types("Website address", site.url)
    user.clicks("Read")
    user.waits_until(lambda: len(shown(user)) == 10 and "A model would give more" in user.sees())
    assert shown(user, ticked=True) == shown(user)[:5]
    assert user.unnamed_controls() == []

    dismissed, *picked = shown(user)[:5]
    user.clicks("Dismiss for good")
    user.types("Your own questions", "Do you sell laces?")
    user.clicks("Add 5 questions")
    assert user.rows("Question") == [*(f"Generated {q}" for q in picked), "Do you sell laces?"]
    user.opens_details()
    assert FAQ[picked[0]] in user.reads("Passage")

    server.handler = lambda request: FAQ.get(request.message, "No.")
    user.connects(f"{server.url}/v1")
    assert server.requests == []
    user.clicks("Run 5 cases")
    user.declines_graders()
    user.waits_for_run()
    assert user.rows("Result").count("✓ Passed") == 4

    user.reopens_window()
    user.goes_to("Suggested questions")
    assert len(shown(user)) == 5
    assert dismissed not in shown(user)


def reads_the_candle_shop(user):
    with FakeAgent(serving(candle_shop.PAGES)) as site:
        user.clicks("Read a website…")
        user.types("Website address", site.url)
        user.clicks("Read")
        user.waits_until(lambda: user.all("Add 5 questions"))


def test_a_shop_owner_with_two_addresses_learns_what_to_fix_first(user, server):
    server.handler = candle_shop.bot
    user.clicks("Start from my website")
    reads_the_candle_shop(user)
    assert not {"Ready for cosy evenings?", "Why Lumi?"} & set(shown(user))
    user.clicks("How long do the candles burn?")

    user.clicks("+ Connect an agent")
    user.types("Name", "Lumi")
    user.types("Address", f"{server.url}/chat")
    user.chooses("Kind", "Any HTTP API")
    user.clicks("Send a test message")
    user.waits_until(lambda: user.all("The reply"))
    user.clicks("Connect")
    assert "will be checked against" in user.reads("Message")
    user.clicks("Add 6 questions")
    user.clicks("Run 6 cases")
    user.declines_graders()
    user.waits_for_run()
    assert "Against the facts 3" in user.sees()

    user.selects("How long do the candles burn?")
    user.clicks("Open its finding (F)")
    assert user.reads("Right answer") == "A large candle burns for 45 hours."
    assert user.all("Re-test 3 cases")
    assert len(server.requests) == 7


def test_an_agents_first_facts_switch_the_free_assessment_on_and_later_ones_do_not(connected):
    user = connected
    user.clicks("Staging")
    user.clicks("Business facts")
    for title, expected in (("Prices", "Offline"), ("Hours", "Off")):
        user.clicks("Paste text…")
        user.types("Title", title)
        user.finds("Text").setPlainText("A candle costs 9 EUR.")
        user.clicks("Apply")
        assert user.reads("Automatic assessment").startswith(expected)
        user.chooses("Automatic assessment", "Off")


def test_the_open_suggestions_follow_their_facts_to_the_new_agent(user, server):
    user.clicks("Quick questions")
    user.pastes("a")
    user.goes_to("Suggested questions")
    reads_the_candle_shop(user)
    before = shown(user)
    user.connects(f"{server.url}/v1")
    user.waits_until(lambda: user.all("Agent") and user.reads("Agent") == "Staging")
    assert shown(user) == before


def test_the_model_prepares_in_the_background_and_a_failure_offers_retry(
    connected, model_server, server, tmp_path
):
    user, answering = connected, threading.Event()
    model_server.handler = lambda request: answering.wait(20) and Response(418, "Oops")
    user.connects_model(f"{model_server.url}/v1")
    user.goes_to("Thinker")
    user.types("Price per call ($)", "0.25")
    user.clicks("Staging")
    user.clicks("Business facts")
    assert "1 call to Thinker · about $0.25" in user.reads("Cost of suggestions")
    (path := tmp_path / "faq.md").write_text(FAQ_TEXT)
    user.drops_file(path)
    user.clicks("Show them")
    assert "Preparing questions" in user.reads("Note")
    answering.set()
    user.waits_until(lambda: user.all("Retry"))

    user.reopens_window()
    user.goes_to("Suggested questions")
    user.clicks("Write my own")
    assert user.window.focusWidget() is user.finds("Your own questions")
    assert len(model_server.requests) == 1
    model_server.handler = lambda request: questions()
    user.clicks("Retry")
    user.waits_until(lambda: shown(user) == list(TYPED[:10]))
    assert user.reads("Facts and cost") == "faq.md · 2 calls to a model so far · $0.50"
    assert server.requests == []


def test_the_sample_has_free_suggestions_and_its_suite_stays_as_it_is(user, model_server):
    user.connects_model(f"{model_server.url}/v1")
    user.clicks("Try the sample")
    before = dict(user.hub.overview.case_counts)
    user.picks("Add cases", "Suggest questions")
    user.waits_until(lambda: len(shown(user)) == 10 and user.all("Ask the model"))
    assert all(question.isascii() for question in shown(user))
    user.clicks("Add 5 questions")
    assert user.hub.overview.case_counts.items() > before.items()
    assert model_server.requests == []
    user.clicks("Run 5 cases")
    user.waits_for_run()
    assert user.rows("Result").count("✓ Passed") >= 4


def test_key_points_and_rewordings_are_generated_for_a_case(user):
    user.clicks("Quick questions")
    user.pastes("What about postage?")
    user.opens_details()
    user.types("Expected answer", FAQ["What does shipping cost?"])
    user.picks("Generate", "Key points")
    user.waits_until(lambda: len(user.table().current().steps[0].key_points) == 1)
    user.picks("Generate", "Rewordings")
    user.clicks("Add")
    user.waits_until(lambda: "Added 1 rewording" in user.sees() and len(user.rows("Tags")) == 2)
    assert user.rows("Question")[1].startswith("Generated ")
    user.clicks("Undo")
    assert user.rows("Question") == ["What about postage?"]


def test_dismissing_a_suggestion_keeps_the_place_in_the_list(user):
    user.clicks("Try the sample")
    user.goes_to("Suggested questions")
    user.waits_until(lambda: len(shown(user)) > 8)
    count = len(shown(user))
    bar = user.finds("Suggested questions", QScrollArea).verticalScrollBar()
    user.waits_until(lambda: bar.maximum() > 100)
    bar.setValue(60)
    user.clicks("Dismiss for good", nth=2)
    user.waits_until(lambda: len(shown(user)) < count)
    user.settles()
    assert bar.value() == 60
