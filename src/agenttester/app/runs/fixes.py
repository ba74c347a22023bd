"""The fix list: wrong answers with the right ones, ticked off by later runs."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from agenttester.app.runs.selection import Selection
from agenttester.app.workspace.atomic_write import write_atomically
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.findings.finding import Occurrence
from agenttester.domain.runs.assessment import Assessment, Support
from agenttester.domain.runs.fix import Fix
from agenttester.domain.runs.result import FAILING, Verdict, reply_to, said_in
from agenttester.domain.runs.run import LIVE, Result, Run
from agenttester.domain.secrets.masking import masked
from agenttester.domain.suites.case import MAX_MESSAGE_CHARACTERS, Priority, Step, forms_of
from agenttester.domain.text import fold
from agenttester.formats.fix_list import WRITERS
from agenttester.i18n import _
from agenttester.store.library import Editor
from agenttester.text.sentences import sentences


@dataclass(frozen=True, slots=True)
class ListedFix:
    fix: Fix
    # Read from the runs each time, so that a tick goes away when the case fails again.
    retested_in: int | None = None
    verdict: Verdict | None = None
    askable: bool = True  # Whether its agent and case still exist, and the case is no draft.
    priority: Priority | None = None  # The case's priority, unless it is a draft or gone.

    @property
    def done(self) -> bool:
        return self.verdict is Verdict.PASSED


def fix_list(workspace: Workspace) -> list[ListedFix]:
    """Return the fix list, highest priority first, with each fix's latest re-test."""
    with workspace.reading() as library:
        fixes, agents = library.fixes(), {agent.id for agent in library.agents()}
        ready = {
            (suite_id, case.id): case.priority
            for suite_id in {fix.suite_id for fix in fixes}
            for case in library.cases(suite_id)
            if not case.draft
        }

    def listed(fix: Fix) -> ListedFix:
        run_id, verdict = workspace.history.verdict_since(fix) or (None, None)
        askable = fix.agent_id in agents and (fix.suite_id, fix.case_id) in ready
        return ListedFix(fix, run_id, verdict, askable, ready.get((fix.suite_id, fix.case_id)))

    return sorted(map(listed, fixes), key=lambda each: each.priority or Priority.P2)


def proposed_fix(run: Run, result: Result) -> Fix:
    """Draft a fix for the step at which the case ended."""
    if not (attempts := result.outcome.last_attempts):
        raise RefusedError(_("Only a case that was answered can go on the fix list."))
    *earlier, last = ((said_in(turns), reply_to(turns).text) for turns in attempts)
    step = result.case.steps[attempts[-1][0].step]
    return Fix(
        suite_id=run.spec.suite.id,
        case_id=result.case.id,
        agent_id=run.spec.agent.id,
        after_run=run.id,
        earlier_turns=tuple(earlier),
        question=last[0] or step.text,
        wrong_answer=last[1],
        right_answer=step.expected
        or _draft_answer(step, result.case.passage, attempts[-1][-1].assessment),
    )


def _draft_answer(step: Step, passage: str, assessment: Assessment | None) -> str:
    """Draft a right answer from the key points, using the passage's sentences that hold them.

    Without key points, use the business facts that the answer contradicted.
    """
    whole = [passage[start:end].replace("**", "") for start, end in sentences(passage)]
    stated = [each for each in whole if not each.endswith(("?", "？"))]
    points = (form for point in step.key_points for form in forms_of(point)[:1])
    parts = [next((each for each in stated if fold(p) in fold(each)), p) for p in points]
    if not parts and assessment and assessment.support is Support.CONTRADICTED:
        parts = [citation.text for citation in assessment.citations]
    return "\n".join(dict.fromkeys(parts))


def proposed_fixes(workspace: Workspace) -> list[Fix]:
    """Draft fixes for the newest run's failures whose right answer is known."""
    run = workspace.history.latest()
    if not run or run.status in LIVE or not run.count(FAILING):
        return []
    results = workspace.history.results(run.id)
    failed = (each for each in results if each.verdict in FAILING and each.outcome.answer)
    drafts = (proposed_fix(run, each) for each in failed if each.case.has_checks)
    return list({fix.id: fix for fix in drafts if fold(fix.right_answer)}.values())


def add_proposed_fixes(workspace: Workspace) -> None:
    fixes = proposed_fixes(workspace)
    with workspace.edits.making(_("Change the fix list")) as editor:
        for fix in fixes:
            editor.put_fix(fix)


def add_fix(workspace: Workspace, fix: Fix) -> None:
    newest = workspace.history.latest()
    save_fix(workspace, replace(fix, after_run=newest.id if newest else 0))


def save_fix(workspace: Workspace, fix: Fix) -> None:
    if not fold(answer := fix.right_answer.strip()):
        raise RefusedError(_("Write what the agent should have answered."))
    if len(answer) > MAX_MESSAGE_CHARACTERS:
        text = _("An answer can have at most {limit} characters.")
        raise RefusedError(text.format(limit=MAX_MESSAGE_CHARACTERS))
    with workspace.edits.making(_("Change the fix list")) as editor:
        old = next((other for other in editor.fixes() if other.id == fix.id), None)
        editor.put_fix(fix := replace(fix, right_answer=answer))
        _set_expected_answer(editor, fix, old.right_answer if old else "")


def remove_fixes(workspace: Workspace, fix_ids: Sequence[str]) -> None:
    with workspace.edits.making(_("Remove from the fix list")) as editor:
        editor.remove_fixes(fix_ids)


def retests(fixes: Sequence[ListedFix]) -> list[tuple[str, str, Selection]]:
    """Return a suite id, an agent id and a selection for each run needed to re-test the fixes."""
    cases = defaultdict(list)
    for fix in (listed.fix for listed in fixes if listed.askable):
        cases[fix.suite_id, fix.agent_id].append(fix.case_id)
    return [(*ids, Selection(case_ids=own, picked=True)) for ids, own in cases.items()]


def export_fixes(fixes: Sequence[Fix], path: Path) -> None:
    if not (writer := WRITERS.get(path.suffix.lower())):
        text = _(
            "The fix list cannot be saved as {file}. End the name in one of these: {suffixes}."
        )
        raise RefusedError(text.format(file=path.name, suffixes=", ".join(WRITERS)))
    if not fixes:
        raise RefusedError(_("The fix list is empty."))
    write_atomically(
        path,
        writer(
            masked(
                [
                    Occurrence(
                        key=f.case_id,
                        question=f.question,
                        answer=f.wrong_answer,
                        right_answer=f.right_answer,
                        earlier_turns=f.earlier_turns,
                    )
                    for f in fixes
                ]
            )
        ),
    )


def _set_expected_answer(editor: Editor, fix: Fix, former_answer: str) -> None:
    """Make the right answer the expected answer of a step without checks, so that it can pass."""
    number = len(fix.earlier_turns)
    for case in editor.cases(fix.suite_id):
        if case.id == fix.case_id and number < len(case.steps):
            step = case.steps[number]
            if not step.checks and step.expected in ("", former_answer):
                steps = list(case.steps)
                steps[number] = replace(step, expected=fix.right_answer)
                editor.put_cases(fix.suite_id, [replace(case, steps=tuple(steps))])
