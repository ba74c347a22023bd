"""Notices an agent that gives one reply to many different questions, as it does in an outage."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from agenttester.domain.agents.reply import EventType
from agenttester.domain.runs.result import (
    CheckVerdict,
    Outcome,
    Turn,
    Verdict,
    counted_checks,
    reply_to,
    said_in,
    score_of_case,
)
from agenttester.domain.runs.run import Result
from agenttester.i18n import in_english

FEWEST_QUESTIONS = 10
_LONGEST_APOLOGY = 400
_OUTAGE = re.compile(
    "went wrong|(?:an|internal|server|unexpected) error|error (?:has )?occurred"
    "|try again (?:later|in)"
    "|(?:temporarily|currently|service) unavailable|technical (?:issue|problem|difficult)"
    "|schief ?ge(?:laufen|gangen)|fehler (?:ist )?aufgetreten|später (?:erneut|noch einmal|nochmal)"
    "|(?:vorübergehend|derzeit) nicht erreichbar|technische[sn]? (?:problem|störung|fehler)"
    "|пошло не так|(?:произошла|внутренняя|техническая) ошибка|временно недоступ"
    "|(?:попробуйте|повторите)(?: [\\w]+){0,2} (?:позже|позднее)"
    "|系统(?:繁忙|错误|异常)|服务(?:器)?(?:繁忙|异常|暂时不可用)|出错了|发生错误|稍后(?:再|重)试"
)
_WHY_UNDECIDED = in_english(
    "Ten or more different questions got this very reply, so the agent may not have been "
    "working. Checks that only forbid something prove nothing then. If the reply is right, add "
    "a check that expects it."
)


@dataclass(frozen=True, slots=True)
class IdenticalReply:
    text: str
    questions: int


class ReplyTally:
    """Counts, for each reply of a run, the different questions that got it.

    It keeps hashes instead of texts, so that a long run need not fit in memory.
    """

    def __init__(self, results: Iterable[Result] = ()) -> None:
        self._questions: defaultdict[int, Counter[int]] = defaultdict(Counter)  # By reply.
        self._counted: dict[int, list[tuple[int, int]]] = {}  # Replies and questions, by position.
        self._identical: dict[int, str] = {}
        # By reply, the positions of the passes that would not count if it proved identical.
        self._weak_passes: defaultdict[int, set[int]] = defaultdict(set)
        for result in results:
            self.add(result)

    def add(self, result: Result) -> None:
        """Count a result, in place of any earlier result at the same position."""
        for old_reply, question in self._counted.pop(result.position, ()):
            self._questions[old_reply] -= Counter([question])
            self._weak_passes[old_reply].discard(result.position)
        for turns in result.outcome.last_attempts:
            # A login rightly answers every user alike.
            if result.case.steps[turns[0].step].shared or (reply := _reply_key(turns)) is None:
                continue
            question = hash(_plain(said_in(turns)))
            self._counted.setdefault(result.position, []).append((reply, question))
            self._questions[reply][question] += 1
            if len(self._questions[reply]) >= FEWEST_QUESTIONS:
                self._identical.setdefault(reply, reply_to(turns).text)
            if result.outcome.verdict is Verdict.PASSED and _only_forbids(turns, result.outcome):
                self._weak_passes[reply].add(result.position)

    def identical_replies(self) -> list[IdenticalReply]:
        """Return the replies that ten or more questions got, the most frequent first."""
        found = (
            IdenticalReply(self._identical[reply], len(self._questions[reply]))
            for reply in self._identical_keys()
        )
        return sorted(found, key=lambda each: -each.questions)

    def unproven_passes(self) -> set[int]:
        """Return the positions of the results that passed only by forbidding, on such a reply."""
        return {at for reply in self._identical_keys() for at in self._weak_passes[reply]}

    def as_undecided(self, result: Result) -> Result:
        """Turn a result from `unproven_passes` into an undecided one."""
        outcome, identical = result.outcome, self._identical_keys()
        unproven = [
            turns[-1]
            for turns in outcome.last_attempts
            if _only_forbids(turns, outcome) and _reply_key(turns) in identical
        ]
        turns = tuple(_unsure(turn) if turn in unproven else turn for turn in outcome.turns)
        outcome = replace(
            outcome,
            verdict=Verdict.UNDECIDED,
            score=score_of_case(result.case, turns),
            reason=_WHY_UNDECIDED,
            turns=turns,
        )
        return replace(result, outcome=outcome)

    def _identical_keys(self) -> set[int]:
        return {key for key in self._identical if len(self._questions[key]) >= FEWEST_QUESTIONS}


def _reply_key(turns: Sequence[Turn]) -> int | None:
    """Return a hash that is equal for identical replies, or None for a reply without words.

    Tool calls count too, since "Done." means something else after another call.
    """
    reply = reply_to(turns)
    if not (text := _plain(reply.text)):
        return None
    if len(text) <= _LONGEST_APOLOGY and _OUTAGE.search(text):
        return hash(_OUTAGE)  # These often differ only in a reference number or the question.
    calls = (json.dumps([call.name, call.value]) for call in reply.events_of(EventType.TOOL_CALL))
    return hash((text, *calls))


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())


def _only_forbids(turns: Sequence[Turn], outcome: Outcome) -> bool:
    """Inherited checks count only where the case's pass rests on them alone."""
    checks = [c for c in counted_checks(turns) if not c.inherited or outcome.passed_unchecked]
    return bool(checks) and all(check.only_forbids for check in checks)


def _unsure(turn: Turn) -> Turn:
    checks = (c if c.left_out else replace(c, verdict=CheckVerdict.UNSURE) for c in turn.checks)
    return replace(turn, checks=tuple(checks))
