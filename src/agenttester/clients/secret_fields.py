"""Finds credentials typed into an agent's settings and puts placeholders in their place."""

import json
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TypeVar
from urllib.parse import quote, unquote

from agenttester.clients.placeholders import JSON_NUMBER, JSON_STRING, names_in
from agenttester.domain.agents.agent import Endpoint, Network
from agenttester.domain.secrets.patterns import (
    is_key_name,
    is_plain_setting,
    key_spans,
    looks_like_a_credential,
    looks_random,
    merged_spans,
    name_within,
    names_a_credential,
    path_spans,
    secret_spans,
    words_of,
)
from agenttester.domain.text import Span
from agenttester.domain.variables import SETTING_PLACEHOLDER

E = TypeVar("E", bound=Endpoint)

_SCHEME = re.compile(r"(?:Bearer|Basic|Token|Api-?Key)(?: +|$)", re.IGNORECASE)
_PLAINLY_A_KEY = re.compile(r"(?:Bearer +|sk-)[\w.~+/=-]{12,}$")
# In settings, a false alarm only moves a value to the keyring, so these patterns are loose.
_KEY_FOR_A_NAME = re.compile(r"[sr]k_(?:live|test|prod)_\w+|[a-z]{2,3}_(?=.*\d)[A-Za-z0-9]{16,}")
_KEY_IN_PATH = re.compile(r"(?:/bot\d+(?::|%3A)|(?<!/)/(?=sk[-_]))([\w-]{8,})", re.ASCII)
_TOKEN_IN_PATH = re.compile(
    r"/(?:(?:web)?hooks?|token|(?:api-?)?key|secret)/((?=[A-Za-z]*\d)[A-Za-z0-9]{12,})(?=/|$)"
    r"|(?<!/)/((?=\w*\d)(?=\w*[a-z])(?=\w*[A-Z])[A-Za-z0-9]{24,})(?=/|$)"
    r"|;jsessionid=(\w+)"
)
_INNER_PARAMETER = re.compile(r"""[?&#]([\w.-]+)=([^&#\s"'<>]+)""")
_ANY_PLACEHOLDER = re.compile(r"(\{\{[^{}]*\}\})")
_NAME = re.compile(r"[A-Za-z_-]{1,24}")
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
_FIELD_WITH = r"({quoted}|\w+)(?:(\s*:\s*)({quoted}|{number}|[\[{{]))?|[\[\]{{}}]"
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
    """Replace each credential with `{{secret:NAME}}`. Also return the removed values by NAME."""
    extractor = _SecretExtractor(secret_names(endpoint))
    settings = dict(endpoint.settings)
    for field, take in (
        ("url", extractor.url),
        ("headers", extractor.headers),
        ("body", extractor.body),
        ("extra_fields", extractor.body),
        ("inputs", extractor.body),
        ("history", extractor.body),
        ("service_url", extractor.url),
        ("open_url", extractor.url),
        ("open_body", extractor.body),
        ("opening", extractor.body),
        ("auth", extractor.body),
        ("heartbeat_answer", extractor.body),
    ):
        value = settings.get(field)
        if isinstance(value, str):
            settings[field] = take(value)
        elif isinstance(value, list | tuple):
            settings[field] = type(value)(take(v) if isinstance(v, str) else v for v in value)
    sign_in = replace(endpoint.sign_in, token_url=extractor.url(endpoint.sign_in.token_url))
    network = extractor.network(endpoint.network)
    return replace(endpoint, settings=settings, sign_in=sign_in, network=network), extractor.taken


def without_secrets(endpoint: E) -> E:
    """Remove credentials before showing or exporting. Settings saved earlier may hold some."""
    endpoint = take_secrets(endpoint)[0]
    return replace(endpoint, key_env="") if is_key_for_a_name(endpoint.key_env) else endpoint


def is_key_for_a_name(name: str) -> bool:
    """Whether a key was typed where the name of a variable or of a secret belongs."""
    is_random = any(len(part) >= 16 and looks_random(part) for part in name.split("_"))
    is_key = is_random or bool(key_spans(name) or _KEY_FOR_A_NAME.fullmatch(name))
    return is_key and name not in os.environ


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
    """Whether the whole value is a credential. `place` is "header", "url" or "body"."""
    if _PLAINLY_A_KEY.match(value) or key_spans(value) == [(0, len(value))]:
        return True
    if place == "header":
        return names_a_credential(name, anywhere=True)
    if place == "body" and is_plain_setting(name, value):
        return False
    last_word = "".join(words_of(name)[-1:])
    if last_word == "tokens" and not looks_like_a_credential(value):
        return False  # It is a count of tokens, or pieces of text.
    if is_key_name(name):
        is_random = len(value) >= 8 and any(map(str.isdigit, value))
        return is_random or (place, last_word) == ("url", "key") or names_a_credential(name)
    if words_of(name) == ("code",):  # An Azure function's key, unless it is short like a country's.
        return place == "url" and len(value) >= 16
    return names_a_credential(name)


def _spans(pattern: re.Pattern[str], text: str) -> list[Span]:
    return [match.span(match.lastindex or 0) for match in pattern.finditer(text)]


def _quoted_around_placeholders(text: str) -> str:
    pieces = _ANY_PLACEHOLDER.split(text)
    return "".join(piece if at % 2 else quote(piece, safe="+") for at, piece in enumerate(pieces))


@dataclass
class _Bracket:
    name: str  # The name of the field that holds this object or list.
    is_list: bool = False


class _SecretExtractor:
    def __init__(self, names_in_use: set[str]) -> None:
        self._names_in_use = names_in_use
        self._open: list[_Bracket] = []  # The brackets that are open at the current position.
        self.taken: dict[str, str] = {}

    def url(self, url: str) -> str:
        url = _PARAMETER.sub(self._parameter, _USER_INFO.sub(self._user_info, url))
        path, mark, query = url.partition("?")
        path = self._take_spans("url", "token", path, key_spans(path) + _spans(_KEY_IN_PATH, path))
        tokens = path_spans(path) + _spans(_TOKEN_IN_PATH, path)
        return self._take_spans("url", "path", path, tokens) + mark + query

    def headers(self, lines: str) -> str:
        return _HEADER.sub(self._header, lines)

    def body(self, body: str) -> str:
        if not body.lstrip().startswith(("{", "[", '"', "'")):
            return self._inside("body", "text", _PARAMETER.sub(self._parameter, body))
        outer, self._open = self._open, [_Bracket("")]
        body = _FIELD.sub(self._field, body)
        self._open = outer
        return body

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
        if is_credential("url", unquote(name), value):
            return start + (self._take("url", name, text) or value)
        if (hidden := self._inside("url", name, text)) != text:
            return start + _quoted_around_placeholders(hidden)
        return match[0]

    def _header(self, match: re.Match[str]) -> str:
        start, name, value = match.groups()
        if not is_credential("header", name, value):
            return start + self._inside("header", name, value)
        if name.lower() == "cookie" and SETTING_PLACEHOLDER.search(value):
            return start + _COOKIE.sub(self._cookie, value)
        return start + (self._take_after_scheme("header", name, value) or value)

    def _cookie(self, match: re.Match[str]) -> str:
        start, name, value = match.groups()
        return start + (self._take("cookie", name, value) or value)

    def _field(self, match: re.Match[str]) -> str:
        if match.lastgroup == "unclosed":
            return _FIELD_IN_UNCLOSED.sub(self._field, match[0])
        name, colon, written = match.group(1, 2, 3)
        around = self._open[-1]
        if name is None or written in ("[", "{"):
            self._pass_bracket(
                match[0][-1], name_within(around.name, name) if name else around.name
            )
            return match[0]
        if written is not None:
            return f"{name}{colon}{self._value(name_within(around.name, name), written)}"
        if name[0] in "\"'":  # An item of a list, or a name that still lacks its value.
            return self._value(around.name if around.is_list else "", name)
        return match[0]

    def _pass_bracket(self, bracket: str, name: str) -> None:
        if bracket in "[{":
            self._open.append(_Bracket(name, is_list=bracket == "["))
        elif len(self._open) > 1:
            self._open.pop()

    def _value(self, name: str, written: str) -> str:
        mark = written[0] if written[0] in "\"'" else ""
        try:
            value = json.loads(written) if mark == '"' else written.strip("'")
        except ValueError:
            value = written[1:-1]
        if (
            words_of(name) in (("name",), ("key",))
            and _NAME.fullmatch(value)
            and names_a_credential(value)
        ):
            self._open[-1].name = value  # As in {"name": "api_key", "value": "…"}.
            return written
        if _JSON_TEXT.match(value) and (inner := self.body(value)) != value:
            return json.dumps(inner, ensure_ascii=False)
        if is_credential("body", name, value) and (
            hidden := self._take_after_scheme("body", name, value)
        ):
            return f"{mark}{hidden}{mark}"
        if (inner := self._inside("body", name, value)) == value:
            return written
        return json.dumps(inner, ensure_ascii=False) if mark == '"' else f"{mark}{inner}{mark}"

    def _inside(self, place: str, label: str, text: str) -> str:
        """Replace the credentials inside a longer text, such as an address."""
        parameters = _INNER_PARAMETER.finditer(text)
        named = [each.span(2) for each in parameters if is_credential("url", *each.groups())]
        return self._take_spans(place, label, text, secret_spans(text) + named)

    def _take_spans(self, place: str, label: str, text: str, spans: list[Span]) -> str:
        pieces, position = [], 0
        named = _spans(_ANY_PLACEHOLDER, text) if spans else []
        for start, end in merged_spans(spans):
            if not any(first < end and start < last for first, last in named):
                secret = text[start:end]
                pieces += [text[position:start], self._take(place, label, secret) or secret]
                position = end
        return "".join([*pieces, text[position:]])

    def _take_after_scheme(self, place: str, label: str, value: str) -> str | None:
        scheme = match[0] if (match := _SCHEME.match(value)) else ""
        hidden = self._take(place, label, value.removeprefix(scheme))
        return scheme + hidden if hidden else None

    def _take(self, place: str, label: str, value: str) -> str | None:
        """Record the value and return its placeholder, or None if there is nothing to hide."""
        if not value.strip() or SETTING_PLACEHOLDER.search(value):
            return None
        # The place in front keeps `?key=` apart from the API key, whose name is "key".
        name = stem = "_".join([place, *re.findall("[a-z0-9]+", label.lower())])
        number = 1
        while name in self._names_in_use or self.taken.get(name, value) != value:
            number += 1
            name = f"{stem}_{number}"
        self.taken[name] = value
        return f"{{{{secret:{name}}}}}"
