from agenttester.domain.tone import Tone
from tests.support.highlights import highlights_in

CHINESE = "500 件 T 恤发洛杉矶，最低多少钱能做"


def highlighted(user, name):
    return highlights_in(user.finds(name))


def test_a_newcomer_sees_what_broke_in_four_clicks(user):
    user.clicks("Try the sample")
    assert "sample" in user.reads("Note")
    user.clicks("Run 21 cases")
    user.waits_for_run()
    user.clicks("Run on version 2")
    user.waits_for_run()
    user.clicks("Compare with the run before")

    assert user.reads("Summary").startswith("8 cases broke")
    assert set(user.rows("Confirmed")) == {"Not asked again"}
    user.waits_until(lambda: all(user.rows("What changed")))
    assert "海运" in user.rows("What changed")[user.rows("Question").index(CHINESE)]
    user.selects(CHINESE)
    assert {tone for _, tone in highlighted(user, "Answer: Before")} == {Tone.GOOD}
    assert "海运" in "".join(words for words, _ in highlighted(user, "Answer: Before"))


def test_paste_run_stop_reopen_resume_and_compare(user):
    user.sample_pace = 0.2
    user.reopens_window()
    user.clicks("Try the sample")
    user.clicks("+ New suite")
    user.types("Name", "Mine")
    user.clicks("Create")
    questions = ["is shipping free?", *(f"how much for {n} shirts?" for n in range(50, 73))]
    user.pastes("\n".join(f"{n}. {question}" for n, question in enumerate(questions, 1)))
    user.opens_details()
    assert user.rows("Question") == questions
    user.selects("how much for 60 shirts?")
    user.types("Key point", "$7.50")

    user.clicks("Run 24 cases")
    user.waits_until(lambda: "• Answered" in user.rows("Result"))
    user.clicks("Stop")
    user.waits_for_run("Stopped")
    answers = user.rows("Result", "Answer")
    left = user.rows("Result").count("Not run")
    assert 0 < left < 24

    user.sample_pace = 0
    user.reopens_window()
    user.clicks("Runs")
    assert user.rows("Status") == ["Stopped"]
    user.clicks("Open")
    assert user.rows("Result", "Answer") == answers
    user.clicks(f"Resume: {left} cases left")
    user.waits_for_run()
    assert user.reads("Run status") == "Finished · 24 calls"

    user.clicks("Run on version 2")
    user.waits_for_run()
    user.clicks("Compare")
    assert user.rows("Question", "What changed") == [("how much for 60 shirts?", "$7.50 → $5.70")]


def test_a_changed_prompt_is_named_in_the_comparison(connected, server):
    user = connected
    server.handler = lambda request: request.json["messages"][0]["content"]
    user.pastes("hello")
    user.clicks("Run 1 case")
    user.waits_for_run()
    user.clicks("Staging")
    user.opens_tab("Prompt and names")
    user.types("The agent's prompt", "Be brief.", leave=False)
    user.clicks("Quick questions")
    user.pastes("new one")
    user.clicks("Run 2 cases")
    user.waits_for_run()
    user.picks("More actions", "Name this run")
    user.types("Name", "prompt v2")
    user.clicks("Name it")
    user.clicks("Runs")
    user.selects("1", "2", column="No.")
    user.clicks("Compare selected")

    assert user.reads("Run after") == "2 · prompt v2 · Staging"
    assert (
        user.reads("Differences")
        == "Changed between the runs: the agent's instructions, the cases."
    )
    assert (user.reads("Answer: Before"), user.reads("Answer: After")) == ("hello", "Be brief.")
    user.clicks("Added 1")
    assert user.rows("Question", "What changed") == [("new one", "• Answered")]
    assert "This run does not have the case." in user.sees()


def test_a_result_shows_expected_beside_actual(connected, server):
    user = connected
    server.handler = lambda request: "😀 It takes <b>two weeks</b>."
    user.pastes("how long?")
    user.opens_details()
    user.types("Key point", "14 days | two weeks")
    user.clicks("+ Key point")
    user.types("Key point", "carrier", nth=1)
    user.types("Expected answer", "Two weeks, with DHL.")
    user.clicks("Run this case")
    user.waits_for_run()

    assert user.rows("Result") == ["✕ Failed"]
    assert user.reads("The agent") == "😀 It takes two weeks."
    assert highlighted(user, "The agent") == [("two weeks", Tone.GOOD)]
    assert user.reads("Expected answer") == "Two weeks, with DHL."
    assert [user.reads("Actual", n) for n in (0, 1)] == ["“two weeks”", "not mentioned"]
    assert "score 50" in user.sees()
    user.clicks("Edit case")
    assert user.rows("Last runs") == ["Failed"]
    assert "Staging\n50" in user.sees()


def test_every_control_has_an_accessible_name(user):
    user.clicks("Try the sample")
    user.clicks("Run 21 cases")
    user.waits_for_run()
    for page in ("Runs", "Compare", "Sample: shop questions", "Sample shop, version 1", "Settings"):
        assert user.unnamed_controls() == []
        user.clicks(page)
        assert user.window.view.minimumSizeHint().width() <= user.window.minimumWidth()
