"""Remembers the last re-test, and says what came of it."""

from collections.abc import Sequence

from agenttester.app.findings.listing import ListedFinding
from agenttester.domain.findings.finding import State
from agenttester.domain.findings.standing import CaseState
from agenttester.domain.runs.result import GRADED
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone
from agenttester.gui.hub import Hub
from agenttester.i18n import _, translated

_MOST_NAMED = 4


class LastRetest:
    """Use `hub.service(LastRetest)`, since the user may leave the page meanwhile."""

    def __init__(self, _hub: Hub) -> None:
        self.run_ids: set[int] = set()
        self._finding_ids: set[str] = set()

    def begin(self, listed: Sequence[ListedFinding], run_ids: list[int]) -> None:
        self.run_ids = set(run_ids)
        self._finding_ids = {each.id for each in listed if each.askable}

    def outcome(self, listed: Sequence[ListedFinding]) -> tuple[str, Tone]:
        """Return no text until the findings know of the re-test, or after a later run."""
        tested = [each for each in listed if each.id in self._finding_ids]
        last = max((case.run_id for each in tested for case in each.cases.values()), default=0)
        if last not in self.run_ids:
            return "", Tone.ACCENT
        groups: tuple[list[str], ...] = ([], [], [])
        fixed, still_open, unchecked = groups
        for each in tested:
            asked = [case for case in each.cases.values() if case.run_id in self.run_ids]
            graded = [case for case in asked if case.verdict in GRADED]
            if graded and each.state is State.FIXED and all(case.ticked for case in asked):
                group = fixed
            else:
                fails = any(case.state is not CaseState.PASSED for case in graded)
                group = still_open if fails else unchecked
            group.append(one_line(translated(each.finding.title), 70))
        lines = (
            _("Fixed ({n}): {titles}"),
            _("Still open ({n}): {titles}"),
            _("Without a verdict ({n}): {titles}"),
        )
        said = (
            line.format(n=len(titles), titles=_named(titles))
            for line, titles in zip(lines, groups, strict=True)
            if titles
        )
        tone = Tone.WARN if still_open or unchecked else Tone.GOOD
        return "\n".join((_("The re-test has ended."), *said)), tone


def _named(titles: Sequence[str]) -> str:
    return "; ".join(titles[:_MOST_NAMED]) + ("; …" if titles[_MOST_NAMED:] else "")
