"""Builds one reply from the frames that follow a message, and says whether more is to come."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from agenttester.clients.agents.generic.authorship import (
    NOTHING_ASKED,
    REPLY_NAME,
    Asked,
    Authorship,
    TextRole,
)
from agenttester.clients.agents.generic.field_names import BOT_ROLES, name_at, role_of
from agenttester.clients.agents.generic.reply_text import items_at, select
from agenttester.clients.agents.generic.responses import Received
from agenttester.clients.agents.generic.stream_text import (
    Pieces,
    StreamFormat,
    joined,
    proven_format,
    with_secrets_whole,
)
from agenttester.clients.agents.websocket.fields import SocketFields
from agenttester.clients.agents.websocket.frames import (
    Sign,
    fields_of,
    is_marked,
    is_piece,
    kind_words,
    message_id,
    sign_of,
    usual_texts,
)
from agenttester.clients.cleaning import Cleaner
from agenttester.domain.json_paths import JsonLocation

_FROM_THE_BOT = {*BOT_ROLES, "answer", "reply", "response"}
_WHOLE = {"message", "uttered"}
_UNFINISHED = re.compile(r"[\w,，、*#(-]\Z")
_RECEIPT = re.compile(r"ok|ack|success|(?:message )?(?:received|sent|delivered|queued)", re.I)
_SAME_BEGINNING = 20  # Characters by which a final text is known to repeat its pieces.


@dataclass
class _Run:
    """Texts in a row that may be the pieces of one message."""

    place: JsonLocation
    name: str  # The id of the message, if it has one.
    streamed: bool  # The frames say that they are pieces.
    whole: bool  # The frames say that they are messages.
    texts: list[str] = field(default_factory=list)
    latest: str = ""  # The id of the latest text.


class Turn:
    usage = None

    def __init__(self, settings: SocketFields, cleaner: Cleaner, asked: Asked = NOTHING_ASKED):
        self._settings, self._cleaner, self._asked = settings, cleaner, asked
        self._path = settings.over_frames(settings.reply)
        self._runs: list[_Run] = []
        self._open = False  # The last run may go on.
        self._perhaps_echo = ""
        self.frames: list[Any] = []
        self.thoughts: list[str] = []
        self.shown = 0  # How many frames have shown the customer something.
        self.left_out: set[TextRole] = set()
        self.busy = False  # The agent has announced more.
        self.ended = False
        self.marks_ends = False

    @property
    def data(self) -> list[Any]:
        return with_secrets_whole(self.frames, self._cleaner.text)

    @property
    def text(self) -> str:
        return "\n\n".join(text for _place, text in self.messages() or ())

    @property
    def in_stream(self) -> bool:
        """Whether the last text was a piece, and nothing has marked the end of its message."""
        return self._open and (self._runs[-1].streamed or self._are_pieces(self._runs[-1]))

    def add(self, frame: Any) -> bool:
        """Take the next frame. Return whether it shows that the agent is still at this reply."""
        settings, shown, thoughts = self._settings, self.shown, len(self.thoughts)
        self.frames.append(frame)
        sign, marker = sign_of(frame), settings.stream_end
        marked = bool(marker) and is_marked(frame, marker, settings)
        ends = marked or sign in (Sign.END, Sign.PART_END)
        if sign is Sign.START:
            self._open = False
        if self._may_hold_text(frame, sign, ends=ends):
            for place, text in self._answers_in(frame):
                self._say(frame, (len(self.frames) - 1, *place[1:]), text, ends=ends)
        buttons = settings.over_frames(settings.buttons)
        self.shown += bool(buttons and any(item for _place, item in items_at(buttons, [frame])))
        if self.shown > shown:
            self.busy = self.ended = False
        if ends:
            self.marks_ends |= self._open
            self._open = self.busy = False
            self.ended |= marked if marker else sign is Sign.END
        elif sign is Sign.NOTICE and "typing" in kind_words(frame):
            self.busy = False
        at_work = len(self.thoughts) > thoughts or "tool" in kind_words(frame)
        announces = self.shown == shown and (at_work or sign in (Sign.BUSY, Sign.START))
        if announces:
            self.busy, self.ended = True, False
        return self.shown > shown or announces or ends

    def messages(self, way: StreamFormat | None = None) -> Pieces | None:
        """Return the messages with their places. With `way`, return None if they are in doubt."""
        messages: Pieces = []
        for run in self._runs:
            how = self._settings.stream_text
            if not (run.streamed or self._are_pieces(run)):
                how = "messages"
            elif not how and len(run.texts) > 1:
                how = way.of(run.texts) if way else proven_format(run.texts) or "pieces"
                if not how:
                    return None
            messages += ((run.place, text) for text in joined(run.texts, how or "pieces"))
        return messages

    def _may_hold_text(self, frame: Any, sign: Sign, *, ends: bool) -> bool:
        if isinstance(frame, str):
            return not ends and sign is Sign.NONE
        # A reply path that names the frame's kind asks for it, whatever it is called.
        asked_for = "?" in self._path and any(word in self._path for word in kind_words(frame))
        return asked_for or sign not in (Sign.BUSY, Sign.NOTICE)

    def _answers_in(self, frame: Any) -> Pieces:
        usual = usual_texts(frame)
        # The first word of a streamed answer may be all that the customer said.
        streamed = self._open or any(is_piece(frame, place) for place, _text in usual)
        asked = NOTHING_ASKED if streamed else self._asked
        if self._path:
            selected = select(self._path, Received([frame], streamed=True, asked=asked))
            answers, others = [p for pieces in selected.answers for p in pieces], selected.others
        else:
            authorship, answers, others = Authorship([frame], asked, streamed=True), [], {}
            for place, text in usual:
                if (role := authorship.role_at(place, text)) is TextRole.ANSWER:
                    answers.append((place, text))
                else:
                    others.setdefault(role, []).append(text)
        self.thoughts += others.get(TextRole.REASONING, [])
        self.left_out |= others.keys()
        return answers

    def _say(self, frame: Any, place: JsonLocation, text: str, *, ends: bool) -> None:
        words, name = kind_words(frame), message_id(frame)
        streamed = is_piece(frame, place)
        if not (streamed or self._runs) and self._is_no_answer(frame, place, text):
            return
        if self._perhaps_echo and not self._runs and re.match(r"[ ,.!?，。！]", text):
            self._runs, self._open = [_Run(place, name, False, False, [self._perhaps_echo])], True
        self.shown += 1
        last = self._runs[-1] if self._runs else None
        corrects = last and name and name == last.name and "update" in words and not streamed
        if last and (corrects or ((ends or not streamed) and self._completes(last, name, text))):
            self._runs[-1] = _Run(last.place, name, False, True, [text])
            self.marks_ends, self._open = self.marks_ends or last.streamed, False
            return
        if last and self._open and (last.streamed == streamed or ends):
            # Some servers give each piece an id of its own.
            same = not name or name == last.name
            own_ids = streamed and (len(last.texts) == 1 or name != last.name != last.latest)
            if same or own_ids or self._settings.stream_text == "pieces":
                last.latest = name
                last.texts.append(text)
                return
        self._runs.append(_Run(place, name, streamed, bool(words & _WHOLE), [text]))
        self._open = True

    def _is_no_answer(self, frame: Any, place: JsonLocation, text: str) -> bool:
        """Whether a first text without an author is our own message, or a receipt for it."""
        by_bot = kind_words(frame) & _FROM_THE_BOT or role_of(fields_of(frame)) in BOT_ROLES
        if by_bot or REPLY_NAME.fullmatch(name_at(place)):
            return False
        if not self._perhaps_echo and self._asked.is_message(text):
            self._perhaps_echo = text
            self.left_out.add(TextRole.OWN_MESSAGE)
            return True
        # A bot may well say "OK", but hardly "ack", or "OK" in Socket.IO's acknowledgement.
        if _RECEIPT.fullmatch(text) and (text.lower() != "ok" or "callback" in kind_words(frame)):
            self.left_out.add(TextRole.RECEIPT)
            return True
        return False

    def _completes(self, run: _Run, name: str, text: str) -> bool:
        """Whether the text is the whole of a message that has come in pieces."""
        if run.streamed and name and name == run.name and len(text) > len(run.texts[-1]):
            so_far = "".join(run.texts)
            if len(text) * 2 > len(so_far):
                return True
        if not run.streamed and (len(run.texts) < 2 or len(text) < len(run.texts)):
            return False
        said = "".join("".join(run.texts).split())
        if run.streamed and len(said) >= _SAME_BEGINNING:
            return "".join(text.split()).startswith(said[:_SAME_BEGINNING])
        return "".join(text.split()) == said

    def _are_pieces(self, run: _Run) -> bool:
        """Whether texts that are not named as pieces read like pieces, or like a growing text."""
        if self._settings.stream_text:
            return self._settings.stream_text != "messages"
        texts = run.texts
        if any(text[0] == " " or text[-1] == " " for text in texts) and len(texts) > 1:
            return True
        if len(set(texts)) > 1 and proven_format(texts) == "whole":
            return True
        joints = [_UNFINISHED.search(a[-1]) and not b[0].isupper() for a, b in pairwise(texts)]
        return not (run.whole and len(texts) < 6) and sum(map(bool, joints)) * 2 > len(joints)
