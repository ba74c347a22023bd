"""Plain words for calls that the network did not carry through."""

import socket
import ssl
from collections.abc import Iterator

import httpx

from agenttester.domain.reply import Cause, Failure
from agenttester.i18n import _


def timed_out(seconds: float) -> Failure:
    return Failure(
        cause=Cause.TIMEOUT,
        summary=_("No answer within {seconds} s").format(seconds=f"{seconds:g}"),
        advice=_("Try a faster model or less reasoning, or give the agent a longer time-out."),
    )


def unusable_proxy() -> Failure:
    return Failure(
        cause=Cause.UNREACHABLE,
        summary=_("The proxy could not be used"),
        advice=_(
            "Check this computer's proxy settings. The proxy must be an HTTP proxy that lets you "
            "through to the agent's address."
        ),
    )


def from_error(error: Exception) -> Failure:
    """The library's own wording is never passed on: it can hold the address or a header."""
    if isinstance(error, httpx.ProxyError):
        return unusable_proxy()
    if isinstance(error, httpx.ConnectError | httpx.ConnectTimeout):
        return _not_connected(error)
    if isinstance(error, httpx.InvalidURL | httpx.LocalProtocolError):
        return Failure(
            cause=Cause.REJECTED,
            summary=_("The request could not be put together"),
            advice=_(
                "Check the agent's address and headers, and the values that are filled into them. "
                "A very long message does not fit into an address."
            ),
        )
    if isinstance(error, httpx.TransportError | OSError):
        return Failure(
            cause=Cause.CUT_OFF,
            summary=_("The connection dropped before the reply was complete"),
            advice=_(
                "The agent may have received the message. If this keeps happening, check the "
                "agent's log and any proxy on the way."
            ),
        )
    return Failure(
        cause=Cause.UNREADABLE,
        summary=_("The response could not be read"),
        advice=_(
            "It is damaged or in an unexpected form ({error}). Look at the raw exchange, and "
            "check the agent's kind and address."
        ).format(error=type(error).__name__),
    )


def _not_connected(error: Exception) -> Failure:
    causes = list(_chain(error))

    def caused_by(*types: type[BaseException]) -> bool:
        return any(isinstance(cause, types) for cause in causes)

    cause = Cause.UNREACHABLE
    if caused_by(ssl.SSLCertVerificationError):
        cause = Cause.CERTIFICATE
        summary = _("The server's certificate is not trusted")
        advice = _(
            "It may have expired, be meant for another address, or come from a company's own "
            "authority. In the last case, add that authority to this computer's certificates."
        )
    elif any(type(cause) is ssl.SSLError for cause in causes):
        cause = Cause.CERTIFICATE
        summary = _("No secure connection could be set up")
        advice = _("Check the port, and whether the address should begin with http:// instead.")
    elif caused_by(socket.gaierror):
        summary = _("The server's name was not found")
        advice = _("Check the spelling of the address, and your network or VPN connection.")
    elif caused_by(ConnectionRefusedError):
        summary = _("The connection was refused")
        advice = _("Check that the agent is running, and that the address and port are right.")
    else:
        summary = _("The server could not be reached")
        advice = _("Check the address, and your network, VPN or firewall.")
    return Failure(cause=cause, summary=summary, advice=advice)


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    if error is not None:
        yield error
        yield from _chain(error.__cause__ or error.__context__)
        if isinstance(error, BaseExceptionGroup):  # One failure for each address of the host.
            yield from error.exceptions
