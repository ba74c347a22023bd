"""Decides when a widget's reply has ended, which no widget says outright."""

import re
from dataclasses import dataclass, field

from agenttester.text.answers.holding import Holding, holding

# Seconds without a change, after which a reply has ended.
_AFTER_A_SIGNAL = 1.5  # It was streamed under a busy signal, which has gone.
_AFTER_A_BUBBLE = 3.5  # It came at once, so another bubble may follow.
_AFTER_A_STREAM = 6.5  # It was streamed without any signal, so it may only have stalled.
_AFTER_A_NOTICE = 10.0  # It announces more.
# Seconds without a change, after which a busy signal counts as stuck.
_STUCK = 12.0
_STUCK_AT_WORK = 25.0  # A stop button or an open request seldom sticks, and a tool may be slow.
REQUEST = "request"  # The signal of a request that has begun since the message and is still open.

# The last line ends with a letter, a digit or a comma, and is no list item, address or heading.
_MID_SENTENCE = re.compile(r"(?:\A|\n)(?![-|>#]|\s|\d+\. )(?!.*(?:://|@)\S+\Z).*[\w,，、]\Z")


@dataclass(frozen=True, slots=True, kw_only=True)
class Sight:
    """What a widget shows of its reply at one moment."""

    messages: tuple[str, ...] = ()
    buttons: tuple[str, ...] = ()
    notice: str = ""  # The text of what the widget marks as an error.
    tells_of_error: bool = False  # The last message is short and has the words of an error.
    busy: frozenset[str] = frozenset()  # The signals that more is to come, such as "stop".

    @property
    def text(self) -> str:
        return "\n\n".join(self.messages)


@dataclass(slots=True, kw_only=True)
class Ending:
    """Follows one reply. All times are seconds since the message was sent."""

    stuck: set[str] = field(default_factory=set)  # Signals that stuck earlier. It adds to them.
    sight: Sight = Sight()
    changed: float = 0.0  # When the reply last changed.
    _active: float = 0.0  # When it last changed or the widget was busy.
    _streamed: bool = False
    _signalled: bool = False  # A signal that can be trusted was on when the text last grew.

    def has_ended(self, sight: Sight, now: float) -> bool:
        """Take note of what is shown now, and say whether that is the whole reply."""
        last, self.sight = self.sight, sight
        busy = sight.busy - self.stuck
        if (sight.messages, sight.buttons) != (last.messages, last.buttons):
            self.changed = self._active = now
            if sight.text != last.text and 0 < len(last.messages) == len(sight.messages):
                self._streamed = True
                self._signalled = bool(last.busy - self.stuck)
        if busy:
            self._active = now
        if not (sight.messages or sight.buttons) or self.only_asks_to_wait:
            return False
        if busy:
            limit = _STUCK_AT_WORK if busy & {REQUEST, "stop"} else _STUCK
            if now - self.changed < limit or self._breaks_off() or self._announces_more():
                return False
            self.stuck |= busy
            return True
        if self._announces_more():
            return now - self._active >= _AFTER_A_NOTICE
        if not self._streamed:
            # A reply may begin with a first piece, and then stall.
            unsure = sight.busy or (self._ends_mid_sentence() and not sight.buttons)
            return now - self._active >= (_AFTER_A_STREAM if unsure else _AFTER_A_BUBBLE)
        if self._signalled:
            return now - self._active >= _AFTER_A_SIGNAL
        if sight.text.endswith((",", "，", "、")):
            return False
        return now - self._active >= (_AFTER_A_NOTICE if self._breaks_off() else _AFTER_A_STREAM)

    @property
    def only_asks_to_wait(self) -> bool:
        messages = self.sight.messages
        waits = bool(messages) and all(holding(each) is Holding.ONLY for each in messages)
        return waits and not self.sight.buttons

    def _announces_more(self) -> bool:
        return not self.sight.buttons and holding(self.sight.messages[-1]) is not Holding.NO

    def _ends_mid_sentence(self) -> bool:
        return bool(_MID_SENTENCE.search(self.sight.text))

    def _breaks_off(self) -> bool:
        return self._streamed and self._ends_mid_sentence()
