from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QLabel, QTextEdit, QTreeWidget

from tests.support.fake_agent import Response, completion
from tests.support.platforms import ag_ui


def test_a_pasted_request_becomes_an_agent(user, server, tmp_path):
    def answer(request):
        data = {"answer": f"We ship in 14 days. You asked: {request.json['q']}", "short": "Soon"}
        return Response(body={"status": "ok", "data": data})

    server.handler = answer
    user.clicks("Connect my agent")
    user.clicks("Paste a browser request…")
    user.finds("Request").setPlainText(
        f"curl '{server.url}/chat' -H 'Authorization: Bearer FAKE-token-4711' "
        """-H 'content-type: application/json' --data-raw '{"q":"when do you ship?"}'"""
    )
    assert user.reads("The question that you asked") == "when do you ship?"
    assert user.reads("Name") == server.url.removeprefix("http://")
    user.types("Name", "Widget")
    user.clicks("Send a test message")
    user.waits_until(lambda: user.all("The reply"))
    assert user.reads("The reply").startswith("We ship in 14 days.")
    tree = user.finds("The response", QTreeWidget)
    tree.setCurrentItem(tree.findItems("short", Qt.MatchFlag.MatchRecursive)[0])
    assert user.reads("The reply") == "Soon"
    user.clicks("Connect")
    assert len(server.requests) == 1
    user.pastes('Is the 27" one in stock?')
    user.clicks("Run 1 case")
    user.waits_for_run()
    assert (user.rows("Answer"), server.requests[1].json["q"]) == (
        ["Soon"],
        'Is the 27" one in stock?',
    )
    assert server.requests[1].headers["Authorization"] == "Bearer FAKE-token-4711"
    files = (file for file in (tmp_path / "Client").rglob("*") if file.is_file())
    assert not any(b"FAKE-token" in file.read_bytes() for file in files)


def test_an_address_is_enough_and_the_key_is_sent_but_not_shown(user, server):
    def answer(request):
        if "q" not in request.json:
            return Response(400, {"error": "q is missing"})
        return Response(body={"answer": "Good day", "seen": request.headers["X-Key"]})

    server.handler = answer
    user.clicks("Connect my agent")
    user.types("Name", "Widget")
    user.types("Address", server.url)
    user.clicks("Connect")
    assert "Any HTTP API" in user.reads("Problem")
    user.types("Model", "typed in vain")
    user.chooses("Kind", "Any HTTP API")
    assert not user.all("Problem")
    assert not user.finds("Reply path").visibleRegion().isEmpty()
    user.types("Headers", "X-Key: {{secret:key}}")
    user.types("API key", "FAKE-key-4711")
    user.types("Name", "")
    user.clicks("Send a test message")
    assert (bool(user.all("Problem")), server.requests) == (True, [])
    user.types("Name", "Widget")
    user.clicks("Send a test message")
    user.waits_until(lambda: user.all("Problem"))
    assert "q is missing" in user.reads("Problem")
    user.types("Request body", '{"q": "{{message}}"}')
    send_test_message(user)
    tree = user.finds("The response", QTreeWidget)
    assert tree.findItems("seen", Qt.MatchFlag.MatchRecursive)[0].text(1) == "[hidden]"
    user.clicks("Connect")
    user.pastes("a")
    user.clicks("Run 1 case")
    user.waits_for_run()
    assert user.rows("Answer") == ["Good day"]
    assert [request.headers["X-Key"] for request in server.requests] == ["FAKE-key-4711"] * 3


def test_a_connection_is_checked_before_it_is_saved(user, server):
    def answer(request):
        signed_in = request.headers["X-Key"] == "FAKE-good"
        return request.json["messages"][0]["content"] if signed_in else Response(401)

    def check():
        user.clicks("Check connection…")
        user.clicks("Check")
        user.waits_until(lambda: user.all("Check again"))
        signs = [user.reads(point) for point in ("Reachable", "Signed in", "Reply found")]
        user.clicks("Close")
        return signs

    server.handler = answer
    user.clicks("Connect my agent")
    user.types("Address", f"{server.url}/v1")
    user.types("Model", "m")
    user.types("API key", "FAKE-good")
    assert check() == ["✓", "✕", "?"]
    user.clicks("More settings", nth=1)
    assert not user.all("Header name")
    user.chooses("Sign-in", "header")
    user.types("Header name", "X-Key")
    assert check() == ["✓", "✓", "✓"]


def test_a_live_agent_is_warned_of_once_and_a_comparison_names_its_new_model(connected, server):
    user = connected
    user.pastes("a")
    user.clicks("Staging")
    user.picks("More actions", "Duplicate")
    user.types("Name", "Live")
    user.clicks("Duplicate")
    user.clicks("Real customers talk to this agent")
    for model in ("small-1", "small-2"):
        server.handler = lambda request, m=model: Response(body=completion("a") | {"model": m})
        user.clicks("Quick questions")
        user.chooses("Agent", "Live")
        user.clicks("Run 1 case")
        if model == "small-1":
            assert ("CRM" in user.sees(), server.requests) == (True, [])
            user.clicks("Run")
        user.waits_for_run()
        user.reopens_window()
    user.clicks("Compare")
    assert "another model: small-1 → small-2" in user.reads("Differences")


def test_exported_settings_fill_the_form_without_the_key(user, server, tmp_path, monkeypatch):
    path = tmp_path / "agent.json"
    for name in ("getSaveFileName", "getOpenFileName"):
        monkeypatch.setattr(QFileDialog, name, lambda *_: (str(path), ""))
    user.connects(f"{server.url}/v1", key="FAKE-key-4711")
    user.clicks("Staging")
    user.picks("More actions", "Export the settings")
    assert f"with the address {server.url}/v1" in user.reads("Contents of the file")
    assert not path.exists()
    user.clicks("Export…")
    assert "FAKE" not in path.read_text()
    user.clicks("+ Connect an agent")
    user.clicks("Load exported settings…")
    assert (user.reads("Address"), user.reads("API key")) == (f"{server.url}/v1", "")


def test_every_kind_says_where_its_values_are(user):
    user.clicks("Connect my agent")
    kinds = user.finds("Kind")
    for title in [kinds.itemText(number) for number in range(kinds.count())]:
        user.chooses("Kind", title)
        assert user.reads("Where to find the values"), title
        assert not user.unnamed_controls()


def paste(user, url, token):
    user.clicks("+ Connect an agent")
    user.clicks("Paste a browser request…")
    user.finds("Request").setPlainText(f"curl '{url}/chat?q=hello&chat_id=old-12345' -b s={token}")
    user.types("The question that you asked", "hello")
    user.types("Name", "Widget")


def send_test_message(user):
    user.clicks("Send a test message")
    user.waits_until(lambda: user.all("The reply"))


def test_a_frameworks_request_gets_its_kind_and_a_hand_off_can_be_declined(user, server):
    state = {"type": "STATE_SNAPSHOT", "snapshot": {"handoff": False, "bot_version": "2"}}
    server.handler = lambda _request: ag_ui.run(*ag_ui.text("Yes"), state)
    body = '{"threadId": "t", "runId": "r", "messages": [{"role": "user", "content": "Open?"}]}'
    user.clicks("Connect my agent")
    user.clicks("Paste a browser request…")
    user.finds("Request").setPlainText(f"curl {server.url} --data-raw '{body}'")
    send_test_message(user)
    assert user.reads("The reply") == "Yes"
    user.clicks("Recognise hand-offs by this field")
    user.clicks("Connect")
    (agent,) = user.hub.overview.agents.values()
    assert (agent.kind, agent.handoff.path) == ("ag-ui", "")
    assert agent.settings["version_path"] == "$.state.bot_version"


def test_an_agent_that_speaks_first_is_connected_from_two_requests(connected, server):
    def answer(request):
        if request.path == "/new":
            return Response(body={"id": "chat-0001", "welcome": "Hi there"})
        return Response(body={"text": "Yes"}) if "chat-0001" in request.path else Response(404)

    user, server.handler = connected, answer
    paste(user, server.url, "FAKE-cookie")
    user.clicks("Send a test message")
    user.waits_until(lambda: user.all("Problem"))
    assert "opening request" in user.reads("Problem")
    user.settles()
    assert user.finds("The pasted request").geometry().bottom() < user.finds("Problem").y()
    user.clicks("Real customers talk to this agent")
    user.clicks("More settings")
    user.types("Opening request", f"curl {server.url}/new")
    send_test_message(user)
    assert "speaks first: “Hi there”" in user.sees()
    tree = user.finds("The response", QTreeWidget)
    notes = tree.parentWidget().findChildren(
        QLabel, options=Qt.FindChildOption.FindDirectChildrenOnly
    )
    assert min(note.y() for note in notes) > tree.geometry().bottom()
    user.clicks("Connect")
    user.clicks("Widget")
    user.clicks("Try this agent")
    user.clicks("Let the agent speak first")
    user.waits_until(
        lambda: (
            user.all("Chat")
            and "Hi there"
            in "".join(text.toPlainText() for text in user.window.findChildren(QTextEdit))
        )
    )
    assert "Widget is live" in user.sees()


def test_a_new_request_renews_the_agent_of_that_name(connected, server, model_server):
    user, server.handler = connected, lambda request: Response(body={"text": "Yes"})
    paste(user, server.url, "FAKE-expired")
    send_test_message(user)
    user.clicks("Connect")
    user.clicks("Widget")
    user.opens_tab("Limits and price")
    user.types("Price per call ($)", "0.5")
    before = set(user.hub.overview.agents)
    paste(user, model_server.url, "FAKE-fresh")
    user.clicks("Send a test message")
    assert ("Widget" in user.reads("Problem"), model_server.requests) == (True, [])
    user.clicks("Cancel")
    paste(user, f"{server.url}/v2", "FAKE-fresh")
    send_test_message(user)
    user.clicks("Replace")
    assert (set(user.hub.overview.agents), user.reads("Price per call ($)")) == (before, "0.5")
    user.opens_tab("Connection")
    assert "/v2/chat" in user.reads("Address")
    user.clicks("Check connection…")
    user.clicks("Check")
    user.waits_until(lambda: user.all("Check again"))
    assert [r.headers["cookie"] for r in server.requests] == ["s=FAKE-expired"] + [
        "s=FAKE-fresh"
    ] * 4


def test_the_proposed_name_replaces_neither_an_agent_nor_a_typed_name(user, server):
    user.connects(f"{server.url}/v1", name="shop.example")
    user.clicks("+ Connect an agent")
    user.clicks("Paste a browser request…")
    for host, typed, expected in (
        ("me:FAKE@help.example", "", "help.example"),
        ("shop.example", "", ""),
        ("help.example", "Mine", "Mine"),
    ):
        if typed:
            user.types("Name", typed)
        user.finds("Request").setPlainText(f"curl 'https://{host}/chat' -d 'q=hello'")
        assert user.reads("Name") == expected
