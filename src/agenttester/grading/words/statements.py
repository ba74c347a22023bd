"""Looks for the words of a key point in each sentence of the answer."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property

from agenttester.domain.result import CheckVerdict
from agenttester.grading.finding import Finding
from agenttester.grading.words import findings
from agenttester.grading.words.likeness import Matches, matches, rivals
from agenttester.grading.words.reading import Reading, read
from agenttester.grading.words.word import Word

PASSES_FROM = 0.76  # The share of the words, so that up to four must all be there.
UNSURE_FROM = 0.6
ELSEWHERE = 0.5  # What a word in another sentence counts.
_SENTENCES_READ = 20  # Those with the most words of the key point.


def find_statement(point: Reading, answer: Reading, question: str) -> Finding:
    needed = _needed(point)
    found = {word: matches(word, answer, alone=len(needed) == 1) for word in point.content}
    by_sentence: dict[int, dict[Word, Matches]] = defaultdict(lambda: defaultdict(dict))
    for wanted, its_matches in found.items():
        for word, likeness in its_matches.items():
            by_sentence[word.sentence][wanted][word] = likeness
    places = [
        _Place(point, answer, question, needed, found, _closest(candidates))
        for candidates in sorted(by_sentence.values(), key=len, reverse=True)[:_SENTENCES_READ]
        if any(wanted in candidates for wanted in needed)
    ]
    if not places:
        return _without_trace(point, needed, answer)
    judged = [(place.judge(), place) for place in places]
    best, _place = max(judged, key=lambda pair: (*findings.rank(pair[0])[:2], pair[1].share))
    if best.verdict is CheckVerdict.PASSED:
        for finding, place in judged:
            if finding.contradicted and place.says_nothing_else:
                return findings.both_ways(best, finding)
    return best


def _needed(point: Reading) -> list[Word]:
    """The words that cannot be left out."""
    kinds = {word.value.kind for word in point.content if word.value}
    families = {family for word in point.content for family in word.families}
    pays = "money" in kinds or "payment" in families
    needed = [
        word
        for word in point.content
        if not word.is_light
        and not (kinds and (word.means("measured") or "bound" in word.families))
        and not (pays and word.means("paying") and not word.sense.inverted)
    ]
    return needed or point.content


def _closest(candidates: dict[Word, Matches]) -> dict[Word, Word]:
    """For each word of the key point, its match in the clause that has most of the others."""
    company = Counter(c for found in candidates.values() for c in {w.clause for w in found})
    return {
        wanted: max(
            found,
            key=lambda w: (company[w.clause], found[w], bool(w.negation) == bool(wanted.negation)),
        )
        for wanted, found in candidates.items()
    }


def _without_trace(point: Reading, needed: list[Word], answer: Reading) -> Finding:
    if len(needed) == 1 or all(word.value for word in needed):
        for word in answer.content:
            if needed[0].value and rivals(needed[0], word):
                return findings.other_value(
                    [], word, answer, point.quote(needed[0].span), settled=True
                )
    return findings.no_trace()


@dataclass
class _Place:
    """One sentence of the answer, held against the key point."""

    point: Reading
    answer: Reading
    question: str
    needed: list[Word]
    anywhere: dict[Word, Matches]
    here: dict[Word, Word]

    @cached_property
    def words(self) -> list[Word]:
        return list(self.here.values())

    @cached_property
    def others(self) -> list[Word]:
        """The words of the sentence that are not in the key point."""
        taken = {word for found in self.anywhere.values() for word in found}
        return [w for w in self.answer.sentences[self.words[0].sentence] if w not in taken]

    @property
    def says_nothing_else(self) -> bool:
        return self.share == 1 and all(word.is_light for word in self.others)

    @cached_property
    def share(self) -> float:
        return sum(map(self._credit, self.needed)) / len(self.needed)

    def judge(self) -> Finding:
        missing = [word for word in self.needed if self._credit(word) < 1]
        if conflict := self._conflict():
            wanted, rival = conflict
            settled = wanted.value is not None and not self.anywhere[wanted]
            expected = self.point.quote(wanted.span)
            return findings.other_value(self.words, rival, self.answer, expected, settled=settled)
        if self.share < PASSES_FROM or any(map(self._is_vital, missing)):
            named = ", ".join(dict.fromkeys(self.point.quote(word.span) for word in missing[:3]))
            return findings.partly_met(self.words, named, nearly=self.share >= UNSURE_FROM)
        if opposite := self._opposite():
            return opposite
        if any(word.doubt and not wanted.doubt for wanted, word in self.here.items()):
            return findings.in_doubt(self.words)
        return findings.met(self.words, by_value=all(word.value for word in self.point.content))

    def _is_vital(self, wanted: Word) -> bool:
        return bool(wanted.value or wanted.sense.inverted) and not self.anywhere[wanted]

    def _credit(self, wanted: Word) -> float:
        if wanted in self.here or self._goes_without_saying(wanted):
            return 1
        if not self.anywhere[wanted]:
            return 0
        # A name is given once, and then becomes "she" or "it".
        return 1 if wanted.is_name and wanted.span[0] and len(self.needed) > 3 else ELSEWHERE

    def _goes_without_saying(self, wanted: Word) -> bool:
        if wanted.is_name and self._name_is_shortened(wanted):
            return True
        # "Two weeks" is enough, where the question says what takes that long.
        return (
            not wanted.value
            and not wanted.sense.inverted
            and not self.anywhere[wanted]
            and any(word.value for word in self.here)
            and all(word.is_light or word.value for word in self.others)
            and bool(matches(wanted, read(self.question, self.answer.lexicon), alone=False))
        )

    def _name_is_shortened(self, wanted: Word) -> bool:
        """A middle name or a title may be left out."""
        content = self.point.content
        at = content.index(wanted)
        before, after = content[max(at - 2, 0) : at], content[at + 1 : at + 3]
        around = [word for word in before + after if word.is_name and word in self.here]
        return len(around) >= 2 and around[-1] in after

    def _conflict(self) -> tuple[Word, Word] | None:
        """A word of the key point, and another value that the answer gives in its place."""
        clauses: dict[int, set[Word]] = defaultdict(set)
        for wanted in self.needed:
            for word in self.anywhere[wanted]:
                clauses[word.clause].add(wanted)
        for wanted in self.point.content:
            if not (wanted.value or wanted.families):
                continue
            own = clauses[self.here[wanted].clause] if wanted in self.here else None
            for word in self.others:
                if not rivals(wanted, word) or word.negation:
                    continue
                if own is None:
                    if (
                        clauses[word.clause]
                        and self.share * len(self.needed) >= (len(self.needed) - 1) / 2
                    ):
                        return wanted, word
                elif self._is_closer(
                    clauses[word.clause] - own, own - clauses[word.clause] - {wanted}
                ):
                    return wanted, word
        return None

    @staticmethod
    def _is_closer(theirs: set[Word], ours: set[Word]) -> bool:
        """Between two clauses with as many words, the key point's first word decides."""
        if not theirs or len(theirs) != len(ours):
            return len(theirs) > len(ours)
        return min(word.span for word in theirs) < min(word.span for word in ours)

    def _opposite(self) -> Finding | None:
        turned = sum(a.sense.inverted != b.sense.inverted for a, b in self.here.items()) % 2 == 1
        denied = [wanted for wanted in self.point.content if wanted.negation]
        if denied:
            # The negation may reach other words than in the key point, but must reach one.
            negated = [self.here[w] for w in denied if w in self.here and self.here[w].negation]
        else:
            negated = [
                word
                for wanted, word in self.here.items()
                if word.negation and wanted in self.needed
            ]
        if bool(negated) == (bool(denied) != turned):
            return None
        firmly = not negated or any(word.firmly for word in negated)
        return findings.opposite(self.words, firmly=firmly)
