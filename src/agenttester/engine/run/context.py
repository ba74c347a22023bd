"""What all the cases of one run share."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from agenttester.domain.runs.run import RunSpec
from agenttester.engine.calls.gate import Gate
from agenttester.engine.calls.target import CallTarget
from agenttester.engine.run.grading_sources import GradingSources
from agenttester.engine.run.openings import Openings
from agenttester.engine.run.recording import ResultSaver


@dataclass(frozen=True, slots=True, kw_only=True)
class RunContext:
    spec: RunSpec
    gate: Gate
    agent: CallTarget
    model: CallTarget | None
    saver: ResultSaver
    sources: GradingSources
    openings: Openings = field(default_factory=Openings)
    # The values of secret variables, by name. They must never be stored or shown.
    secret_variables: Mapping[str, str] = field(default_factory=dict, repr=False)
