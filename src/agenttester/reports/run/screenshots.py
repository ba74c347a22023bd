"""The section that shows failed conversations as they looked on the website."""

from collections.abc import Iterator

from agenttester.domain.text import one_line
from agenttester.i18n import _
from agenttester.reports.document import Block, Card, Heading, Picture, muted, rich
from agenttester.reports.run.data import Subject


def screenshot_blocks(subject: Subject, most: int | None) -> Iterator[Block]:
    yield Heading(_("Screenshots"))
    for entry in [entry for entry in subject.entries if entry.number in subject.screenshots][:most]:
        asked = [turn.said for turn in entry.result.outcome.turns if turn.said]
        yield Card(
            title=one_line(entry.case.name or (asked or [entry.case.title])[-1], 120),
            aside=rich(muted(f"{_('Case')} {entry.number}")),
            blocks=[Picture(subject.screenshots[entry.number], "image/jpeg")],
        )
