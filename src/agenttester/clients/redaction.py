"""Masks secrets in text, in whichever way they were encoded on their travels."""

import base64
import json
import re
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

MASK = "[hidden]"
# A shorter value is as likely to be an ordinary word or number of the reply.
_SHORTEST = 5
_COOKIE_VALUE = re.compile(r"=([^;\s]{12,})")
_NEVER_ESCAPED = re.compile("[A-Za-z0-9]+")
_HTML_NAMES = {"&": "amp", "<": "lt", ">": "gt", '"': "quot"}


class Redactor:
    def __init__(self, values: Iterable[str]) -> None:
        self._secrets = [_Secrets(values)]

    def copy(self) -> "Redactor":
        twin = Redactor(())
        twin._secrets = list(self._secrets)
        return twin

    def add(self, value: str) -> None:
        # In front, since a token may have the key that it was issued for inside it.
        if (issued := _issued(value)) not in self._secrets:
            self._secrets.insert(0, issued)

    def text(self, text: str) -> str:
        for secrets in self._secrets:
            text = secrets.long.masked(text)
        return text

    def exchange(self, text: str) -> str:
        """For raw requests and responses, which nobody grades: masks the short values too."""
        text = self.text(text)
        for secrets in self._secrets:
            text = secrets.short.masked(text)
        return text


class _Secrets:
    def __init__(self, values: Iterable[str]) -> None:
        secrets = {value.strip() for value in values} - {""}
        # An agent may echo a single cookie out of a whole Cookie header.
        secrets |= {part for secret in secrets for part in _COOKIE_VALUE.findall(secret)}
        long = {secret for secret in secrets if len(secret) >= _SHORTEST}
        self.long = _AnyOf(long | {form for secret in long for form in _in_base64(secret)}, "{}")
        self.short = _AnyOf(secrets - long, r"(?<!\w)(?:{})(?!\w)")


@lru_cache(maxsize=256)
def _issued(value: str) -> _Secrets:
    return _Secrets([value])


class _AnyOf:
    """Compiles only when it may match: that is slow, and some cookies change with every reply."""

    def __init__(self, forms: set[str], frame: str) -> None:
        self._forms, self._frame = forms, frame
        self._clues = {max(_NEVER_ESCAPED.findall(form), key=len, default="") for form in forms}

    def masked(self, text: str) -> str:
        may_match = self._clues and any(clue in text for clue in self._clues)
        return self._pattern.sub(MASK, text) if may_match else text

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        longest_first = sorted(self._forms, key=lambda form: (-len(form), form))
        choices = "|".join("".join(map(_spellings, form)) for form in longest_first)
        return re.compile(self._frame.format(choices))


def _spellings(character: str) -> str:
    """Encoders disagree on which characters to escape, so each one may come in any form."""
    if character.isascii() and character.isalnum():
        return character
    code = ord(character)
    units = character.encode("utf-16-be", "surrogatepass").hex(" ", 2).split()
    escapes = [
        "".join(f"%(?:25)?{byte:02x}" for byte in character.encode(errors="replace")),
        "".join(rf"\\{{1,2}}u{unit}" for unit in units),
        f"&(?:#0*{code}|#x0*{code:x}|{_HTML_NAMES.get(character, f'#{code}')});",
    ]
    in_json = r"\/" if character == "/" else json.dumps(character, ensure_ascii=False)[1:-1]
    literals = {character, in_json, json.dumps(in_json, ensure_ascii=False)[1:-1]}
    if character == " ":
        literals.add("+")
    exact = "|".join(map(re.escape, sorted(literals, key=len, reverse=True)))
    return f"(?:(?i:{'|'.join(escapes)})|{exact})"


def _in_base64(secret: str) -> Iterator[str]:
    """The secret encoded alone, and at each offset in a longer text such as `user:password`."""
    raw = secret.encode(errors="replace")
    for encode in (base64.b64encode, base64.urlsafe_b64encode):
        yield encode(raw).decode()
        for offset, first in enumerate((0, 2, 3)):
            yield encode(bytes(offset) + raw).decode()[first : (offset + len(raw)) * 4 // 3]
