"""Reading replies in a real browser, from a page that has one trap at a time."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest

from agenttester.clients.agents.browser.finding import Chat, find_chat, send
from agenttester.clients.agents.browser.reading import greeting, watch
from agenttester.clients.browser.browser import Browser
from agenttester.clients.browser.tab import Tab
from agenttester.domain.agents.reply import CallError, Cause, Reply

pytestmark = pytest.mark.browser

QUESTION = "Are you open?"
QUESTIONS = {
    "formatted": "Is **this** right?\n\n1. [one](https://example.com)",
    "masked": "Is my card 4111 1111 still valid?",
}
HOURS = "We open at nine. We close at five."
MARKDOWN = """\
## Fees

See [our **list**](https://example.com/a),
not ~~this~~.

2. One
   - `x`
3. Two

| Plan | Time |
| --- | --- |
| A\\|B | 09:30 |

> Quoted

```py
if a:
    b()
```"""
REPLIES = {
    "markdown": (MARKDOWN,),
    "shadow": ("In the **shadow**.\n\nIn the slot.",),
    "time": ("09:30",),
    "parrot": (QUESTION,),
    "formatted": ("Yes.",),
    "redrawn": ("Yes.", "Anything else?"),
    "redrawn_newest_first": ("Yes.", "Anything else?"),
    "newest_first": ("One.", "Two."),
    "latest_only": ("Yes.",),
    "plain": ("Yes: at nine.",),
    "inline_time": ("Yes.",),
    "card": ("Your order:\n\nBlue kettle\n\nShipped\n\n€ 20",),
    "polling": ("Yes.",),
    "masked": ("Yes.",),
    "later_greeting": ("Yes.",),
    "no_size": ("Yes.",),
    "no_echo": ("Yes.",),
    "late_greeting": ("Yes.",),
    "disclaimer": ("Yes.",),
    "slow": ("Yes.",),
    "stall": (HOURS,),
    "stop_button": (HOURS,),
    "stuck": (HOURS,),
    "holding": ("One moment, please.", "Yes."),
    "second_bubble": ("Yes.", "Anything else?"),
}


class Pages(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(Path(__file__).with_name("traps.html").read_bytes())

    def do_POST(self) -> None:
        self.send_response(500 if self.path == "/refused" else 200)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Content-Length", "100")
        self.end_headers()
        self.wfile.write(b"less than was promised")


@pytest.fixture(scope="module")
def url() -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), Pages) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@asynccontextmanager
async def opened(browser: Browser, url: str, trap: str) -> AsyncIterator[tuple[Tab, Chat]]:
    tab = await browser.new_tab()
    await tab.go(f"{url}#{trap}")
    yield tab, await find_chat(tab)
    await tab.close()


async def ask(tab: Tab, chat: Chat, text: str, seconds: float = 30) -> Reply:
    watching = await watch(tab, chat)
    if not await watching.press(text):
        await send(tab, chat, text)
    return await watching.reply(text, seconds)


@pytest.mark.timeout(300)
def test_replies_are_read_whole_and_alone_in_both_turns(url: str) -> None:
    few = asyncio.Semaphore(9)

    async def replies(browser: Browser, trap: str) -> set[object]:
        first = QUESTIONS.get(trap, QUESTION)
        second = "And today?" if trap in ("latest_only", "redrawn") else first
        async with few, opened(browser, url, trap) as (tab, chat):
            try:
                both = [await ask(tab, chat, text) for text in (first, second)]
            except CallError as error:
                return {error.failure}
        return {reply.messages + reply.events for reply in both}

    async def read_all() -> list[set[object]]:
        async with Browser() as browser:
            return await asyncio.gather(*(replies(browser, trap) for trap in REPLIES))

    read = dict(zip(REPLIES, asyncio.run(read_all()), strict=True))
    assert read == {trap: {messages} for trap, messages in REPLIES.items()}


@pytest.mark.parametrize(
    ("trap", "cause", "partial"),
    [
        ("error", Cause.SERVER, ""),
        ("error_bubble", Cause.SERVER, ""),
        ("refused", Cause.SERVER, "Sorry, something went wrong."),
        ("broken", Cause.CUT_OFF, "We open at nine."),
        ("unfinished", Cause.TIMEOUT, "We open at"),
    ],
)
def test_an_error_or_a_cut_reply_is_no_answer(
    url: str, trap: str, cause: Cause, partial: str
) -> None:
    async def talk() -> None:
        async with Browser() as browser, opened(browser, url, trap) as (tab, chat):
            await ask(tab, chat, QUESTION, seconds=16)

    with pytest.raises(CallError) as raised:
        asyncio.run(talk())
    failure = raised.value.failure
    assert (failure.cause, failure.partial_text, failure.delivered) == (cause, partial, True)


def test_a_reply_that_was_pointed_at_corrects_the_guess(url: str) -> None:
    async def talk() -> Reply:
        async with Browser() as browser, opened(browser, url, "advert") as (tab, chat):
            watching = await watch(tab, chat, {"around": ["p.", "div.b", "div.r", "div."]})
            await send(tab, chat, QUESTION)
            return await watching.reply(QUESTION)

    assert asyncio.run(talk()).messages == ("Yes.",)


def test_a_button_is_pressed_unless_it_submits_a_form(url: str) -> None:
    async def talk() -> None:
        async with Browser() as browser, opened(browser, url, "buttons") as (tab, chat):
            hello = await greeting(tab, chat)
            assert hello
            assert hello.messages == ("Hello, I am Ava.",)
            offer = await ask(tab, chat, QUESTION)
            assert [button.name for button in offer.events] == ["Subscribe", "Large"]
            with pytest.raises(CallError, match="not pressed"):
                await ask(tab, chat, "Subscribe")
            assert (await ask(tab, chat, "Large")).messages == ("Large it is.",)

    asyncio.run(talk())
