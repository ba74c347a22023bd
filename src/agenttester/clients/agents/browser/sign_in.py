"""Takes the cookies and storage of a sign-in from one tab, and gives them to others."""

import base64
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from agenttester.clients.browser.errors import PageError
from agenttester.clients.browser.tab import Tab
from agenttester.clients.own_secrets import is_secret_cookie
from agenttester.domain.agents.reply import CallError, Cause, Failure
from agenttester.i18n import _
from agenttester.paths import resource

_AREAS = ("localStorage", "sessionStorage")
_COOKIE_FIELDS = ("name", "value", "domain", "path", "secure", "httpOnly", "sameSite")
_LONGEST_ITEM = 16_000  # More is a cache, and no token.
_LONGEST_STATE = 40_000  # Windows's keyring takes it in parts of 640 characters.
_OF_A_CONVERSATION = re.compile(r"conversation|thread|transcript|history|messages", re.I)
_OF_A_CHAT = re.compile(r"chat|widget|messenger", re.I)
_OF_A_SIGN_IN = re.compile(r"auth|token|login|jwt|oidc|msal", re.I)


async def capture(tab: Tab, url: str) -> str:
    """Return the sign-in to the page as one short text, which is a secret.

    Only the page's own site counts, so a sign-in at an identity provider is never kept.
    """
    frames = await tab.frames()
    storage = {}
    for frame in frames:
        if is_same_site(urlsplit(frame.url).hostname or "", url):
            with suppress(PageError):  # A sandboxed frame has no storage.
                stored = await frame.call("sign_in", "read")
                storage[stored["origin"]] = stored | {
                    area: [item for item in stored[area] if is_kept(*item)] for area in _AREAS
                }
    cookies = [
        {name: cookie[name] for name in _COOKIE_FIELDS if name in cookie}
        for cookie in (await tab.send("Network.getAllCookies"))["cookies"]
        if is_same_site(cookie["domain"], url)
        and is_kept(cookie["name"], cookie["value"], from_server=cookie["httpOnly"])
    ]
    if not (cookies or any(each[area] for each in storage.values() for area in _AREAS)):
        advice = _("Sign in, go back to the page with the chat, and try again.")
        raise _failure(_("The site has stored no sign-in"), advice)
    state = json.dumps({"cookies": cookies, "storage": list(storage.values())})
    if len(packed := base64.b64encode(zlib.compress(state.encode())).decode()) > _LONGEST_STATE:
        advice = _("Try again, and open nothing else on the site after signing in.")
        raise _failure(_("The sign-in is too large for the keyring"), advice)
    return packed


async def restore(tab: Tab, packed: str) -> None:
    """Sign a new tab in, before it opens the page."""
    state = _unpacked(packed)
    await tab.send("Network.setCookies", cookies=state["cookies"])
    script = resource("browser", "sign_in.js").read_text(encoding="utf-8").rstrip()
    # This command takes no arguments. As Base64, no value can become code.
    stored = base64.b64encode(json.dumps(state["storage"]).encode()).decode()
    source = f'{script}.write(JSON.parse(atob("{stored}")))'
    await tab.send("Page.addScriptToEvaluateOnNewDocument", source=source, worldName="sign-in")


def credentials_in(packed: str) -> Iterator[str]:
    """Return the values that must be masked, should the agent repeat one."""
    state = _unpacked(packed)
    items = [(cookie["name"], cookie["value"]) for cookie in state["cookies"]]
    items += (item for stored in state["storage"] for area in _AREAS for item in stored[area])
    return (value for name, value in items if is_secret_cookie(name, value))


def is_kept(name: str, value: str, *, from_server: bool = False) -> bool:
    """Whether a cookie or a stored item may belong to the sign-in, and not to a conversation.

    A cookie that scripts cannot read may be the session of a site that is itself a chat.
    """
    if len(value) > _LONGEST_ITEM or _OF_A_CONVERSATION.search(name):
        return False
    return from_server or bool(_OF_A_SIGN_IN.search(name)) or not _OF_A_CHAT.search(name)


def is_same_site(host: str, url: str) -> bool:
    """Whether the host is the page's own, above it, below it, or beside it like `api.`."""
    own, host = urlsplit(url).hostname or "", host.lstrip(".")
    parent = own.partition(".")[2]
    # The parent of shop.co.uk is no site, and an IP address has none.
    is_site = "." in parent and not re.fullmatch(r"\w{2,3}\.\w{2}|[\d.]+", parent)
    site = parent if is_site else own
    return bool(host) and (f".{host}".endswith(f".{site}") or own.endswith(f".{host}"))


def _unpacked(packed: str) -> Any:
    try:
        return json.loads(zlib.decompress(base64.b64decode(packed)))
    except (ValueError, zlib.error):
        raise _failure(_("The stored sign-in cannot be read"), _("Sign in again.")) from None


def _failure(summary: str, advice: str) -> CallError:
    return CallError(Failure(cause=Cause.LOGIN_PAGE, summary=summary, advice=advice))
