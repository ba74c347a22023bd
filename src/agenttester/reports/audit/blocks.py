"""The parts that an audit's report and a comparison of two audits have in common."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from agenttester.domain.audits.audit import Audit, Ending, Journey, Observation, Stage, VisibleReply
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone
from agenttester.i18n import _, ngettext
from agenttester.reports.answers import readable
from agenttester.reports.document import (
    Bar,
    Block,
    Card,
    Column,
    Document,
    Heading,
    Look,
    Paragraph,
    Rich,
    Table,
    Transcript,
    Words,
    badge,
    link,
    muted,
    rich,
)
from agenttester.reports.labels import audit as labels
from agenttester.reports.labels.common import dotted
from agenttester.reports.run.options import ReportOptions


@dataclass(frozen=True, slots=True)
class LinkTarget:
    """The target of a link in an audit report: a scenario, a reply, or making a case."""

    audit_id: int
    position: int
    turn: int | None = None
    make_case: int | None = None  # The index of a finding among those of its journey.

    @property
    def anchor(self) -> str:
        parts = (self.audit_id, self.position, self.turn, self.make_case)
        return "-".join(["at", *("" if n is None else str(n) for n in parts)]).rstrip("-")

    @classmethod
    def of(cls, anchor: str) -> "LinkTarget | None":
        kind, *parts = anchor.split("-")
        if kind != "at":
            return None
        return cls(int(parts[0]), int(parts[1]), *(int(n) if n else None for n in parts[2:]))


def document_about(
    title: str, audits: Sequence[Audit], options: ReportOptions, blocks: Sequence[Block]
) -> Document:
    names = (f"{a.agent.name}, {a.started_at.astimezone():%Y-%m-%d %H:%M}" for a in audits)
    return options.document(title, " → ".join(names), blocks)


def funnel_blocks(audits: Sequence[Audit], positions: Sequence[int]) -> Iterator[Block]:
    reached = [[a.journeys[n].stage for n in positions if a.journeys[n].complete] for a in audits]
    if not reached[0]:
        return

    def bar(stages: list[Stage], stage: Stage) -> Bar:
        count, tone = stages.count(stage), Tone.GOOD if stage is Stage.NEXT_STEP else Tone.ACCENT
        note = _("{done} of {total}").format(done=count, total=len(stages))
        return Bar([(count / len(stages), tone)], note)

    titles = [_("Buyers")] if len(audits) == 1 else [_("Before"), _("After")]
    yield Heading(_("Where the journeys ended"))
    yield Table(
        [Column(_("Stage"), 2), *(Column(title, 4 / len(titles)) for title in titles)],
        [[rich(labels.stage_word(s)), *(bar(stages, s) for stages in reached)] for s in Stage],
    )


def finding_blocks(audit: Audit, *, problems: bool, offer_cases: bool) -> Iterator[Block]:
    groups = audit.findings_by_quote(problems=problems)
    yield Heading(_("Problems") if problems else _("What worked"))
    if not audit.analysed:
        yield Paragraph(rich(muted(_("No conversation was analysed and reviewed."))))
    elif not groups:
        yield Paragraph(rich(muted(_("No such finding passed the quote check and the review."))))
    for group in groups:
        yield _passage_card(audit, group, offer_cases=offer_cases)


def _passage_card(
    audit: Audit, group: Sequence[tuple[int, Observation]], *, offer_cases: bool
) -> Card:
    """Return a card for one quote and all findings that cite it, without repeating their text."""
    opening, first = group[0]
    journey, tone = audit.journeys[opening], labels.finding_tone(first)
    lines = [
        (_("Buyer"), rich(journey.turns[first.turn].said)),
        (_("Agent"), rich(Words(journey.quote(first), tone, Look.MARKED))),
    ]
    if changes := dict.fromkeys(each.suggestion for __, each in group if each.suggestion):
        lines.append((_("Suggested change"), rich(*changes, between="\n")))
    citations = []
    for position, finding in group:
        index = audit.journeys[position].findings.index(finding)
        make = LinkTarget(audit.id, position, finding.turn, index)
        offer = link(_("Make a regression case"), make.anchor) if offer_cases else None
        segment = muted(audit.plan.segment_of(position).name)
        own = finding.text if finding.text != first.text else ""
        parts = (citation(audit, position, finding), segment, own, offer)
        citations.append(rich(*parts, between="  ·  "))
    n = len(dict(group))
    met = ngettext("In {n} conversation", "In {n} conversations", n).format(n=n)
    return Card(
        title=first.text,
        aside=rich(muted(met)),
        anchor=LinkTarget(audit.id, opening, first.turn).anchor if offer_cases else "",
        blocks=[Transcript(lines), Paragraph(rich(*citations, between="\n"))],
    )


def citation(audit: Audit, position: int, finding: Observation) -> Words:
    text = _("Scenario {number}, reply {turn}").format(number=position + 1, turn=finding.turn + 1)
    return link(text, LinkTarget(audit.id, position, finding.turn).anchor)


def scenario_link(audit: Audit, position: int) -> Rich:
    text = f"{position + 1}. {one_line(audit.plan.scenarios[position].situation, 120)}"
    return rich(link(text, LinkTarget(audit.id, position).anchor))


def ending_badge(journey: Journey) -> Rich:
    return rich(badge(*labels.ending_label(journey.ending)))


def conversation_blocks(audit: Audit) -> Iterator[Block]:
    for position, journey in enumerate(audit.journeys):
        scenario, changes = audit.plan.scenarios[position], labels.memory_changes(journey)
        title = _("Scenario {number}: {segment}").format(
            number=position + 1, segment=audit.plan.segment_of(position).name
        )
        yield Heading(title, 2, LinkTarget(audit.id, position).anchor)
        opening = [
            (_("Situation"), rich(scenario.situation)),
            (_("Constraints"), rich(scenario.constraints)),
            (_("Decides by"), rich(scenario.criteria)),
            (_("Greeting"), _reply(journey.greeting, ())),
            (_("In mind"), rich(muted("\n".join(changes[0])))),
        ]
        yield Transcript([line for line in opening if line[1]])
        for number, turn in enumerate(journey.turns):
            lines = [
                (_("Buyer"), rich(turn.said)),
                (_("Agent"), _reply(turn.reply, [f for f in journey.findings if f.turn == number])),
                (_("In mind"), rich(muted("\n".join(changes[number + 1])))),
            ]
            yield Card(
                title=_("Reply {turn}").format(turn=number + 1),
                anchor=LinkTarget(audit.id, position, number).anchor,
                blocks=[Transcript([line for line in lines if line[1]])],
            )
        stage = _("Stage: {stage}").format(stage=labels.stage_word(journey.stage))
        stopped_short = journey.complete and journey.ending is not Ending.NEXT_STEP
        notes = labels.parting_line(journey), labels.journey_note(journey)
        line = dotted(stage if stopped_short else "", *notes)
        yield Paragraph(rich(ending_badge(journey), line, between="  "))


def _reply(heard: VisibleReply | None, findings: Sequence[Observation]) -> Rich:
    if not heard:
        return ()
    marks = ((finding.span, labels.finding_tone(finding)) for finding in findings)
    return rich(readable(heard.text, marks), muted(labels.extras_line(heard)), between="\n")
