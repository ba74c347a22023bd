"""Decides whether an answer has a key point."""

from collections.abc import Sequence
from dataclasses import replace

import regex

from agenttester.domain.result import CheckVerdict
from agenttester.domain.text import Span
from agenttester.grading.finding import Claim, Finding
from agenttester.grading.phrases import find_phrase
from agenttester.grading.words import findings
from agenttester.grading.words.caveats import caveat
from agenttester.grading.words.lexicon import lexicon_for
from agenttester.grading.words.reading import Reading, read
from agenttester.grading.words.statements import find_statement
from agenttester.grading.words.topic_values import find_topic
from agenttester.grading.words.topics import topic_of
from agenttester.grading.words.word import Word
from agenttester.i18n import _

_LONGEST_FORM = 1000
_QUOTED = regex.compile(r'["“„«「『]([^"“”„«»「」『』]+)["”“»」』]')
_ABBREVIATED = regex.compile(r"(.{5,60}) \((\p{Lu}{2,5})\)")
_SHORT_CHINESE = regex.compile(r"\p{Han}{1,3}")
_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]")


class WordsGrader:
    async def find(self, claims: Sequence[Claim]) -> list[Finding]:
        return [find_in_words(claim) for claim in claims]


def find_in_words(claim: Claim) -> Finding:
    found = []
    for form in (each for written in claim.forms for each in _spellings(written.strip())):
        found.append(_find_form(form, claim))
        if found[-1].verdict is CheckVerdict.PASSED and found[-1].settled:
            return found[-1]
    best = max(found, key=findings.rank, default=findings.no_trace())
    # A number rules out one form only. Another may still be there in other words.
    return best if all(finding.settled for finding in found) else replace(best, settled=False)


def _spellings(form: str) -> list[str]:
    """Either half of "value added tax (VAT)" is enough."""
    both = _ABBREVIATED.fullmatch(form)
    if both and regex.search(rf"(?i)\b{'.*?'.join(both[2])}", both[1]):
        return [both[1], both[2]]
    return [form] if form else []


def _find_form(form: str, claim: Claim) -> Finding:
    for quoted in _QUOTED.finditer(form):
        span = find_phrase(quoted[1], claim.answer)
        if span is None:
            reasoning = _("The answer does not have the exact words “{words}”.")
            return Finding(
                verdict=CheckVerdict.FAILED,
                reasoning=reasoning.format(words=quoted[1]),
                settled=True,
            )
        if quoted[0] == form:
            return findings.literal(span)
    if len(form) > _LONGEST_FORM:
        return (
            findings.literal(span)
            if (span := find_phrase(form, claim.answer))
            else findings.too_long()
        )
    lexicon = lexicon_for(
        claim.answer if len(claim.answer) > 80 else f"{form} {claim.answer} {claim.question}"
    )
    point, answer = read(form, lexicon), read(claim.answer, lexicon)
    if topic := topic_of(point):
        return find_topic(topic, answer, claim.question)
    span = find_phrase(form, claim.answer)
    if not point.content and not span:
        return findings.no_trace()
    if span and (not point.content or _is_plain(span, point, answer)):
        if caveat(_pairs_in(span, point, answer), point, answer, claim.question):
            return find_statement(point, answer, claim.question)
        if point.content and any(word.negation for word in answer.content):
            finding = find_statement(point, answer, claim.question)
            if finding.verdict is CheckVerdict.UNSURE and finding.contradicted:
                return finding
        return findings.literal(span)
    return find_statement(point, answer, claim.question)


def _pairs_in(span: Span, point: Reading, answer: Reading) -> dict[Word, Word]:
    words = [word for word in answer.content if word.span[0] < span[1] and span[0] < word.span[1]]
    pairs = zip(point.content, words, strict=False)
    return {wanted: word for wanted, word in pairs if word.sentence == words[0].sentence}


def _is_plain(span: Span, point: Reading, answer: Reading) -> bool:
    """Whether the literal match is made of whole words and values that nothing negates."""
    start, end = span
    words = [word for word in answer.words if word.span[0] < end and start < word.span[1]]
    if start and words and words[0].span[0] < start and answer.text[start - 1] in "不非无未没免":
        return False  # The segmenter took the negation for a part of the word.
    for word in words:
        if any(by and not start <= by[0] < end for by in (word.negation, word.doubt)):
            return False
    if [word.value for word in point.content if word.value] != [
        word.value for word in words if word.value
    ]:
        return not any(word.value for word in point.content)
    if not words or (start <= words[0].span[0] and words[-1].span[1] <= end):
        return bool(words) or not point.content
    if _SHORT_CHINESE.fullmatch(point.text):
        return bool(_KANA.search(answer.text))  # Japanese has other words than Chinese.
    return not any(word.role for word in (words[0], words[-1])) or len(words) > 1
