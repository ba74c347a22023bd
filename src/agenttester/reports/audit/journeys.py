"""The parts of an audit's report that follow its buyers: scores, the funnel and conversations."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from agenttester.domain.audits.audit import (
    Audit,
    Ending,
    Journey,
    Met,
    Score,
    Stage,
    VisibleReply,
)
from agenttester.domain.text import Span, one_line
from agenttester.domain.tone import Tone
from agenttester.i18n import _
from agenttester.reports.answers import answer_of
from agenttester.reports.audit.data import AuditSubject, LinkTarget
from agenttester.reports.document import (
    Answer,
    Bar,
    Block,
    Card,
    Column,
    Heading,
    Paragraph,
    Rich,
    Table,
    Transcript,
    Words,
    badge,
    link,
    muted,
    rich,
    stacked,
    strong,
)
from agenttester.reports.labels import audit as labels
from agenttester.reports.labels.common import dotted


def counts_claims(subject: AuditSubject) -> bool:
    """Whether next steps are counted by the buyers' own word, since an audit has no scores."""
    return not all(any(map(labels.is_scored, audit.journeys)) for audit in subject.audits)


def stages_in(subject: AuditSubject, audit: Audit) -> dict[int, Stage]:
    if counts_claims(subject):
        return {n: audit.journeys[n].claimed_stage for n in subject.positions}
    # A next step takes evidence, which a conversation that was not reviewed cannot have.
    known = (n for n in subject.positions if all(a.journeys[n].reviewed for a in subject.audits))
    return {n: audit.journeys[n].stage for n in known}


def stage_title(subject: AuditSubject, stage: Stage) -> str:
    claimed = stage is Stage.NEXT_STEP and counts_claims(subject)
    return _("Meant to go on") if claimed else labels.stage_word(stage)


def funnel_blocks(subject: AuditSubject) -> Iterator[Block]:
    def bar(audit: Audit, stage: Stage) -> Bar:
        stages = Counter(stages_in(subject, audit).values())
        count, total = stages[stage], stages.total()
        tone = Tone.GOOD if stage is Stage.NEXT_STEP else Tone.ACCENT
        return Bar([(count / total, tone)], _("{done} of {total}").format(done=count, total=total))

    yield Table(
        [Column(_("Last stage reached"), 3), *_sides(subject, _("Buyers"), 4)],
        [[rich(stage_title(subject, s)), *(bar(a, s) for a in subject.audits)] for s in Stage],
    )


def criteria_blocks(subject: AuditSubject) -> Iterator[Block]:
    def bar(audit: Audit, criterion: int) -> Bar | Rich:
        scores = Counter(audit.journeys[n].score(criterion).met for n in subject.positions)
        met, unmet = scores[Met.YES], scores[Met.NO]
        if not (total := met + unmet) or audit.plan.goal.criteria != goal.criteria:
            return rich(muted(_("Not scored")))
        note = _("{done} of {total}").format(done=met, total=total)
        return Bar([(met / total, Tone.GOOD), (unmet / total, Tone.BAD)], note)

    goal = subject.audit.plan.goal
    yield Paragraph(rich(_("The goal: {goal}").format(goal=goal.text)))
    if goal.criteria:
        yield Table(
            [Column(_("Criterion"), 4), *_sides(subject, _("Met, where it could be told"), 4)],
            [
                [rich(text), *(bar(audit, n) for audit in subject.audits)]
                for n, text in enumerate(goal.criteria)
            ],
        )


def _sides(subject: AuditSubject, title: str, weight: float) -> list[Column]:
    titles = [_("Before"), _("After")] if subject.comparison else [title]
    return [Column(each, weight / len(titles)) for each in titles]


def journey_blocks(subject: AuditSubject, *, for_client: bool) -> Iterator[Block]:
    """Yield a card for each journey that was begun, with its scores and their quotes."""
    audit = subject.audit
    for position, journey in begun(audit):
        rows = [
            [rich(badge(*labels.score_label(score.met))), _scored(criterion, journey, score)]
            for criterion, score in labels.scores_of(audit, journey)
        ]
        note = labels.journey_note(replace(journey, reason="") if for_client else journey)
        went_well = journey.took_next_step and not journey.was_misled
        notes = dotted("" if went_well else labels.parting_line(journey), note.strip())
        opens = link(_("Conversation"), LinkTarget(audit.id, position).anchor)
        yield Card(
            title=labels.scenario_title(audit, position),
            pill=_ending_badge(journey),
            aside=rich(opens if subject.linked else None),
            blocks=[
                stacked(audit.plan.scenarios[position].situation, muted(notes)),
                *([Table([Column("", 1.3), Column("", 6)], rows)] if rows else []),
            ],
        )


def _scored(criterion: str, journey: Journey, score: Score) -> Rich:
    evidence = labels.evidence_line(journey, score)
    reason = "" if evidence and score.met is Met.YES else score.reason
    return rich(criterion, rich(muted(reason), muted(evidence), between=" "), between="\n")


def begun(audit: Audit) -> list[tuple[int, Journey]]:
    return [(n, each) for n, each in enumerate(audit.journeys) if each.ending is not Ending.NOT_RUN]


def side_by_side_blocks(subject: AuditSubject) -> Iterator[Block]:
    before, after = subject.audits
    was, now = stages_in(subject, before), stages_in(subject, after)

    def change(n: int) -> Words:
        if before.plan.persona(n) != after.plan.persona(n):
            return muted(_("Scenario edited"))
        if n not in now:
            return muted(_("Not comparable"))
        if was[n] is now[n]:
            return muted(_("Same stage"))
        if list(Stage).index(now[n]) > list(Stage).index(was[n]):
            return strong(_("Got further"), Tone.GOOD)
        return strong(_("Ended sooner"), Tone.BAD)

    def scenario(n: int) -> Rich:
        text = f"{n + 1}. {one_line(after.plan.scenarios[n].situation, 120)}"
        return rich(link(text, LinkTarget(after.id, n).anchor) if subject.linked else text)

    yield Table(
        [Column(_("Scenario"), 4), *(Column(t, 2) for t in (_("Before"), _("After"), _("Change")))],
        [
            [scenario(n), *(_ending_badge(a.journeys[n]) for a in subject.audits), rich(change(n))]
            for n in range(len(after.journeys))
        ],
    )


def conversation_blocks(audit: Audit) -> Iterator[Block]:
    for position, journey in begun(audit):
        scenario, changes = audit.plan.scenarios[position], labels.memory_changes(journey)
        observations = audit.observations_in(position)
        yield Heading(
            labels.scenario_title(audit, position), 2, LinkTarget(audit.id, position).anchor
        )
        yield _transcript(
            (_("Situation"), rich(scenario.situation)),
            (_("Constraints"), rich(scenario.constraints)),
            (_("Decides by"), rich(scenario.criteria)),
            (_("Greeting"), _reply(journey.greeting, ())),
            (_("In mind"), rich(muted("\n".join(changes[0])))),
        )
        for number, turn in enumerate(journey.turns):
            found = [each for each in observations if each.turn == number]
            marks = labels.marks_in(journey, number, found)
            notes = (Words(labels.observation_line(o), labels.finding_tone(o)) for o in found)
            lines = _transcript(
                (_("Buyer"), rich(turn.said)),
                (_("Agent"), _reply(turn.reply, marks)),
                (_("Analysis"), rich(*notes, between="\n")),
                (_("In mind"), rich(muted("\n".join(changes[number + 1])))),
            )
            title = _("Reply {turn}").format(turn=number + 1)
            anchor = LinkTarget(audit.id, position, number).anchor
            yield Card(title=title, anchor=anchor, blocks=[lines])
        stage = _("Stage: {stage}").format(stage=labels.stage_word(journey.stage))
        stopped_short = journey.complete and not journey.took_next_step
        ending = labels.parting_line(journey), labels.journey_note(journey)
        line = dotted(stage if stopped_short else "", *ending)
        yield Paragraph(rich(_ending_badge(journey), line, between="  "))


def _ending_badge(journey: Journey) -> Rich:
    return rich(badge(*labels.ending_label(journey)))


def _transcript(*lines: tuple[str, Rich | Answer]) -> Transcript:
    return Transcript([line for line in lines if line[1]])


def _reply(heard: VisibleReply | None, marks: Sequence[tuple[Span, Tone]]) -> Answer:
    if not heard:
        return Answer()
    return stacked(answer_of(heard.text, marks), muted(labels.extras_line(heard)))
