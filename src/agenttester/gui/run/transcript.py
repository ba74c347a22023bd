"""A result's conversation and checks, as the run's page and the comparison show them."""

import json
from collections.abc import Iterable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from agenttester.app.wording import duration, verdict_sign, verdict_word
from agenttester.domain.reply import Event, EventType, Exchange, Failure, Reply
from agenttester.domain.result import CheckResult, CheckVerdict, Turn
from agenttester.domain.text import Span, one_line
from agenttester.gui.theme import Tone, tone_of
from agenttester.gui.widgets.build import (
    STRETCH,
    Item,
    at_top,
    button,
    card,
    hint,
    label,
    named,
    row,
)
from agenttester.gui.widgets.dialogs import show_raw
from agenttester.gui.widgets.text import Passage
from agenttester.gui.wording import dotted
from agenttester.i18n import _

Highlights = Iterable[tuple[Span, Tone]]
# Laying out more would hold up the window; the rest is one click away.
_SHOWN_CHARACTERS = 20_000


def turn_items(turn: Turn, parent: QWidget) -> Iterator[Item]:
    yield _bubble(Passage(_("The customer"), turn.said[:_SHOWN_CHARACTERS], "customer"), right=True)
    if turn.reply:
        matches = [(span, tone_of(check.verdict)) for check in turn.checks for span in check.spans]
        yield from _reply_items(turn.reply, matches, parent)
    if turn.failure:
        yield from _failure_items(turn.failure, turn.seconds)
    if turn.waited:
        text = _("Waited {time} before the agent took the message.")
        yield hint(text.format(time=duration(turn.waited)))


def answer_items(name: str, text: str, highlights: Highlights, parent: QWidget) -> Iterator[Item]:
    yield Passage(name, text[:_SHOWN_CHARACTERS], "agent", highlights=highlights)
    yield _show_all(text, parent)


def check_item(check: CheckResult) -> Item:
    sign = label(verdict_sign(check.verdict), "strong", tone_of(check.verdict))
    sign.setAccessibleName(verdict_word(check.verdict))
    if check.actual is not None:
        seen = f"“{one_line(check.actual, 200)}”"
    elif check.verdict is CheckVerdict.FAILED:
        seen = _("not mentioned")
    else:
        seen = verdict_word(check.verdict)
    expected = Passage(_("Expected"), check.expected)
    line = row(
        at_top(sign),
        at_top(expected),
        at_top(Passage(_("Actual"), seen, tone=Tone.MUTED).at_right()),
    )
    reasoning = (
        Passage(_("Reasoning"), check.reasoning, tone=Tone.MUTED) if check.reasoning else None
    )
    return named(card(line, reasoning), dotted(verdict_word(check.verdict), check.expected))


def raw_text(turns: Iterable[Turn]) -> str:
    sources = (turn.reply or turn.failure for turn in turns)
    exchanges: list[Exchange] = [s.exchange for s in sources if s and s.exchange]
    return "\n\n\n".join(f"{each.request}\n\n{each.response}" for each in exchanges)


def event_text(event: Event) -> str:
    if event.type is EventType.HANDOFF:
        return _("Handed off to a person")
    arguments = event.value if isinstance(event.value, dict) else {"": event.value}
    listed = ", ".join(
        f"{name}: " * bool(name) + json.dumps(value, ensure_ascii=False)
        for name, value in arguments.items()
        if value is not None
    )
    return _("Called {tool}({arguments})").format(tool=event.name, arguments=one_line(listed, 1000))


def _reply_items(reply: Reply, matches: Highlights, parent: QWidget) -> Iterator[Item]:
    def events(after_messages: int) -> Iterator[Item]:
        for event in reply.events:
            if min(event.after_messages, len(reply.messages)) == after_messages:
                yield Passage(_("Event"), event_text(event), tone=Tone.MUTED)

    if reply.reasoning:
        title = _("The agent's reasoning")
        yield row(button(title, partial(show_raw, parent, title, reply.reasoning), "link"), STRETCH)
    yield from events(0)
    start = 0
    for number, message in enumerate(reply.messages, 1):
        within = [((a - start, b - start), tone) for (a, b), tone in matches if b > start]
        yield _bubble(
            Passage(_("The agent"), message[:_SHOWN_CHARACTERS], "agent", highlights=within)
        )
        yield _show_all(message, parent)
        yield from events(number)
        start += len(message) + len("\n\n")


def _failure_items(failure: Failure, seconds: float | None) -> Iterator[Item]:
    if failure.partial_text:
        yield _bubble(Passage(_("The agent"), failure.partial_text[:_SHOWN_CHARACTERS], "agent"))
        yield hint(_("This part arrived. It was not checked."))
    yield card(
        Passage(_("Problem"), failure.summary, tone=Tone.WARN),
        Passage(_("Remedy"), failure.advice) if failure.advice else None,
        hint(_("The call took {time}.").format(time=duration(seconds or 0.0))),
    )


def _show_all(text: str, parent: QWidget) -> Item:
    if len(text) <= _SHOWN_CHARACTERS:
        return None
    title = _("The whole answer")
    return row(button(title, partial(show_raw, parent, title, text), "link"), STRETCH)


def _bubble(passage: Passage, *, right: bool = False) -> Item:
    passage.hug_text()
    line = row(32, STRETCH, passage, spacing=0) if right else row(passage, STRETCH, 32, spacing=0)
    line.setStretchFactor(passage, 1000)
    return line
