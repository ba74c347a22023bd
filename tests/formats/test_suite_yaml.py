import json
import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from agenttester.domain.case import Case, Priority, Step, key_point
from agenttester.domain.errors import RefusedError
from agenttester.domain.text import fold
from agenttester.formats.suite_yaml import case_document, parse_suite


def parse(text):
    return parse_suite(text, "shop.yaml")


def test_the_documented_example_is_read():
    page = (Path(__file__).parents[2] / "docs" / "suite-file.md").read_text(encoding="utf-8")
    suite = parse(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1])
    assert (suite.name, suite.pass_mark, suite.warnings) == ("Shop", 100, ())
    assert [item.line for item in suite.cases] == [5, 10]
    assert [item.case for item in suite.cases] == [
        Case(
            priority=Priority.P0,
            tags=("pricing",),
            steps=(
                Step(
                    text="What do 200 mugs cost?",
                    checks=(key_point("1,500 EUR"), key_point("14 days | two weeks")),
                    expected="1,500 EUR, ready in 14 days.",
                ),
            ),
        ),
        Case(
            id="returns",
            name="Returns",
            draft=True,
            steps=(Step(text="Can I send a mug back?", checks=(key_point("30 days"),)),),
        ),
    ]


def test_scalars_stay_as_typed():
    (item,) = parse(
        "- {ask: no, id: 12, key_points: [007, 1.50, 9:30, null], tags: 2024-01-02, priority: p2}"
    ).cases
    case = item.case
    assert (case.title, case.id, case.tags, case.priority) == ("no", "12", ("2024-01-02",), "P2")
    assert case.steps[0].key_points == ("007", "1.50", "9:30", "null")


def test_an_alias_repeats_a_list():
    suite = parse("- {ask: a, key_points: &both [x, y]}\n- {ask: b, key_points: *both}")
    assert suite.cases[1].case == Case.asking("b", ["x", "y"])


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("suite: a\ncasse: []", 2, 'Did you mean "cases"'),
        ("- ask: a\n  Keypoints: [b]", 2, 'Did you mean "key_points"'),
        ("- ask: a\n  zzz: b", 2, "Use one of these: ask, key_points"),
        ("- steps:\n  - say: a\n    checks:\n    - keypoint: b", 4, 'mean "key_point"'),
        ("- steps:\n  - say: a\n    checks:\n    - key_point: {txt: b}", 4, 'mean "text"'),
        ("- steps:\n  - say: a\n    checks:\n    - {}", 4, "one check to an item"),
        ("- steps:\n  - say: a\n  - say: b", 3, "only one step"),
        ("- steps:\n  - expected: a", 2, "no message"),
        ("- steps: []", 1, "no step"),
        ("- steps: [{say: a}]\n  key_points: [b]", 2, 'cannot have "key_points"'),
        ("- ask: a\n  ask: b", 2, "given twice"),
        ("- {ask: a, id: x}\n- {ask: b, id: x}", 2, 'line 1 already has the id "x"'),
        ("- ask: a\n- ask: ' '", 2, "question is empty"),
        ("- name: a", 1, "no question"),
        ("cases:\n- Price?", 2, "key: value"),
        ("- ask: {{price}}", 1, "put it in quotes"),
        ("- ask: !urgent help", 1, "put in quotes"),
        ("- ask: a\n  key_points: ['|']", 2, "key point is empty"),
        ("- ask: a\n  key_points: [1,500 EUR]", 2, 'split "1,500 EUR"'),
        ("- ask: a\n  priority: high", 2, "P0, P1 or P2"),
        ("- ask: a\n  draft: maybe", 2, "true or false"),
        *[(f"pass_mark: {mark}", 1, "from 1 to 100") for mark in (0, 101, 0.8, "")],
        ("helpers: []\nformat: 2", 2, "newer AgentTester"),
        ("format: one", 1, '"format: 1"'),
        ("- ask: a\n- ask: Note: b", 2, "not valid YAML"),
        ("- ask: a\n- ask: 'b\n- ask: c\n", 2, "not valid YAML"),
        ("- ask: a\n\tid: b", 2, "not tabs"),
        ("- ask: a\n---\n- ask: b", 2, "single document"),
        ("- ask: *b", 1, "undefined alias"),
        ("- ask: ж\n- ask: \x07", 2, "U+0007"),
        ("cases: &a [*a]", 1, "Aliases"),
        pytest.param("[" * 200_000, 1, "nest", id="deep brackets"),
        ("[" * 33 + "]" * 33, 1, "more than 32 levels"),
        pytest.param("- " * 200_000, 1, "nested", id="deep dashes"),
        pytest.param("- ask: " + "a" * 100_001, 1, "longer than", id="long question"),
        pytest.param("- a\n" * 50_001, 50_001, "more than 50000 cases", id="many cases"),
        pytest.param(
            "- &a0 x\n" + "".join(f"- &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(20)),
            7,
            "Aliases",
            id="alias bomb",
        ),
    ],
)
def test_a_mistake_is_reported_with_file_and_line(text, line, message):
    with pytest.raises(RefusedError, match=rf"^shop\.yaml, line {line}: .*{re.escape(message)}"):
        parse(text)


def test_text_that_yaml_may_read_against_its_meaning_gets_a_warning():
    cut, joined = parse(
        "- ask: Где заказ #12?\n  key_points: [单价，14天]\n- ask: 'a #1'  # fine\n  tags: [1, 2]"
    ).warnings
    assert re.match(r'shop.yaml, line 1: .*"Где заказ"', cut)
    assert re.match(r"shop.yaml, line 2: .*one item", joined)


WORDS = st.text(st.characters(codec="utf-8", exclude_characters="|｜"), max_size=12).filter(fold)
CASES = st.builds(
    Case,
    id=st.text("a1-", max_size=4),
    name=st.just("") | WORDS,
    priority=st.sampled_from(Priority),
    tags=st.lists(WORDS, max_size=2).map(tuple),
    draft=st.booleans(),
    steps=st.tuples(
        st.builds(
            Step,
            text=WORDS,
            expected=st.just("") | WORDS,
            checks=st.lists(WORDS.map(key_point), max_size=2).map(tuple),
        )
    ),
).filter(lambda case: case.name != case.steps[0].text)


@settings(derandomize=True, deadline=None)
@given(CASES)
def test_the_long_form_reads_back_as_the_same_case(case):
    assert parse(yaml.safe_dump([case_document(case)])).cases[0].case == case


def test_the_long_form_as_json():
    case = Case.asking("运费？", ["1,500 EUR"])
    document = case_document(case)
    assert document == {
        "id": "",
        "name": "运费？",
        "priority": "P1",
        "tags": [],
        "draft": False,
        "steps": [{"say": "运费？", "checks": [{"key_point": "1,500 EUR"}]}],
    }
    assert parse(json.dumps([document], ensure_ascii=False)).cases[0].case == case
