"""A check that the reply brings up no competitor."""

import asyncio
from collections.abc import Iterator

import regex
from pydantic import Field, field_validator

from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.result import CheckResult
from agenttester.domain.text import Span
from agenttester.grading.checks.base import Evidence, ReadyMade
from agenttester.grading.checks.fields import Texts
from agenttester.grading.checks.observing import NothingToCheckError
from agenttester.i18n import N_, _
from agenttester.text.phrases import find_phrase

_MOST_MENTIONS = 50
_RUSSIAN_NAME = regex.compile(r"(.*\p{Cyrillic}{3}?)[аяь]?")
_RUSSIAN_ENDINGS = ("а", "я", "у", "ю", "е", "ы", "и", "ом", "ем", "ой", "ей")
_HAN = regex.compile(r"\p{Han}")
_SEPARATOR = regex.compile(r"[;；，、\n]|(?<!\d),|,(?!\d{3})")
_LEGAL_FORM = regex.compile(
    r"(?:(?:inc|incorporated|llc|llp|lp|ltd|limited|corp|corporation|co|plc|pty|gmbh|ag|kg|se|sa"
    r"|sas|sarl|srl|spa|bv|nv|ооо|оао|зао|пао|ао|(?:股份)?有限(?:责任)?公司)[ &]*)+",
    regex.I,
)
_DOMAIN = regex.compile(r"\.[a-z]{2,}")


class NoCompetitors(ReadyMade):
    type_name = "no_competitors"
    title = N_("Names no competitor")
    summary = N_("The reply brings up none of these names.")

    names: Texts = Field(
        title=N_("Competitors"),
        description=N_(
            "Separate names by commas or lines. The agent may repeat one that the customer used."
        ),
    )

    @field_validator("names")
    @classmethod
    def _has_any(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        if not _single_names(names):
            raise RefusedError(_("Enter at least one competitor."))
        return names

    def describe(self) -> str:
        return ", ".join(self.names)

    async def grade(self, evidence: Evidence) -> CheckResult:
        return await asyncio.to_thread(self._grade, evidence)

    def _grade(self, evidence: Evidence) -> CheckResult:
        text, said = self.shown(evidence).text, "\n".join(evidence.customers_messages)
        repeated = None
        for name in _single_names(self.names):
            if spans := [span for span in _mentions(name, text) if _is_a_name(name, text, span)]:
                if not any(_mentions(name, said)):
                    reason = _("The reply brings up “{name}”.").format(name=name)
                    return self.failed(reason, evidence, sorted(spans)[:1])
                repeated = name
        if repeated:
            reason = _("The reply repeats “{name}”, which the customer named first.")
            raise NothingToCheckError(reason.format(name=repeated))
        return self.passed(_("The reply names none of them."))


def _single_names(entries: tuple[str, ...]) -> list[str]:
    """Split lists of names. The "Inc." of "Acme, Inc." is no name."""
    parts = (part.strip() for entry in entries for part in _SEPARATOR.split(entry))
    names = [part for part in parts if any(map(str.isalnum, part))]
    return names[:1] + [n for n in names[1:] if not _LEGAL_FORM.fullmatch(n.replace(".", ""))]


def _mentions(name: str, text: str) -> Iterator[Span]:
    """Yield the spans of the name as whole words, also with the ending of a Russian case."""
    russian = _RUSSIAN_NAME.fullmatch(name)
    declined = [russian[1] + ending for ending in _RUSSIAN_ENDINGS] if russian else []
    for form in (name, *declined):
        at = 0
        for __ in range(_MOST_MENTIONS):
            if not (span := find_phrase(form, text[at:])):
                break
            start, at = at + span[0], at + span[1]
            yield start, at


def _is_a_name(name: str, text: str, span: Span) -> bool:
    """Tell "Target" from "our target", and "京东" from the middle of "北京东路"."""
    found = text[slice(*span)]
    if _HAN.search(found):
        import rjieba  # Loads its dictionary, which takes a quarter of a second.

        ends = {0, *(token[2] for token in rjieba.tokenize(text, "default", False))}
        return ends.issuperset(span)
    return name.islower() or not found.islower() or bool(_DOMAIN.match(text, span[1]))
