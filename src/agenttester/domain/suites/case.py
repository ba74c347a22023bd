"""Cases, their steps and checks, and the suites that hold them."""

import json
import re
from collections.abc import Container, Iterable
from dataclasses import asdict, dataclass, field, replace
from enum import StrEnum
from typing import Any, Self

from agenttester.domain.text import digest_of, fold
from agenttester.domain.variables import PLACEHOLDER, Variable

KEY_POINT = "key_point"
EXPECTED_ANSWER = "expected_answer"
GRADER = "grader"  # The setting by which a key point chooses its own grader.
HELPER = "helper"  # The setting by which a check names a helper.
MAX_CASES_IN_SUITE = 50_000
MAX_MESSAGE_CHARACTERS = 100_000
MAX_STEPS = 100
MAX_RETRIES = 10
MAX_SIMULATED_TURNS = 30

QUOTED = re.compile(r'["“„«「『]([^"“”„«»「」『』]+)["”“»」』]')
_sorted_json = json.JSONEncoder(sort_keys=True).encode


class Priority(StrEnum):
    P0 = "P0"
    P1 = "P1"
    P2 = "P2"


class GraderName(StrEnum):
    AUTO = "auto"  # Uses the best grader that is available.
    WORDS = "words"
    MEANING = "meaning"
    JUDGE = "judge"


@dataclass(frozen=True, slots=True)
class Check:
    """One condition on one reply. The grading layer knows what each type's settings mean."""

    type: str
    settings: dict[str, Any] = field(default_factory=dict)
    for_all: bool = False  # Set in a run's case, on the checks that its suite adds to every step.


def key_point(text: str) -> Check:
    return Check(KEY_POINT, {"text": text})


def forms_of(key_point_text: str) -> list[str]:
    # A Chinese keyboard may type the full-width bar.
    return [form.strip() for form in key_point_text.replace("｜", "|").split("|") if fold(form)]


def as_plain_key_point(text: str) -> str:
    """Remove the quotes and bars that have a special meaning in a key point."""
    return " ".join(re.sub(r'["“”„«»「」『』*`|｜]', " ", text).split())


def is_exact(key_point_text: str) -> bool:
    """Whether every accepted form of a key point is an exact phrase in quotes."""
    return all(QUOTED.fullmatch(form) for form in forms_of(key_point_text))


class StepKind(StrEnum):
    SAY = "say"  # The step's text is the message,
    PRESS = "press"  # or the title of a button in the last reply,
    GENERATE = "generate"  # or the name of the generator that writes the message,
    SIMULATE = "simulate"  # or the goal of a customer whom a model plays,
    USE = "use"  # or the name of shared steps, which a run writes out in its place.


class Origin(StrEnum):
    WRITTEN = "written"  # By a person, here or in a file.
    GENERATED = "generated"
    CONVERSATION = "conversation"  # Taken from a real customer's conversation.


class CaptureSource(StrEnum):
    REGEX = "regex"  # Its first group, or else the whole match.
    JSON_PATH = "json_path"
    SLOT = "slot"


@dataclass(frozen=True, slots=True, kw_only=True)
class Capture:
    """Keeps a value from a reply, for `{{name}}` in the texts and checks of later steps."""

    name: str
    source: CaptureSource
    selector: str


@dataclass(frozen=True, slots=True, kw_only=True)
class ToolResult:
    """What a tool gives back, for an agent that leaves running its tools to the caller."""

    name: str
    result: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Step:
    """One action of the customer, with the checks on the reply to it."""

    kind: StepKind = StepKind.SAY
    text: str
    checks: tuple[Check, ...] = ()
    expected: str = ""
    # The sentences of `expected` that an answer must have. Empty leaves that to the grader.
    core: tuple[str, ...] = ()
    retries: int = 0
    max_turns: int = 5  # The most messages that a simulated customer sends.
    captures: tuple[Capture, ...] = ()
    tool_results: tuple[ToolResult, ...] = ()
    # The rest is set only in the concrete cases of a run.
    shared: str = ""  # The name of the shared steps that this step came from.
    template: "Step | None" = None  # The step before its variables were filled in.

    @property
    def unfilled(self) -> "Step":
        """The step to send and to grade, with `Case.values`. A value is then filled in only once.

        The step's own texts show the values, but cannot tell them from a pattern's syntax.
        """
        return self.template or self

    @property
    def key_points(self) -> tuple[str, ...]:
        return tuple(
            check.settings["text"]
            for check in self.checks
            if check.type == KEY_POINT and not check.for_all
        )

    @property
    def graded_checks(self) -> tuple[Check, ...]:
        """The step's checks, including its expected answer if it has no key points."""
        if not self.expected or self.key_points or not fold(self.expected):
            return self.checks
        core = {"core": list(self.core)} if self.core else {}
        return (*self.checks, Check(EXPECTED_ANSWER, {"text": self.expected} | core))


@dataclass(frozen=True, slots=True, kw_only=True)
class Case:
    """One conversation to hold with an agent. Its id is empty until a suite takes it in."""

    id: str = ""
    name: str = ""
    steps: tuple[Step, ...]
    priority: Priority = Priority.P1
    tags: tuple[str, ...] = ()
    draft: bool = False
    origin: Origin = Origin.WRITTEN
    passage: str = ""  # The passage of the business facts that a generated case came from.
    data: tuple[dict[str, str], ...] = ()  # Each row gives one result.
    # The rest is set only in the concrete cases of a run.
    source_id: str = ""  # For a data row, the id of the suite's case.
    values: dict[str, str] = field(default_factory=dict)  # Of its row and plain variables, if used.
    written_digest: str = ""  # Its `test_digest` without the agent's and the run's variables.

    @property
    def id_in_suite(self) -> str:
        """The id of the suite's case that a run's case came from."""
        return self.source_id or self.id

    @classmethod
    def asking(cls, question: str, key_points: Iterable[str] = ()) -> Self:
        return cls(steps=(Step(text=question, checks=tuple(map(key_point, key_points))),))

    @property
    def title(self) -> str:
        if self.name:
            return self.name
        own = (step for step in self.steps if step.kind is not StepKind.USE and not step.shared)
        return next(own, self.steps[0]).text

    @property
    def messages(self) -> tuple[str, ...]:
        """The case's fixed messages, without button presses and generated text."""
        return tuple(step.text for step in self.steps if step.kind is StepKind.SAY)

    @property
    def has_checks(self) -> bool:
        return any(step.graded_checks for step in self.steps)

    @property
    def wording(self) -> str:
        """A key of the case's name and messages, by which duplicates are found."""
        return "\n".join(map(fold, (self.title, *(step.text for step in self.steps))))

    @property
    def test_digest(self) -> str:
        """A digest that changes exactly when an edit could change the case's verdict.

        Reviews are stored under it, so it must stay the same in later versions.
        """
        steps = [
            {
                "kind": step.kind,
                "text": step.text,
                "checks": sorted(
                    _sorted_json(
                        {"type": check.type, "settings": check.settings}
                        | ({"for_all": True} if check.for_all else {})
                    )
                    for check in step.graded_checks
                ),
                "expected": "",  # It is among the checks, where it counts.
                "retries": step.retries,
                "max_turns": step.max_turns,
                "captures": list(map(asdict, step.captures)),
                "tool_results": list(map(asdict, step.tool_results)),
            }
            for step in self.steps
        ]
        text = json.dumps(steps)
        if not self.values:
            return digest_of(text)
        # Patterns, conditions and helpers get values that the steps do not show.
        settings = str([check.settings for step in self.steps for check in step.checks])
        unseen = self.values.keys() if self.helper_names else PLACEHOLDER.findall(settings)
        values = sorted(item for item in self.values.items() if item[0] in unseen)
        return digest_of(text + json.dumps(values) if values else text)

    @property
    def edit_digest(self) -> str:
        """A digest of the test as its suite has it, which another agent or --var leaves alone."""
        return self.written_digest or self.test_digest

    def asks_the_same_as(self, other: Self) -> bool:
        """Whether both cases send the same messages, so that stored answers fit either."""
        mine, theirs = (
            [(s.kind, s.text, s.max_turns, s.captures, s.tool_results) for s in case.steps]
            for case in (self, other)
        )
        return mine == theirs

    @property
    def helper_names(self) -> set[str]:
        generators = {step.text for step in self.steps if step.kind is StepKind.GENERATE}
        checks = (check for step in self.steps for check in step.checks)
        return generators | {name for check in checks if (name := check.settings.get(HELPER))}

    def with_helper_renamed(self, old: str, new: str) -> Self:
        def renamed(step: Step) -> Step:
            generated = step.kind is StepKind.GENERATE and fold(step.text) == fold(old)
            checks = tuple(
                Check(check.type, check.settings | {HELPER: new})
                if fold(check.settings.get(HELPER, "")) == fold(old)
                else check
                for check in step.checks
            )
            return replace(step, text=new if generated else step.text, checks=checks)

        return replace(self, steps=tuple(map(renamed, self.steps)))

    def with_free_id(self, taken: Container[str]) -> Self:
        """Give the case an unused id made from its wording, which is the same on every computer."""
        base = candidate = self.id or digest_of(self.wording)
        number = 1
        while candidate in taken:
            number += 1
            candidate = f"{base}-{number}"
        return replace(self, id=candidate)


@dataclass(frozen=True, slots=True)
class SharedSteps:
    """Steps that several cases use by name, such as a login."""

    name: str
    steps: tuple[Step, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Suite:
    id: str
    name: str
    pass_mark: int = 100
    grader: GraderName = GraderName.AUTO
    sample_for: str = ""  # Set for the sample's suites: the kind of sample agent that they suit.
    variables: tuple[Variable, ...] = ()
    checks: tuple[Check, ...] = ()  # For every step of every case.
    shared_steps: tuple[SharedSteps, ...] = ()

    @property
    def helper_names(self) -> set[str]:
        """The helpers that its shared steps and checks for all use."""
        shared = (step for each in self.shared_steps for step in each.steps)
        return Case(steps=(Step(text="", checks=self.checks), *shared)).helper_names

    def with_helper_renamed(self, old: str, new: str) -> Self:
        def renamed(*steps: Step) -> tuple[Step, ...]:
            return Case(steps=steps).with_helper_renamed(old, new).steps

        shared = tuple(replace(each, steps=renamed(*each.steps)) for each in self.shared_steps)
        (for_all,) = renamed(Step(text="", checks=self.checks))
        return replace(self, checks=for_all.checks, shared_steps=shared)
