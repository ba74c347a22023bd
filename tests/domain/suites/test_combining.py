import random

import pytest

from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Case, Suite
from agenttester.domain.suites.combining import combined
from agenttester.domain.suites.expansion import expand


@pytest.mark.parametrize(
    ("question", "items"),
    [
        ("How much is the {}?", ["red mug", "blue cap", "small green tea pot"]),
        ("请问{}多少钱？", ["洗衣机", "冰箱", "空调"]),
    ],
)
def test_a_value_that_recurs_is_one_column(question, items):
    cases = [
        Case.asking(question.format(item), [f"{item}: {price} EUR"])
        for item, price in zip(items, ("7,50", "9,50", "12"), strict=True)
    ]
    (step,) = combined(cases, ["item", "price"]).steps
    assert step.text == question.format("{{item}}")
    assert step.key_points == ("{{item}}: {{price}} EUR",)


def test_the_rows_ask_and_check_exactly_what_the_cases_did():
    chance = random.Random(19)
    words = ["a", "mug", " ", " ", "7.5", "?", "价", "格", "\n"]
    for _ in range(300):
        texts = [["".join(chance.choices(words, k=7)) for _ in "qk"] for _ in range(3)]
        cases = [Case.asking(question, [point]) for question, point in texts]
        rows = expand(combined(cases), Suite(id="s", name="S"))
        assert [[row.steps[0].text, *row.steps[0].key_points] for row in rows] == texts


@pytest.mark.parametrize("points", [[], ["7 | seven"], ["{{price}}"]])
def test_cases_that_a_row_could_not_stand_for_are_refused(points):
    with pytest.raises(RefusedError, match="cap"):
        combined([Case.asking("mug", ["9"]), Case.asking("cap", points)])
