"""Numbers the clauses of a text, and marks the words that are negated or in doubt."""

import re
from dataclasses import dataclass, field

from agenttester.grading.words.lexicon import Lexicon
from agenttester.grading.words.spelling import language_of
from agenttester.grading.words.word import Word

_NEGATING = frozenset({"not", "no", "denial"})
_DIVIDING = frozenset({"mark", "break", "and", "condition"})
_FIRM_REACH = 4  # Words with content after a negation.
_LIST_ITEM = re.compile(r"\n(?: {0,8}[-•+] +| {2,12})$")


@dataclass(slots=True)
class _Clause:
    divider: Word | None  # What stands before it in its sentence.
    words: list[Word] = field(default_factory=list)

    @property
    def is_bare(self) -> bool:
        """No more than an item of a list."""
        roles = [word.role for word in self.words]
        return roles.count("") <= 2 + ("or" in roles) and not {"verb", "pronoun", *_NEGATING} & {
            *roles
        }

    def follows(self, *dividers: str) -> bool:
        return self.divider is not None and bool(
            {self.divider.text, self.divider.role} & {*dividers}
        )


def mark_clauses(words: list[Word], even: str, lexicon: Lexicon) -> None:
    clauses = _clauses(words)
    _mark_lacking(words, even, lexicon)
    _mark_doubt(words)
    if not any(word.role in _NEGATING for word in words):
        return
    scopes = _scopes(clauses)
    for number, scope in enumerate(scopes):
        _negate(scope.words, lexicon)
        negation = next((word for word in scope.words if word.role in _NEGATING), None)
        if negation and all(
            word.role or word.means("denying") or word.is_light for word in scope.words
        ):
            _negate_neighbours(scopes, number, negation, even)


def _clauses(words: list[Word]) -> list[_Clause]:
    clauses, sentence = [_Clause(None)], 0
    for word in words:
        if word.role in _DIVIDING:
            clauses.append(_Clause(word))
        elif word.sentence != sentence and clauses[-1].words:
            clauses.append(_Clause(None, [word]))
        else:
            clauses[-1].words.append(word)
        word.clause, sentence = len(clauses), word.sentence
    return [clause for clause in clauses if clause.words]


def _scopes(clauses: list[_Clause]) -> list[_Clause]:
    """Joins the items of a list, since one negation covers "cash, cheques and cards"."""
    listed = [False] * (len(clauses) + 1)  # Whether each continues the one before it.
    for at in range(len(clauses) - 1, 0, -1):
        clause, before = clauses[at], clauses[at - 1]
        in_list = listed[at + 1] or any(word.role == "or" for word in clause.words)
        if clause.follows("and") or (clause.follows(",") and in_list):
            listed[at] = clause.is_bare or before.is_bare
    scopes: list[_Clause] = []
    for clause, continues in zip(clauses, listed, strict=False):
        if continues:
            scopes[-1].words += clause.words
        else:
            scopes.append(_Clause(clause.divider, list(clause.words)))
    return scopes


def _negate(words: list[Word], lexicon: Lexicon) -> None:
    negations = [at for at, word in enumerate(words) if word.role in _NEGATING]
    for at in negations[:4]:
        negation, after = words[at], [word for word in words[at + 1 :] if not word.role]
        if negation.role == "no":
            for word in _noun_phrase(words[at + 1 :], lexicon):
                # "Not without a receipt" asks for one.
                twice = word.negation is not None and negation.text in lexicon.without
                word.negation, word.firmly = (None if twice else negation.span), True
            if negation.text in lexicon.without or not (after and after[0].means("denying")):
                continue
            after = []  # "Delivery has no charge" is about delivery too.
        for distance, word in enumerate(after):
            word.negation, word.firmly = negation.span, distance < _FIRM_REACH
        denies = negation.role == "denial" or not after or after[0].means("denying")
        for word in words[:at]:
            if not word.role and not word.negation and not word.value:
                word.negation, word.firmly = negation.span, denies and negation.role != "no"


def _noun_phrase(words: list[Word], lexicon: Lexicon) -> list[Word]:
    phrase: list[Word] = []
    for word in words:
        if phrase and word.role not in ("", "or"):
            break
        if not word.role:
            phrase.append(word)
    return phrase[:1] if phrase and language_of(phrase[0].text, lexicon.latin) == "zh" else phrase


def _negate_neighbours(scopes: list[_Clause], at: int, negation: Word, even: str) -> None:
    """For "Free delivery: not available", and for a list under "We do not offer:"."""
    scope, negated = scopes[at], []
    if at + 1 < len(scopes) and scopes[at + 1].follows(":"):
        sentence = negation.sentence
        for number in range(at + 1, min(at + 30, len(scopes))):
            first = scopes[number].words[0]
            lead = even[max(first.span[0] - 14, 0) : first.span[0]]
            if first.sentence != sentence and not _LIST_ITEM.search(lead):
                break
            negated += scopes[number].words
            sentence = first.sentence
    elif at and scope.follows(":", "|", "?", "—", "-", "–", "("):
        negated = scopes[at - 1].words
    for word in negated:
        word.negation, word.firmly = negation.span, True


def _mark_lacking(words: list[Word], even: str, lexicon: Lexicon) -> None:
    """Sugar-free and zuckerfrei."""
    for at, word in enumerate(words):
        if at and word.stem in lexicon.lacking:
            before = words[at - 1]
            if before.span == word.span or even[before.span[1] : word.span[0]] == "-":
                before.negation, before.firmly, word.role = word.span, True, "stop"


def _mark_doubt(words: list[Word]) -> None:
    doubt = None
    for word in words:
        if word.role == "doubt":
            doubt = word
        elif doubt and (
            word.sentence != doubt.sentence or word.role == "break" or word.text in ";，"
        ):
            doubt = None
        elif doubt:
            word.doubt = doubt.span
