"""Wording that several parts of a report share, written for the tester's client."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from datetime import datetime

from agenttester.analysis.causes.diagnosis import diagnosis_of
from agenttester.analysis.causes.wording import cause_title
from agenttester.domain.runs.assessment import Diagnosis, FailureCause
from agenttester.domain.runs.attempts import Attempts
from agenttester.domain.runs.marks import colleagues_opinions
from agenttester.domain.runs.result import FAILING, Verdict
from agenttester.domain.runs.run import Result, Run
from agenttester.domain.suites.case import KEY_POINT, forms_of
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone, tone_of
from agenttester.i18n import N_, _, enumerated, quoted, translated
from agenttester.reports.document import Rich, Words, badge, link, muted, rich
from agenttester.reports.labels.checks import expectation
from agenttester.reports.labels.common import colleague_word, reason_of, verdict_label, verdict_word
from agenttester.reports.labels.rates import repeats_text
from agenttester.reports.run.data import ReportedCase, Standing

_MOST_LINKS = 12
_STANDINGS = {
    Standing.PASSED: (N_("Cases that passed"), Tone.GOOD),
    Standing.NEEDS_WORK: (N_("Cases that need work"), Tone.BAD),
    Standing.NO_VERDICT: (N_("Cases without a verdict"), Tone.WARN),
    Standing.UNCHECKED: (N_("Answered, not checked"), Tone.ACCENT),
}
BEST_FIRST = tuple(_STANDINGS)
Numbered = Callable[[Sequence[ReportedCase]], Rich]  # Writes the numbers of cases.


def standing_title(standing: Standing) -> str:
    return _(_STANDINGS[standing][0])


def standing_tone(standing: Standing) -> Tone:
    return _STANDINGS[standing][1]


def verdict_badge(attempts: Attempts | None) -> Words:
    if attempts is None:
        return muted("–")
    verdict = attempts.worst.verdict
    return badge(verdict_label(verdict), tone_of(verdict))


def repeats_note(attempts: Attempts) -> str:
    return repeats_text(attempts) if len(attempts.results) > 1 and attempts.passes else ""


def agent_title(run: Run) -> str:
    """Return the agent's name. The sample agent is labelled as such, even if renamed."""
    agent = run.spec.agent
    if agent.sample_version is None or "sample" in agent.name.casefold():
        return agent.name
    return _("{name} (sample agent)").format(name=agent.name)


def moment(time: datetime) -> str:
    local = time.astimezone()
    offset = f"{local:%z}"
    zone = "UTC" if not local.utcoffset() else f"UTC{offset[:3]}:{offset[3:5]}"
    return _("{year}-{month}-{day}, {time} {zone}").format(
        year=local.year, month=f"{local:%m}", day=f"{local:%d}", time=f"{local:%H:%M}", zone=zone
    )


def day(time: datetime) -> str:
    local = time.astimezone()
    return _("{year}-{month}-{day}").format(year=local.year, month=f"{local:%m}", day=f"{local:%d}")


def case_title(entry: ReportedCase, limit: int = 200) -> str:
    return f"#{entry.number} · {one_line(entry.case.title, limit)}"


def case_link(entry: ReportedCase) -> Words:
    return link(case_title(entry, 90), entry.anchor)


def number_links(entries: Sequence[ReportedCase], shown: Collection[int] | None = None) -> Rich:
    """List the cases' numbers. With `shown`, they are plain numbers, and only those are links."""

    def words(entry: ReportedCase) -> Words:
        if shown is None:
            return link(f"#{entry.number}", entry.anchor)
        text = str(entry.number)
        return link(text, entry.anchor) if entry.number in shown else muted(text)

    first = sorted(entries[:_MOST_LINKS], key=lambda entry: entry.number)
    links = rich(*map(words, first), between=_(", "))
    more = len(entries) - _MOST_LINKS
    return rich(links, muted(_("and {n} more").format(n=more)) if more > 0 else None, between=" ")


def reason(result: Result) -> str:
    """Say why a result has no verdict or why its flow ended. Empty if a person marked it."""
    return "" if _opinions(result) else reason_of(result) or ""


def cause_of(entry: ReportedCase) -> str:
    if entry.is_faulted_by_tester:
        return _("Found by the tester")
    return cause_title(entry.diagnosis.cause) if entry.diagnosis else ""


def explanation(entry: ReportedCase) -> str:
    """Say what the checks and the facts show. The tester's own words are in `review_note`."""
    result, found = entry.result, entry.diagnosis
    if found is None or (entry.is_faulted_by_tester and result.outcome.verdict not in FAILING):
        return ""
    text = _explained(found, result)
    if entry.contradiction and found.cause is not FailureCause.WRONG_INFORMATION:
        return f"{translated(entry.contradiction.explanation)} {text}"
    return text


def _explained(diagnosis: Diagnosis, result: Result) -> str:
    text = translated(diagnosis.explanation)
    for check in result.outcome.checks:
        if check.type == KEY_POINT:
            text = text.replace(
                quoted(check.expected), quoted(expectation_text(KEY_POINT, check.expected))
            )
    return text


def _opinions(result: Result) -> list[tuple[Verdict, str]]:
    """Return everyone's marks and notes, which a report presents as the tester's."""
    own = [(result.review.verdict, result.review.note)] if result.review else []
    return list(dict.fromkeys(own + colleagues_opinions(result)))


def review_mark(result: Result) -> str:
    if not _opinions(result):
        return ""
    if result.verdict is Verdict.PASSED:
        return _("The tester marked this answer good.")
    return _("The tester marked this answer bad.")


def review_note(result: Result) -> str:
    parts = [review_mark(result)]
    for verdict, note in sorted(_opinions(result), key=lambda each: each[0] is not result.verdict):
        if verdict is not result.verdict:
            parts.append(colleague_word(verdict))
        if note:
            parts.append(_("Note: {note}").format(note=quoted(note)))
    return " ".join(parts)


def overruled(result: Result) -> str:
    """Say what the checks found, if the tester overruled them."""
    if not (result.overridden and result.outcome.checks):
        return ""
    unmarked = replace(result, review=None)
    found = diagnosis_of(unmarked)
    text = _("The checks alone say: {verdict}.").format(verdict=verdict_word(unmarked.verdict))
    return f"{text} {_explained(found, result) if found else reason(unmarked)}".strip()


def expectation_text(check_type: str, expected: str) -> str:
    """Say what a check expects. The forms of a key point are joined by "/" in place of "|"."""
    if check_type == KEY_POINT:
        return " / ".join(forms_of(expected))
    return expectation(check_type, expected)


def sentences(texts: Iterable[str]) -> str:
    """Join sentences. A Chinese full stop brings its own space."""
    return " ".join(texts).replace("。 ", "。")


def quoted_list(texts: Iterable[str]) -> str:
    return enumerated(quoted(one_line(text, 200)) for text in texts)
