"""An audit's report, and the comparison of two audits, as documents."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from agenttester.app import audit_wording as words
from agenttester.app.report_choices import Letterhead
from agenttester.app.saving import write_atomically
from agenttester.domain.audit import Audit, Ending, Finding, Heard, Journey, Stage
from agenttester.domain.errors import RefusedError
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone
from agenttester.grading.quotes import find_quote
from agenttester.i18n import _, current_language, ngettext, speaking
from agenttester.reports.document import (
    Bar,
    Block,
    Bullets,
    Callout,
    Card,
    Column,
    Dialogue,
    Document,
    Figure,
    Figures,
    Heading,
    Look,
    Paragraph,
    Rich,
    Table,
    Words,
    badge,
    link,
    muted,
    rich,
    strong,
)

SUFFIXES = (".pdf", ".html")


@dataclass(frozen=True, slots=True)
class Spot:
    """Where a link in a report leads."""

    audit_id: int
    position: int
    turn: int | None = None
    make_case: int | None = None  # The index of a finding among those of its journey.

    @property
    def anchor(self) -> str:
        parts = (self.audit_id, self.position, self.turn, self.make_case)
        return "-".join(["at", *("" if n is None else str(n) for n in parts)]).rstrip("-")

    @classmethod
    def of(cls, anchor: str) -> "Spot | None":
        kind, *parts = anchor.split("-")
        if kind != "at":
            return None
        return cls(int(parts[0]), int(parts[1]), *(int(n) if n else None for n in parts[2:]))


def audit_document(audit: Audit, letterhead: Letterhead, *, in_window: bool = False) -> Document:
    """The window shows conversations in a pane of its own, and can make cases."""
    blocks = [
        *_overview(audit),
        *_funnel([audit], range(len(audit.journeys))),
        *_findings(audit, problems=True, offering=in_window),
        *_findings(audit, problems=False, offering=in_window),
        *_assumptions(audit),
        Heading(_("Conversations")),
        _contents(audit),
        *(() if in_window else _conversations(audit)),
        *_method(audit),
    ]
    return _document(_("Audit by virtual buyers"), [audit], letterhead, blocks)


def comparison_document(
    before: Audit, after: Audit, letterhead: Letterhead, *, in_window: bool = False
) -> Document:
    same = shared_scenarios(before, after)
    if not same:
        text = _("Audits {one} and {other} have no scenario in common, so they cannot be compared.")
        raise RefusedError(text.format(one=before.id, other=after.id))
    pairs = [n for n in same if before.journeys[n].complete and after.journeys[n].complete]
    scope = _("Scenarios that are the same in both audits and complete in both: {n} of {total}.")
    chance = _("Buyers vary from audit to audit, so a small difference may be chance.")
    lines = [scope.format(n=len(pairs), total=len(after.journeys)), chance]
    lines += [*_unlike_conditions(before, after), *map(_, words.CAVEATS)]
    blocks: list[Block] = [Callout(_("Before and after"), [rich(t) for t in lines], Tone.ACCENT)]
    if pairs:
        blocks += [_changed_figures(before, after, pairs), *_funnel([before, after], pairs)]
    blocks += [Heading(_("Scenarios")), _side_by_side(before, after, same, pairs)]
    blocks += _earlier_problems(before, after, pairs)
    blocks += _findings(after, problems=True, offering=in_window)
    if not in_window:
        for audit in (before, after):
            title = _("Conversations of audit {id}").format(id=audit.id)
            blocks += [Heading(title), *_conversations(audit)]
    return _document(_("Two audits compared"), [before, after], letterhead, blocks)


def _unlike_conditions(before: Audit, after: Audit) -> Iterator[str]:
    """What, besides the agent, can make the figures differ."""
    if (one := words.model_name(before)) != (other := words.model_name(after)):
        text = _(
            "The model was “{before}” before and “{after}” after, which can change the result."
        )
        yield text.format(before=one, after=other)
    if before.plan.goal != after.plan.goal:
        yield _("The goal was edited between the audits, which can change the findings.")
    for audit in (before, after):
        if note := words.misquoted_note(audit):
            yield _("Audit {id}: {state}").format(id=audit.id, state=note)


def shared_scenarios(one: Audit, other: Audit) -> list[int]:
    positions = range(len(one.journeys))
    return [n for n in positions if one.plan.persona(n) == other.plan.persona(n)]


def require_report_suffix(path: Path) -> None:
    if path.suffix.lower() not in SUFFIXES:
        text = _("A report cannot be saved as {file}. End the name in one of these: {suffixes}.")
        raise RefusedError(text.format(file=path.name, suffixes=", ".join(SUFFIXES)))


def save_audit_report(
    audit: Audit, against: Audit | None, letterhead: Letterhead, path: Path
) -> list[str]:
    """Returns warnings about the file that was written."""
    from agenttester.app.reporting import pdf_of
    from agenttester.reports.html import html_bytes

    require_report_suffix(path)
    with speaking(letterhead.language):
        if against:
            document = comparison_document(against, audit, letterhead)
        else:
            document = audit_document(audit, letterhead)
    as_pdf = path.suffix.lower() == ".pdf"
    content, warnings = pdf_of(document) if as_pdf else (html_bytes(document), [])
    write_atomically(path, content)
    return warnings


def _document(
    title: str, audits: Sequence[Audit], letterhead: Letterhead, blocks: Sequence[Block]
) -> Document:
    client = letterhead.client
    names = (f"{a.agent.name}, {a.started_at.astimezone():%Y-%m-%d %H:%M}" for a in audits)
    return Document(
        title=title,
        subtitle=" → ".join(names),
        addressee=_("Prepared for {client}").format(client=client) if client else "",
        logo=letterhead.logo,
        language=current_language(),
        blocks=blocks,
    )


def _overview(audit: Audit) -> Iterator[Block]:
    title = words.completed_line(audit)
    if audit.partial:
        title = _("Partial coverage: {completed}").format(completed=title)
    lines = [rich(text) for text in words.coverage_notes(audit)]
    lines.append(rich(muted(" ".join(map(_, words.CAVEATS)))))
    yield Callout(title, lines, Tone.WARN if audit.partial else Tone.ACCENT)
    if audit.completed:
        went_on = _("{done} of {total}").format(
            done=audit.funnel[Stage.NEXT_STEP], total=audit.completed
        )
        problems, successes = (
            str(len(audit.findings(problems=kind))) if audit.analysed else "–"
            for kind in (True, False)
        )
        yield Figures(
            [
                Figure(went_on, _("Took a next step")),
                Figure(problems, _("Problems"), Tone.BAD),
                Figure(successes, _("What worked"), Tone.GOOD),
            ]
        )


def _funnel(audits: Sequence[Audit], positions: Sequence[int]) -> Iterator[Block]:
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
        [[rich(words.stage_word(s)), *(bar(stages, s) for stages in reached)] for s in Stage],
    )


def _findings(audit: Audit, *, problems: bool, offering: bool) -> Iterator[Block]:
    groups = audit.findings_by_quote(problems=problems)
    yield Heading(_("Problems") if problems else _("What worked"))
    if not audit.analysed:
        yield Paragraph(rich(muted(_("No conversation was analysed and reviewed."))))
    elif not groups:
        yield Paragraph(rich(muted(_("No such finding passed the quote check and the review."))))
    for group in groups:
        yield _passage_card(audit, group, offering=offering)


def _passage_card(audit: Audit, group: Sequence[tuple[int, Finding]], *, offering: bool) -> Card:
    """One passage, and every finding that quotes it. What they all say is said once."""
    opening, first = group[0]
    journey, tone = audit.journeys[opening], Tone.BAD if first.is_problem else Tone.GOOD
    lines = [
        (_("Buyer"), rich(journey.turns[first.turn].said)),
        (_("Agent"), rich(Words(journey.quote(first), tone, Look.MARKED))),
    ]
    if changes := dict.fromkeys(each.suggestion for __, each in group if each.suggestion):
        lines.append((_("Suggested change"), rich(*changes, between="\n")))
    citations = []
    for position, finding in group:
        index = audit.journeys[position].findings.index(finding)
        make = Spot(audit.id, position, finding.turn, index)
        offer = link(_("Make a regression case"), make.anchor) if offering else None
        segment = muted(audit.plan.segment_of(position).name)
        own = finding.text if finding.text != first.text else ""
        parts = (_citation(audit, position, finding), segment, own, offer)
        citations.append(rich(*parts, between="  ·  "))
    n = len(dict(group))
    met = ngettext("In {n} conversation", "In {n} conversations", n).format(n=n)
    return Card(
        title=first.text,
        aside=rich(muted(met)),
        anchor=Spot(audit.id, opening, first.turn).anchor if offering else "",
        blocks=[Dialogue(lines), Paragraph(rich(*citations, between="\n"))],
    )


def _citation(audit: Audit, position: int, finding: Finding) -> Words:
    text = _("Scenario {number}, reply {turn}").format(number=position + 1, turn=finding.turn + 1)
    return link(text, Spot(audit.id, position, finding.turn).anchor)


def _assumptions(audit: Audit) -> Iterator[Block]:
    plan = audit.plan
    yield Heading(_("The goal"))
    yield Paragraph(rich(plan.goal.text))
    if plan.goal.criteria:
        yield Bullets([rich(criterion) for criterion in plan.goal.criteria])
    yield Heading(_("Assumptions about the audience"))
    yield Paragraph(rich(words.basis_sentence(plan.basis), words.repeats_note(plan), between=" "))
    yield Table(
        [Column(_("Segment"), 2), Column(_("Assumption"), 5), Column(_("Rests on"), 2)],
        [
            [
                rich(strong(segment.name)),
                rich(segment.description, muted(segment.manner), between="\n"),
                rich(words.support_word(segment)),
            ]
            for segment in plan.segments
            if segment.name
        ],
    )


def _contents(audit: Audit) -> Table:
    return Table(
        [Column(_("Scenario"), 5), Column(_("Segment"), 2), Column(_("Ending"), 2)],
        [
            [_scenario_link(audit, n), rich(audit.plan.segment_of(n).name), _ending(journey)]
            for n, journey in enumerate(audit.journeys)
        ],
    )


def _scenario_link(audit: Audit, position: int) -> Rich:
    text = f"{position + 1}. {one_line(audit.plan.scenarios[position].situation, 120)}"
    return rich(link(text, Spot(audit.id, position).anchor))


def _ending(journey: Journey) -> Rich:
    return rich(badge(*words.ending_label(journey.ending)))


def _conversations(audit: Audit) -> Iterator[Block]:
    for position, journey in enumerate(audit.journeys):
        scenario, changes = audit.plan.scenarios[position], words.memory_changes(journey)
        title = _("Scenario {number}: {segment}").format(
            number=position + 1, segment=audit.plan.segment_of(position).name
        )
        yield Heading(title, 2, Spot(audit.id, position).anchor)
        opening = [
            (_("Situation"), rich(scenario.situation)),
            (_("Constraints"), rich(scenario.constraints)),
            (_("Decides by"), rich(scenario.criteria)),
            (_("Greeting"), _reply(journey.greeting, ())),
            (_("In mind"), rich(muted("\n".join(changes[0])))),
        ]
        yield Dialogue([line for line in opening if line[1]])
        for number, turn in enumerate(journey.turns):
            lines = [
                (_("Buyer"), rich(turn.said)),
                (_("Agent"), _reply(turn.reply, [f for f in journey.findings if f.turn == number])),
                (_("In mind"), rich(muted("\n".join(changes[number + 1])))),
            ]
            yield Card(
                title=_("Reply {turn}").format(turn=number + 1),
                anchor=Spot(audit.id, position, number).anchor,
                blocks=[Dialogue([line for line in lines if line[1]])],
            )
        stage = _("Stage: {stage}").format(stage=words.stage_word(journey.stage))
        stopped_short = journey.complete and journey.ending is not Ending.NEXT_STEP
        notes = (stopped_short and stage, words.parting_line(journey), words.journey_note(journey))
        yield Paragraph(rich(_ending(journey), " · ".join(n for n in notes if n), between="  "))


def _reply(heard: Heard | None, findings: Sequence[Finding]) -> Rich:
    if not heard:
        return ()
    parts: list[str | Words] = []
    written = 0
    for finding in sorted(findings, key=lambda each: each.span):
        start, end = max(finding.span[0], written), max(finding.span[1], written)
        tone = Tone.BAD if finding.is_problem else Tone.GOOD
        parts += [heard.text[written:start], Words(heard.text[start:end], tone, Look.MARKED)]
        written = end
    return rich(rich(*parts, heard.text[written:]), muted(words.extras_line(heard)), between="\n")


def _method(audit: Audit) -> Iterator[Block]:
    journeys = audit.journeys
    rejected = sum(len(j.proposed) - len(j.findings) for j in journeys if j.reviewed)
    texts = (
        _(
            "The model “{model}” played the buyers, each for at most eight messages. They saw "
            "neither the agent's instructions nor its past answers."
        ).format(model=words.model_name(audit)),
        _(
            "The same model proposed the findings, and reviewed them in a separate step. Dropped "
            "because their quote is not in the reply: {misquoted}. Removed by the review: "
            "{rejected}."
        ).format(misquoted=audit.misquoted, rejected=rejected),
        _("Whether the agent's statements are true was not checked."),
    )
    yield Heading(_("How to read this report"))
    yield Bullets([rich(text) for text in texts])


def _changed_figures(before: Audit, after: Audit, pairs: Sequence[int]) -> Figures:
    sides = (before.journeys, after.journeys)
    reviewed = [n for n in pairs if all(side[n].reviewed and side[n].turns for side in sides)]
    went_on = (sum(side[n].stage is Stage.NEXT_STEP for n in pairs) for side in sides)
    problems = (sum(len(side[n].problems) for n in reviewed) for side in sides)
    return Figures(
        [
            Figure(" → ".join(map(str, went_on)), _("Took a next step")),
            Figure(
                " → ".join(map(str, problems)) if reviewed else "–",
                _("Problems, where both were reviewed"),
            ),
        ]
    )


def _side_by_side(before: Audit, after: Audit, same: Sequence[int], pairs: Sequence[int]) -> Table:
    def change(n: int) -> Words:
        if n not in pairs:
            return muted(_("Not comparable") if n in same else _("Scenario edited"))
        was, now = (list(Stage).index(audit.journeys[n].stage) for audit in (before, after))
        if was == now:
            return muted(_("Same stage"))
        return (
            strong(_("Got further"), Tone.GOOD)
            if now > was
            else strong(_("Ended sooner"), Tone.BAD)
        )

    return Table(
        [Column(_("Scenario"), 4), *(Column(t, 2) for t in (_("Before"), _("After"), _("Change")))],
        [
            [_scenario_link(after, n), _ending(before.journeys[n]), _ending(now), rich(change(n))]
            for n, now in enumerate(after.journeys)
        ],
    )


def _earlier_problems(before: Audit, after: Audit, pairs: Sequence[int]) -> Iterator[Block]:
    rows = []
    for position, finding in before.findings(problems=True):
        quote, now = before.journeys[position].quote(finding), after.journeys[position]
        turns = range(len(now.turns))
        again = [
            n for n in turns if find_quote(quote, now.reply_text(n)) or quote in now.reply_text(n)
        ]
        if position not in pairs or not now.turns:
            fate = muted(_("Not comparable"))
        elif again:
            fate = link(_("Said again"), Spot(after.id, position, again[0]).anchor)
        else:
            fate = Words(_("Not said in these words"))
        problem = rich(finding.text, _citation(before, position, finding), between="\n")
        rows.append([problem, rich(Words(quote, Tone.BAD, Look.MARKED)), rich(fate)])
    if rows:
        yield Heading(_("The problems of the earlier audit"))
        yield Table([Column(_("Problem"), 4), Column(_("Quote"), 4), Column(_("After"), 2)], rows)
