"""Exports the fix list, which holds the right answers, as CSV, JSON Lines or Markdown."""

import json
from collections.abc import Callable, Sequence

from agenttester.domain.findings.finding import Occurrence
from agenttester.formats.markdown import escaped, paragraphs
from agenttester.formats.tables.writing import csv_bytes
from agenttester.i18n import _, translated


def _questions_and_answers(fixes: Sequence[Occurrence]) -> bytes:
    """The headings stay English, since a program reads them."""
    return csv_bytes([("question", "answer"), *((f.question, f.right_answer) for f in fixes)])


def _chats(fixes: Sequence[Occurrence]) -> bytes:
    def chat(fix: Occurrence) -> str:
        messages = [
            {"role": role, "content": text}
            for turn in (*fix.earlier_turns, (fix.question, fix.right_answer))
            for role, text in zip(("user", "assistant"), turn, strict=True)
        ]
        line = json.dumps({"messages": messages}, ensure_ascii=False)
        # Some readers split lines at these too.
        return line.translate({code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)})

    return "".join(f"{chat(fix)}\n" for fix in fixes).encode()


def _markdown(fixes: Sequence[Occurrence]) -> bytes:
    parts = ["# " + _("Fix list")]
    for fix in fixes:
        parts.append("## " + escaped(" ".join(fix.question.split())))
        for title, text in (
            (_("Right answer"), fix.right_answer)
            if fix.right_answer
            else (_("Expected"), translated(fix.expected)),
            (_("Wrong answer"), fix.answer),
        ):
            parts += [f"**{title}**", paragraphs(text)] if text else []
    return ("\n\n".join(parts) + "\n").encode()


WRITERS: dict[str, Callable[[Sequence[Occurrence]], bytes]] = {
    ".csv": _questions_and_answers,
    ".jsonl": _chats,
    ".md": _markdown,
}
