"""Masks secrets in text, in whichever way they were encoded on their travels."""

import base64
import json
import re
from collections.abc import Iterable, Iterator

MASK = "[hidden]"
# A shorter value is as likely to be an ordinary word or number of the reply.
_SHORTEST = 5
_COOKIE_VALUE = re.compile(r"=([^;\s]{12,})")
_HTML_NAMES = {"&": "amp", "<": "lt", ">": "gt", '"': "quot"}


class Redactor:
    def __init__(self, values: Iterable[str]) -> None:
        secrets = {value.strip() for value in values} - {""}
        # An agent may echo a single cookie out of a whole Cookie header.
        secrets |= {part for secret in secrets for part in _COOKIE_VALUE.findall(secret)}
        long = {secret for secret in secrets if len(secret) >= _SHORTEST}
        self._long = _any_of(long | {form for secret in long for form in _in_base64(secret)}, "{}")
        self._short = _any_of(secrets - long, r"(?<!\w)(?:{})(?!\w)")

    def text(self, text: str) -> str:
        return self._long.sub(MASK, text) if self._long else text

    def exchange(self, text: str) -> str:
        """For raw requests and responses, which nobody grades: masks the short values too."""
        text = self.text(text)
        return self._short.sub(MASK, text) if self._short else text


def _any_of(forms: set[str], frame: str) -> re.Pattern[str] | None:
    longest_first = sorted(forms, key=lambda form: (-len(form), form))
    pattern = "|".join("".join(map(_spellings, form)) for form in longest_first)
    return re.compile(frame.format(pattern)) if forms else None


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
