"""Opens a WebSocket through the agent's proxy and with its certificates."""

import logging
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote as escaped

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import (
    InvalidHeaderValue,
    InvalidProxyStatus,
    InvalidStatus,
    InvalidURI,
    WebSocketException,
)

from agenttester.clients.failures import Quote
from agenttester.clients.http import network_failures, server_failures
from agenttester.clients.http.certificates import tls_context
from agenttester.clients.http.channel import MAX_MEGABYTES
from agenttester.clients.http.proxies import proxy_for
from agenttester.clients.placeholders import Values
from agenttester.domain.agents.agent import Network
from agenttester.domain.agents.reply import CallError, Cause, Failure
from agenttester.domain.errors import RefusedError
from agenttester.domain.variables import fill
from agenttester.i18n import _

SCHEMES = ("wss", "ws")
MAX_BYTES = MAX_MEGABYTES * 1_000_000
_CLOSE_SECONDS = 0.5
# Left over in headers copied from a browser, where they described another handshake.
_IGNORED_HEADERS = {
    *("host", "connection", "upgrade", "content-length"),
    *("sec-websocket-key", "sec-websocket-version", "sec-websocket-extensions"),
}

# The library logs the address, the headers and the frames, which may hold secrets.
_SILENT = logging.getLogger(__name__)
_SILENT.setLevel(logging.CRITICAL)


class _WithoutRedirects(connect):
    """Follows no redirect, so that no key reaches an unexpected server."""

    def process_redirect(self, exc: Exception) -> Exception:
        return exc


def web_url(url: httpx.URL) -> httpx.URL:
    """Return the address of the HTTP request that opens this WebSocket."""
    return url.copy_with(scheme="https" if url.scheme == "wss" else "http")


async def open_socket(
    url: httpx.URL,
    headers: Mapping[str, str],
    network: Network,
    values: Values,
    seconds: float,
    quote: Quote,
) -> ClientConnection:
    """Connect within `seconds`, or raise CallError. No message has been sent by then."""
    route = _route_to(url, network, values)
    given = {name: text for name, text in headers.items() if name not in _IGNORED_HEADERS}
    protocols = given.pop("sec-websocket-protocol", "").replace(",", " ").split()
    try:
        return await _WithoutRedirects(
            str(url.copy_with(fragment=None)),
            user_agent_header=given.pop("user-agent", "AgentTester"),
            additional_headers=given,
            subprotocols=protocols or None,  # type: ignore[arg-type]
            open_timeout=seconds,
            close_timeout=_CLOSE_SECONDS,
            # An agent that is busy with its answer may be too busy to answer a ping.
            ping_timeout=None,
            max_size=MAX_BYTES,
            logger=_SILENT,
            **route,
        )
    except InvalidStatus as error:
        failure = _refusal(error, url, quote)
    except InvalidProxyStatus as error:
        failure = network_failures.from_error(httpx.ProxyError(str(error.response.status_code)))
    except (InvalidURI, InvalidHeaderValue):
        failure = network_failures.from_error(httpx.InvalidURL(""))
    except (OSError, WebSocketException) as error:
        failure = network_failures.not_connected(error, proxied=bool(route["proxy"]))
    except ValueError:
        failure = network_failures.from_error(httpx.InvalidURL(""))
    raise CallError(failure)


def _route_to(url: httpx.URL, network: Network, values: Values) -> dict[str, Any]:
    """Return the library's options for the proxy and for TLS."""
    try:
        proxy = proxy_for(web_url(url), network.proxy, values)
    except RefusedError as error:
        raise CallError(network_failures.unusable_proxy(str(error))) from None
    route: dict[str, Any] = {"proxy": None}
    if proxy:
        login = ":".join(escaped(part, safe="") for part in proxy.auth or ())
        server = f"{login}@{proxy.url.netloc.decode()}".removeprefix("@")
        route["proxy"] = f"{proxy.url.scheme}://{server}"
    try:
        if url.scheme == "wss":
            route["ssl"] = tls_context(network, fill(network.client_key_password, values))
        if proxy and proxy.url.scheme == "https":
            route["proxy_ssl"] = tls_context(Network(ca_file=network.ca_file), "")
    except RefusedError as error:
        raise CallError(network_failures.unusable_certificate(str(error))) from None
    return route


def _refusal(error: InvalidStatus, url: httpx.URL, quote: Quote) -> Failure:
    given, request = error.response, httpx.Request("GET", web_url(url))
    headers = [(name, text.encode(errors="replace")) for name, text in given.headers.raw_items()]
    response = httpx.Response(
        given.status_code, headers=[(n.encode(), text) for n, text in headers], request=request
    )
    if response.is_success:
        return Failure(
            cause=Cause.NOT_FOUND,
            summary=_("There is no WebSocket at this address"),
            advice=_(
                "Copy the address from the filter “WS” or “Socket” in the browser's Network tab."
            ),
        )
    if response.has_redirect_location:
        response.next_request = httpx.Request("GET", url.join(response.headers["location"]))
    return server_failures.from_status(response, given.body.decode(errors="replace"), quote)
