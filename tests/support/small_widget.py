"""A website with a small chat widget, for the tests that drive a real browser."""

import subprocess
from collections import defaultdict

from agenttester.clients.browser.process import PROFILE_PREFIX
from tests.support.fake_agent import FakeAgent, Response

CHAT = """<!doctype html><meta charset="utf-8"><title>Shop</title><h1>Candles</h1>
<div class="chat-widget" style="position: fixed; right: 20px; bottom: 20px; width: 360px">
  <div id="log" role="log" style="height: 400px; overflow: auto"><p>Welcome to the shop.</p></div>
  <textarea id="field" placeholder="Type your message"></textarea><button id="go">Send</button>
</div>
<script>
  localStorage.visitor ??= Math.random();
  const add = (tag, text) => log.appendChild(
    Object.assign(document.createElement(tag), {textContent: text}));
  async function say(message) {
    add("p", message).className = "message user";
    const body = JSON.stringify({message, visitor: localStorage.visitor});
    const answer = await (await fetch("/say", {method: "POST", body})).json();
    add("p", answer.reply).className = "message bot";
    for (const title of answer.buttons ?? []) add("button", title).onclick = () => say(`#${title}`);
  }
  go.onclick = () => { say(field.value); field.value = ""; };
  field.onkeydown = (e) => { if (e.key === "Enter") { e.preventDefault(); go.click(); } };
</script>"""

CONTACT_FORM = """<!doctype html><h1>Contact us</h1><form method="post" action="/say">
<input name="name" placeholder="Name"><input name="email" type="email" placeholder="Email">
<textarea name="message" placeholder="Your message"></textarea><button>Send</button></form>"""


def page(html, status=200, **headers):
    return Response(status, html, {"Content-Type": "text/html", **headers})


class WidgetSite(FakeAgent):
    """Its bot repeats all that a visitor has said. To "wait" it never answers."""

    def __init__(self, html=CHAT):
        super().__init__(self.serve)
        self.html = html
        self._history = defaultdict(list)

    @property
    def messages(self):
        return [request.message for request in self.requests if request.path.endswith("/say")]

    @property
    def visits(self):
        return sum(request.path == "/" for request in self.requests)

    def serve(self, request):
        if request.method != "POST":
            return page(self.html) if request.path == "/" else page("", 404)
        if request.message == "wait":
            self.closing.wait()
        said = self._history[(request.json or {}).get("visitor")]
        said.append(request.message)
        buttons = ["Small", "Large"] if request.message == "sizes" else []
        return Response(body={"reply": f"So far you said {' and '.join(said)}", "buttons": buttons})


def browser_processes(folder):
    """The ids of the processes that use a profile in this folder."""
    listed = subprocess.check_output(["ps", "-A", "-ww", "-o", "pid=,args="], text=True)
    wanted = f"--user-data-dir={folder / PROFILE_PREFIX}"
    return [int(line.split()[0]) for line in listed.splitlines() if wanted in line]
