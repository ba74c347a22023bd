"""A key point that opens with a yes, against an answer that opens with a no, or the reverse."""

from functools import lru_cache

from agenttester.domain.result import CheckVerdict
from agenttester.domain.text import Span
from agenttester.grading.finding import Finding
from agenttester.grading.words import findings
from agenttester.text.filler import stance_of
from agenttester.text.parse import Reading, read
from agenttester.text.word_match import matches


def with_stance(finding: Finding, point: Reading, answer: Reading, question: str) -> Finding:
    """Takes what was found for the words of the key point."""
    # The full lists are of all languages, and so are loaded only where they may be needed.
    if not (point.words and point.words[0].text in point.lexicon.listed("yes_or_no")):
        return finding
    wanted = _stance(point)
    given = wanted and stance_of(answer.text)
    if not (wanted and given) or wanted[0] == given[0]:
        return finding
    has_rest = finding.verdict is CheckVerdict.PASSED and bool(point.content)
    is_open = has_rest and may_agree(point, answer, read(question, answer.lexicon), given[1])
    return findings.other_stance(given[1], firmly=not is_open)


def may_agree(wanted: Reading, answer: Reading, question: Reading, stance: Span) -> bool:
    """Whether the opposite word may be a slip, in an answer that has all the rest.

    So it is in "Yes, it is free" for "No, it is free", and after a question with a "not".
    """
    known = {w for word in wanted.content for w in matches(word, answer, alone=False)}
    rest = [word for word in answer.content if word.span[0] >= stance[1]]
    return question.negates or all(
        word in known or word.is_light for word in rest if word.sentence == rest[0].sentence
    )


@lru_cache(maxsize=1000)  # As many as the grader keeps key points.
def _stance(point: Reading) -> tuple[bool, Span] | None:
    is_set_off = len(point.words) == 1 or point.words[1].role or point.words[1].sentence
    return stance_of(point.text) if is_set_off else None  # Not so "no deposit".
