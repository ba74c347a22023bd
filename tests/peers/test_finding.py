"""Finding a chat in a real browser, on pages of our own."""

import asyncio
import json
from contextlib import asynccontextmanager

import pytest

from agenttester.clients.agents.browser.finding import find_chat, pick, send
from agenttester.clients.browser.browser import Browser
from agenttester.domain.agents.reply import CallError
from tests.peers.widgets import pages

pytestmark = [pytest.mark.browser, pytest.mark.timeout(600)]
MESSAGE = "Two lines:\nthis is the second"


@asynccontextmanager
async def opened(tab, *versions):
    with pages.served(*versions) as (url, told):
        await tab.go(url)
        yield url, told


def on_each(attempt, named):
    """Return what the attempt gives for each page, by name. A few are open at a time."""

    left, outcomes = list(named.items()), {}

    async def work(chromium):
        tab = await chromium.new_tab()
        while left:
            name, page = left.pop()
            outcomes[name] = await attempt(tab, page)

    async def run():
        async with Browser() as chromium:
            await asyncio.gather(*(work(chromium) for _ in range(min(6, len(named)))))

    asyncio.run(run())
    return outcomes


async def ask(tab, page, patience=2):
    """Return the error, if any, and all that the page's server has heard."""
    error = ""
    async with opened(tab, page) as (_, told):
        try:
            await send(tab, await find_chat(tab, patience=patience), MESSAGE)
        except CallError as refusal:
            error = str(refusal)
        await asyncio.sleep(0.4)
    return error, told


def test_a_form_gets_nothing_typed_or_submitted():
    outcomes = on_each(ask, pages.FORMS)
    assert {name: told for name, (error, told) in outcomes.items() if told or not error} == {}


def test_a_chat_gets_the_message_once_and_whole():
    async def attempt(tab, page):
        html, clicks = page
        error, told = await ask(tab, html, patience=12)
        text = MESSAGE if "<textarea class=ours" in html else MESSAGE.replace("\n", " ")
        return None if told == [*([each] for each in clicks), ["sent", text]] else (error, told)

    assert {name: wrong for name, wrong in on_each(attempt, pages.CHATS).items() if wrong} == {}


def test_what_stands_in_the_way_is_named():
    async def attempt(tab, page):
        error, told = await ask(tab, page[0])
        return None if page[1] in error and not told else (error, told)

    assert {name: wrong for name, wrong in on_each(attempt, pages.STOPS).items() if wrong} == {}


def test_a_late_banner_is_rejected_and_a_cut_message_is_not_sent():
    async def attempt(tab, page):
        async with opened(tab, page) as (_, told):
            chat = await find_chat(tab)
            cover = json.dumps(pages.banner("Cookies?", "Accept", "Decline"))
            show = f"document.body.insertAdjacentHTML('beforeend', {cover})"
            await tab.send("Runtime.evaluate", expression=show)
            with pytest.raises(CallError, match="whole message"):
                await send(tab, chat, MESSAGE)
            await send(tab, chat, "Hi")
            await asyncio.sleep(0.4)
        return told

    page = pages.chat(keys=f"maxlength=9 {pages.ENTER}")
    assert on_each(attempt, {"": page})[""] == [["rejected"], ["sent", "Hi"]]


def test_a_confirmed_input_is_found_again_and_no_other():
    def unclear(generated, extra="", placeholder="Your message", title="Ask Ada"):
        field = f"<textarea id=f-{generated} class='ours c{generated}' {pages.ENTER} "
        content = f"<h3>{title}</h3>{extra}{field} placeholder='{placeholder}'></textarea>"
        return pages.floating(content, "Ada", f"css-{generated}")

    async def click_on(tab, what, x, y):
        picking = asyncio.create_task(pick(tab, what))
        await asyncio.sleep(1)
        await tab.click(x, y)
        return await picking

    async def attempt(tab, changed):
        async with opened(tab, unclear("1a"), changed) as (url, told):
            remembered = {
                "launcher": await click_on(tab, "launcher", 1230, 850),
                "input": await click_on(tab, "input", 960, 685),
            }
            await tab.go(url)
            try:
                chat = await find_chat(tab, json.loads(json.dumps(remembered)), patience=3)
                await send(tab, chat, "Hi")
            except CallError:
                return told
            await asyncio.sleep(0.4)
            return told

    changes = {
        "generated names": unclear("2b"),
        "another field": unclear("2b", placeholder="Your question"),
        "now a form": unclear("2b", "<input type=email>"),
        "now offline": unclear("2b", title="Leave a message"),
        "not floating": "<textarea placeholder='Your message'></textarea>",
    }
    expected = {name: [] for name in changes} | {"generated names": [["sent", "Hi"]]}
    assert on_each(attempt, changes) == expected
