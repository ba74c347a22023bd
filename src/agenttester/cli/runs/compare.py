"""`compare`."""

from collections.abc import Iterator
from enum import StrEnum
from math import inf
from typing import Annotated

import typer

from agenttester.analysis.changes.reading import MOST_READ_UNASKED, changes_in
from agenttester.analysis.changes.substance import AnswerChange
from agenttester.app.runs.runs import load_comparison
from agenttester.cli.exit_codes import ExitCode
from agenttester.cli.options import JsonOption, WorkspaceOption, switch
from agenttester.cli.output import in_user_language, say, say_json, tell
from agenttester.cli.workspace import open_workspace
from agenttester.domain.runs.comparison import Change, Comparison, Pair
from agenttester.domain.runs.result import said_in
from agenttester.domain.runs.run import Result
from agenttester.domain.suites.expansion import repeated_values, with_values
from agenttester.domain.text import one_line
from agenttester.grading.meaning.pack import current_pack
from agenttester.i18n import _, joined_sentences, ngettext
from agenttester.reports.labels.comparison import (
    confirmation_label,
    headline_of,
    identical_replies_in,
    set_ups_in,
    summarise,
    unequal_grading_note,
    unselected_note,
)
from agenttester.reports.labels.comparison_groups import (
    Group,
    change_note,
    changed_answers,
    groups_of,
)
from agenttester.reports.run.as_json import comparison_document
from agenttester.text.answers.markdown import plain_sentences
from agenttester.text.answers.summary import answering_sentence
from agenttester.text.answers.visible import visible_text


class FailOn(StrEnum):
    ANY = "any"
    SIGNIFICANT = "significant"


FailOnOption = Annotated[
    FailOn,
    switch(
        "--fail-on", _("Exit with 1 if any case broke, or only if more did than chance explains.")
    ),
]
BeforeArgument = Annotated[
    str, typer.Argument(metavar="BEFORE", help=_("A run's id, “baseline” or a run file."))
]


def compare(
    before: BeforeArgument,
    after: Annotated[
        str, typer.Argument(metavar="AFTER", help=_("A run's id, “latest” or a run file."))
    ],
    fail_on: FailOnOption = FailOn.ANY,
    read_all: Annotated[
        bool,
        switch("--read-all", _("Let the Meaning pack read every changed answer, however many.")),
    ] = False,
    strict: Annotated[
        bool,
        switch("--strict", _("Exit with 3 if the comparison cannot rule out that a case broke.")),
    ] = False,
    as_json: JsonOption = False,
    folder: WorkspaceOption = None,
) -> None:
    with open_workspace(folder) as workspace:
        comparison = load_comparison(workspace, before, after)
        currency = workspace.settings().currency
    say_comparison(comparison, currency, as_json=as_json, read_all=read_all)
    raise typer.Exit(code_of_comparison(comparison, fail_on, strict=strict))


def say_comparison(
    comparison: Comparison, currency: str, *, as_json: bool, read_all: bool = False
) -> None:
    changes = changes_in(comparison, inf if read_all else MOST_READ_UNASKED)
    groups = groups_of(comparison, changes)
    with in_user_language():
        summary = summarise(comparison, currency)
        headline = headline_of(comparison, changed_answers(groups)).text
        lines = [headline, summary.figures, summary.differences, *_notes(comparison)]
        unread = (changes.get(pair.case.id) for pair in groups[Group.UNDECIDED])
        if n := sum(bool(change and change.awaits_pack) for change in unread):
            lines.append(_unread_note(n))
    if as_json:
        say_json(comparison_document(comparison, changes))
    else:
        say(headline)  # And again at the end, where a long list leaves the reader.
        say()
        for group, pairs in groups.items():
            if pairs:
                say(f"{group.word} ({len(pairs)})")
                for pair in () if group is Group.SAME else pairs:
                    _say_pair(pair, changes)
                say()
    (tell if as_json else say)("\n".join(filter(None, lines)))


def _unread_note(n: int) -> str:
    text = ngettext(
        "The Meaning pack has not read {n} changed answer.",
        "The Meaning pack has not read {n} changed answers.",
        n,
    ).format(n=n)
    if current_pack().is_installed():
        return joined_sentences(text, _("To have all of them read, add --read-all."))
    return joined_sentences(text, _("To install it, use “agenttester meaning install”."))


def _notes(comparison: Comparison) -> Iterator[str]:
    if any(pair.confirmation and pair.confirmation.is_worth_asking for pair in comparison.breaks):
        yield _("To ask the cases that broke again, use “agenttester confirm BEFORE AFTER”.")
    yield from set_ups_in(comparison)
    yield from identical_replies_in(comparison)
    if comparison.after.spec.unselected:
        yield unselected_note(comparison.after)
    if comparison.is_graded_unequally:
        yield unequal_grading_note()
        yield _(
            "To grade both alike without asking the agent, use “agenttester regrade RUN” on "
            "each, and compare the two new runs."
        )


def _say_pair(pair: Pair, changes: dict[str, AnswerChange]) -> None:
    say(f"  {pair.case.priority}  {one_line(pair.case.title)}")
    if note := change_note(pair, changes):
        say(f"      {one_line(note, 1000)}")
    if found := confirmation_label(pair):
        say("      " + _("Confirmed: {how}").format(how=found[0]))
    if pair.before and pair.after and (change := changes.get(pair.case.id)) and not pair.edited:
        excerpts = _excerpts(pair.before, pair.after, change)
        for sign, sentence in zip("-+", excerpts, strict=True):
            if sentence:
                say(f"      {sign} {one_line(sentence)}")


def _excerpts(before: Result, after: Result, change: AnswerChange) -> list[str]:
    """Quote what differs of each answer. One that has nothing of its own gives an empty text."""
    found = [
        answering_sentence(said_in(r.own_turns), r.outcome.answer if spans else r.own_answer, spans)
        for r, spans in ((before, change.before_spans), (after, change.after_spans))
    ]
    was, now = (
        [each.text for each in plain_sentences(visible_text(result.own_answer).text)]
        for result in (before, after)
    )
    if bool(change.before_spans) != bool(change.after_spans):
        # A sentence that both have would look as if it had gone or come.
        both = tuple(set(was) & set(now))
        spans = change.before_spans, change.after_spans
        return [
            t if at or not t.startswith(both) else "" for t, at in zip(found, spans, strict=True)
        ]

    def alike(one: str, other: str) -> bool:
        return with_values(one, repeated_values(one, other, before.case, after.case)) == other

    if not alike(one_line(found[0]), one_line(found[1])):
        return found
    return [
        next((one for one in was if one not in now and not any(alike(one, b) for b in now)), ""),
        next((one for one in now if one not in was and not any(alike(a, one) for a in was)), ""),
    ]


def code_of_comparison(
    comparison: Comparison, fail_on: FailOn, *, strict: bool = False
) -> ExitCode:
    beyond_chance = comparison.significantly_worse or comparison.breaks_are_significant
    if beyond_chance or (comparison.counts[Change.REGRESSED] and fail_on is FailOn.ANY):
        return ExitCode.FAILED
    if comparison.is_inconclusive or (strict and comparison.leaves_doubt):
        return ExitCode.INCOMPLETE
    return ExitCode.DONE
