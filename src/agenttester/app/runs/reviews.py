"""Reviews: a person's verdict on an answer, and the edits to a case that follow from it."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from agenttester.app.workspace.names import with_id
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.result import CheckVerdict, Verdict, reply_to, said_in
from agenttester.domain.runs.review import (
    MAX_NOTE_CHARACTERS,
    Review,
    answer_digest,
    checks_key,
    reviewed_answers,
)
from agenttester.domain.runs.run import Result, Run
from agenttester.domain.suites.case import KEY_POINT, Check, Step, StepKind, forms_of, key_point
from agenttester.domain.suites.expansion import case_id_of, own_places, row_ids
from agenttester.domain.text import fold
from agenttester.grading.claim import Claim
from agenttester.i18n import _
from agenttester.store.library import Editor
from agenttester.text.answers.visible import visible_text

MAX_WORDING_CHARACTERS = 300
Row = Mapping[str, str]


def refuse_unless_reviewable(result: Result, review: Review | None) -> None:
    if not result.can_be_reviewed:
        raise RefusedError(_("Only a case that was answered can be marked good or bad."))
    if review and review.verdict is Verdict.PASSED and not result.ran_to_the_end:
        raise RefusedError(
            _(
                "Its later steps were never asked, so it cannot pass. "
                "Accept the wording or edit the check, and run the case again."
            )
        )
    if review and len(review.note) > MAX_NOTE_CHARACTERS:
        text = _("A note can have at most {limit} characters.")
        raise RefusedError(text.format(limit=MAX_NOTE_CHARACTERS))


def save_review(workspace: Workspace, result: Result, review: Review | None) -> None:
    """Save a review, or remove it with None. It applies to every run with this case and answer."""
    refuse_unless_reviewable(result, review)
    with workspace.edits.making(_("Mark answer")) as editor:
        _put_review(editor, result, review)


def mark_together(
    workspace: Workspace, results: Sequence[Result], verdict: Verdict, run_id: int
) -> int:
    """Give the results one mark, in one edit, and return how many of them could take it.

    Their notes are kept. If none can take the mark, it is refused.
    """
    mark = Review(verdict=verdict, run_id=run_id)
    markable = [
        result
        for result in results
        if result.can_be_reviewed and (verdict is not Verdict.PASSED or result.ran_to_the_end)
    ]
    if not markable:
        refuse_unless_reviewable(results[0], mark)
    with workspace.edits.making(_("Mark answers")) as editor:
        for result in markable:
            note = result.review.note if result.review else ""
            _put_review(editor, result, replace(mark, note=note))
    return len(markable)


def add_key_point(workspace: Workspace, suite_id: str, case_id: str, step: int, words: str) -> str:
    """Add the selected words to a step as a key point, and return its text."""
    form = as_key_point(words)

    def with_it(old: Step, row: Row) -> Step:
        nonlocal form
        form = _with_names(form, row)
        if fold(form) in map(fold, old.key_points):
            raise RefusedError(_("The case has that key point already."))
        return replace(old, checks=(*old.checks, key_point(form)))

    with workspace.edits.making(_("Add key point")) as editor:
        _change_step(editor, suite_id, case_id, step, with_it)
    return form


def accept_wording(
    workspace: Workspace, run: Run, result: Result, step: int, point: str, words: str
) -> None:
    """Add words from the answer as another accepted form of a key point, for later runs.

    This answer is also marked good, if that key point was all that it lacked.
    """
    from agenttester.grading.words.grader import find_in_words
    from agenttester.text.terms import content_terms

    turns, form = result.outcome.last_attempts[step], as_key_point(words)

    answer = visible_text(reply_to(turns).text).text

    def passes(text: str) -> bool:
        claim = Claim(forms=(text,), answer=answer, question=said_in(turns))
        return find_in_words(claim).verdict is CheckVerdict.PASSED

    if not (passes(form) or passes(form := f'"{form}"')):
        raise RefusedError(_("Those words are not in the answer. Select them in it."))

    if not content_terms(form) and not any(map(str.isdigit, form)):
        raise RefusedError(_("Almost any answer has those words. Select the ones that matter."))

    asked = result.case.steps[step]
    for shown, written in zip(asked.checks, asked.unfilled.checks, strict=True):
        if shown.type != KEY_POINT or not _begins_alike(shown, point):
            continue
        if shown != written:  # The words would go on passing for every other value.
            text = _("This key point has a variable in it. Mark the answer good, or edit the case.")
            raise RefusedError(text)
        if shown.for_all:
            raise RefusedError(_("This is a check for all. Edit it on the suite's page."))

    def widened(check: Check, form: str) -> Check:
        text = check.settings["text"]
        if fold(form) in map(fold, forms_of(text)):
            return check
        return Check(KEY_POINT, check.settings | {"text": f"{text} | {form}"})

    def with_it(old: Step, row: Row) -> Step:
        # Match the key point by its first form, as it may have gained others since the run.
        same = [c for c in old.checks if c.type == KEY_POINT and _begins_alike(c, point)]
        if not same:
            raise RefusedError(_("The case no longer has that key point."))
        return replace(
            old,
            checks=tuple(
                widened(c, _with_names(form, row)) if c is same[0] else c for c in old.checks
            ),
        )

    lacking = sum(check.verdict is not CheckVerdict.PASSED for check in result.outcome.checks)
    with workspace.edits.making(_("Accept wording")) as editor:
        _change_step(editor, run.spec.suite.id, result.case.id, step, with_it)
        if lacking == 1 and result.ran_to_the_end:
            note = result.review.note if result.review else ""
            review = Review(verdict=Verdict.PASSED, note=note, run_id=run.id)
            _put_review(editor, result, review)


def unmet_key_points(result: Result) -> list[tuple[int, str]]:
    """Return the failed and unsure key points, each with the number of its step."""
    return [
        (turns[-1].step, check.expected)
        for turns in result.outcome.last_attempts
        for check in turns[-1].checks
        if check.type == KEY_POINT and check.verdict in (CheckVerdict.FAILED, CheckVerdict.UNSURE)
    ]


def toggled_review(result: Result, verdict: Verdict, run_id: int) -> Review | None:
    """Return the review after the user marks good or bad. Repeating a mark removes it."""
    if not (old := result.review):
        return Review(verdict=verdict, run_id=run_id)
    return None if old.verdict is verdict else replace(old, verdict=verdict, run_id=run_id)


def _put_review(editor: Editor, result: Result, review: Review | None) -> None:
    if review:
        answers = reviewed_answers(result.outcome, good=review.verdict is Verdict.PASSED)
        review = replace(review, checks_key=checks_key(result.case), answers=answers)
    editor.put_review(answer_digest(result.case, result.outcome) or "", review)


def choose_core(
    workspace: Workspace, suite_id: str, case_id: str, step: int, core: Sequence[str]
) -> None:
    """Set which sentences of the expected answer count. It applies from the next grading on."""

    def with_it(old: Step, row: Row) -> Step:
        return replace(old, core=tuple(_with_names(text, row) for text in core))

    with workspace.edits.making(_("Change what counts")) as editor:
        _change_step(editor, suite_id, case_id, step, with_it)


def _begins_alike(check: Check, point: str) -> bool:
    return forms_of(check.settings["text"])[:1] == forms_of(point)[:1]


def as_key_point(words: str) -> str:
    text = " ".join(forms_of(words.replace("**", "")))
    form = " ".join(text.split()).strip(".,;:!?。，；：！？ ")
    if not fold(form):
        raise RefusedError(_("Select some words of the answer first."))
    if len(form) > MAX_WORDING_CHARACTERS:
        raise RefusedError(_("That is too long for a key point. Select the words that matter."))
    return form


def _with_names(text: str, row: Row) -> str:
    """Write `{{name}}` for each of the row's values in the text, so that it suits every row."""
    names = {value: name for name, value in row.items() if value.strip()}
    if not names:
        return text
    values = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    # Not inside a longer word or number. Chinese has no spaces, so it does not count as a word.
    part = r"[^\W\u2e80-\u9fff]"
    pattern = rf"(?<!{part})(?<!\d[.,])(?:{values})(?!{part}|[.,]\d)"
    return re.sub(pattern, lambda match: f"{{{{{names[match[0]]}}}}}", text)


def _change_step(
    editor: Editor, suite_id: str, id_in_run: str, number: int, change: Callable[[Step, Row], Step]
) -> None:
    """Change the step that has this number in a run. `change` also gets the result's data row."""
    gone = RefusedError(_("The case has been deleted or rewritten since this run."))
    case = editor.case(suite_id, id_in_run) or editor.case(suite_id, case_id_of(id_in_run))
    if case is None:
        raise gone
    suite = with_id(editor.suites(), suite_id)
    rows = dict(zip(row_ids(case, suite), case.data, strict=True)) or {case.id: {}}
    places = own_places(case.steps, suite.shared_steps)
    if id_in_run not in rows or number >= len(places):
        raise gone
    steps = list(case.steps)
    if (step := steps[places[number]]).kind is StepKind.USE:
        text = _("This answer belongs to the shared steps “{name}”. Edit them on the suite's page.")
        raise RefusedError(text.format(name=step.text))
    steps[places[number]] = change(step, rows[id_in_run])
    editor.put_cases(suite_id, [replace(case, steps=tuple(steps))])
