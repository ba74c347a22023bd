from hypothesis import given
from hypothesis import strategies as st

from agenttester.domain.suites.case import Case, Check, Step
from agenttester.reports.labels.versions import FieldPair, changed_words, differences

texts = st.lists(st.sampled_from(["a", "b", "7.5", "天", "?", "\n"]), max_size=12).map(" ".join)


def unmarked(text, spans):
    for start, end in reversed(spans):
        text = text[:start] + text[end:]
    return text.split()


@given(texts, texts)
def test_what_is_not_marked_is_the_same_on_both_sides(old, new):
    was, now = changed_words(old, new)
    assert unmarked(old, was) == unmarked(new, now)


def test_only_the_changed_words_are_marked_also_in_chinese():
    assert changed_words("七天内退货, 4.50 EUR", "十天内退货, 4.90 EUR")[1] == [(0, 1), (7, 11)]


def test_an_inserted_step_shifts_no_other_and_no_setting_of_a_check_goes_unseen():
    def case(*first, **settings):
        return Case(steps=(*first, Step(text="b", checks=(Check("key_point", settings),))))

    assert differences(case(text="x"), case(Step(text="a"), text="x")) == [
        FieldPair("Step 1: Question", "", "a")
    ]
    (pair,) = differences(case(text="x", grader="words"), case(text="x", grader="judge"))
    assert "judge" in pair.new
