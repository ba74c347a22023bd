"""Writes a finding as a bug report in Markdown, for a ticket system."""

import re
from collections.abc import Iterator, Sequence

from agenttester.domain.findings.finding import Finding, Occurrence
from agenttester.domain.text import one_line
from agenttester.formats.markdown import escaped, paragraphs
from agenttester.formats.printable import visible
from agenttester.i18n import _, ngettext, translated

# Ticket systems limit the length of a text, and a few cases show the problem as well as all.
_CASES_IN_FULL = 3
_CASES_LISTED = 20


def bug_report_markdown(finding: Finding, facts: Sequence[tuple[str, str]]) -> str:
    """Return the report. `facts` are the labelled lines under its title, such as the agent."""
    parts = [
        "# " + escaped(one_line(translated(finding.title))),
        "\n".join(f"- **{name}:** {escaped(one_line(text))}" for name, text in facts if text),
        paragraphs(translated(finding.text)),
    ]
    for occurrence in finding.occurrences[:_CASES_IN_FULL]:
        parts += _case(occurrence, finding)
    if others := finding.occurrences[_CASES_IN_FULL:]:
        title = ngettext("Also found in {n} more case", "Also found in {n} more cases", len(others))
        lines = [f"- {paragraphs(one_line(each.question))}" for each in others[:_CASES_LISTED]]
        lines += ["- …"] if len(others) > _CASES_LISTED else []
        parts += ["## " + title.format(n=len(others)), "\n".join(lines)]
    if finding.fix:
        parts += ["## " + _("Suggested fix"), paragraphs(translated(finding.fix))]
    return "\n\n".join(filter(None, parts)) + "\n"


def _case(occurrence: Occurrence, finding: Finding) -> Iterator[str]:
    yield "## " + escaped(one_line(occurrence.question, 100) or occurrence.key)
    yield "### " + _("Steps to reproduce")
    yield _("In a new conversation, send:")
    for said, answer in occurrence.earlier_turns:
        yield from (_fenced(said), _("The agent answers:"), _fenced(answer), _("Then send:"))
    yield _fenced(occurrence.question)
    own = occurrence.right_answer if occurrence.answer_is_own else ""
    expected = own or translated(occurrence.expected) or occurrence.right_answer
    if expected:
        yield from ("### " + _("Expected"), _fenced(expected))
    yield "### " + _("Actual answer")
    yield _fenced(occurrence.answer) if occurrence.answer.strip() else _("The reply had no text.")
    if occurrence.reason != finding.text:
        yield paragraphs(translated(occurrence.reason))


def _fenced(text: str) -> str:
    """Put text in a code block whose fence is longer than any row of backticks in it."""
    fence = "`" * (1 + max(map(len, ["``", *re.findall("`+", text)])))
    return f"{fence}text\n{visible(text).strip()}\n{fence}"
