"""Labels for verdicts, states and amounts, shared by the window and the command line."""

from collections import Counter
from collections.abc import Sequence

from agenttester.domain.agents.agent import Model
from agenttester.domain.agents.cost import likely_cost_of_question
from agenttester.domain.runs.assessment import Citation, Support
from agenttester.domain.runs.marks import colleagues_opinions, is_disputed
from agenttester.domain.runs.result import CheckVerdict, Verdict
from agenttester.domain.runs.run import Result, Run, RunStatus
from agenttester.domain.secrets.patterns import MASK
from agenttester.domain.text import one_line
from agenttester.i18n import N_, _, enumerated, ngettext, number, translated

_VERDICTS = {
    Verdict.PASSED: ("✓", N_("Passed")),
    Verdict.FAILED: ("✕", N_("Failed")),
    Verdict.ANSWERED: ("•", N_("Answered")),
    Verdict.UNDECIDED: ("?", N_("Undecided")),
    Verdict.FLOW_ABORTED: ("✕", N_("Flow aborted")),
    Verdict.ERROR: ("!", N_("Error")),
    Verdict.INTERRUPTED: ("!", N_("Interrupted")),
    Verdict.NOT_RUN: ("–", N_("Not run")),
}
_CHECK_VERDICTS = {
    CheckVerdict.PASSED: ("✓", N_("Passed")),
    CheckVerdict.FAILED: ("✕", N_("Failed")),
    CheckVerdict.UNSURE: ("?", N_("Undecided")),
    CheckVerdict.CANNOT_OBSERVE: ("?", N_("Cannot observe")),
    CheckVerdict.ERROR: ("!", N_("Error")),
}
_SUPPORT = {
    Support.SUPPORTED: ("✓", N_("Agrees with the facts")),
    Support.CONTRADICTED: ("✕", N_("Contradicts the facts")),
    Support.NOT_COVERED: ("?", N_("Not in the facts")),
    Support.NOTHING_TO_CHECK: ("–", N_("Nothing to check")),
    Support.UNSURE: ("?", N_("Undecided")),
    Support.ERROR: ("!", N_("Not assessed")),
}
_STATUSES = {
    RunStatus.QUEUED: N_("Queued"),
    RunStatus.RUNNING: N_("Running"),
    RunStatus.PAUSED: N_("Paused"),
    RunStatus.FINISHED: N_("Finished"),
    RunStatus.STOPPED: N_("Stopped"),
    RunStatus.INTERRUPTED: N_("Interrupted"),
}


def _entry(verdict: Verdict | CheckVerdict) -> tuple[str, str]:
    return _VERDICTS[verdict] if isinstance(verdict, Verdict) else _CHECK_VERDICTS[verdict]


def verdict_sign(verdict: Verdict | CheckVerdict) -> str:
    return _entry(verdict)[0]


def verdict_word(verdict: Verdict | CheckVerdict) -> str:
    return _(_entry(verdict)[1])


def verdict_label(verdict: Verdict | CheckVerdict) -> str:
    return f"{verdict_sign(verdict)} {verdict_word(verdict)}"


def support_label(support: Support) -> str:
    sign, words = _SUPPORT[support]
    return f"{sign} {_(words)}"


def citation_line(citation: Citation) -> str:
    return _("{source}: “{text}”").format(source=citation.source, text=citation.text)


def review_line(result: Result, run_id: int | None = None) -> str:
    """Describe the user's mark on a result, and what the checks alone say."""
    if not (review := result.review):
        return ""
    good, reused = review.verdict is Verdict.PASSED, run_id not in (None, review.run_id)
    parts = [_("Marked good by you.") if good else _("Marked bad by you.")]
    if reused:
        parts.append(_("You marked the same answer in run {id}.").format(id=review.run_id))
    if result.outcome.checks:
        text = _("The checks alone say: {verdict}.")
        parts.append(text.format(verdict=verdict_word(result.outcome.verdict)))
    return " ".join(parts)


def colleague_word(verdict: Verdict) -> str:
    good = verdict is Verdict.PASSED
    return _("Marked good by a colleague.") if good else _("Marked bad by a colleague.")


def colleagues_line(result: Result) -> str:
    """List colleagues' marks and notes, and say which mark counts if they disagree."""
    parts = [f"{colleague_word(mark)} {note}".strip() for mark, note in colleagues_opinions(result)]
    if is_disputed(result) and result.review:
        parts.insert(0, _("The marks disagree, and yours counts."))
    elif is_disputed(result):
        parts.insert(0, _("The marks disagree, and the bad one counts until you give your own."))
    return "\n".join(parts)


def revealed_word(name: str) -> str:
    """Return the label for something that a platform reports about itself, such as its model."""
    words = {"model": _("model"), "version": _("version"), "configuration": _("configuration")}
    return words.get(name, name)


def status_word(status: RunStatus) -> str:
    return _(_STATUSES[status])


def recheck_note(run: Run) -> str:
    source = run.spec.recheck_of
    return _("run {id} checked again").format(id=source) if source else ""


def variables_note(run: Run) -> str:
    """List the variables that a run was started with, its own first."""
    own = {variable.name for variable in run.spec.variables}
    variables = sorted(run.spec.all_variables, key=lambda variable: variable.name not in own)
    listed = dotted(
        *(f"{v.name} = {MASK if v.secret else one_line(v.value, 60)}" for v in variables)
    )
    return listed and _("Variables: {variables}").format(variables=listed)


def run_mark(run: Run) -> str:
    marks = {_("Baseline"): run.baseline, _("Pinned"): run.pinned, _("Imported"): run.imported_at}
    return enumerated(mark for mark, applies in marks.items() if applies)


def tally(counts: Counter[Verdict]) -> str:
    """List how often each verdict occurs, such as "3 passed, 1 failed"."""
    return enumerated(_counted(v, counts[v]).format(n=counts[v]) for v in Verdict if counts[v])


def _counted(verdict: Verdict, n: int) -> str:
    return {
        Verdict.PASSED: ngettext("{n} passed", "{n} passed", n),
        Verdict.FAILED: ngettext("{n} failed", "{n} failed", n),
        Verdict.ANSWERED: ngettext("{n} answered", "{n} answered", n),
        Verdict.UNDECIDED: ngettext("{n} undecided", "{n} undecided", n),
        Verdict.FLOW_ABORTED: ngettext("{n} flow aborted", "{n} flows aborted", n),
        Verdict.ERROR: ngettext("{n} error", "{n} errors", n),
        Verdict.INTERRUPTED: ngettext("{n} interrupted", "{n} interrupted", n),
        Verdict.NOT_RUN: ngettext("{n} not run", "{n} not run", n),
    }[verdict]


def reason_of(result: Result) -> str | None:
    if result.asking:
        return _("The agent is being asked.")
    if result.verdict is Verdict.NOT_RUN and not result.outcome.failed_set_up:
        return _("The agent has not been asked this yet.")
    if line := colleagues_line(result):
        return line
    if result.outcome.passed_unchecked and not result.review:
        return _("The case has no check of its own, so nothing shows that its answer is right.")
    return None if result.review else translated(result.outcome.reason) or None


def in_step(step: int, text: str) -> str:
    return _("Step {number}: {text}").format(number=step, text=text)


def left_out_note(n: int) -> str:
    return ngettext(
        "{n} case is already queued or running, and was left out.",
        "{n} cases are already queued or running, and were left out.",
        n,
    ).format(n=n)


def duration(seconds: float) -> str:
    if seconds >= 120:
        return _("{minutes} min").format(minutes=round(seconds / 60))
    digits = 0 if seconds >= 10 else 1 if seconds >= 0.095 else 2
    return _("{seconds} s").format(seconds=number(seconds, f".{digits}f"))


def money(amount: float, currency: str) -> str:
    if 0 < amount < 0.0001:
        return "< " + money(0.0001, currency)
    figure = number(amount, ".4f").rstrip("0") if 0 < amount < 0.01 else number(amount, ",.2f")
    if currency in ("$", "£", "¥"):
        return _("{currency}{amount}").format(currency=currency, amount=figure)
    return f"{figure} {currency}".strip()


def dotted(*parts: str | None) -> str:
    """Join the parts that are not empty with " · "."""
    return " · ".join(filter(None, parts))


def waiting_graded(n: int) -> str:
    return ngettext(
        "{n} answer that was waiting for it is graded now.",
        "{n} answers that were waiting for it are graded now.",
        n,
    ).format(n=n)


def fitness(model: Model) -> str:
    """Say whether a model is fit to judge, according to its last check."""
    if not (check := model.check):
        return _("{model} has not been checked, and counts as fit to judge.").format(
            model=model.name
        )
    text = (
        _("{model} is fit to judge: it graded {right} of {answers} answers rightly.")
        if check.is_fit
        else _(
            "{model} is not fit to judge: it graded only {right} of {answers} answers rightly. "
            "Automatic grading passes over it."
        )
    )
    faults = _("Wrongly passed: {passed}. Wrongly failed: {failed}. Undecided: {unsure}.").format(
        passed=check.false_passes, failed=check.false_fails, unsure=check.undecided
    )
    return f"{text.format(model=model.name, right=check.right, answers=check.answers)} {faults}"


def fallback_note(causes: Sequence[str]) -> str:
    text = ngettext(
        "{n} answer got a stand-in grader.",
        "{n} answers got a stand-in grader.",
        len(causes),
    )
    return f"{text.format(n=len(causes))} {translated(causes[0])}"


def planned_calls_note(model: Model, n: int, currency: str) -> str:
    """Say how many calls to a model some work may take, and their likely cost."""
    plan = ngettext(
        "This takes at most {n} call to {model}.", "This takes at most {n} calls to {model}.", n
    )
    likely = n * likely_cost_of_question(model.price)
    cost = _("Likely cost: {cost}.").format(cost=money(likely, currency)) if likely else ""
    return f"{plan.format(n=n, model=model.name)} {cost}".strip()
