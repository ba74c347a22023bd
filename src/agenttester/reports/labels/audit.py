"""Labels for an audit, shared by the window, the report and the command line."""

from collections.abc import Iterator, Sequence

from agenttester.analysis.audits.progress import Progress
from agenttester.analysis.audits.quotes import plain_quote
from agenttester.domain.agents.agent import Endpoint
from agenttester.domain.audits.audit import (
    Analysis,
    Audit,
    Ending,
    Journey,
    Memory,
    Met,
    Observation,
    Score,
    Spent,
    Stage,
    VisibleReply,
    overlap,
)
from agenttester.domain.audits.ceiling import Ceilings
from agenttester.domain.audits.history import DAYS
from agenttester.domain.audits.plan import Basis, Plan, Segment
from agenttester.domain.findings.finding import Finding
from agenttester.domain.runs.run import Ceiling, RunStatus
from agenttester.domain.text import Span, fold
from agenttester.domain.tone import Tone
from agenttester.i18n import N_, _, ngettext, quoted, translated
from agenttester.reports.labels.common import dotted, money, status_word

_ENDINGS = {
    Ending.NEXT_STEP: ("•", N_("Meant to go on"), Tone.ACCENT),
    Ending.LEFT: ("✕", N_("Left"), Tone.BAD),
    Ending.IGNORED: ("✕", N_("Ignored the agent"), Tone.BAD),
    Ending.TURN_LIMIT: ("•", N_("Still thinking"), Tone.MUTED),
    Ending.FLOW_ABORTED: ("✕", N_("Flow aborted"), Tone.BAD),
    Ending.ERROR: ("!", N_("Error"), Tone.WARN),
    Ending.INVALID: ("!", N_("Model failed"), Tone.WARN),
    Ending.INTERRUPTED: ("!", N_("Interrupted"), Tone.WARN),
    Ending.UNDER_WAY: ("…", N_("Talking"), Tone.ACCENT),
    Ending.NOT_RUN: ("–", N_("Not run"), Tone.MUTED),
}
_STAGES = {
    Stage.NOT_ENGAGED: N_("Never wrote"),
    Stage.EXPLORING: N_("Exploring the offer"),
    Stage.COMPARING: N_("Comparing it with their needs"),
    Stage.DECIDING: N_("Deciding"),
    Stage.NEXT_STEP: N_("Took a next step"),
}
_SCORES = {
    Met.YES: ("✓", N_("Met"), Tone.GOOD),
    Met.NO: ("✕", N_("Not met"), Tone.BAD),
    Met.CANNOT_TELL: ("–", N_("Cannot tell"), Tone.MUTED),
}
_PROGRESS = {
    Progress.NEW: ("+", N_("New"), Tone.ACCENT),
    Progress.STILL_OPEN: ("✕", N_("Still open"), Tone.BAD),
    Progress.SAID_AGAIN: ("!", N_("Said again"), Tone.WARN),
    Progress.GONE: ("✓", N_("Not found again"), Tone.GOOD),
    Progress.NOT_CHECKED: ("–", N_("Not checked"), Tone.MUTED),
}
CAVEATS = (
    N_(
        "The buyers were played by a language model. The findings are hypotheses: they are not "
        "measured psychology, conversion rates or a promise of sales."
    ),
    N_("The chat widget's timing and layout, and the site's traffic, were not tested."),
)


def scenario_title(audit: Audit, position: int) -> str:
    segment = audit.plan.segment_of(position).name
    return _("Scenario {number}: {segment}").format(number=position + 1, segment=segment)


def ending_label(journey: Journey) -> tuple[str, Tone]:
    """Say how a journey ended. A next step that only the buyer claims is not shown as taken."""
    if journey.took_next_step:
        return f"✓ {stage_word(Stage.NEXT_STEP)}", Tone.GOOD
    sign, words, tone = _ENDINGS[journey.ending]
    return f"{sign} {_(words)}", tone


def score_label(met: Met) -> tuple[str, Tone]:
    sign, words, tone = _SCORES[met]
    return f"{sign} {_(words)}", tone


def progress_label(progress: Progress) -> tuple[str, Tone]:
    sign, words, tone = _PROGRESS[progress]
    return f"{sign} {_(words)}", tone


def observation_line(observation: Observation) -> str:
    return f"{'✕' if observation.is_problem else '✓'} {observation.text}"


def scores_of(audit: Audit, journey: Journey) -> list[tuple[str, Score]]:
    """Return each criterion with its score, and then the next step if the buyer claimed one."""
    if not is_scored(journey):
        return []
    scores = [(text, journey.score(n)) for n, text in enumerate(audit.plan.goal.criteria)]
    claimed = journey.took_next_step or journey.ending is Ending.NEXT_STEP
    return [*scores, (stage_word(Stage.NEXT_STEP), journey.next_step)] if claimed else scores


def is_scored(journey: Journey) -> bool:
    """Whether it has scores, which audits of earlier versions lack."""
    return journey.reviewed and (bool(journey.criteria_scores) or journey.next_step != Score())


def evidence_line(journey: Journey, score: Score) -> str:
    if not score.evidence:
        return ""
    text = _("Buyer: {quote}") if score.evidence.by_buyer else _("Agent: {quote}")
    return text.format(quote=quoted(plain_quote(journey, score.evidence)))


def found_in(audit: Audit, finding: Finding) -> str:
    """Count a finding's conversations, out of those in which it could have been found."""
    n = audit.analysed_count
    text = ngettext("In {found} of {n} conversation", "In {found} of {n} conversations", n)
    return text.format(found=len(set(finding.keys)), n=n)


def fact_line(fact: str) -> str:
    return _("The business facts say: {quote}").format(quote=quoted(fact)) if fact else ""


def finding_tone(finding: Observation) -> Tone:
    return Tone.BAD if finding.is_problem else Tone.GOOD


def marks_in(journey: Journey, turn: int, found: Sequence[Observation]) -> list[tuple[Span, Tone]]:
    """Return what to highlight in a reply: what was `found` in it, and what failed a criterion."""
    marks = [(each.span, finding_tone(each)) for each in found]
    for score in map(journey.score, range(len(journey.criteria_scores))):
        at = score.evidence
        if score.met is Met.NO and at and at.turn == turn and not at.by_buyer:
            marks += [] if any(overlap(at, each) for each in found) else [(at.span, Tone.BAD)]
    return marks


def stage_word(stage: Stage) -> str:
    return _(_STAGES[stage])


def state_word(audit: Audit) -> str:
    if not audit.launched:
        return _("Drafting the plan") if audit.live else _("Draft")
    if audit.status is RunStatus.FINISHED and audit.partial:
        return _("Partial coverage")
    return status_word(audit.status)


def completed_line(audit: Audit) -> str:
    n = len(audit.journeys)
    text = ngettext("{done} of {n} scenario completed", "{done} of {n} scenarios completed", n)
    return text.format(done=audit.completed, n=n)


def coverage_notes(audit: Audit) -> Iterator[str]:
    """Yield a sentence for everything that limits the audit's conclusions."""
    if audit.reason:
        yield translated(audit.reason)
    if 0 < audit.completed < len(audit.journeys):
        yield _("The conclusions come from the completed scenarios alone.")
    elif not audit.completed and not audit.live:
        yield _("No scenario was completed, so this audit says nothing about the agent.")
    if (n := audit.unreviewed) and not audit.live:
        yield ngettext(
            "The findings of {n} conversation were not reviewed, and are hidden.",
            "The findings of {n} conversations were not reviewed, and are hidden.",
            n,
        ).format(n=n)
    if note := misquoted_note(audit):
        yield note
    if n := audit.funnel[Stage.NOT_ENGAGED]:
        yield ngettext(
            "{n} buyer never wrote, which says nothing about the agent's replies.",
            "{n} buyers never wrote, which says nothing about the agent's replies.",
            n,
        ).format(n=n)


def misquoted_note(audit: Audit) -> str:
    n = audit.misquoted
    text = ngettext(
        "{n} proposed finding was dropped, because its quote is not in the reply.",
        "{n} proposed findings were dropped, because their quotes are not in the replies.",
        n,
    )
    return text.format(n=n) if n else ""


def model_name(audit: Audit) -> str:
    return str(audit.model.settings.get("model") or audit.model.name)


def repeats_note(plan: Plan) -> str:
    n = plan.repeats
    text = ngettext("{n} scenario repeats another.", "{n} scenarios repeat another.", n)
    return text.format(n=n) if n else ""


def journey_note(journey: Journey) -> str:
    reason = translated(journey.reason)
    if journey.ending is Ending.INTERRUPTED:
        if journey.turns and not journey.turns[-1].reply:
            return _("The message was sent, but the audit ended before an answer came.")
        return _("The audit ended part-way through this conversation.")
    if journey.ending is Ending.INVALID:
        return " ".join([_("This counts neither for nor against the agent."), reason])
    if journey.analysis is Analysis.FAILED:
        if journey.misquoted and not journey.proposed:
            return _("It has no findings, because none of the model's quotes is in the replies.")
        return " ".join([_("Its findings were not reviewed, and are hidden."), reason]).strip()
    return _("It has not been analysed yet.") if journey.awaits_analysis else reason


def parting_line(journey: Journey) -> str:
    """Quote the buyer's last words, which were not sent to the agent."""
    if not (journey.unsent and journey.complete):
        return ""
    if journey.ending is Ending.TURN_LIMIT:
        return _("Would have written next: {text}").format(text=journey.unsent)
    return _("The buyer's reason: {text}").format(text=journey.unsent)


def extras_line(heard: VisibleReply) -> str:
    buttons = _("Buttons: {things}").format(things=", ".join(heard.buttons))
    handed_off = _("Handed off to a person")
    return dotted(buttons if heard.buttons else "", handed_off if heard.handed_off else "")


def memory_changes(journey: Journey) -> list[list[str]]:
    """List the changes to the buyer's memory: first at the start, then after each reply."""
    found, before = [], None
    for memory in (journey.first_memory, *(turn.memory for turn in journey.turns)):
        found.append(list(_changes(before, memory)) if memory else [])
        before = memory or before
    return found


def _changes(earlier: Memory | None, after: Memory) -> Iterator[str]:
    before = earlier or Memory()
    for text, now, then in (
        (_("Took in: {things}"), after.claims, before.claims),
        (_("New concern: {things}"), after.concerns, before.concerns),
        (_("No longer a concern: {things}"), before.concerns, after.concerns),
    ):
        if things := [each for each in now if fold(each) not in map(fold, then)]:
            yield text.format(things="; ".join(things))
    if after.readiness and fold(after.readiness) != fold(before.readiness):
        yield _("Readiness: {text}").format(text=after.readiness)
    if earlier and after.stage is not earlier.stage:
        yield _("Stage: {stage}").format(stage=stage_word(after.stage))


def basis_sentence(basis: Basis) -> str:
    if not (n := basis.conversations):
        text = _(
            "There was no usable history of the last {days} days: the segments are hypotheses."
        )
        return text.format(days=DAYS)
    text = ngettext(
        "The segments draw on {n} real conversation. Customer messages read: {messages}.",
        "The segments draw on {n} real conversations. Customer messages read: {messages}.",
        n,
    ).format(n=n, messages=basis.messages)
    undated = _("Conversations without a date, which may be older than {days} days: {n}.")
    return f"{text} {undated.format(days=DAYS, n=basis.undated)}" if basis.undated else text


def support_word(segment: Segment) -> str:
    if not (n := segment.support):
        return _("Hypothesis")
    return ngettext("{n} real conversation", "{n} real conversations", n).format(n=n)


def ceiling_lines(audit: Audit, ceilings: Ceilings, currency: str) -> list[str]:
    def line(text: str, paid: Endpoint, ceiling: Ceiling, likely: float) -> str:
        cost = _cost(paid, ceiling.max_cost or 0, currency)
        if likely:
            both = _("{ceiling} (likely about {cost})")
            cost = both.format(ceiling=cost, cost=money(likely, currency))
        return text.format(name=paid.name, n=ceiling.max_calls, cost=cost)

    messages, calls = ceilings.agent.max_calls or 0, ceilings.model.max_calls or 0
    of_agent = ngettext(
        "Agent {name}: at most {n} message, {cost}",
        "Agent {name}: at most {n} messages, {cost}",
        messages,
    )
    of_model = ngettext(
        "Model {name}: at most {n} call, {cost}", "Model {name}: at most {n} calls, {cost}", calls
    )
    unused = _("Agent {name}: no message").format(name=audit.agent.name)
    likely = ceilings.likely_agent_cost, ceilings.likely_model_cost
    lines = [
        line(of_agent, audit.agent, ceilings.agent, likely[0]) if messages else unused,
        line(of_model, audit.model, ceilings.model, likely[1]),
    ]
    if all(likely):
        lines.append(
            _("Likely cost in all: about {cost}").format(cost=money(sum(likely), currency))
        )
    return lines


def spent_line(audit: Audit, currency: str) -> str:
    def part(text: str, paid: Endpoint, spent: Spent) -> str:
        calls = text.format(n=spent.calls)
        return f"{calls}, {money(spent.cost, currency)}" if paid.price.known else calls

    agent, model = audit.agent_spent, audit.model_spent
    messages = ngettext("{n} message to the agent", "{n} messages to the agent", agent.calls)
    calls = ngettext("{n} call to the model", "{n} calls to the model", model.calls)
    return dotted(part(messages, audit.agent, agent), part(calls, audit.model, model))


def _cost(paid: Endpoint, amount: float, currency: str) -> str:
    if paid.price.known:
        return money(amount, currency)
    return _("free sample") if getattr(paid, "sample_version", None) else _("no price set")
