"""The `directline` kind: Azure bots and Copilot Studio agents, over Direct Line 3."""

import json
import time
from dataclasses import replace
from functools import partial
from typing import Any

import httpx
from pydantic import Field

from agenttester.clients.agents.directline.access import Access
from agenttester.clients.agents.directline.faults import fault_in, sign_in_needed
from agenttester.clients.agents.directline.reply import OAUTH_CARD, SHOWS, Activities
from agenttester.clients.agents.directline.stream import Stream
from agenttester.clients.agents.platform_chat import PlatformChat
from agenttester.clients.agents.polling import no_answer_followed, pause_after, poll
from agenttester.clients.connector import Conversation, NoTextError
from agenttester.clients.failures import empty_reply
from agenttester.clients.handoff_detection import with_handoff
from agenttester.clients.http import server_failures
from agenttester.clients.http.channel import HttpChannel
from agenttester.clients.http.transport import HttpAgentSettings
from agenttester.clients.placeholders import fill_url
from agenttester.clients.reply_parts import as_dict, dict_at, dicts_in
from agenttester.clients.settings import advanced_field
from agenttester.clients.stopwatch import leave_out, untimed
from agenttester.domain.agents.agent import Agent
from agenttester.domain.agents.reply import CallError, Cause, EventType, Failure, Reply
from agenttester.i18n import N_, _

# A share of the time-out. A turn stops waiting before the time-out discards what has arrived.
_LONGEST_TURN = 0.9
# A stream can fall silent without closing, so a long wait polls now and then all the same.
_SECONDS_BETWEEN_CHECKS = 5.0


class DirectLineSettings(HttpAgentSettings):
    where_to_find = N_(
        "Copilot Studio: copy the token endpoint from Channels, Mobile app. An Azure bot: enter "
        "https://directline.botframework.com, or the address for the bot's region."
    )
    key_hint = N_(
        "The secret of the Direct Line channel, or of Copilot Studio's web channel security. A "
        "token endpoint needs none."
    )
    test_marker = N_(
        "The user's id begins with “dl_agenttester-”, and each activity has “agenttester” in its "
        "channel data. Copilot Studio replaces the id, and counts tests in its analytics."
    )

    url: str = Field(
        default="",
        title=N_("Address"),
        description=N_("The address of Direct Line, or a token endpoint."),
        examples=["https://directline.botframework.com"],
    )
    quiet_seconds: float = Field(
        default=2.0,
        title=N_("Seconds to wait for further messages"),
        description=N_("Raise it if the bot pauses within a reply. It is not answer time."),
    )
    locale: str = advanced_field("", N_("Language"), example="de-DE")
    start_event: bool = advanced_field(
        True,
        N_("Ask for the greeting"),
        N_("Sends the event “startConversation”, as Copilot Studio's web chat does."),
    )
    service_url: str = advanced_field(
        "",
        N_("Direct Line address"),
        N_("Only for a token endpoint that is not Copilot Studio's."),
        example="https://europe.directline.botframework.com",
    )

    @property
    def shows(self) -> frozenset[EventType]:
        return SHOWS

    def check(self) -> None:
        self.check_url()
        self.require_at_least(quiet_seconds=0)
        if self.service_url and not self.service_url.startswith(("https://", "http://")):
            text = _("“{field}” must begin with https:// or http://.")
            raise self.refusal("service_url", text)

    def start(self, channel: HttpChannel, agent: Agent) -> Conversation:
        return _Chat(self, channel, agent)


class _Chat(PlatformChat[DirectLineSettings]):
    def __init__(self, settings: DirectLineSettings, channel: HttpChannel, agent: Agent) -> None:
        super().__init__(settings, channel, agent)
        url, service = (fill_url(u, self._values()) for u in (settings.url, settings.service_url))
        self._access = Access(channel, url, service)
        self._stream = Stream(channel, agent)
        self._user = f"dl_{channel.conversation_id}"
        self._quiet = min(settings.quiet_seconds, agent.timeout / 4)
        self._url = self._watermark = ""
        self._seen: set[str] = set()
        self._sent: list[str] = []
        self._customer_said = ""
        self._late: list[dict[str, Any]] = []  # Activities that arrived between turns.
        self._presses: dict[str, dict[str, Any]] = {}

    async def open(self) -> Reply | None:
        deadline = time.perf_counter() + self._agent.timeout / 3
        with untimed():
            self._url = self._url or await self._access.start_conversation()
            await self._stream.open(self._access.stream_url, secure=self._url.startswith("https"))
            if self._settings.start_event and not self._sent:
                try:
                    await self._post({"type": "event", "name": "startConversation"}, "")
                except CallError as error:  # Not every bot knows this event.
                    if error.failure.cause not in (Cause.REJECTED, Cause.SERVER):
                        raise
            greeting = Activities(self._presses, self._channel.quote)
            await self._listen(greeting, deadline, must_answer=False)
            # The bot waits for this card to be used. Other cards in a greeting may be mere offers.
            if OAUTH_CARD in greeting.sign_in_cards:
                raise CallError(sign_in_needed(self._channel.quote(greeting.text)))
            return greeting.reply()

    async def send(self, text: str) -> Reply:
        deadline = time.perf_counter() + self._agent.timeout * _LONGEST_TURN
        self._customer_said += f"{text}\n"
        turn = Activities(self._presses, self._channel.quote)
        with untimed():
            await self._access.keep_fresh()
            self._late += await self._fetch(after_message=False)
        await self._post({"type": "message", **self._presses.get(text, {"text": text})}, text)
        while self._late:
            turn.add_late(self._late.pop(0))
        self._channel.progress = turn
        self._channel.record_progress()
        await self._listen(turn, deadline, must_answer=True)
        self._raise_any_fault(turn)
        return turn.answer({}, self._agent.handoff, empty_reply())

    async def aclose(self) -> None:
        await self._stream.aclose()

    async def _post(self, activity: dict[str, Any], text: str) -> None:
        channel = self._channel
        mark = {"test": True, "run": channel.run_id, "conversation": channel.conversation_id}
        activity |= {"from": {"id": self._user, "role": "user"}}
        activity |= {"channelData": {"agenttester": mark}}
        if self._settings.locale:
            activity["locale"] = self._settings.locale
        activity = self._settings.with_extras(activity, self._values(text))
        body = json.dumps(activity, ensure_ascii=False)
        async with channel.request("POST", self._url, self._access.headers, body) as response:
            # A receipt without an id is no loss: the sender tells our activities apart too.
            receipt = {} if response.status_code == 204 else await channel.read_json(response)
        if as_dict(receipt).get("error"):
            raise CallError(server_failures.reported_in_body(receipt, channel.quote))
        self._sent.append(str(as_dict(receipt).get("id", "")))

    async def _listen(self, turn: Activities, deadline: float, *, must_answer: bool) -> None:
        """Read until the agent has been quiet for a while. Direct Line marks no end of a turn."""
        started = heard = answered = time.perf_counter()
        next_poll = started + _SECONDS_BETWEEN_CHECKS if must_answer else started
        deadline = max(deadline, started + self._quiet)
        earlier = set(self._sent[:-1]) - set(self._sent[-1:])
        while True:
            shown, asked = turn.shown, time.perf_counter()
            if polls := asked >= next_poll or not self._stream.is_open:
                next_poll = asked + _SECONDS_BETWEEN_CHECKS
            activities = await self._fetch(after_message=must_answer, polls=polls)
            for activity in activities:
                late = str(activity.get("replyToId")) in earlier
                (turn.add_late if late else turn.add)(activity)
            now = time.perf_counter()
            # A bot that never stops typing must not keep the turn open beyond its deadline.
            if any(now < deadline or each.get("type") != "typing" for each in activities):
                heard = now
            answered = now if turn.shown > shown else answered
            if activities and turn.awaits_user:
                continue  # Only to see that this was the last page.
            end = heard + self._quiet
            if must_answer and self._owes_an_answer(turn):
                end = deadline
            elif not self._hands_off(turn):
                end = max(end, min(heard + self._quiet * turn.patience, deadline))
            left = end - asked
            if turn.awaits_user or (left <= 0 and (turn.shown or not must_answer)):
                if polls:
                    return leave_out(now - answered)
                next_poll = now  # One poll shows that the stream has left nothing out.
                continue
            pause = pause_after(now - started)
            await self._stream.wait(min(pause, left) if left > 0 else pause)

    def _hands_off(self, turn: Activities) -> bool:
        return with_handoff(turn.reply(), self._agent.handoff, sees_tool_calls=False).handed_off

    def _owes_an_answer(self, turn: Activities) -> bool:
        return turn.only_asks_to_wait and not self._hands_off(turn)

    def _raise_any_fault(self, turn: Activities) -> None:
        quote, conversation = self._channel.quote, self._access.conversation
        if turn.sign_in_cards:
            raise CallError(replace(sign_in_needed(quote(turn.text)), delivered=True))
        # A topic may spread its report over several messages.
        for text in (*turn.messages, turn.text):
            if fault := fault_in(text, self._customer_said, conversation, quote):
                if fault.cause in (Cause.SERVER, Cause.REJECTED):
                    # It is still graded if the user has named this message as an aborted flow.
                    raise NoTextError(fault, turn.reply())
                raise CallError(replace(fault, delivered=True))
        if self._owes_an_answer(turn):
            raise CallError(no_answer_followed())

    async def _fetch(self, *, after_message: bool, polls: bool = True) -> list[dict[str, Any]]:
        """Return the agent's activities that neither the stream nor a poll has brought yet."""
        polled = [await self._poll(after_message=after_message)] if polls else []
        new: list[dict[str, Any]] = []
        # A poll has every activity in its order, and the stream adds typing and what is newer.
        for page in (*polled, *self._stream.take()):
            for activity in dicts_in(as_dict(page).get("activities")):
                if self._is_ours(activity):
                    continue
                name = str(activity.get("id") or activity)
                if activity.get("type") == "typing":
                    new.append(activity)
                elif name in self._seen:  # The typing before it is over.
                    new = [each for each in new if each.get("type") != "typing"]
                else:
                    self._seen.add(name)
                    new.append(activity)
        return new

    async def _poll(self, *, after_message: bool) -> Any:
        """Fetch a page. Only polls move the watermark, so they fill any gap in the stream."""
        since = {"watermark": self._watermark} if self._watermark else {}
        url = str(httpx.URL(self._url).copy_merge_params(since))
        get = partial(poll, self._channel) if after_message else self._channel.fetch_json
        page = await get("GET", url, self._access.headers)
        if as_dict(page).get("error"):
            raise CallError(server_failures.reported_in_body(page, self._channel.quote))
        if (watermark := as_dict(page).get("watermark")) is not None:
            self._watermark = str(watermark)
        return page

    def _is_ours(self, activity: dict[str, Any]) -> bool:
        mark = dict_at(activity, "channelData", "agenttester").get("conversation")
        if mark not in (None, self._channel.conversation_id):
            raise CallError(_shared_conversation())
        sender, name = dict_at(activity, "from"), str(activity.get("id") or activity)
        return name in self._sent or sender.get("id") == self._user or sender.get("role") == "user"


def _shared_conversation() -> Failure:
    return Failure(
        cause=Cause.KEY,
        summary=_("Direct Line continued an earlier conversation"),
        advice=_(
            "The key is a token, which serves one conversation only. Use the channel's secret or "
            "a token endpoint, so that each case starts afresh."
        ),
    )
