"""How much an answer changed, so that a long list of changes can be read from the top."""

from dataclasses import dataclass

from agenttester.domain.comparison import Pair
from agenttester.domain.diff import word_diff
from agenttester.domain.text import one_line
from agenttester.i18n import _


@dataclass(frozen=True, slots=True)
class AnswerChange:
    share: float = 0.0  # Of the two answers' text.
    values_gone: tuple[str, ...] = ()  # Numbers, sums, dates and the like, as they are written.
    values_new: tuple[str, ...] = ()

    @property
    def rank(self) -> tuple[bool, float]:
        """The smallest is to be read first."""
        return not (self.values_gone or self.values_new), -self.share

    @property
    def note(self) -> str:
        if self.values_gone or self.values_new:
            gone, new = (
                one_line(", ".join(v), 60) or "–" for v in (self.values_gone, self.values_new)
            )
            return _("Numbers: {before} → {after}").format(before=gone, after=new)
        if self.share:
            text = _("{percent}% of the wording")
            return text.format(percent=max(1, round(100 * self.share)))
        return ""


def answer_change(pair: Pair) -> AnswerChange:
    from agenttester.grading.words.values import values_in  # It loads the language data.

    if not (pair.before and pair.after):
        return AnswerChange()
    texts = pair.before.outcome.answer, pair.after.outcome.answer
    differing = sum(end - start for spans in word_diff(*texts) for start, end in spans)
    if not differing:
        return AnswerChange()
    was, now = ({value: text[slice(*value.span)] for value in values_in(text)} for text in texts)
    return AnswerChange(
        differing / sum(map(len, texts)),
        tuple(words for value, words in was.items() if value not in now),
        tuple(words for value, words in now.items() if value not in was),
    )
