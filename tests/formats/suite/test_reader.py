import json
import re
from pathlib import Path

import pytest

from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import (
    Capture,
    CaptureSource,
    Case,
    Check,
    Priority,
    Step,
    StepKind,
    ToolResult,
    key_point,
)
from agenttester.formats.suite.reader import parse_suites
from agenttester.formats.suite.writer import case_document
from tests.support.suite_files import SUITE


def parse(text):
    (suite,) = parse_suites(text, "shop.yaml")
    return suite


def test_the_documented_example_is_read():
    page = (Path(__file__).parents[3] / "docs" / "suite-file.md").read_text(encoding="utf-8")
    suite = parse(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1])
    assert (suite.name, suite.pass_mark, suite.warnings) == ("Shop", 100, ())
    assert [item.line for item in suite.cases] == [10, 15]
    mugs, returns = (item.case for item in suite.cases)
    assert mugs == Case(
        priority=Priority.P0,
        tags=("pricing",),
        steps=(
            Step(
                text="What do 200 mugs cost?",
                checks=(key_point("1,500 EUR"), key_point("14 days | two weeks")),
                expected="1,500 EUR, ready in 14 days.",
            ),
        ),
    )
    assert (returns.id, returns.name, returns.draft) == ("returns", "Returns", True)
    assert [step.kind for step in returns.steps] == ["say", "press", "say"]


def test_a_suite_file_of_format_1_is_read():
    suite = parse(SUITE.read_text(encoding="utf-8"))
    assert (suite.name, suite.pass_mark, suite.warnings) == ("Orders", 80, ())
    assert [(helper.name, helper.kind, helper.settings) for helper in suite.helpers] == [
        (
            "Greeting",
            "generator",
            {"template": "Hello from {{city}}", "variables": {"city": ["Köln", "上海"]}},
        ),
        ("Polite", "judge", {"criterion": "Does not blame the customer"}),
        ("Short", "condition", {"expression": "len(reply) < 400"}),
    ]
    arguments = {"order": "{{order}}", "items": 2}
    assert suite.cases[1].case.steps == (
        Step(
            kind=StepKind.GENERATE,
            text="Greeting",
            checks=(
                Check("buttons", {"titles": ["Yes", "No"]}),
                Check("custom", {"helper": "Short"}),
            ),
        ),
        Step(
            kind=StepKind.PRESS,
            text="Yes",
            captures=(
                Capture(name="order", source=CaptureSource.REGEX, selector=r"order (\d+)"),
                Capture(name="who", source=CaptureSource.SLOT, selector="customer"),
            ),
        ),
        Step(
            text="007",
            retries=1,
            tool_results=(ToolResult(name="create_return", result='{"label": "R-1"}'),),
            checks=(
                Check("tool_call", {"name": "create_return", "arguments": arguments}),
                Check("slot", {"name": "order_id", "equals": "007"}),
                Check("handoff", {"happens": False}),
                Check("max_seconds", {"seconds": 2.5}),
            ),
        ),
        Step(
            kind=StepKind.SIMULATE,
            text="Get a refund",
            max_turns=3,
            checks=(Check("judge", {"helper": "Polite"}),),
        ),
    )


def test_unquoted_values_become_numbers_only_in_arguments_and_tool_results():
    (step,) = (
        parse("""
    - steps:
      - say: a
        tool_results: {find: {price: 4.20, ok: true, zip: 007, id: "12", name: Größe}, note: 12}
        checks:
        - tool_call: {name: find, arguments: {a: 12, b: "12", c: 1.10, d: no, e: false}}
        - slot: {name: n, equals: null}
        - buttons: 1.50
        - handoff: no
    """)
        .cases[0]
        .case.steps
    )
    assert [tool.result for tool in step.tool_results] == [
        '{"price": 4.2, "ok": true, "zip": "007", "id": "12", "name": "Größe"}',
        "12",
    ]
    assert [check.settings for check in step.checks] == [
        {"name": "find", "arguments": {"a": 12, "b": "12", "c": "1.10", "d": "no", "e": False}},
        {"name": "n", "equals": "null"},
        {"titles": ["1.50"]},
        {"happens": False},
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
        ("- steps:\n  - say: a\n    press: b", 3, 'both "say" and "press"'),
        ("- steps:\n  - say: a\n    retrys: 1", 3, 'mean "retries"'),
        ("- steps:\n  - say: a\n    retries: -1", 3, "from 0 to 10"),
        ("- steps:\n  - say: a\n    turns: 2", 3, 'Only "simulate"'),
        ("- steps:\n  - simulate: a\n    turns: 31", 3, "from 1 to 30"),
        ("- steps:\n  - say: a\n    capture:\n      n: {regexp: a}", 4, 'mean "regex"'),
        ("- steps:\n  - say: a\n    capture:\n      n: {regex: a, slot: b}", 4, "exactly one"),
        ("- steps:\n  - say: a\n    capture:\n      n: {regex: (}", 4, ""),
        ("- steps:\n  - say: a\n    tool_results: done", 3, "key: value"),
        ("- steps:\n  - say: a\n    checks:\n    - max_seconds: soon", 4, ""),
        ("- steps:\n  - say: a\n    checks:\n    - slot: {name: a, equal: b}", 4, 'mean "equals"'),
        pytest.param("- steps:\n" + "  - say: a\n" * 101, 102, "100 steps", id="many steps"),
        ("helpers:\n- name: a\n  kind: juge", 3, "generator, condition, judge"),
        ("helpers:\n- name: a\n  knd: judge", 3, 'mean "kind"'),
        ("helpers:\n- kind: judge\n  criterion: a", 2, "no name"),
        ("helpers:\n- name: a\n  kind: judge\n  template: b", 4, "name, kind, criterion"),
        ("helpers:\n- &a {name: a, kind: judge, criterion: b}\n- *a", 2, "Two helpers"),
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
        ("- ask: a\n---\n- aks: b", 3, 'mean "ask"'),
        ("- steps:\n  - say: a\n  - use: Login", 3, 'none called "Login"'),
        ("shared_steps:\n  Log in:\n  - use: Login", 3, 'mean "Log in"'),
        ("shared_steps:\n  a: [use: b]\n  b: [use: a]", 2, "use themselves"),
        ("shared_steps:\n  a: [say: b]\n  A: [say: a]", 3, "already"),
        ("shared_steps:\n  a:", 2, "have no step"),
        ("- steps:\n  - use: a\n    retries: 1", 3, 'cannot have "retries"'),
        ("- ask: '{{a}}'\n  data:\n  - {a: 1, b: 1}\n  - {a: 1, b: 2}", 4, "rows 1 and 2"),
        ("- ask: a\n  data:\n  - {unit price: 1}", 3, "name of a column"),
        ("- ask: a\n  data:\n  - { city: Paris, France }", 3, "in quotes"),
        ("variables:\n  a: 1\n  2b: 1", 3, "variable's name"),
        ("variables:\n  a: {{b}}", 2, "put it in quotes"),
        ("variables:\n  a: '{{env:HOME}}'", 2, "cannot say where"),
        pytest.param(
            "shared_steps:\n  s0: [say: a]\n"
            + "".join(f"  s{n + 1}: [use: s{n}, use: s{n}]\n" for n in range(60)),
            9,
            "more than 100 steps",
            id="shared steps that double",
        ),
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
