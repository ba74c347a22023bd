"""The three-way merge, and how a case without an id is recognised."""

import random
import re
from dataclasses import replace
from itertools import count

import pytest

from agenttester.domain.suites.case import Case, Priority, SharedSteps, Step, StepKind, key_point
from agenttester.domain.suites.identity import identified
from agenttester.domain.suites.link import NOTHING, Choice, Subject, SuiteState
from agenttester.domain.suites.merge import case_order, differ, items_of, merge, settled, state_of
from agenttester.domain.suites.merge_values import joined
from agenttester.domain.variables import Variable


def case(id_, *texts, points=(), **fields):
    steps = tuple(Step(text=text, checks=tuple(map(key_point, points))) for text in texts or [id_])
    return Case(id=id_, steps=steps, **fields)


def suite(*cases, **fields):
    return items_of(SuiteState(suite=replace(NOTHING.suite, **fields), cases=cases))


def edited(items, chance, marks):
    """Make a few random edits, each of which leaves a mark that no other has."""
    state = state_of(items)
    cases, head = list(state.cases), state.suite
    for __ in range(chance.randrange(4)):
        mark, kind = f"<{next(marks)}>", chance.randrange(10)
        if kind == 0 or not cases:
            cases.insert(chance.randint(0, len(cases)), case(mark))
            continue
        place = chance.randrange(len(cases))
        old = cases[place]
        first, *rest = old.steps
        if kind == 1:
            del cases[place]
        elif kind == 2:
            cases.insert(chance.randrange(len(cases)), cases.pop(place))
        elif kind == 3:
            name = chance.choice("ab")
            others = [each for each in head.variables if each.name != name]
            head = replace(head, variables=(*others, Variable(name, mark)))
        else:
            cases[place] = [
                replace(old, name=mark),
                replace(old, tags=(*old.tags[chance.randrange(2) :], mark)),
                replace(old, steps=(replace(first, text=mark), *rest)),
                replace(old, steps=(*old.steps, Step(text=mark))[:: chance.choice((1, -1))]),
                replace(
                    old, steps=(replace(first, checks=(*first.checks, key_point(mark))), *rest)
                ),
                replace(old, steps=(replace(first, checks=(key_point(mark),)), *rest)),
            ][kind - 4]
    return items_of(SuiteState(suite=head, cases=tuple(cases)))


def marks_in(items):
    return set(re.findall(r"<\d+>", repr(list(items.values()))))


def test_random_edits_lose_nothing_and_both_sides_converge():
    conflicts_seen = 0
    for seed in range(200):
        chance, marks = random.Random(seed), count()
        base = edited(suite(case("a"), case("b"), case("c")), chance, marks)
        mine, theirs = edited(base, chance, marks), edited(base, chance, marks)
        merged = merge(base, mine, theirs)
        assert marks_in(mine) - marks_in(base) <= marks_in(merged.here), seed
        assert marks_in(theirs) - marks_in(base) <= marks_in(merged.file), seed
        assert marks_in(mine) & marks_in(theirs) <= marks_in(merged.here), seed
        removed = marks_in(base) - (marks_in(mine) & marks_in(theirs))
        assert merged.conflicts or not removed & marks_in(merged.here), seed
        # Nothing moves by itself afterwards, even if the file's write was lost or never noted.
        for noted, file in ((merged.file, merged.file), (theirs, theirs), (theirs, merged.file)):
            again = merge(merged.agreed(base, noted), merged.here, file)
            assert not differ(again.here, merged.here), seed
            assert not differ(again.file, merged.file), seed
            assert len(again.conflicts) == len(merged.conflicts), seed
        choices = [
            (each, chance.choice(list(Choice)[: 3 if each.subject is Subject.CASE else 2]))
            for each in again.conflicts
        ]
        base, mine = settled(merged.agreed(base, theirs), merged.here, merged.file, choices)
        end = merge(base, mine, merged.file)
        assert not end.conflicts, seed
        assert not differ(end.here, end.file), seed
        if all(choice is Choice.BOTH for __, choice in choices):
            assert marks_in(merged.here) ^ marks_in(merged.file) <= marks_in(end.here) | removed
        conflicts_seen += len(choices)
    assert conflicts_seen > 15


@pytest.mark.parametrize(
    ("mine", "theirs", "merged"),
    [
        (
            case("a", "Q", points="xy", priority=Priority.P0),
            case("a", "Q?", points="xy"),
            case("a", "Q?", points="xy", priority=Priority.P0),
        ),
        (case("a", "Q", points="Xy"), case("a", "Q", points="xY"), case("a", "Q", points="XY")),
        (case("a", "Q", points="y"), case("a", "Q", points="xyz"), case("a", "Q", points="yz")),
        (case("a", "Q", points="Xy"), case("a", "Q", points="Zy"), None),
        (case("a", "Q", points="Xy"), case("a", "Q", points="y"), None),
        (case("a", "Q", "R", points="xy"), case("a", "Q", "S", points="xy"), None),
    ],
)
def test_edits_of_one_case_merge_only_where_that_is_unambiguous(mine, theirs, merged):
    value, contradicted = joined(case("a", "Q", points="xy"), mine, theirs)
    assert (None if contradicted else value) == merged


def test_new_cases_keep_their_neighbours_when_the_other_side_reorders():
    a, b, c, x, y = map(case, "abcxy")
    merged = merge(suite(a, b, c), suite(a, x, b, c), suite(c, a, b, y))
    assert case_order(merged.here) == tuple("caxby")


def test_shared_steps_stay_if_one_side_deletes_them_while_the_other_takes_them_up():
    shared = {"shared_steps": (SharedSteps("Log in", (Step(text="login"),)),)}
    user = Case(id="b", steps=(Step(kind=StepKind.USE, text="log in"),))
    merged = merge(suite(case("a"), **shared), suite(case("a"), user, **shared), suite(case("a")))
    assert merged.here == merged.file == suite(case("a"), user, **shared)


@pytest.mark.parametrize(
    ("in_file", "ids"),
    [
        (["How long does the delivery take?", "Can I pay by card?", "运费是多少？"], "abc"),
        (["请问运费是多少？", "May I pay by card?", "How long does delivery take?"], "cba"),
        (["How long does delivery take?", "Do you sell caps?", "运费是多少？"], "a?c"),
        (["Can I pay by card?", "Can I pay by card?"], "b?"),
    ],
)
def test_a_case_without_an_id_is_recognised_when_it_is_reworded(in_file, ids):
    texts = ("How long does delivery take?", "Can I pay by card?", "运费是多少？")
    known = [case(*each) for each in zip("abc", texts, strict=True)]
    cases, __ = identified([case("", text) for text in in_file], known, known)
    assert "".join(each.id if len(each.id) == 1 else "?" for each in cases) == ids
