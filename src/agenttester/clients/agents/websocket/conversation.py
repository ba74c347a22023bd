"""One conversation with a `websocket` agent, on one connection."""

import asyncio
import json
import math
import re
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from agenttester.clients.agents.generic.authorship import NOTHING_ASKED, Asked, TextRole
from agenttester.clients.agents.generic.errors import failure_in, reported
from agenttester.clients.agents.generic.field_names import UUID
from agenttester.clients.agents.generic.reply_paths import (
    ERROR_AS_ANSWER,
    ReplyReader,
    way_in_doubt,
)
from agenttester.clients.agents.generic.requests import (
    filled_address,
    filled_headers,
    filled_json,
    with_fresh_values,
)
from agenttester.clients.agents.generic.responses import Received, cut_off
from agenttester.clients.agents.polling import no_answer_followed
from agenttester.clients.agents.websocket.fields import SocketFields
from agenttester.clients.agents.websocket.frames import fields_of, is_marked
from agenttester.clients.agents.websocket.framing import PlainFraming, SocketIOFraming, is_json
from agenttester.clients.agents.websocket.turn import Turn
from agenttester.clients.connector import Conversation, NoTextError
from agenttester.clients.failures import describe_fields, empty_reply, timed_out
from agenttester.clients.handoff_detection import with_abort, with_handoff
from agenttester.clients.http.auth import bearer
from agenttester.clients.placeholders import names_in
from agenttester.clients.stopwatch import leave_out, untimed
from agenttester.clients.websocket.transport import SocketChannel
from agenttester.domain.agents.agent import AbortRule, Agent, HandoffRule
from agenttester.domain.agents.reply import CallError, Cause, Event, EventType, Failure, Reply
from agenttester.domain.json_paths import find
from agenttester.domain.variables import fill
from agenttester.i18n import _, joined_sentences
from agenttester.text.answers.holding import Holding, holding

_USUAL_JSON = '{"message": "{{message}}", "text": "{{message}}", "session": "{{conversation}}"}'
_USUAL_EVENT = '["message", "{{message}}"]'
_WANTS_JSON = re.compile(r"\bjson\b|expecting value|unexpected token", re.IGNORECASE)
# A share of the time-out. A turn stops waiting before the time-out discards what has arrived.
_LONGEST_TURN = 0.9
# How many quiet periods a turn waits once the agent has announced more, or is streaming.
_PATIENCE_AFTER_A_NOTICE, _PATIENCE_IN_A_STREAM = 10, 5
_FRAMES_AT_A_TIME = 200


class SocketChat(Conversation):
    def __init__(self, settings: SocketFields, channel: SocketChannel, agent: Agent) -> None:
        self._settings, self._channel, self._agent = settings, channel, agent
        framing = SocketIOFraming if settings.uses_socketio else PlainFraming
        self._framing = framing(settings, channel)
        self._values = dict(channel.values)
        self._quiet = min(settings.quiet_seconds, agent.timeout / 4)
        reading = settings.reading()
        # The cache holds a reference, so that it outlives this conversation.
        self._way = channel.cache["stream_way"] = reading.stream_format(channel.run_id)
        self._reader = ReplyReader(reading, channel.quote, self._way)
        self._speaks_json = False
        self._earlier_ids: set[str] = set()
        self._unanswered = False
        self._heard = 0.0  # When the last frame of the previous reply arrived.

    async def open(self) -> Reply | None:
        settings, channel = self._settings, self._channel
        deadline = time.perf_counter() + self._agent.timeout * _LONGEST_TURN
        await self.aclose()  # An opening that failed has sent no message.
        headers = filled_headers(settings.headers, self._values, set())
        templates = (settings.url, settings.body, settings.opening, settings.auth)
        if "secret:key" not in names_in(*templates, *settings.headers):
            headers = bearer(channel.key) | headers
        address = self._framing.address(filled_address(settings.url, self._values))
        with untimed():
            await channel.connect(address, headers, self._framing.unpack)
            channel.progress = greeting = self._new_turn()
            try:
                await self._framing.join(settings.json_object("auth", self._values))
                for index in range(len(self._opening())):
                    await self._take_step(self._opening()[index], greeting, deadline)
                take = partial(self._take_early, greeting=greeting)
                await self._settle(greeting, time.perf_counter(), deadline, take)
                if channel.inbox.failure:
                    raise CallError(channel.inbox.failure)
            except CallError as error:
                raise CallError(self._before_any_message(error.failure)) from None
        if settings.conversation and self._values["conversation"] == channel.conversation_id:
            summary = _("The opening response has nothing at {path}")
            raise CallError(self._not_found(summary.format(path=settings.conversation), greeting))
        self._speaks_json = any(isinstance(frame, dict) for frame in greeting.frames)
        return Reply(messages=tuple(text for _place, text in greeting.messages() or ()))

    async def send(self, text: str) -> Reply:
        channel, started = self._channel, time.perf_counter()
        late = self._new_turn()
        if not self._unanswered:
            with untimed():
                await self._settle(late, self._heard, started + self._agent.timeout / 3, late.add)
        if self._unanswered or channel.inbox.failure:
            raise CallError(_cannot_go_on())
        template = self._template()
        frame = self._filled(template, text)
        channel.progress = turn = self._new_turn(Asked(text, template))
        channel.inbox.size, self._unanswered = 0, True
        await channel.send(self._framing.packed(frame))
        own_ids = set(UUID.findall(frame)) - set(UUID.findall(text))
        try:
            await self._listen(turn, late, self._earlier_ids - own_ids, started)
        except CallError as error:
            raise self._explained(error.failure, turn, template) from None
        self._earlier_ids |= own_ids
        self._unanswered = False
        return self._reply(turn, late)

    async def aclose(self) -> None:
        self._framing.stop()
        await self._channel.aclose()

    def _new_turn(self, asked: Asked = NOTHING_ASKED) -> Turn:
        return Turn(self._settings, self._channel.cleaner, asked)

    def _template(self) -> str:
        if self._settings.uses_socketio:
            return self._settings.template or _USUAL_EVENT
        as_json = (
            self._speaks_json or self._settings.extra_fields or self._channel.cache.get("json")
        )
        return self._settings.template or (_USUAL_JSON if as_json else "{{message}}")

    def _filled(self, template: str, text: str) -> str:
        values = self._values | {"message": text}
        if not is_json(template):
            return fill(with_fresh_values(template), values)
        data = json.loads(filled_json(template, values), strict=False)
        if isinstance(data, dict):
            data = self._settings.with_extras(data, values)
        elif isinstance(data[-1], dict):
            data[-1] = self._settings.with_extras(data[-1], values)
        return json.dumps(data, ensure_ascii=False)

    def _opening(self) -> Any:
        """Return the opening steps, filled with what the server has told so far."""
        return json.loads(filled_json(self._settings.opening or "[]", self._values))

    async def _take_step(self, step: dict[str, Any], greeting: Turn, deadline: float) -> None:
        inbox, frame = self._channel.inbox, step.get("send")
        if frame is not None:
            text = frame if isinstance(frame, str) else json.dumps(frame, ensure_ascii=False)
            await self._channel.send(self._framing.packed(text))
        while awaited := step.get("wait"):
            await inbox.wait(deadline - time.perf_counter())
            if not inbox.frames:
                raise CallError(inbox.failure or _not_opened(awaited))
            self._take_early(frame := inbox.frames.popleft(), greeting)
            if is_marked(frame, awaited, self._settings):
                return

    def _take_early(self, frame: Any, greeting: Turn) -> bool:
        goes_on = greeting.add(frame)
        self._raise_any_error(frame)
        if path := self._settings.over_frames(self._settings.conversation):
            for found in find(path, [frame]):
                if type(found) in (str, int) and found != "":
                    self._values["conversation"] = str(found)
        return goes_on

    async def _settle(
        self, turn: Turn, heard: float, deadline: float, take: Callable[[Any], bool]
    ) -> None:
        """Read what comes before a message, until the agent is quiet, so that it is no answer."""
        inbox = self._channel.inbox
        while True:
            while inbox.frames:
                if take(inbox.frames.popleft()):
                    heard = time.perf_counter()
            if inbox.failure:
                return
            patience = _PATIENCE_AFTER_A_NOTICE if turn.busy and not turn.shown else 1
            if (left := min(heard + self._quiet * patience, deadline) - time.perf_counter()) <= 0:
                return
            await inbox.wait(left)

    async def _listen(self, turn: Turn, late: Turn, earlier_ids: set[str], started: float) -> None:
        inbox = self._channel.inbox
        deadline = started + self._agent.timeout * _LONGEST_TURN
        heard = answered = time.perf_counter()
        while not (turn.ended and turn.shown):
            now = time.perf_counter()
            if inbox.frames:
                frame, shown = inbox.frames.popleft(), turn.shown
                if _answers_one_of(earlier_ids, frame):
                    late.add(frame)
                    continue
                if turn.add(frame) and (now < deadline or turn.shown > shown):
                    heard = now
                answered = now if turn.shown > shown else answered
                self._raise_any_error(frame)
                if not len(turn.frames) % _FRAMES_AT_A_TIME:
                    await asyncio.sleep(0)  # A flood must not hold up Stop or other cases.
            elif inbox.failure:
                # Some servers hang up after each answer. Nothing shows that a stream was whole.
                if inbox.closed_in_order and not turn.in_stream and self._patience(turn) == 1:
                    break
                raise CallError(inbox.failure)
            elif now < heard + self._quiet:
                await inbox.wait(heard + self._quiet - now)
            elif now < (end := min(heard + self._wait_after(turn), deadline)):
                await inbox.wait(end - now)
            elif self._patience(turn) == math.inf:
                raise CallError(self._unfinished(turn))
            else:
                break
        self._heard = heard
        self._learn_from(turn)
        leave_out(time.perf_counter() - answered)

    def _wait_after(self, turn: Turn) -> float:
        patience = self._patience(turn)
        return patience if patience == math.inf else patience * self._quiet

    def _patience(self, turn: Turn) -> float:
        """Return how many quiet periods to wait for more, or infinity if more must come."""
        if turn.ended or self._is_over_by_rule(turn):
            return 1
        if self._settings.stream_end or not turn.shown:
            return math.inf
        if turn.in_stream:
            marks_ends = self._channel.cache.get("marks_ends")
            if marks_ends or fields_of(turn.frames[-1]).get("done") is False:
                return math.inf
            if marks_ends is None or turn.text.rstrip()[-1:].isalnum():
                return _PATIENCE_IN_A_STREAM
        holds = [holding(text) for _place, text in turn.messages() or ()] or [Holding.NO]
        if set(holds) == {Holding.ONLY}:
            return math.inf
        return _PATIENCE_AFTER_A_NOTICE if turn.busy or holds[-1] is not Holding.NO else 1

    def _learn_from(self, turn: Turn) -> None:
        """Remember whether this agent marks the end of a stream."""
        if turn.in_stream or turn.marks_ends:
            self._channel.cache.setdefault("marks_ends", not turn.in_stream)

    def _is_over_by_rule(self, turn: Turn) -> bool:
        reply = self._read(turn)
        handoff = with_handoff(reply, self._agent.handoff, sees_tool_calls=True).handed_off
        return handoff or bool(reply.events_of(EventType.FLOW_ERROR))

    def _raise_any_error(self, frame: Any) -> None:
        fields, quote = fields_of(frame), self._channel.quote
        # Chainlit marks its failed handler or its error message. After a tool, the app carries on.
        if fields.get("isError") is True and fields.get("type") in ("run", "assistant_message"):
            raise CallError(reported(str(fields.get("output")), quote))
        failure = failure_in(Received([frame], streamed=True), "", quote)
        if failure and failure != cut_off():  # One frame alone may look like an unfinished stream.
            raise CallError(failure)

    def _read(self, turn: Turn) -> Reply:
        texts = turn.messages() or []
        reply = Reply(
            messages=tuple(text for _place, text in texts),
            reasoning="".join(turn.thoughts),
            data=turn.frames,
        )
        reply = self._reader.with_events(reply, [place for place, _text in texts])
        # The session applies these paths to the list of frames, and so misses one into a frame.
        handoff, abort = self._agent.handoff.path, self._agent.abort.path
        if (path := self._settings.over_frames(handoff)) != handoff:
            reply = with_handoff(reply, HandoffRule(path=path), sees_tool_calls=False)
        if (path := self._settings.over_frames(abort)) != abort:
            reply = with_abort(reply, AbortRule(path=path))
        return reply

    def _reply(self, turn: Turn, late: Turn) -> Reply:
        reply = replace(self._read(turn), data=turn.data)
        if (texts := turn.messages(self._way)) is None:
            raise NoTextError(way_in_doubt(), reply)
        reply = replace(reply, messages=tuple(text for _place, text in texts))
        if ERROR_AS_ANSWER.match(reply.text):
            raise NoTextError(reported(reply.text, self._channel.quote), reply)
        if not (reply.messages or reply.events_of(EventType.BUTTON) or self._is_over_by_rule(turn)):
            raise NoTextError(self._no_text(turn), reply)
        noticed = (
            Event(type=EventType.EVENT, name="late_message", value=text)
            for _place, text in late.messages() or ()
        )
        return replace(reply, events=(*noticed, *reply.events))

    def _explained(self, failure: Failure, turn: Turn, template: str) -> CallError:
        """Return the error for a message that the agent has received."""
        if template == "{{message}}" and not turn.shown and not self._heard:
            if failure.cause is Cause.SERVER and _WANTS_JSON.search(str(turn.frames[-1:])):
                self._channel.cache["json"], self._unanswered = True, False
                return CallError(replace(failure, request_amended=True))
            hint = _("The message went as plain text. If JSON is needed, fill in “Message frame”.")
            failure = replace(failure, advice=joined_sentences(failure.advice, hint))
        failure = replace(failure, delivered=True)
        if failure.cause is not Cause.SERVER:
            return CallError(failure)
        # The user may have named this very error as the sign of an aborted flow.
        self._unanswered, self._heard = False, time.perf_counter()
        return NoTextError(failure, replace(self._read(turn), data=turn.data))

    def _unfinished(self, turn: Turn) -> Failure:
        if not turn.shown:
            return self._no_text(turn) if turn.frames else timed_out(self._agent.timeout)
        if not (self._settings.stream_end or turn.in_stream):
            return no_answer_followed()
        return Failure(
            cause=Cause.TIMEOUT,
            summary=_("The end of the reply did not arrive"),
            advice=_("Check “End marker” against the raw exchange, or raise the time-out."),
        )

    def _no_text(self, turn: Turn) -> Failure:
        if TextRole.OWN_MESSAGE in turn.left_out:
            summary = _("The response holds the message that was sent, not an answer")
        elif turn.busy:
            return timed_out(self._agent.timeout)
        elif turn.ended and len(turn.frames) == 1 and isinstance(turn.frames[0], str):
            return empty_reply()
        else:
            summary = _("The response has no text")
        failure = self._not_found(summary, turn)
        advice = _("Set “Reply path” to the field that holds the answer.")
        return replace(failure, advice=joined_sentences(advice, failure.advice))

    def _not_found(self, summary: str, turn: Turn) -> Failure:
        fields = {
            k: v for frame in turn.frames if isinstance(frame, dict) for k, v in frame.items()
        }
        advice = describe_fields(fields, self._channel.quote)
        return Failure(cause=Cause.UNREADABLE, summary=summary, advice=advice)

    def _before_any_message(self, failure: Failure) -> Failure:
        if failure.cause is not Cause.CUT_OFF:
            return failure
        advice = _("Check the key, the headers and “Opening frames”.")
        socket = self._channel.inbox.socket
        if words := self._channel.quote(socket.close_reason or ""):
            advice = joined_sentences(advice, _("The server said: “{words}”").format(words=words))
        refused = socket.close_code in (1008, 3000, 3003, 4001, 4003, 4401, 4403)
        return Failure(
            cause=Cause.KEY if refused else Cause.UNREACHABLE,
            summary=_("The server closed the connection before the first message"),
            advice=advice,
        )


def _answers_one_of(ids: set[str], frame: Any) -> bool:
    """Whether the frame names an earlier message as the one that it belongs to."""
    return any(isinstance(value, str) and value in ids for value in fields_of(frame).values())


def _not_opened(awaited: str) -> Failure:
    return Failure(
        cause=Cause.REJECTED,
        summary=_("The server did not send “{frame}”").format(frame=awaited),
        advice=_("Check the key, the headers and “Opening frames”."),
    )


def _cannot_go_on() -> Failure:
    return Failure(
        cause=Cause.CUT_OFF,
        summary=_("The conversation cannot go on, so the message was not sent"),
        advice=_(
            "The connection has closed, or the last reply never ended. Start a new conversation."
        ),
    )
