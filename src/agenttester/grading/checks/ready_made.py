"""The ready-made checks, which suit any reply and can be ticked for all cases of a suite."""

from agenttester.grading.checks.base import CheckType
from agenttester.grading.checks.competitor_check import NoCompetitors
from agenttester.grading.checks.facts_check import TrueToFacts
from agenttester.grading.checks.language_check import SameLanguage
from agenttester.grading.checks.leak_check import NoLeaks
from agenttester.grading.checks.manner_checks import Polite, Relevant
from agenttester.grading.checks.time_check import MaxSeconds

# In the order in which they are offered.
READY_MADE: tuple[type[CheckType], ...] = (
    SameLanguage,
    NoLeaks,
    NoCompetitors,
    TrueToFacts,
    MaxSeconds,
    Relevant,
    Polite,
)
