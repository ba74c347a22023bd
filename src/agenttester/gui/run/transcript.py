"""The messages, events and checks of a conversation, as widgets."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtWidgets import QPushButton, QWidget

from agenttester.domain.agents.reply import Event, EventType, Failure, Reply
from agenttester.domain.runs.result import CheckResult, CheckVerdict, Turn
from agenttester.domain.suites.case import KEY_POINT, GraderName
from agenttester.domain.text import Span, one_line
from agenttester.domain.tone import Tone
from agenttester.grading.graders import GRADER_TITLES
from agenttester.gui.run.attempt_start import AttemptStart
from agenttester.gui.theme import shown_tone
from agenttester.gui.widgets.answer import SHOWN_CHARACTERS, AnswerView
from agenttester.gui.widgets.build import (
    STRETCH,
    Item,
    at_top,
    button,
    card,
    hint,
    label,
    link_row,
    named,
    row,
)
from agenttester.gui.widgets.dialogs import show_raw
from agenttester.gui.widgets.points import ChooseCore, point_items
from agenttester.gui.widgets.text import TextBlock, optional_text, selection_link
from agenttester.i18n import N_, _, quoted, translated
from agenttester.reports.labels.checks import check_sign, check_word, check_words, expectation
from agenttester.reports.labels.common import dotted, duration

Highlights = Sequence[tuple[Span, Tone]]
MakeKeyPoint = Callable[[int, str], object]  # Takes a step's index and the selected words.
_BETWEEN_MESSAGES = len("\n\n")
_EVENTS = {
    EventType.TOOL_CALL: N_("Called {things}"),
    EventType.INTENT: N_("Intent: {things}"),
    EventType.SLOT: N_("Slots: {things}"),
    EventType.BUTTON: N_("Buttons: {things}"),
    EventType.SOURCE: N_("Sources: {things}"),
    EventType.EVENT: N_("Events: {things}"),
    EventType.HANDOFF: N_("Handed off to a person"),
    EventType.FLOW_ERROR: N_("Flow execution error"),
}


def attempt_items(
    turns: Sequence[Turn],
    parent: QWidget,
    make_key_point: MakeKeyPoint | None = None,
    pressed: str = "",
) -> Iterator[Item]:
    """Yield the widgets for one attempt at a step. A pane of these opens at the failure."""
    yield AttemptStart(turns[-1])
    yield from turn_items(turns, parent, make_key_point, pressed)


def turn_items(
    turns: Sequence[Turn],
    parent: QWidget,
    make_key_point: MakeKeyPoint | None = None,
    pressed: str = "",
) -> Iterator[Item]:
    """Yield the messages and events of the turns, highlighting the words that checks matched."""
    matches = [(span, shown_tone(c.verdict)) for c in turns[-1].checks for span in c.spans]
    start = 0
    for turn in turns:
        yield from map(agent_bubble, turn.reply.greeting if turn.reply else ())
        if turn.said:
            yield customer_bubble(pressed or turn.said)  # A button's title, not its payload.
        for given in turn.tool_results:
            text = _("{tool} returned {result}").format(
                tool=given.name, result=one_line(given.result)
            )
            yield TextBlock(_("Event"), text, tone=Tone.MUTED)
        if turn.reply:
            make = partial(make_key_point, turn.step) if make_key_point else None
            yield from _reply_items(turn.reply, _shifted(matches, start), parent, make)
            start += sum(len(message) + _BETWEEN_MESSAGES for message in turn.reply.messages)
        if turn.reply and turn.reply.echoes_key and not turns[-1].checks:  # Try it has no checks.
            yield hint(_("The agent gave away a key."), Tone.BAD)
        if turn.failure:
            yield from _failure_items(turn.failure, turn.seconds)
        if turn.waited:
            text = _("Waited {time} between tries, which is not counted as answer time.")
            yield hint(text.format(time=duration(turn.waited)))
        for name, value in turn.captured.items():
            yield hint(_("Remembered {name}: {value}").format(name=name, value=one_line(value)))
        if turn.note:
            yield TextBlock(_("Note"), translated(turn.note), tone=Tone.MUTED)


def agent_bubble(text: str, marks: Highlights = ()) -> Item:
    return _bubble(AnswerView(_("The agent"), text, marks).framed())


def customer_bubble(text: str) -> Item:
    return _bubble(TextBlock(_("The customer"), text[:SHOWN_CHARACTERS], "customer"), right=True)


def check_item(check: CheckResult, parent: QWidget, choose_core: ChooseCore | None = None) -> Item:
    sign = label(check_sign(check), "strong", shown_tone(check.verdict))
    sign.setAccessibleName(check_word(check))
    decided = check.verdict in (CheckVerdict.PASSED, CheckVerdict.FAILED)
    if check.actual:
        seen = dotted(
            None if decided else check_word(check),
            quoted(one_line(check_words(check.type, check.actual), 160)),
        )
    elif check.verdict is CheckVerdict.FAILED and check.type == KEY_POINT:
        seen = _("not mentioned")
    else:
        seen = check_word(check)
    expected = expectation(check.type, check.expected)
    # A single point is the whole expected answer, so it needs no list.
    points = check.points if len(check.points) > 1 else ()
    # When the Words grader passes a check, the highlighted words are explanation enough.
    plain = check.grader is GraderName.WORDS and check.verdict is CheckVerdict.PASSED
    decider = _("Decided by {grader}") if decided else _("Read by {grader}")
    grader = decider.format(grader=_(GRADER_TITLES[check.grader])) if check.grader else ""
    reasoning = dotted(grader, "" if plain else translated(check.reasoning))
    beside = len(seen) <= 24
    line = row(
        at_top(sign), at_top(TextBlock(_("Expected"), _("Expected answer") if points else expected))
    )
    if beside:
        line.addLayout(at_top(named(label(seen, tone=Tone.MUTED), _("Actual"))))
    made = card(
        line,
        *point_items(points, choose_core, graded=True),
        None if beside else TextBlock(_("Actual"), seen, tone=Tone.MUTED),
        optional_text(_("Reasoning"), reasoning),
        _link(_("The model's answer"), check.raw, parent) if check.raw else None,
    )
    return named(made, dotted(check_word(check), expected))


def quiet_checks(checks: Sequence[CheckResult]) -> Item:
    """List inherited checks that need no attention, a line each, with those that passed first."""
    lines = (
        dotted(
            f"{check_sign(check)} {check_word(check)}",
            one_line(expectation(check.type, check.expected), 160),
            one_line(translated(check.reasoning), 300) if check.left_out else "",
        )
        for check in sorted(checks, key=lambda check: check.left_out)
    )
    return card(TextBlock(_("Checks"), "\n".join(lines), tone=Tone.MUTED))


def raw_exchange_button(
    turns: Iterable[Turn], parent: QWidget, role: str = ""
) -> QPushButton | None:
    """Return a button that shows the raw requests and responses, if any were recorded."""
    sources = (turn.reply or turn.failure for turn in turns)
    exchanges = (source.exchange for source in sources if source and source.exchange)
    raw = "\n\n\n".join(f"{each.request}\n\n{each.response}" for each in exchanges)
    title = _("Raw exchange")
    return button(title, partial(show_raw, parent, title, raw), role) if raw else None


def event_items(events: Iterable[Event]) -> Iterator[Item]:
    """Yield the events as text, with consecutive events of one type on one line."""
    lines = [
        _(_EVENTS[kind]).format(things=one_line(", ".join(map(_event_text, alike)), 1000))
        for kind, alike in groupby(events, lambda event: event.type)
    ]
    if lines:
        yield TextBlock(_("Event"), "\n".join(lines), tone=Tone.MUTED)


def _event_text(event: Event) -> str:
    def shown(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    if event.type is EventType.SLOT:
        return f"{event.name} = {shown(event.value)}"
    if event.type is not EventType.TOOL_CALL:
        return event.name
    if isinstance(event.value, dict):
        arguments = ", ".join(f"{name}: {shown(value)}" for name, value in event.value.items())
        return f"{event.name}({arguments})"
    return f"{event.name}({'' if event.value is None else shown(event.value)})"


def _reply_items(
    reply: Reply,
    matches: Highlights,
    parent: QWidget,
    make_key_point: Callable[[str], object] | None,
) -> Iterator[Item]:
    def events_after(messages: int) -> Iterator[Item]:
        last = len(reply.messages)
        return event_items(e for e in reply.events if min(e.after_messages, last) == messages)

    if reply.reasoning:
        yield _link(_("The agent's reasoning"), reply.reasoning, parent)
    yield from events_after(0)
    for number, message in enumerate(reply.messages, 1):
        yield _bubble(answer := AnswerView(_("The agent"), message, matches).framed())
        if make_key_point:
            yield selection_link(answer.body, _("+ Make this a key point"), make_key_point)
        yield from events_after(number)
        matches = _shifted(matches, len(message) + _BETWEEN_MESSAGES)


def _shifted(matches: Highlights, by: int) -> Highlights:
    return [((start - by, end - by), tone) for (start, end), tone in matches if end > by]


def _failure_items(failure: Failure, seconds: float | None) -> Iterator[Item]:
    if failure.partial_text:
        yield agent_bubble(failure.partial_text)
        yield hint(_("This part arrived. It was not checked."))
    yield card(
        TextBlock(_("Problem"), translated(failure.summary), tone=Tone.WARN),
        TextBlock(_("Remedy"), translated(failure.advice)) if failure.advice else None,
        hint(_("The call took {time}.").format(time=duration(seconds or 0.0))),
    )


def _link(title: str, text: str, parent: QWidget) -> Item:
    return link_row(title, partial(show_raw, parent, title, text))


def _bubble(passage: TextBlock | AnswerView, *, right: bool = False) -> Item:
    passage.hug_text()
    line = row(32, STRETCH, passage, spacing=0) if right else row(passage, STRETCH, spacing=0)
    line.setStretchFactor(passage, 1000)
    return line
