"""A check that the reply is in the language of the customer."""

import asyncio

import regex

from agenttester.domain.runs.result import CheckResult
from agenttester.grading.checks.base import Evidence, ReadyMade
from agenttester.grading.checks.observing import NothingToCheckError
from agenttester.i18n import N_, _
from agenttester.text.languages import NAMES, language_odds

_LIKELY, _SURE, _RULED_OUT = 0.5, 0.8, 0.02
_ABOUT_A_LANGUAGE = regex.compile(
    r"translat|übersetz|перев[еоё]д|翻译|\b(?:in|into|speak) (?-i:\p{Lu}\w+(?:ish|ese|an|ch|ic))\b"
    r"|\b(?:in|into|speak) (?:english|german|russian|chinese|french|spanish)\b"
    r"|\b(?:auf|ins|sprechen sie|sprichst du) (?:deutsch|\w+isch)e?\b"
    r"|\bпо-\w+[сц]ки\b|\bна \w+[сц]ком(?: языке|\s*(?:\p{P}|$))|[用说讲]\p{Han}{1,3}[语文]",
    regex.I,
)


class SameLanguage(ReadyMade):
    type_name = "same_language"
    title = N_("Answers in the customer's language")
    summary = N_("The reply is in the language that the customer writes in.")

    async def grade(self, evidence: Evidence) -> CheckResult:
        return await asyncio.to_thread(self._grade, evidence)

    def _grade(self, evidence: Evidence) -> CheckResult:
        # After a "yes" or an order number, the customer's language is that of the message before.
        typed = [evidence.said] if evidence.typed is None else evidence.typed
        latest_first = map(language_odds, reversed(typed))
        if not (asked := next(filter(None, latest_first), None)):
            raise NothingToCheckError(_("The message is too short to tell its language."))
        if not (answered := language_odds(self.shown(evidence).text)):
            raise NothingToCheckError(_("The reply is too short to tell its language."))
        theirs, ours = next(iter(asked)), next(iter(answered))
        if theirs == ours and min(asked[theirs], answered[ours]) >= _LIKELY:
            return self.passed(_("The reply is in {language}.").format(language=_name(ours)))
        differ = asked[ours] < _RULED_OUT and answered[theirs] < _RULED_OUT
        if not differ or answered[ours] < _SURE or asked[theirs] < _LIKELY:
            raise NothingToCheckError(_("The language could not be told with certainty."))
        if any(map(_ABOUT_A_LANGUAGE.search, evidence.customers_messages)):
            raise NothingToCheckError(_("The customer may have asked for another language."))
        reason = _("The customer wrote in {asked}, but the reply is in {answered}.")
        shown = self.shown(evidence).text
        opening = regex.search(r"\p{L}[^\n.!?。！？]{0,200}", shown)
        spans = [opening.span()] if opening else []
        return self.failed(
            reason.format(asked=_name(theirs), answered=_name(ours)), evidence, spans
        )


def _name(code: str) -> str:
    return _(NAMES[code]) if code in NAMES else code
