"""A passage of the business facts, read for what it states."""

from dataclasses import dataclass
from typing import Self

import regex

from agenttester.domain.assessment import Citation
from agenttester.text.lexicon import lexicon_for
from agenttester.text.parse import Reading, read
from agenttester.text.passages import headings_of
from agenttester.text.statements import Statement, statements_in
from agenttester.text.terms import index_terms

_CELL_END = regex.compile(r'"[^"\n]*"|[,;]')
_TELLS_ITS_LANGUAGE = 80  # Characters.


@dataclass(frozen=True, slots=True)
class Evidence:
    source: str
    text: str
    reading: Reading
    statements: list[Statement]
    terms: frozenset[str]

    @classmethod
    def of(cls, passage: Citation, answer: str) -> Self:
        headings = "".join(f"# {line}\n" for line in headings_of(passage).splitlines())
        text = headings + passage.text
        lexicon = lexicon_for(text if len(text) > _TELLS_ITS_LANGUAGE else f"{text} {answer}")
        is_csv = passage.source.lower().endswith(".csv")
        reading = read(_with_bars(text) if is_csv else text, lexicon)
        statements = [
            statement
            for statement in statements_in(reading)
            if statement.sentence[0] >= len(headings) and not statement.is_asked
        ]
        return cls(passage.source, text, reading, statements, frozenset(index_terms(text)))

    def cite(self, statement: Statement) -> Citation:
        return Citation(source=self.source, text=self.text[slice(*statement.sentence)])


def _with_bars(rows: str) -> str:
    """Or else the cells "$320" and "12" would be one sum. Every position stays as it is."""
    separator = ";" if ";" in rows else ","
    return _CELL_END.sub(lambda found: "|" if found[0] == separator else found[0], rows)
