"""How the browser reaches an agent's page: the proxy, and the passwords that it is asked for."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field

import httpx

from agenttester.clients.browser.devtools import Json
from agenttester.clients.http.network_failures import unusable_proxy
from agenttester.clients.http.proxies import DIRECT, proxy_for
from agenttester.domain.agents.agent import Endpoint, SignInMethod
from agenttester.domain.agents.reply import CallError
from agenttester.domain.errors import RefusedError

Login = tuple[str, str]  # A user and a password.


@dataclass(frozen=True, slots=True, repr=False)
class Access:
    """Without switches, the browser uses the system's proxy."""

    switches: tuple[str, ...] = ()
    proxy_login: Login | None = None
    page: httpx.URL | None = None
    page_login: Login | None = None  # For HTTP Basic, which often guards a staging site.
    _answered: deque[tuple[str, bool]] = field(default_factory=lambda: deque(maxlen=200))

    @property
    def answers_challenges(self) -> bool:
        return bool(self.proxy_login or self.page_login)

    def answer_to(self, event: Json) -> Json:
        """Answer a request for a password: once, and only with the one meant for that server."""
        challenge, response = event["authChallenge"], {"response": "CancelAuth"}
        if by_proxy := challenge.get("source") == "Proxy":
            login = self.proxy_login
        else:
            own = self.page and _origin(httpx.URL(challenge["origin"])) == _origin(self.page)
            login = self.page_login if own else None
        if login and (asked := (event["requestId"], by_proxy)) not in self._answered:
            self._answered.append(asked)
            response = {"response": "ProvideCredentials", "username": login[0]}
            response["password"] = login[1]
        return {"requestId": event["requestId"], "authChallengeResponse": response}


def access_to(page: httpx.URL, agent: Endpoint, secrets: Mapping[str, str]) -> Access:
    """Raise CallError if the agent's proxy cannot be used. `secrets` are by placeholder."""
    setting, switches = agent.network.proxy.strip(), []
    try:
        proxy = proxy_for(page, setting, secrets)
    except RefusedError as error:
        if setting:
            raise CallError(unusable_proxy(str(error))) from None
        proxy = None  # The browser understands more of the system's settings than we do.
    if setting.lower() == DIRECT:
        switches = ["--no-proxy-server"]
    elif proxy:
        switches = [f"--proxy-server={proxy.url.scheme}://{proxy.url.netloc.decode()}"]
        if setting:  # As for other kinds, the agent's own proxy also serves this computer.
            switches.append("--proxy-bypass-list=<-loopback>")
    is_basic = agent.sign_in.method is SignInMethod.BASIC
    login = (agent.sign_in.user, secrets.get("secret:key", "").strip()) if is_basic else None
    return Access(tuple(switches), proxy.auth if proxy else None, page, login)


def _origin(url: httpx.URL) -> tuple[str, str, int | None]:
    return url.scheme, url.host, url.port
