"""What the real conversations show: who asks what, what went wrong, and what no case covers."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from agenttester.analysis.chat_logs.clustering import SimilarityIndex, cluster_leaders
from agenttester.analysis.chat_logs.failure_signals import (
    DISPUTED,
    UNANSWERED,
    FailureSignal,
    Sign,
    failure_signals_of,
)
from agenttester.analysis.chat_logs.questions import (
    Terms,
    TypoCorrector,
    gist,
    is_question,
    terms_of,
)
from agenttester.app.chat_logs.cases import without_stand_ins
from agenttester.app.chat_logs.conversations import newest_first
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.chat_log import LoggedConversation, PersonalDetail, Round, Speaker
from agenttester.domain.suites.case import Case, Origin
from agenttester.domain.suites.expansion import expand_all
from agenttester.i18n import N_
from agenttester.store.chat_logs import conversation_documents
from agenttester.store.codec import decode


class SurveyFilter(StrEnum):
    FREQUENT = "frequent"
    UNANSWERED = "unanswered"
    OBJECTED = "objected"
    UNCOVERED = "uncovered"


VIEW_TITLES = {
    SurveyFilter.FREQUENT: N_("Most asked"),
    SurveyFilter.UNANSWERED: N_("Not answered"),
    SurveyFilter.OBJECTED: N_("Customer objected"),
    SurveyFilter.UNCOVERED: N_("No case yet"),
}
SIGN_WORDS = {
    Sign.NO_REPLY: N_("No reply"),
    Sign.GAVE_UP: N_("Could not answer"),
    Sign.OBJECTED: N_("Customer objected"),
    Sign.DISLIKED: N_("Thumb down"),
}


@dataclass(frozen=True, slots=True, eq=False)
class Asking:
    """One time that a question was asked."""

    conversation: LoggedConversation
    round: Round
    troubles: tuple[FailureSignal, ...]
    is_question: bool  # Other messages matter only where their reply went wrong.

    def shows(self, signs: frozenset[Sign]) -> bool:
        return any(trouble.sign in signs for trouble in self.troubles)


@dataclass(frozen=True, slots=True)
class Cover:
    suite_id: str
    case: Case


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class QuestionGroup:
    """A question and its near-duplicates."""

    terms: Terms
    wordings: tuple[tuple[str, int], ...]  # With their counts, the commonest first.
    askings: tuple[Asking, ...]  # Newest first.
    unanswered: tuple[Asking, ...]
    objected: tuple[Asking, ...]
    cover: Cover | None = None

    @property
    def question(self) -> str:
        return self.wordings[0][0]

    @property
    def is_covered(self) -> bool:
        """Whether a case asks this question. A draft does not count, since it is never run."""
        return self.cover is not None and not self.cover.case.draft

    def askings_in(self, view: SurveyFilter) -> tuple[Asking, ...]:
        if view is SurveyFilter.UNANSWERED:
            return self.unanswered
        if view is SurveyFilter.OBJECTED:
            return self.objected
        counted = any(asking.is_question for asking in self.askings)
        return (
            self.askings
            if counted and not (view is SurveyFilter.UNCOVERED and self.is_covered)
            else ()
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class Survey:
    conversations: Sequence[LoggedConversation]  # Newest first, with test traffic.
    views: dict[SurveyFilter, list[QuestionGroup]]  # The most frequent first.


class Surveyor:
    """Builds surveys, reusing its work while the chat logs are unchanged. It is not thread-safe."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._read: dict[str, tuple[LoggedConversation, list[Asking]]] = {}  # By document.
        self._conversations: list[LoggedConversation] = []
        self._groups: list[QuestionGroup] = []
        self._leaders: dict[Terms, Terms] = {}
        self._spelling = TypoCorrector(())

    def survey(self) -> Survey:
        with self._workspace.database.reading() as connection:
            documents = conversation_documents(connection).values()
        if set(documents) != self._read.keys():
            self._regroup(documents)
        covers = self._covers() if self._groups else {}
        groups = [
            replace(group, cover=covers[group.terms]) if group.terms in covers else group
            for group in self._groups
        ]
        views = {view: _ranked(groups, view) for view in SurveyFilter}
        return Survey(conversations=self._conversations, views=views)

    def _regroup(self, documents: Iterable[str]) -> None:
        read = {document: self._read.get(document) or _analysed(document) for document in documents}
        found = {conversation.id: askings for conversation, askings in read.values()}
        self._conversations = newest_first(conversation for conversation, __ in read.values())
        real = [conversation for conversation in self._conversations if not conversation.is_test]
        # A list of what customers typed says nothing about the replies.
        with_replies = {
            c.source for c in real if any(m.role != Speaker.CUSTOMER for m in c.messages)
        }
        askings = [
            asking if conversation.source in with_replies else replace(asking, troubles=())
            for conversation in real
            for asking in found[conversation.id]
        ]
        self._spelling = TypoCorrector(gist(asking.round.question) for asking in askings)
        terms = [self._terms(asking.round.question) for asking in askings]
        self._leaders = cluster_leaders(Counter(terms))
        by_leader = defaultdict(list)
        for asking, its_terms in zip(askings, terms, strict=True):
            by_leader[self._leaders[its_terms]].append(asking)
        self._groups = [_question_group(leader, members) for leader, members in by_leader.items()]
        self._read = read

    def _terms(self, said: str) -> Terms:
        return terms_of(self._spelling.corrected(gist(said))) or frozenset([said.casefold()])

    def _covers(self) -> dict[Terms, Cover]:
        with self._workspace.reading() as library:
            # Without the checks for all, which would make every step look tested.
            suites = [replace(suite, checks=()) for suite in library.suites()]
            cases = [
                Cover(suite.id, replace(row, id=row.id_in_suite))
                for suite in suites
                for row in expand_all(library.cases(suite.id), suite)
            ]
        similar = SimilarityIndex(self._leaders)
        for group in self._groups:
            similar.add(group.terms)
        covers: dict[Terms, Cover] = {}
        for cover in sorted(cases, key=lambda cover: cover.case.draft):
            for terms in map(self._terms, _tested_messages(cover.case)):
                if leader := self._leaders.get(terms) or similar.nearest(terms):
                    covers.setdefault(leader, cover)
        return covers


def askings_of(conversation: LoggedConversation) -> Iterator[Asking]:
    rounds = list(conversation.rounds())
    for before, current, after in zip([None, *rounds], rounds, [*rounds[1:], None], strict=False):
        asks, troubles = is_question(current, before), failure_signals_of(current, after)
        if not asks and not current.replies:
            troubles = ()  # "Thanks, bye" needs no reply.
        yield Asking(conversation, current, troubles, asks)


def _analysed(document: str) -> tuple[LoggedConversation, list[Asking]]:
    conversation = decode(LoggedConversation, document)
    return conversation, [a for a in askings_of(conversation) if a.is_question or a.troubles]


def _tested_messages(case: Case) -> list[str]:
    """Return the messages that a case tests: those of its last step and of steps with checks."""
    steps = [step for step in case.steps if step.graded_checks or step is case.steps[-1]]
    texts = [step.text for step in steps]
    return [*texts, *map(without_stand_ins, texts)] if case.origin is Origin.CONVERSATION else texts


def _question_group(terms: Terms, askings: list[Asking]) -> QuestionGroup:
    counts = Counter(asking.round.question for asking in askings)
    return QuestionGroup(
        terms=terms,
        wordings=tuple(
            sorted(counts.items(), key=lambda entry: (-entry[1], _awkwardness(entry[0])))
        ),
        askings=tuple(askings),
        unanswered=tuple(asking for asking in askings if asking.shows(UNANSWERED)),
        objected=tuple(asking for asking in askings if asking.shows(DISPUTED)),
    )


def _awkwardness(wording: str) -> tuple[bool, bool, int]:
    has_gaps = any(detail.mark in wording for detail in PersonalDetail)
    return has_gaps, not wording.endswith(("?", "？")), len(wording)


def _ranked(groups: list[QuestionGroup], view: SurveyFilter) -> list[QuestionGroup]:
    counts = {group: count for group in groups if (count := len(group.askings_in(view)))}
    return sorted(counts, key=lambda group: (-counts[group], -len(group.askings)))
