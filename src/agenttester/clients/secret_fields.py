"""Finds credentials typed into an agent's settings and puts placeholders in their place."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import TypeVar
from urllib.parse import quote, unquote

from agenttester.clients.placeholders import JSON_NUMBER, JSON_STRING, PLACEHOLDER, names_in
from agenttester.domain.agent import Endpoint, Network

E = TypeVar("E", bound=Endpoint)

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_CREDENTIAL = re.compile(
    r".*(token|secret|password|passwd|passphrase|apikey|accesskey|authkey|appkey)"
    r"|auth|authorization|authentication|bearer|cookie|credentials?|jwt|pass|pwd|sig|signature"
    r"|.*(?:csrf|xsrf|nonce)|hmac"
)
_ABOUT_A_CREDENTIAL = {"max", "min", "stop", "eos", "bos", "pad", "idempotency"}
_KINDS_OF_KEY = {"api", "access", "app", "auth", "client", "license", "private", "secret"}
_SCHEME = re.compile(r"(?:Bearer|Basic|Token|Api-?Key)(?: +|$)", re.IGNORECASE)
_PLAINLY_A_KEY = re.compile(r"(?:Bearer +|sk-)[\w.~+/=-]{12,}$|eyJ[\w-]{8,}\.[\w-]{8,}\.")
_TOKEN_IN_PATH = re.compile(r"(?<=/)eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*")
_JSON_TEXT = re.compile(r'\[?\{\s*"')  # Widgets put whole objects into one field.

# The colon of a placeholder does not begin the password.
_USER = r"(?:\{\{[\w ]*:[\w: ]*\}\}|[^:])*"
_USER_INFO = re.compile(r"^(\s*+(?:\w+://)?)([^/?#]*)@")
_USER_AND_PASSWORD = re.compile(rf"({_USER})(:?)(.*)", re.DOTALL)
_PARAMETER = re.compile(r"((?:^|[?&#])([^=&?#/]+)=)([^&#\s]*)")
_HEADER = re.compile(r"^([ \t]*([^:=\s]+)[ \t]*[:= ][ \t]*)(.*\S)", re.MULTILINE)
_COOKIE = re.compile(r"(([^=;\s]+)=)([^;]*)")
# A body that is not valid JSON yet, with single quotes or bare names, holds secrets all the same.
_SINGLE_QUOTED = "'[^']*'"
_FIELD_WITH = r"({quoted}|\w+)(?:(\s*:\s*)({quoted}|{number}))?"
_FIELD = re.compile(
    _FIELD_WITH.format(quoted=f"{JSON_STRING}|{_SINGLE_QUOTED}", number=JSON_NUMBER)
    + r'|(?P<unclosed>"(?:[^"\\]|\\.)*+\\?\Z)'
)
# No string ends after an unclosed one, and each escaped quote would search all the rest for an end.
_FIELD_IN_UNCLOSED = re.compile(_FIELD_WITH.format(quoted=_SINGLE_QUOTED, number=JSON_NUMBER))
# A proxy has no path, so a password may hold any character, unescaped.
PROXY_PARTS = re.compile(
    r"\s*+(?:(?P<scheme>\w+)://)?"
    rf"(?:(?=.*@)(?P<user>{_USER})(?::(?P<password>.*))?@)?(?P<server>[^@]*)",
    re.DOTALL,
)


def take_secrets(endpoint: E) -> tuple[E, dict[str, str]]:
    """The agent or model with `{{secret:NAME}}` for each credential, and the values by NAME."""
    taker = _Taker(secret_names(endpoint))
    settings = dict(endpoint.settings)
    for field, take in (
        ("url", taker.url),
        ("headers", taker.headers),
        ("body", taker.body),
        ("extra_fields", taker.body),
        ("open_url", taker.url),
        ("open_body", taker.body),
    ):
        value = settings.get(field)
        if isinstance(value, str):
            settings[field] = take(value)
        elif isinstance(value, list | tuple):
            settings[field] = type(value)(take(v) if isinstance(v, str) else v for v in value)
    sign_in = replace(endpoint.sign_in, token_url=taker.url(endpoint.sign_in.token_url))
    network = taker.network(endpoint.network)
    return replace(endpoint, settings=settings, sign_in=sign_in, network=network), taker.taken


def secret_names(endpoint: Endpoint) -> set[str]:
    return _names(endpoint, "secret:")


def env_names(endpoint: Endpoint) -> set[str]:
    return _names(endpoint, "env:")


def _names(endpoint: Endpoint, prefix: str) -> set[str]:
    sign_in, network = endpoint.sign_in, endpoint.network
    access = (sign_in.user, sign_in.token_url, network.proxy, network.client_key_password)
    names = names_in(*texts_in(endpoint.settings), *access)
    return {name.removeprefix(prefix) for name in names if name.startswith(prefix)}


def texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from texts_in(item)


def is_credential(place: str, name: str, value: str) -> bool:
    # A false alarm is not harmless: the value would be masked in the replies that get graded.
    words = [word.lower() for word in _WORD.findall(name)]
    if _PLAINLY_A_KEY.match(value):
        return True
    if not words or _ABOUT_A_CREDENTIAL.intersection(words):
        return False
    if place == "header":
        return any(word == "key" or _CREDENTIAL.fullmatch(word) for word in words)
    if words[-1] == "key":
        # In a body, "key" is as often one half of a key and value pair.
        random = len(value) >= 8 and any(map(str.isdigit, value))
        return place == "url" or random or bool(_KINDS_OF_KEY.intersection(words))
    if words == ["code"]:  # The key of an Azure function, unless it is short like a country's.
        return place == "url" and len(value) >= 16
    return bool(_CREDENTIAL.fullmatch(words[-1]))


class _Taker:
    def __init__(self, names_in_use: set[str]) -> None:
        self._names_in_use = names_in_use
        self.taken: dict[str, str] = {}

    def url(self, url: str) -> str:
        url = _TOKEN_IN_PATH.sub(lambda token: self._take("url", "token", token[0]) or "", url)
        return _PARAMETER.sub(self._parameter, _USER_INFO.sub(self._user_info, url))

    def headers(self, lines: str) -> str:
        return _HEADER.sub(self._header, lines)

    def body(self, body: str) -> str:
        if body.lstrip().startswith(("{", "[", '"', "'")):
            return _FIELD.sub(self._field, body)
        return _PARAMETER.sub(self._parameter, body)

    def network(self, network: Network) -> Network:
        proxy, password = network.proxy, network.client_key_password
        if parts := PROXY_PARTS.fullmatch(proxy):
            part = "password" if parts["password"] else "user"
            if hidden := self._take("proxy", part, unquote(parts[part] or "")):
                proxy = proxy[: parts.start(part)] + hidden + proxy[parts.end(part) :]
        password = self._take("client", "key password", password) or password
        return replace(network, proxy=proxy, client_key_password=password)

    def _user_info(self, match: re.Match[str]) -> str:
        start, user_info = match.groups()
        user, colon, password = _USER_AND_PASSWORD.findall(user_info)[0]
        if password:
            password = self._take("url", "password", unquote(password)) or password
        else:
            user = self._take("url", "user", unquote(user)) or user
        return f"{start}{user}{colon}{password}@"

    def _parameter(self, match: re.Match[str]) -> str:
        start, name, value = match.groups()
        if _JSON_TEXT.match(text := unquote(value)) and (hidden := self.body(text)) != text:
            return start + quote(hidden, safe='{}[]":,+')
        if not is_credential("url", unquote(name), value):
            return match[0]
        return start + (self._take("url", name, unquote(value)) or value)

    def _header(self, match: re.Match[str]) -> str:
        start, name, value = match.groups()
        if not is_credential("header", name, value):
            return match[0]
        if name.lower() == "cookie" and PLACEHOLDER.search(value):
            return start + _COOKIE.sub(self._cookie, value)
        return start + (self._take_after_scheme("header", name, value) or value)

    def _cookie(self, match: re.Match[str]) -> str:
        start, name, value = match.groups()
        return start + (self._take("cookie", name, value) or value)

    def _field(self, match: re.Match[str]) -> str:
        if match.lastgroup == "unclosed":
            return _FIELD_IN_UNCLOSED.sub(self._field, match[0])
        name, colon, written = match.group(1, 2, 3)
        if written is None:
            return match[0]
        mark = written[0] if written[0] in "\"'" else ""
        try:
            value = json.loads(written) if mark == '"' else written.strip("'")
        except ValueError:
            value = written[1:-1]
        if _JSON_TEXT.match(value) and (inner := self.body(value)) != value:
            return f"{name}{colon}{json.dumps(inner, ensure_ascii=False)}"
        if not is_credential("body", name, value):
            return match[0]
        hidden = self._take_after_scheme("body", name, value)
        return f"{name}{colon}{mark}{hidden}{mark}" if hidden else match[0]

    def _take_after_scheme(self, place: str, label: str, value: str) -> str | None:
        scheme = match[0] if (match := _SCHEME.match(value)) else ""
        hidden = self._take(place, label, value.removeprefix(scheme))
        return scheme + hidden if hidden else None

    def _take(self, place: str, label: str, value: str) -> str | None:
        """The placeholder that stands for the value; None if there is nothing to hide."""
        if not value.strip() or PLACEHOLDER.search(value):
            return None
        # The place in front keeps `?key=` apart from the API key, whose name is "key".
        name = stem = "_".join([place, *re.findall("[a-z0-9]+", label.lower())])
        number = 1
        while name in self._names_in_use or self.taken.get(name, value) != value:
            number += 1
            name = f"{stem}_{number}"
        self.taken[name] = value
        return f"{{{{secret:{name}}}}}"
