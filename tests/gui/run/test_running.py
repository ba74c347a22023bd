import threading

from tests.support.fake_agent import Response
from tests.support.running import Held


def sent(server):
    return [request.message for request in server.requests]


def test_one_key_marks_an_answer_and_failures_run_again(connected, server):
    user = connected
    user.pastes("a\nb\nc")
    user.clicks("Run 3 cases")
    user.waits_for_run()
    user.presses("G")
    user.presses("B")
    assert user.rows("Result") == ["✓ Passed ✎", "✕ Failed ✎", "• Answered"]
    user.presses("Ctrl+Z")
    assert user.rows("Result") == ["✓ Passed ✎", "• Answered", "• Answered"]
    user.clicks("Bad answer (B)")
    user.clicks("Failed 1")
    assert user.rows("Question") == ["b"]

    user.clicks("Quick questions")
    user.picks("Other ways to run", "Run the last run's failures (1 case")
    user.waits_for_run()
    assert sent(server)[3:] == ["b"]


def test_a_double_click_starts_one_run(connected, server):
    connected.pastes("a")
    button = connected.finds("Run 1 case")
    button.click()
    button.click()
    connected.waits_for_run()
    assert sent(server) == ["a"]


def test_a_run_pauses_at_its_ceiling_and_shows_its_cost(connected, server):
    user = connected
    user.pastes("a\nb\nc")
    user.clicks("Staging")
    user.opens_tab("Limits and price")
    user.types("Price per call ($)", "0,10")
    user.clicks("Quick questions")
    user.picks("Other ways to run", "Set a ceiling")
    user.types("Most cost ($)", "0.2")
    user.clicks("Set")
    assert user.reads("Estimate") == "3 ready · about $0.30 · pauses at $0.20"
    user.clicks("Run 3 cases")
    user.waits_for_run("Paused")
    assert user.reads("Run status") == "Paused · $0.20"
    assert "ceiling" in user.reads("Note")
    user.clicks("Resume: 1 case left")
    user.waits_for_run()
    assert sorted(sent(server)) == ["a", "b", "c"]


def test_a_wrong_key_pauses_the_run_and_a_new_one_mends_it(user, server):
    def check_key(request):
        return "ok" if request.headers["Authorization"] == "Bearer FAKE-good" else Response(401)

    server.handler = check_key
    user.connects(f"{server.url}/v1", key="FAKE-wrong")
    user.pastes("\n".join(f"q{n}" for n in range(30)))
    user.clicks("Run 30 cases")
    user.waits_for_run("Paused")
    assert len(server.requests) < 10
    assert "401" in user.reads("Problem")
    user.clicks("Raw exchange")
    assert "FAKE-wrong" not in user.finds("Raw exchange").toPlainText()
    user.clicks("Close")

    user.clicks("Agent's settings")
    user.types("API key", "FAKE-good")
    assert user.reads("API key") == ""
    user.clicks("Runs")
    user.clicks("Open")
    user.clicks(f"Resume: {30 - len(server.requests)} cases left")
    user.waits_for_run()
    user.picks("More actions", "Ask errors")
    user.clicks("Ask again")
    user.waits_until(lambda: set(user.rows("Result")) == {"• Answered"})


def test_a_second_stop_abandons_a_call_that_hangs(connected, server):
    user = connected
    server.handler = lambda request: server.closing.wait() and "late"
    user.pastes("a")
    user.clicks("Run 1 case")
    user.waits_until(lambda: server.requests and user.rows("Result") == ["Asking…"])
    user.clicks("Stop")
    user.waits_until(lambda: user.all("Abandon the calls"))
    user.clicks("Abandon the calls")
    user.waits_for_run("Stopped")
    assert user.rows("Result") == ["! Interrupted"]
    assert "outcome unknown" in user.reads("Note")
    assert sent(server) == ["a"]


def test_a_double_click_on_stop_abandons_nothing(connected, server):
    user = connected
    server.handler = Held()
    user.pastes("paid for")
    user.clicks("Run 1 case")
    user.waits_until(lambda: server.requests and user.all("Stop"))
    button = user.finds("Stop")
    button.click()
    button.click()
    user.waits_for_run("Stopping")
    server.handler.let_go()
    user.waits_for_run("Stopped")
    assert user.rows("Answer") == ["paid for"]


def test_closing_the_window_stops_the_run_and_keeps_its_answers(connected, server):
    user = connected
    server.handler = lambda request: server.closing.wait(0.2) or "fine"
    user.pastes("\n".join(f"q{n}" for n in range(40)))
    user.clicks("Run 40 cases")
    user.waits_until(lambda: server.requests)
    user.reopens_window()
    user.clicks("Runs")
    asked = len(server.requests)
    assert user.rows("Status", "Results") == [
        ("Stopped", f"{40 - asked} not run, {asked} answered")
    ]


def test_closing_the_window_waits_for_an_answer_that_is_paid_for(connected, server, monkeypatch):
    monkeypatch.setattr("agenttester.app.runs.runner.CLOSING_GRACE_SECONDS", 0)
    user, may_answer = connected, threading.Event()
    server.handler = lambda request: may_answer.wait(20) and "fine"
    user.pastes("slow")
    user.clicks("Run 1 case")
    user.waits_until(lambda: server.requests)
    user.window.close()
    assert "Waiting for the answers" in user.sees()
    may_answer.set()
    user.waits_until(lambda: user.window.view is None)
    user.reopens_window()
    assert [result.outcome.answer for result in user.hub.workspace.history.results(1)] == ["fine"]


def test_the_wait_after_a_rate_limit_is_shown(connected, server):
    server.handler = lambda request: Response(429, headers={"Retry-After": "60"})
    connected.pastes("a")
    connected.clicks("Run 1 case")
    connected.waits_until(lambda: connected.rows("Result") == ["Waiting…"])
    assert connected.rows("Answer")[0].startswith("Again in")
    connected.clicks("Stop")
    connected.waits_for_run("Stopped")
    assert connected.rows("Result") == ["Not run"]


def test_a_hand_off_is_marked(connected):
    user = connected
    user.clicks("Staging")
    user.opens_tab("Hand-offs and aborts")
    user.types("Phrases", "a colleague")
    user.clicks("Quick questions")
    user.pastes("Ask a colleague\nNo need")
    user.clicks("Run 2 cases")
    user.waits_for_run()
    assert user.rows("Answer") == ["Hand-off Ask a colleague", "No need"]


def test_a_very_long_answer_does_not_widen_the_window(connected, server):
    server.handler = lambda request: "x" * 50_000
    connected.pastes("y" * 5000)
    connected.clicks("Run 1 case")
    connected.waits_for_run()
    assert connected.window.width() == 1280
    assert connected.finds("The agent").width() < connected.finds("Conversation").width()
    connected.clicks("The whole answer")
    assert len(connected.finds("The whole answer").toPlainText()) == 50_000


def test_a_run_is_deleted_only_after_a_question(connected):
    user = connected
    user.pastes("a")
    user.clicks("Run 1 case")
    user.waits_for_run()
    user.picks("More actions", "Delete run")
    user.clicks("Delete run")
    assert "No runs yet" in user.sees()


def test_asking_again_after_a_change_of_settings_uses_the_change(connected, server):
    user = connected
    server.handler = lambda request: "ok" if request.message == "a" else Response(500)
    user.pastes("a\nb")
    user.clicks("Run 2 cases")
    user.waits_for_run()
    user.clicks("Staging")
    user.types("Model", "faster")
    user.clicks("Runs")
    user.clicks("Open")
    user.clicks("Ask again…")
    user.clicks("Ask in a new run")
    user.waits_until(lambda: len(server.requests) == 3)
    assert (server.requests[2].message, server.requests[2].json["model"]) == ("b", "faster")


def test_a_trial_of_one_case_is_not_what_a_run_is_compared_with(connected):
    user = connected
    user.pastes("a\nb\nc")
    user.opens_details()
    for button in ("Run 3 cases", "Run this case", "Run 3 cases"):
        user.clicks("Quick questions")
        user.clicks(button)
        user.waits_for_run()
    user.clicks("Compare with the run before")
    assert user.rows("Question") == ["a", "b", "c"]


def test_every_page_counts_the_cases_of_a_broken_login_alike(connected, server, tmp_path):
    user, file = connected, tmp_path / "shop.yaml"
    login = "shared_steps: {Log in: [{say: login, checks: [{contains: Welcome}]}]}"
    cases = "".join(f"- steps: [{{use: Log in}}, {{say: q{n}}}]\n" for n in range(5))
    file.write_text(f"format: 1\nsuite: Shop\n{login}\ncases:\n{cases}")
    user.drops_file(file)
    user.clicks("Import")
    for reply in ("Welcome", "No entry"):
        server.handler = lambda request, reply=reply: reply
        user.goes_to("Shop")
        user.clicks("Run 5 cases")
        user.waits_for_run()
    user.clicks("No verdict 5")
    assert len(user.rows("Result")) == 5
    assert user.all("Resume: 5 cases left")
    user.clicks("Compare with the run before")
    user.goes_to("Shop")
    assert "The last run has 5 cases left" in user.sees()
