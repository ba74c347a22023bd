"""Names what a failed answer is about, in a few words of the test's own."""

from itertools import dropwhile

from agenttester.analysis.findings.failed_answer import FailedAnswer
from agenttester.analysis.findings.fault import cited
from agenttester.text.answers.markdown import plain_sentences
from agenttester.text.parse import ParsedText
from agenttester.text.word import Word

_LONGEST = 40
_READ_SENTENCES = 6
_BEFORE_A_SUBJECT = ("mark", "stop", "no")
_IN_A_SUBJECT = ("", "link", "stop")


def topic_of(failed: FailedAnswer, point: str, quote: str) -> str:
    """Return the case's name, or else the subject of the expected sentence. It may be empty."""
    name = failed.result.case.name
    if name and cited(name, _LONGEST) == name:
        return name
    sentences = [each.text for each in plain_sentences(failed.step.expected)[:_READ_SENTENCES]]
    wanted = _stems(failed.read(point))
    closest = max(sentences, key=lambda s: len(wanted & _stems(failed.read(s))), default=point)
    topic = _subject(failed.read(closest), failed.read(failed.step.question), failed.read(quote))
    return topic[:1].upper() + topic[1:] if len(topic) <= _LONGEST else ""


def _subject(sentence: ParsedText, question: ParsedText, quote: ParsedText) -> str:
    """Return the words before the verb, if the question or the answer is about them too."""
    taken: list[Word] = []
    for word in dropwhile(lambda each: each.role in _BEFORE_A_SUBJECT, sentence.words):
        if word.role == "verb" or (taken and word.means("paying") and not word.is_free):
            break
        if word.value or word.role not in _IN_A_SUBJECT:
            return ""
        taken.append(word)
    else:
        return ""
    stems = {word.stem or word.text for word in taken if not word.role}
    # One word alone, such as "anyone", names the subject only if the customer used it.
    known = _stems(question) | (_stems(quote) if len(stems) > 1 else set())
    if not stems or taken[0].role or taken[-1].role or 2 * len(stems & known) <= len(stems):
        return ""
    if not sentence.text[taken[-1].span[1] :].startswith(" "):
        return ""  # Without spaces, as in Chinese, the phrase may end inside a word.
    return sentence.quote((taken[0].span[0], taken[-1].span[1]))


def _stems(text: ParsedText) -> set[str]:
    return {word.stem or word.text for word in text.content}
