"""Why the browser did not start or a page did not load, worded for the user."""

from agenttester.clients.browser.installed import BROWSER_VARIABLE
from agenttester.clients.http.network_failures import proxy_sign_in
from agenttester.domain.agents.reply import Cause, Failure
from agenttester.i18n import _


def not_started(program: str) -> Failure:
    advice = _(
        "Check that “{path}” is Chrome, Edge or Chromium, and that your company allows its remote "
        "debugging. The environment variable {variable} can name another one."
    ).format(path=program, variable=BROWSER_VARIABLE)
    return Failure(cause=Cause.NOT_FOUND, summary=_("The browser did not start"), advice=advice)


def not_a_web_page() -> Failure:
    return Failure(
        cause=Cause.NOT_FOUND,
        summary=_("The address does not lead to a web page"),
        advice=_("Enter the address of the page on which customers see the chat."),
    )


def not_loaded(error: str, status: int) -> Failure:
    """Explain an error of the browser's, such as “net::ERR_NAME_NOT_RESOLVED”."""
    code, cause = error.removeprefix("net::"), Cause.UNREACHABLE
    if status >= 400:
        return refused(status)
    if code in ("ERR_ABORTED", "ERR_UNSAFE_REDIRECT", "ERR_UNKNOWN_URL_SCHEME"):
        return not_a_web_page()  # Such as a download.
    if code == "ERR_INVALID_AUTH_CREDENTIALS":
        return refused(401)
    if "CERT" in code or "SSL" in code:
        cause, summary = Cause.CERTIFICATE, _("No secure connection could be set up")
        advice = _(
            "The browser reports {error}. It uses only the certificates that are installed on "
            "this computer, and not the agent's certificate files."
        ).format(error=code)
    elif "PROXY" in code or "TUNNEL" in code:
        summary = _("The proxy could not be used")
        advice = _(
            "Check its address and port, and your network or VPN. To connect directly, set the "
            "proxy to “none”."
        )
    elif code == "ERR_NAME_NOT_RESOLVED":
        summary = _("The server's name was not found")
        advice = _("Check the spelling of the address, and your network or VPN connection.")
    else:
        summary = _("The page could not be opened ({error})").format(error=code)
        advice = _("Check the address, and your network, VPN or firewall. You may need a proxy.")
    return Failure(cause=cause, summary=summary, advice=advice)


def refused(status: int) -> Failure:
    """Explain the HTTP status of a page that shows no chat."""
    if status == 407:
        return proxy_sign_in()
    if status == 401:
        cause = Cause.KEY
        advice = _(
            "It wants a sign-in. If a browser asks for a user and a password there, give them "
            "to the agent as HTTP Basic."
        )
    elif status in (403, 429, 451):
        cause = Cause.LOGIN_PAGE
        advice = _(
            "The site may block automated browsers, and AgentTester does not hide that it is "
            "one. Ask its owner to let in the user agent “AgentTester”."
        )
    elif status >= 500:
        cause, advice = Cause.SERVER, _("The site has a fault. Try again later.")
    else:
        cause = Cause.NOT_FOUND
        advice = _("Enter the address of the page on which customers see the chat.")
    summary = _("The page answered with HTTP {status}").format(status=status)
    return Failure(cause=cause, summary=summary, advice=advice)
