"""What an audit sets out to do, and what it is drafted from.

`Brief` and `Goal` are private. Whatever describes or plays customers takes only the other types.
"""

from dataclasses import dataclass, replace
from typing import Self

from agenttester.domain.text import fold

SCENARIOS = 12
FEWEST_SEGMENTS, MOST_SEGMENTS = 2, 4
MOST_MESSAGES = 8  # The most messages that one buyer sends.
MAX_PUBLIC_CHARACTERS = 60_000
MOST_SHOWN_CHARACTERS = 12_000  # Of the facts or the public material, in one question to a model.
MAX_FIELD_CHARACTERS = 2000


@dataclass(frozen=True, slots=True, kw_only=True)
class Brief:
    """The private information about an agent, from which the audit's goal is drafted."""

    name: str
    instructions: str
    abilities: tuple[str, ...]  # The tools, slots and hand-off in the agent's settings.
    facts: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Goal:
    text: str = ""
    criteria: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class PublicInformation:
    """The public information that any customer sees before writing."""

    text: str = ""
    greeting: str = ""
    buttons: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class CustomerWords:
    """The customers' messages from real conversations, without the agent's answers."""

    conversations: tuple[tuple[str, ...], ...] = ()
    undated: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Basis:
    """How many real conversations the segments were drafted from."""

    conversations: int = 0
    messages: int = 0
    undated: int = 0  # How many of the conversations have no date.

    @classmethod
    def of(cls, words: CustomerWords) -> Self:
        return cls(
            conversations=len(words.conversations),
            messages=sum(map(len, words.conversations)),
            undated=words.undated,
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class Segment:
    name: str = ""
    description: str = ""
    manner: str = ""  # The language that these customers write in, and how.
    support: int = 0  # How many real conversations it rests on. With none, it is a hypothesis.
    examples: tuple[str, ...] = ()  # Real messages from those conversations.


@dataclass(frozen=True, slots=True, kw_only=True)
class Scenario:
    segment: int = 0
    situation: str = ""
    constraints: str = ""
    criteria: str = ""  # What this buyer's decision depends on.

    @property
    def topic(self) -> str:
        return f"{self.situation} {self.constraints} {self.criteria}"


@dataclass(frozen=True, slots=True, kw_only=True)
class Persona:
    """All that a buyer knows before the conversation, besides the public material."""

    number: int
    segment: Segment
    scenario: Scenario


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    """An audit's goal, segments and scenarios. A part that is not drafted yet is blank."""

    goal: Goal = Goal()
    storefront: PublicInformation = PublicInformation()
    basis: Basis = Basis()
    segments: tuple[Segment, ...] = (Segment(),) * FEWEST_SEGMENTS
    scenarios: tuple[Scenario, ...] = tuple(
        Scenario(segment=n % FEWEST_SEGMENTS) for n in range(SCENARIOS)
    )

    @property
    def lacks_goal(self) -> bool:
        return not self.goal.text.strip()

    @property
    def lacks_segments(self) -> bool:
        return not any(segment.name.strip() for segment in self.segments)

    @property
    def blank_scenarios(self) -> list[int]:
        return [n for n, each in enumerate(self.scenarios) if not each.situation.strip()]

    @property
    def is_drafted(self) -> bool:
        return not (self.lacks_goal or self.lacks_segments or self.blank_scenarios)

    @property
    def repeats(self) -> int:
        """The number of scenarios that duplicate another one."""
        written = [(s.segment, fold(s.situation)) for s in self.scenarios if s.situation.strip()]
        return len(written) - len(set(written))

    def segment_of(self, position: int) -> Segment:
        return self.segments[self.scenarios[position].segment]

    def persona(self, position: int) -> Persona:
        return Persona(
            number=position + 1,
            segment=self.segment_of(position),
            scenario=self.scenarios[position],
        )

    def with_segments(self, segments: tuple[Segment, ...]) -> Self:
        """Assign the scenarios to these segments in turn, so that a short audit covers them all."""
        dealt = (replace(s, segment=n % len(segments)) for n, s in enumerate(self.scenarios))
        return replace(self, segments=segments, scenarios=tuple(dealt))

    def without_segment(self, index: int) -> Self:
        """Remove a segment, and give its scenarios to the other segments."""
        segments = self.segments[:index] + self.segments[index + 1 :]
        scenarios = tuple(
            replace(s, segment=n % len(segments))
            if s.segment == index
            else replace(s, segment=s.segment - (s.segment > index))
            for n, s in enumerate(self.scenarios)
        )
        return replace(self, segments=segments, scenarios=scenarios)
