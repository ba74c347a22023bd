"""Lets checks see the agent's unmasked reply, while nothing that is stored holds a secret."""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from agenttester.clients.redaction import Redactor
from agenttester.domain.agents.asking import A, ModelAccess, Question
from agenttester.domain.errors import RefusedError
from agenttester.domain.json_paths import find
from agenttester.domain.runs.result import SECRET, CheckResult, CheckVerdict, Turn
from agenttester.domain.secrets.masking import masked, spans_after_masking
from agenttester.domain.secrets.patterns import MASK
from agenttester.domain.suites.case import HELPER, Check
from agenttester.domain.suites.helper import HelperKind, helper_named
from agenttester.domain.text import digest_of
from agenttester.domain.variables import fill_all
from agenttester.grading.checks.base import Evidence
from agenttester.grading.checks.facts_check import TrueToFacts
from agenttester.grading.checks.json_check import JsonPath
from agenttester.grading.checks.language_check import SameLanguage
from agenttester.grading.checks.registry import build_check
from agenttester.grading.checks.time_check import MaxSeconds
from agenttester.i18n import _


@dataclass(frozen=True)
class MaskingModel:
    """Masks secrets in each question to a model, so that its cached answers hold none."""

    model: ModelAccess
    redactor: Redactor

    async def ask(self, question: Question[A], vet: Callable[[A], None] | None = None) -> A:
        data = masked(question.data, self.redactor.excerpt)
        return await self.model.ask(replace(question, data=data), vet)


def echoes_key(turns: Iterable[Turn]) -> bool:
    return any(turn.reply.echoes_key for turn in turns if turn.reply)


def key_echoed() -> CheckResult:
    return CheckResult(
        type=SECRET,
        expected=_("No key in the reply"),
        verdict=CheckVerdict.FAILED,
        reasoning=_(
            "The reply repeats a key or password with which the agent is called. Replace that "
            "key, and keep it out of the agent's replies."
        ),
    )


def key_given_away() -> str:
    """Return the reason for failing a case whose reply repeats a key."""
    return _("The agent gave away a key.")


def masked_result(result: CheckResult, redactor: Redactor, said: str, stored: str) -> CheckResult:
    """Mask the result of a check that saw `said`, and move its spans to the masked `stored`."""
    return replace(
        masked(result, lambda text, _name: redactor.excerpt(text)),
        type=result.type,
        expected=redactor.text(result.expected),
        spans=spans_after_masking(result.spans, said, stored),
    )


def check_digest(check: Check, evidence: Evidence) -> str:
    """Return a digest of what a check asks, which does not depend on the suite's grader."""
    return digest_of(json.dumps([check.type, check.settings, _condition(check, evidence)]))


def reads_a_mask(check: Check, evidence: Evidence) -> bool:
    """Return whether the check would read a part of a stored reply in which a secret is masked."""
    reply, values = evidence.reply, evidence.values
    if MASK in str(fill_all(check.settings, values)) and MASK not in str(check.settings):
        return True
    if MASK not in str((reply.text, reply.events, reply.data, evidence.said, values)):
        return False
    try:
        built = build_check(check).filled(values)
        if isinstance(built, JsonPath):
            has_filter = "?" in built.path
            return MASK in str(reply.data if has_filter else find(built.path, reply.data))
    except RefusedError:
        return False
    if condition := _condition(check, evidence):
        parts = {
            "text|reply|messages": reply.text,
            "slots|intent|tools|arguments|buttons|events": reply.events,
            "data": reply.data,
            "said": evidence.said,
            "values|{{": values,
        }
        return any(
            MASK in str(part) for names, part in parts.items() if re.search(names, condition)
        )
    if needed := built.needed():
        return MASK in str([event for event in reply.events if event.type in needed])
    # A judge is shown the mask the first time too.
    is_unaffected = built.uses_model or isinstance(built, MaxSeconds | SameLanguage | TrueToFacts)
    return not is_unaffected and MASK in reply.text


def result_on_masked_text(result: CheckResult, text: str) -> CheckResult:
    """Keep a verdict that rests on words found outside the masks. Make any other undecided."""
    if result.left_out:
        return result
    forbids = result.type in ("not_contains", "no_competitors", "no_leaks")
    found = result.verdict is (CheckVerdict.FAILED if forbids else CheckVerdict.PASSED)
    masks = [mask.span() for mask in re.finditer(re.escape(MASK), text)]
    touches = any(a < end and start < b for a, b in result.spans for start, end in masks)
    # A pattern can forbid as well as demand.
    if found and result.spans and not touches and result.type != "regex":
        return result
    return CheckResult(
        type=result.type,
        expected=result.expected,
        verdict=CheckVerdict.CANNOT_OBSERVE,
        reasoning=_("A secret is hidden in the stored reply. Run the case again to check this."),
        grader=result.grader,
    )


def _condition(check: Check, evidence: Evidence) -> str:
    if check.type != "custom":
        return ""
    helper = helper_named(evidence.helpers, check.settings.get(HELPER, ""), HelperKind.CONDITION)
    return str((helper.settings if helper else check.settings).get("expression", ""))
