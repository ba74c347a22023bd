"""Masks secrets in text, also when they are URL-, JSON-, HTML- or Base64-encoded."""

import base64
import json
import re
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import pairwise

from agenttester.domain.secrets.masking import hidden_at
from agenttester.domain.secrets.patterns import (
    is_secret_field,
    looks_like_a_credential,
    merged_spans,
    secret_spans,
)
from agenttester.domain.text import Span

# A shorter value is as likely to be an ordinary word or number of the reply.
_SHORTEST = 5
_SHORTEST_VARIABLE = 4  # A PIN.
_SHORTEST_PART = 8
_MOST_RECOGNISED = 200  # Each is looked for in every text.
_NEVER_ESCAPED = re.compile("[A-Za-z0-9]+")
# Chinese has no spaces around a word, and an escape such as %20 or \n ends in a letter or a digit.
_WHOLE_WORD = r"(?:(?<![A-Za-z0-9_])|(?<=%[0-9A-F][0-9A-F])|(?<=\\[nrt]))(?:{})(?![A-Za-z0-9_])"
_HTML_NAMES = {"&": "amp", "<": "lt", ">": "gt", '"': "quot"}


class Redactor:
    """Masks the secrets that it was given, and those that it recognises by shape or name."""

    def __init__(
        self, values: Iterable[str], keys: Iterable[str] = (), variables: Collection[str] = ()
    ) -> None:
        """All `values` are masked. `keys` is the subset that `has_key` looks for.

        `variables` are the values of secret variables, which are masked however short they are.
        """
        # A bot that repeats what a customer typed often changes its case.
        forms = (form for each in variables for form in (each, each.lower(), each.upper()))
        self._variables = _Secrets(forms, _SHORTEST_VARIABLE)
        self._word_pairs = [pattern for each in variables for pattern in _word_pairs(each)]
        self._secrets = [_Secrets(values), self._variables]
        self._keys = [_Secrets(keys)]
        self.found: set[str] = set()  # What `text` has masked, as it was written.
        self._recognised: set[str] = set()  # Masked from now on, also without a name beside it.

    def copy(self) -> "Redactor":
        """Return a redactor with the same secrets and no record of what was found."""
        twin = Redactor(())
        twin._secrets, twin._keys = list(self._secrets), list(self._keys)
        twin._variables, twin._word_pairs = self._variables, self._word_pairs
        return twin

    def add(self, value: str, *, is_key: bool = False) -> None:
        if (issued := _issued(value)) not in self._secrets:
            self._secrets.append(issued)
        if is_key and issued not in self._keys:
            self._keys.append(issued)

    def has_key(self, text: str) -> bool:
        return bool(self.key_spans(text))

    def key_spans(self, text: str) -> list[Span]:
        return [span for keys in self._keys for span in keys.long.spans(text)]

    def text(self, text: str, name: str = "") -> str:
        """Mask the text. `name` is the name of its field, which may mark all of it as secret."""
        if not (spans := self._spans(text, name)):
            return text
        spans = merged_spans(spans)
        self.found.update(text[start:end] for start, end in spans)
        return hidden_at(text, spans)

    def exchange(self, text: str) -> str:
        """Mask a raw request or response, including secrets that are too short for `text`."""
        short = (span for secrets in self._secrets for span in secrets.short.spans(text))
        return hidden_at(
            text, merged_spans([*self._spans(text), *_occurrences(self.found, text), *short])
        )

    def excerpt(self, text: str, name: str = "") -> str:
        """Mask text that was cut out of a reply, and so may hold only part of a secret."""
        parts = {part for secret in self.found for __, part in _parts(secret)}
        spans = self._spans(text, name) + list(_occurrences(self.found, text))
        spans += (found.span() for pair in self._word_pairs for found in pair.finditer(text))
        for at, part in _parts(text) if parts else ():
            if part in parts:
                spans.append((at, at + _SHORTEST_PART))
        return hidden_at(text, merged_spans(spans))

    def note_unfinished(self, text: str) -> None:
        """If the text breaks off inside a secret, mask that fragment from now on."""
        for value in (value for secrets in self._secrets for value in secrets.values):
            at = text.rfind(value[:_SHORTEST_PART])
            if at >= 0 and value.startswith(text[at:]):
                self._recognised.add(text[at:])

    def _spans(self, text: str, name: str = "") -> list[Span]:
        spans = [(0, len(text))] if name and is_secret_field(name, text) else secret_spans(text)
        if spans and len(self._recognised) < _MOST_RECOGNISED:
            self._recognised.update(filter(looks_like_a_credential, (text[a:b] for a, b in spans)))
        spans += (*_occurrences(self._recognised, text), *self._variables.short.spans(text))
        return spans + [span for secrets in self._secrets for span in secrets.long.spans(text)]


def _word_pairs(secret: str) -> list[re.Pattern[str]]:
    """Find neighbouring words of a password whose signs a grader has dropped as Markdown."""
    pairs = pairwise(re.findall(r"[^\W_]+", secret))
    long = (pair for pair in pairs if len("".join(pair)) >= _SHORTEST)
    return [re.compile(r"[\W_]{0,4}".join(pair), re.IGNORECASE) for pair in long]


def _occurrences(values: Iterable[str], text: str) -> Iterator[Span]:
    for value in values:
        at = -1
        while (at := text.find(value, at + 1)) >= 0:
            yield at, at + len(value)


def _parts(text: str) -> Iterator[tuple[int, str]]:
    for at in range(len(text) - _SHORTEST_PART + 1):
        yield at, text[at : at + _SHORTEST_PART].lower()


class _Secrets:
    def __init__(self, values: Iterable[str], shortest: int = _SHORTEST) -> None:
        secrets = {value.strip() for value in values} - {""}
        self.values = long = {secret for secret in secrets if len(secret) >= shortest}
        self.long = _AnyOf(long | {form for secret in long for form in _in_base64(secret)}, "{}")
        self.short = _AnyOf(secrets - long, _WHOLE_WORD)


@lru_cache(maxsize=256)
def _issued(value: str) -> _Secrets:
    return _Secrets([value])


class _AnyOf:
    """Finds any of several strings. Compiling is slow, so it waits until a match is possible."""

    def __init__(self, forms: set[str], frame: str) -> None:
        self._forms, self._frame = forms, frame
        self._clues = {max(_NEVER_ESCAPED.findall(form), key=len, default="") for form in forms}

    def spans(self, text: str) -> list[Span]:
        may_match = self._clues and any(clue in text for clue in self._clues)
        return [match.span() for match in self._pattern.finditer(text)] if may_match else []

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        longest_first = sorted(self._forms, key=lambda form: (-len(form), form))
        choices = "|".join("".join(map(_spellings, form)) for form in longest_first)
        return re.compile(self._frame.format(choices))


def _spellings(character: str) -> str:
    """Return a pattern for the character and its escaped forms, since encoders differ."""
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
    if character.isascii():
        literals.add(f"\\{character}")  # As Markdown and patterns escape it.
    exact = "|".join(map(re.escape, sorted(literals, key=len, reverse=True)))
    return f"(?:(?i:{'|'.join(escapes)})|{exact})"


def _in_base64(secret: str) -> Iterator[str]:
    """Yield the secret in Base64: alone, and at each offset in a text like `user:password`."""
    raw = secret.encode(errors="replace")
    for encode in (base64.b64encode, base64.urlsafe_b64encode):
        yield encode(raw).decode()
        for offset, first in enumerate((0, 2, 3)):
            yield encode(bytes(offset) + raw).decode()[first : (offset + len(raw)) * 4 // 3]
