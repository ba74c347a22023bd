"""The evidence on one failed answer, and the sentences of it that can be quoted."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain

from agenttester.analysis.causes.failing_step import READ_CHARACTERS, FailingStep
from agenttester.analysis.changes.statements import terms_of
from agenttester.analysis.findings.fault import IN_A_TITLE, cited
from agenttester.domain.runs.result import CheckResult
from agenttester.domain.runs.run import Result
from agenttester.domain.text import Span, one_line
from agenttester.text.answers.claims import claims_in
from agenttester.text.answers.filler import stance_of
from agenttester.text.answers.markdown import Sentence, plain_sentences
from agenttester.text.answers.substance import is_substantial
from agenttester.text.answers.summary import answering_sentence
from agenttester.text.answers.visible import visible_text
from agenttester.text.lexicon import Lexicon, lexicon_for
from agenttester.text.parse import ParsedText, parse_text
from agenttester.text.sentences import sentences

_READ_SENTENCES = 12
_LONGEST_TEXT = 1000
_SHORT_EXPECTED = 160  # Bytes, so that a Chinese character counts for more than a letter.
_SHORT_LEAD_IN = 30
_FEW_TERMS = 3
_QUOTED_ITEMS = 3


@lru_cache(maxsize=256)  # Several rules look at the same few sentences.
def _terms(text: str, lexicon: Lexicon) -> list[str]:
    return sorted(terms_of(parse_text(text, lexicon).content))


@dataclass(frozen=True)
class FailedAnswer:
    result: Result
    step: FailingStep
    before: Result | None  # The same case in the earlier run, if it passed there.

    @property
    def question(self) -> str:
        return cited(self.step.question or self.result.case.title, IN_A_TITLE)

    @property
    def wanted(self) -> str:
        return "\n".join([*self.step.step.key_points, self.step.expected])

    @property
    def note(self) -> str:
        return self.result.review.note.strip() if self.result.review else ""

    @cached_property
    def shown(self) -> str:
        return visible_text(self.step.answer).text[:READ_CHARACTERS]

    @cached_property
    def _lexicon(self) -> Lexicon:
        return lexicon_for(f"{self.shown[:400]} {self.step.question[:400]}")

    def read(self, text: str) -> ParsedText:
        return parse_text(text[:_LONGEST_TEXT], self._lexicon)

    def terms(self, *texts: str) -> tuple[str, ...]:
        """Return what the texts are about, in their order. Synonyms give the same term."""
        found = (term for text in texts for term in _terms(text[:_LONGEST_TEXT], self._lexicon))
        return tuple(dict.fromkeys(found))

    def sentence_at(self, spans: Sequence[Span]) -> str:
        """Return the sentence that holds most of the evidence, or else the one that answers."""
        visible = visible_text(self.step.answer)
        seen = [(visible.from_source(start), visible.from_source(end)) for start, end in spans]

        def covered(sentence: Sentence) -> int:
            return sum(max(0, min(b, sentence.span[1]) - max(a, sentence.span[0])) for a, b in seen)

        best = max(plain_sentences(visible.text), key=covered, default=None) if seen else None
        if not best or not covered(best):
            return self.answering
        if self.read(best.text).values or len(self.terms(best.text)) > 1:
            opens = best.lead_in.endswith((":", "：")) and len(best.lead_in) < _SHORT_LEAD_IN
            has_label = ":" in best.text or "：" in best.text
            text = f"{best.lead_in} {best.text}" if opens and not has_label else best.text
            return self._with_its_list(text)
        return answering_sentence(self.step.question, self.step.answer, spans)

    def evidence_of(self, check: CheckResult) -> str:
        """Return the sentence that the check points at, unless it is chatter or off the subject."""
        sentence = self.sentence_at(check.spans)
        if stance_of(sentence) or self._is_on_the_subject(sentence, check.expected):
            return sentence
        is_bare_value = self.read(sentence).values and len(self.terms(sentence)) <= _FEW_TERMS
        return sentence if is_bare_value else self.answering or sentence

    def _is_on_the_subject(self, sentence: str, wanted: str = "") -> bool:
        asked = self.terms(self.step.question, self.step.expected, wanted, self.note)
        return not set(asked).isdisjoint(self.terms(sentence))

    @cached_property
    def answering(self) -> str:
        """The sentence that answers the question. It is empty if the answer is only filler."""
        wanted = f"{self.step.question} {self.note or self.step.expected}"[:_LONGEST_TEXT]
        first = answering_sentence(wanted, self.step.answer)
        if stance_of(first):
            return first
        # A short opening sentence comes with the next one, and may be mere chatter.
        opening = (
            part[slice(*at)].strip() for part in first.split(" · ") for at in sentences(part)
        )
        others = (one_line(each.text) for each in claims_in(self.shown)[:_READ_SENTENCES])
        stating = []
        for sentence in chain(opening, others):
            if self.read(sentence).values or self._is_on_the_subject(sentence):
                return self._with_its_list(sentence)
            if is_substantial(sentence):
                stating.append(sentence)
        return stating[0] if stating else ""

    def _with_its_list(self, sentence: str) -> str:
        """Add the first items to a sentence that only announces a list."""
        if not sentence.endswith((":", "：")):
            return one_line(sentence)
        items = [each.text for each in plain_sentences(self.shown) if each.lead_in == sentence]
        return one_line(f"{sentence} {'; '.join(items[:_QUOTED_ITEMS])}")

    def right_answer(self, point: str = "") -> str:
        """Return the expected answer. Of a long one, that is its start and where the point is."""
        expected = self.step.expected
        if len(expected.encode()) > _SHORT_EXPECTED and (parts := plain_sentences(expected)):
            wanted = {word.stem or word.text for word in self.read(point).content}
            closest = max(
                (sentence.text for sentence in parts[:_READ_SENTENCES]),
                key=lambda text: len(wanted & {w.stem or w.text for w in self.read(text).content}),
            )
            expected = " ".join(dict.fromkeys([parts[0].text, closest]))
        return cited(expected or point)
