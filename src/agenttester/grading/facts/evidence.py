"""A passage of the business facts, read for what it states."""

from dataclasses import dataclass
from typing import Self

from agenttester.domain.assessment import Citation
from agenttester.grading.facts.passages import headings_of
from agenttester.grading.words.lexicon import lexicon_for
from agenttester.grading.words.reading import Reading, read
from agenttester.grading.writing.statements import Statement, is_question, statements_in

_TELLS_ITS_LANGUAGE = 80  # Characters.


@dataclass(frozen=True, slots=True)
class Evidence:
    source: str
    reading: Reading
    statements: list[Statement]

    @classmethod
    def of(cls, passage: Citation, answer: str) -> Self:
        headings = "".join(f"# {line}\n" for line in headings_of(passage).splitlines())
        text = headings + passage.text
        lexicon = lexicon_for(text if len(text) > _TELLS_ITS_LANGUAGE else f"{text} {answer}")
        reading = read(text, lexicon)
        statements = [
            statement
            for statement in statements_in(reading)
            if statement.sentence[0] >= len(headings)
            and not is_question(text[slice(*statement.sentence)])
        ]
        return cls(passage.source, reading, statements)

    def cite(self, statement: Statement) -> Citation:
        return Citation(source=self.source, text=self.reading.text[slice(*statement.sentence)])
