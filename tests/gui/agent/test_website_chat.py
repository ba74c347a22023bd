import asyncio
import json
import zipfile
from dataclasses import replace

import pytest
from pypdf import PdfReader

from agenttester.app.agents import browser_set_up
from agenttester.app.agents.agents import save_agent
from agenttester.app.agents.chats import start_chat
from agenttester.app.agents.live_agents import UnconfirmedChatError
from agenttester.app.reports.composing import export, load_material
from agenttester.app.runs.runs import delete_run
from agenttester.app.runs.selection import Selection
from agenttester.app.suites.suggestions import accept_suggestions
from agenttester.clients.agents.browser import sign_in
from agenttester.domain.agents.agent import Agent
from agenttester.domain.report_draft import ReportDraft, ReportSubject, SubjectKind
from agenttester.domain.runs.run import Ceiling
from agenttester.domain.variables import environment_name
from agenttester.gui.routes import AgentRoute, TryItRoute
from agenttester.reports.run.options import Letterhead
from tests.support.fake_agent import FakeAgent, Response
from tests.support.shop_site import FAQ, page

YES = "Yes, this is the chat"
TOKEN = "FAKE-9f8Ke2Lq7Zx41Vb0"
FACTS = "".join(f"<h2>{question}</h2><p>{answer}</p>" for question, answer in FAQ.items())
WIDGET = """
<button id=launcher aria-label="Open chat" onclick="chat.hidden = false; this.hidden = true"
  style="position: fixed; right: 20px; bottom: 20px; width: 60px; height: 60px">Chat</button>
<div id=chat class=chat hidden style="position: fixed; right: 20px; bottom: 20px; width: 340px;
  background: #eef; padding: 12px">
  <div id=log role=log style="height: 300px; overflow: auto"><p class=bot>Hello there!</p></div>
  <input id=field placeholder="Type your message" style="width: 260px">
  <button onclick="ask()">Send</button>
</div>
<script>
const add = (who, text) => log.append(
  Object.assign(document.createElement("p"), {className: who, textContent: text}));
field.onkeydown = (event) => { if (event.key === "Enter") ask(); };
const ask = async () => {
  const body = JSON.stringify({said: field.value, stored: {...localStorage}});
  add("user", field.value);
  field.value = "";
  add("bot", await (await fetch("/ask", {method: "POST", body})).text());
};
</script>
"""
SIGNING_IN = f"""<script>
document.cookie = "session={TOKEN}"; document.cookie = "conversation_id=old";
localStorage.auth_token = 'a"</' + 'script>é'; localStorage.chat_log = "an old question";
fetch("/signed-in");
</script>"""


@pytest.fixture
def site():
    def answer(request):
        if request.path == "/ask":
            served.asked.append(request)
            return Response(body="We deliver on Mondays.")
        if request.path == "/account" and TOKEN not in request.headers.get("cookie", ""):
            return page(SIGNING_IN if served.lets_in else "<p>Please sign in.</p>")
        if request.path in ("/", "/account"):
            return page(FACTS + WIDGET)
        return page(FACTS) if request.path == "/plain" else Response(404, "Not found")

    with FakeAgent(answer) as served:
        served.asked, served.lets_in = [], False
        yield served


@pytest.fixture
def no_screen(monkeypatch):
    """The browser that the user would work in stays headless."""
    real = browser_set_up.open_browser
    monkeypatch.setattr(browser_set_up, "open_browser", lambda *given, visible: real(*given))


def enters(user, address):
    user.clicks("+ Connect an agent")
    user.clicks("A chat on a website…")
    user.types("Website address", address)


def confirms(user):
    user.waits_until(lambda: user.all(YES), 60)
    assert user.all("The page, with the input marked")
    assert user.unnamed_controls() == []
    user.clicks(YES)
    (agent,) = user.hub.overview.agents.values()
    return agent


def says(user, agent, text):
    user.hub.go(TryItRoute(agent.id))
    user.settles()
    user.types("Your message", text)
    user.clicks("Send")


def test_nothing_reaches_a_chat_that_is_not_confirmed(user, site):
    hub = user.hub
    typed = Agent(name="Shop", kind="browser", settings={"url": site.url})
    agent = save_agent(hub.workspace, typed)
    agent = replace(agent, settings={"url": site.url, "chat": '{"input": {}}'})
    agent = save_agent(hub.workspace, agent, sign_in="FAKE-state")
    assert not agent.lacks_confirmation
    suite, __ = accept_suggestions(hub.workspace, [], "Shop", "When do you deliver?")
    hub.refresh()
    user.settles()
    hub.go(AgentRoute(agent.id))
    user.settles()
    assert "Each conversation begins signed in" in user.sees()
    user.types("Name", "Bootery")
    assert "You have confirmed" in user.sees()
    user.types("Address of the page", f"{site.url}/plain")
    agent = hub.overview.agents[agent.id]
    assert (agent.lacks_confirmation, list(agent.secrets)) == (True, ["sign_in"])

    for attempt in (
        lambda: user.clicks("Check connection…"),
        lambda: hub.start_run(suite.id, agent.id, Selection()),
        lambda: says(user, agent, "Hello"),
    ):
        attempt()
        user.waits_until(lambda: "No browser was found" in user.sees())
        user.clicks("Cancel")
    with pytest.raises(UnconfirmedChatError):  # As audits and the shared page get their agent.
        start_chat(hub.workspace, hub.runner.reachable(agent))
    with pytest.raises(UnconfirmedChatError):  # As weekly runs start.
        hub.runner.start(suite, agent, Selection(), Ceiling())
    assert (site.requests, hub.workspace.history.runs()) == ([], [])

    moved = replace(agent, settings={"url": "https://other.example"})
    assert save_agent(hub.workspace, moved).secrets == {}


def test_a_sign_in_keeps_only_what_its_own_site_needs():
    hosts = [".shop.com", "api.shop.com", "www.shop.com", "myshop.com", "login.other.com"]
    assert [h for h in hosts if sign_in.is_same_site(h, "https://www.shop.com/a")] == hosts[:3]
    assert not sign_in.is_same_site("other.co.uk", "https://shop.co.uk")
    names = ["sid", "chat_auth_token", "n8n-chat/sessionId", "conversationId", "messages"]
    assert [name for name in names if sign_in.is_kept(name, "1")] == names[:2]


@pytest.mark.browser
def test_one_address_leads_to_a_report_with_a_screenshot(user, site, tmp_path, monkeypatch):
    monkeypatch.setenv(environment_name("pin"), "471")
    user.clicks("Start from my website")
    user.clicks("Read a website…")
    user.types("Website address", site.url)
    user.clicks("Read")
    agent = confirms(user)
    assert (site.asked, agent.live, len(agent.facts)) == ([], True, 1)

    workspace, suite = user.hub.workspace, tmp_path / "suite.yaml"
    suite.write_text(SUITE)
    user.drops_file(suite)
    user.clicks("Import")
    user.clicks("Run 3 cases")
    user.clicks("Run")
    user.waits_until(lambda: user.all("Run status") and not user.hub.live_runs, 90)
    (run,) = workspace.history.runs()
    results = list(workspace.history.results(run.id))
    assert [(r.verdict, bool(r.outcome.screenshot)) for r in results] == [
        ("failed", True),
        ("passed", False),
        ("failed", False),
    ]
    user.selects("When do you deliver?")
    user.waits_until(lambda: user.all("Screenshot"))

    subject = ReportSubject(SubjectKind.RUNS, (run.id,))
    material, draft = load_material(workspace, subject), ReportDraft(subject=subject)
    for name in ("r.pdf", "r.docx", "r.html", "r.md"):
        export(material, draft, Letterhead(), tmp_path / name)
    assert sum(len(each.images) for each in PdfReader(tmp_path / "r.pdf").pages) == 1
    assert "word/media/image1.jpg" in zipfile.ZipFile(tmp_path / "r.docx").namelist()
    assert (tmp_path / "r.html").read_text().count("data:image/jpeg") == 1
    assert "Screenshots" not in (tmp_path / "r.md").read_text()
    delete_run(workspace, run.id)
    assert workspace.history.screenshot(results[0]) is None


SUITE = """
format: 1
suite: Shop
variables: {pin: {secret: true}}
cases:
  - steps: [{say: "When do you deliver?", checks: [contains: Fridays]}]
  - steps: [{say: "On which day?", checks: [contains: Mondays]}]
  - steps: [{say: "My PIN is {{pin}}", checks: [contains: Fridays]}]
"""


@pytest.mark.browser
def test_a_site_without_a_chat_still_gives_its_facts(user, site):
    user.clicks("Start from my website")
    user.clicks("Read a website…")
    user.types("Website address", f"{site.url}/plain")
    user.clicks("Read")
    user.waits_until(lambda: "You can connect the agent later" in user.sees(), 60)
    assert user.all("Add 5 questions")
    assert user.hub.overview.agents == {}


@pytest.mark.browser
@pytest.mark.usefixtures("no_screen")
def test_a_sign_in_is_a_secret_that_starts_each_conversation_afresh(user, site, system_keyring):
    site.lets_in = True
    enters(user, f"{site.url}/account")
    user.clicks("Sign in first…")
    user.waits_until(lambda: any(r.path == "/signed-in" for r in site.requests))
    site.lets_in = False
    user.waits_until(lambda: user.all("I have signed in"))
    user.clicks("I have signed in")
    agent = confirms(user)
    says(user, agent, "Hello")
    user.waits_until(lambda: user.hub.chats and not user.hub.chats[0].busy, 60)
    assert site.asked[0].headers["cookie"] == f"session={TOKEN}"
    assert json.loads(site.asked[0].body)["stored"] == {"auth_token": 'a"</script>é'}

    (state,) = system_keyring.entries.values()
    user.hub.go(AgentRoute(agent.id))
    user.settles()
    user.picks("More actions", "Remove the sign-in")
    folder = user.hub.workspace.folder
    user.reopens_window()
    stored = b"".join(file.read_bytes() for file in folder.rglob("*") if file.is_file())
    assert TOKEN.encode() not in stored
    assert state.encode() not in stored
    assert system_keyring.entries == {}


@pytest.mark.browser
@pytest.mark.usefixtures("no_screen")
def test_the_user_points_at_the_chat(user, site, monkeypatch):
    real = browser_set_up.pick
    selectors = {"launcher": "#launcher", "input": "#field", "reply": ".bot"}

    async def clicked(tab, piece):
        picking = asyncio.create_task(real(tab, piece))
        await asyncio.sleep(1)
        source = f"document.querySelector('{selectors[piece]}').getBoundingClientRect().toJSON()"
        box = (await tab.send("Runtime.evaluate", expression=source, returnByValue=True))["result"]
        await tab.click(box["value"]["x"] + 8, box["value"]["y"] + 8)
        return await picking

    monkeypatch.setattr(browser_set_up, "pick", clicked)
    enters(user, site.url)
    user.clicks("Point at the chat myself…")
    agent = confirms(user)
    assert json.loads(agent.settings["chat"]).keys() >= selectors.keys()
    assert site.asked == []
    says(user, agent, "Hello")
    user.waits_until(lambda: user.hub.chats and not user.hub.chats[0].busy, 60)
    assert user.hub.chats[0].chat.turns[0].reply.text == "We deliver on Mondays."
