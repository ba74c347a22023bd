"""Finds personal details in imported cases. It redacts only on request, as a test may need them."""

import re
from collections import Counter
from dataclasses import replace
from functools import lru_cache
from typing import Any

from agenttester.app.chat_logs.conversations import counted_details
from agenttester.domain.chat_log import LoggedConversation, LoggedMessage, PersonalDetail, Speaker
from agenttester.domain.suites.case import MAX_CASES_IN_SUITE, Case, Check, Step, StepKind
from agenttester.domain.variables import PLACEHOLDER
from agenttester.formats.imported import ImportedCase, ImportedSuite, in_file, some_lines
from agenttester.formats.progress import ImportProgress
from agenttester.i18n import _
from agenttester.text.chat_log_lists import LETTER, has_chinese

_NAMING = (StepKind.GENERATE, StepKind.USE)  # Their text is a name, not a message.
_Found = dict[str, PersonalDetail]  # By the text of each detail.


def check_personal_details(
    file: ImportedSuite, progress: ImportProgress, *, remove: bool
) -> tuple[ImportedSuite, Counter[PersonalDetail]]:
    """Return the file with a warning about its personal details, and their counts.

    With `remove`, the details are replaced by stand-ins.
    """
    progress.begin(_("Looking for personal details…"), len(file.cases))
    counts, lines, drafts = Counter[PersonalDetail](), [], []
    cases: list[ImportedCase] = []
    for item in progress.counting(file.cases):
        case = item.case
        if found := _details_in(case):
            counts.update(found.values())
            lines.append(item.line)
            case = _with_stand_ins(case, found) if remove else case
            drafts += [item.line] * (case.draft != item.case.draft)
        cases.append(replace(item, case=case) if found else item)
    if shared := _details_in(_shared_parts(file)):  # They are a test user's, on purpose.
        text = _(
            "These personal details stay in the variables, shared steps and checks for all: "
            "{details}."
        )
        note = text.format(details=counted_details(Counter(shared.values())))
        file = replace(file, warnings=(*file.warnings, in_file(file.source, note)))
    if not counts:
        return file, counts
    text = (
        _("Personal details were replaced with stand-ins: {details}. Lines: {lines}.")
        if remove
        else _("These personal details stay in the cases: {details}. Lines: {lines}.")
    )
    notes = [text.format(details=counted_details(counts), lines=some_lines(lines))]
    if drafts:
        text = _("Cases that expected such a detail in the reply are now drafts. Lines: {lines}.")
        notes.append(text.format(lines=some_lines(drafts)))
    if file.source:
        notes = [_("{file}: {problem}").format(file=file.source, problem=note) for note in notes]
    return replace(file, cases=tuple(cases), warnings=(*file.warnings, *notes)), counts


def _shared_parts(file: ImportedSuite) -> Case:
    steps = (step for shared in file.shared_steps or () for step in shared.steps)
    values = {variable.name: variable.value for variable in file.variables or ()}
    return Case(steps=(*steps, Step(text="", checks=file.checks or ())), data=(values,))


def _details_in(case: Case) -> _Found:
    """Find a case's personal details, reading its expected values as the agent's messages."""
    said = [(Speaker.AGENT, case.name), (Speaker.AGENT, case.passage)]
    for step in case.steps:
        settings = (value for check in step.checks for value in check.settings.values())
        texts = [each for value in settings for each in (value if type(value) is list else [value])]
        texts += [step.expected, *(tool.result for tool in step.tool_results)]
        said.append((Speaker.CUSTOMER, step.text * (step.kind not in _NAMING)))
        said.append((Speaker.AGENT, "\n".join(text for text in texts if isinstance(text, str))))
    values = dict.fromkeys(value for row in case.data for value in row.values())
    said += [(Speaker.CUSTOMER, value) for value in values]
    return _details_of(tuple(each for each in said if each[1]))


@lru_cache(maxsize=MAX_CASES_IN_SUITE)  # Each change in the preview looks at all cases again.
def _details_of(said: tuple[tuple[Speaker, str], ...]) -> _Found:
    # It loads the phone numbers' metadata.
    from agenttester.analysis.chat_logs.redact_pii import redact_conversation

    messages = tuple(LoggedMessage(role=role, text=text) for role, text in said)
    removals = redact_conversation(LoggedConversation(id="", messages=messages))[1]
    found = (each for each in removals if each.text not in each.detail.stand_in)
    return {each.text: each.detail for each in found if not PLACEHOLDER.search(each.text)}


def _with_stand_ins(case: Case, found: _Found) -> Case:
    """Replace the details. The case becomes a draft if it expects one that it never sends."""
    longest_first = sorted(found, key=len, reverse=True)
    pattern = re.compile(
        "|".join(
            _whole(text) if found[text] is PersonalDetail.NAME else re.escape(text)
            for text in longest_first
        )
    )

    def changed(value: Any) -> Any:
        if isinstance(value, str):
            return pattern.sub(lambda match: found[match[0]].stand_in, value)
        return list(map(changed, value)) if isinstance(value, list) else value

    def check_of(check: Check) -> Check:
        return Check(check.type, {name: changed(value) for name, value in check.settings.items()})

    def step_of(step: Step) -> Step:
        return replace(
            step,
            text=step.text if step.kind is StepKind.USE else changed(step.text),
            expected=changed(step.expected),
            core=tuple(map(changed, step.core)),
            checks=tuple(map(check_of, step.checks)),
            tool_results=tuple(replace(t, result=changed(t.result)) for t in step.tool_results),
        )

    told = [text for s in case.steps for text in (s.text, *(t.result for t in s.tool_results))]
    expected = repr([step.graded_checks for step in case.steps])
    is_untold = any(text in expected and not any(text in each for each in told) for text in found)
    return replace(
        case,
        name=changed(case.name),
        passage=changed(case.passage),
        steps=tuple(map(step_of, case.steps)),
        data=tuple({name: changed(value) for name, value in row.items()} for row in case.data),
        draft=case.draft or is_untold,
    )


def _whole(name: str) -> str:
    """Return a pattern for the name as a whole word, since a short name occurs in other words."""
    return re.escape(name) if has_chinese(name) else rf"(?<!{LETTER}){re.escape(name)}(?!{LETTER})"
