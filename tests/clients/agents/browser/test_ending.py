"""When a reply counts as ended, on a clock of the test's own."""

import random

import pytest

from agenttester.clients.agents.browser.ending import REQUEST, Ending, Sight

STOP = frozenset({"stop"})


def end_of(ending: Ending, shown: dict[float, Sight]) -> float | None:
    """Return the second at which the reply ends, given what is shown from which second on."""
    for now in (tick / 4 for tick in range(240)):
        sight = shown[max(since for since in shown if since <= now)]
        if ending.has_ended(sight, now):
            return now
    return None


def says(*messages: str, busy: frozenset[str] = frozenset()) -> Sight:
    return Sight(messages=messages, busy=busy)


@pytest.mark.parametrize(
    ("shown", "end"),
    [
        ({0: says(), 20: says("Yes.")}, 23.5),
        ({0: says("Yes."), 3: says("Yes.", "More?")}, 6.5),
        ({0: says("We", busy=STOP), 1: says("We do.", busy=STOP), 2: says("We do.")}, 3.25),
        ({0: says("One moment, please."), 30: says("One moment, please.", "Yes.")}, 33.5),
        ({0: says("One moment, please.")}, None),
        ({0: says("We", busy=STOP), 1: says("We open at", busy=STOP)}, None),
        ({0: says("We"), 1: says("We open,")}, None),
    ],
)
def test_a_reply_ends_once_it_is_safe(shown: dict[float, Sight], end: float | None) -> None:
    assert end_of(Ending(), shown) == end


def test_a_signal_that_stuck_is_waited_for_only_once() -> None:
    first = Ending()
    assert end_of(first, {0: says("Yes.", busy=STOP)}) == 25
    assert end_of(Ending(stuck=first.stuck), {0: says("No.", busy=STOP)}) == 6.5


def test_no_stall_of_five_seconds_cuts_a_stream() -> None:
    chance = random.Random(20)
    words = ["We", "open", "at", "nine.", "We", "close", "at", "five."]
    for __ in range(40):
        busy = chance.choice([frozenset(), STOP, frozenset({REQUEST})])
        shown, now = {0.0: says(busy=busy)}, 0.0
        for count in range(1, len(words) + 1):
            now += chance.choice([0.25, 0.5, 5])
            shown[now] = says(" ".join(words[:count]), busy=busy)
        ending = Ending()
        assert end_of(ending, shown | {now + 0.25: says(" ".join(words))})
        assert (ending.sight.text, ending.changed) == (" ".join(words), now)
