"""The rules by which a suite's case becomes the cases of a run."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from agenttester.domain.suites.case import Case, SharedSteps, Step, StepKind, Suite
from agenttester.domain.suites.expansion import case_id_of, expand
from agenttester.domain.suites.reuse import carried_over, check_suite
from agenttester.domain.variables import Variable

SUITE = Suite(id="s", name="Shop")
VALUES = st.sampled_from(["", "a", "b", "{{user}}", "{{item}}", "a|b"])


def use(name):
    return Step(kind=StepKind.USE, text=name)


def test_a_case_that_uses_nothing_stays_as_it_is():
    case = Case.asking("Hello {{there}}", ["hi"])
    assert expand(case, replace(SUITE, variables=(Variable("user", "a"),))) == [case]


def test_a_row_goes_before_the_run_the_agent_and_the_suite():
    def level(names, value):
        return tuple(Variable(name, value) for name in names)

    case = Case(steps=(Step(text="{{a}} {{b}} {{c}} {{d}} {{e}}"),), data=({"a": "row"},))
    suite = replace(SUITE, variables=level("abcde", "suite"))
    secrets = (Variable("a", secret=True), Variable("e", secret=True))
    (asked,) = expand(case, suite, (*level("abc", "agent"), *level("ab", "run"), *secrets))
    assert asked.messages == ("row run agent suite {{e}}",)


@settings(max_examples=40, derandomize=True)
@given(st.lists(st.tuples(VALUES, VALUES), min_size=1, max_size=5, unique=True), VALUES, VALUES)
def test_rows_have_ids_and_titles_of_their_own_whatever_else_changes(pairs, shop, price):
    login = SharedSteps("Log in", (Step(text="{{user}} at {{shop}}"),))
    suite = replace(SUITE, shared_steps=(login,))
    rows = tuple({"user": user, "item": item, "price": "1"} for user, item in pairs)
    steps = (use("log in"), Step(text="{{item}}?", expected="{{price}}"))
    first = expand(case := Case(id="c", name="Price", steps=steps, data=rows), suite)
    assert len({row.id for row in first}) == len({row.title for row in first}) == len(rows)
    assert {case_id_of(row.id) for row in first} == {"c"}
    changed = replace(case, data=tuple(row | {"price": price} for row in reversed(rows)))
    second = expand(changed, suite, [Variable("shop", shop), Variable("item", "x")])
    assert [row.id for row in reversed(second)] == [row.id for row in first]


def test_cases_take_what_they_need_to_another_suite():
    inner = SharedSteps("Greet", (Step(text="Hi, I am {{user}}"),))
    outer = SharedSteps("Log in", (use("Greet"), Step(text="{{pin}}")))
    variables = (Variable("user", "a"), Variable("pin", secret=True), Variable("unused", "b"))
    source = replace(SUITE, shared_steps=(outer, inner), variables=variables)
    target = replace(SUITE, shared_steps=(SharedSteps("greet", (Step(text="Hello"),)),))
    case = Case(id="c", steps=(use("Log in"), Step(text="Help")))
    (moved,), target = carried_over([case], source, target)
    check_suite(target, [moved])
    assert expand(moved, target)[0].messages == ("Hi, I am a", "{{pin}}", "Help")
    assert target.variables == variables[:2]
    assert carried_over([case], source, target) == ([moved], target)
