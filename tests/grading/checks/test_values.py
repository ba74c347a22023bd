import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agenttester.grading.checks.values import as_text, same
from tests.support.grading import grade, reply

JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=6,
)
ORDERS = {"orders": [{"id": 7, "state": "sent"}, {"id": 8, "state": None}], "ok": True}


@pytest.mark.parametrize(
    ("left", "right"),
    [("25", 25), ("4.20", 4.2), ("２５", 25.0), ("True", True), ("no", False), (["1"], [1])],
)
def test_text_matches_the_value_that_it_spells(left, right):
    assert same(left, right)


@pytest.mark.parametrize(
    ("left", "right"),
    [
        ("007", "7"),
        ("007", 7),
        ("1.10", "1.1"),
        (1, True),
        ("1", True),
        (0, None),
        ("", None),
        ("9007199254740993", 9007199254740992),
        ([1, 2], [2, 1]),
        ({"a": 1}, {"a": 1, "b": 2}),
    ],
)
def test_lookalikes_differ(left, right):
    assert not same(left, right)


@settings(derandomize=True, deadline=None)
@given(JSON, JSON)
def test_sameness_is_mutual_and_survives_being_typed(value, other):
    assert same(as_text(value), value)
    assert same(value, json.loads(json.dumps(value)))
    assert same(value, other) == same(other, value)


@pytest.mark.parametrize(
    ("fields", "verdict", "actual"),
    [
        ({"path": "ok", "equals": "true"}, "passed", "true"),
        ({"path": "ok", "equals": "1"}, "failed", "true"),
        ({"path": "$.orders[*].id", "equals": "8"}, "passed", "7, 8"),
        ({"path": "$.orders[?@.id == {{id}}].state"}, "passed", "sent"),
        ({"path": "$.orders[1].state"}, "failed", "null"),
        ({"path": "missing", "equals": "null"}, "failed", "none"),
    ],
)
def test_json_path(fields, verdict, actual):
    result = grade("json_path", fields, reply(data=ORDERS), values={"id": "7"})
    assert (result.verdict, result.actual) == (verdict, actual)


def test_json_path_cannot_observe_plain_text():
    assert grade("json_path", {"path": "ok"}, "Hi").verdict == "cannot_observe"


@settings(derandomize=True, deadline=None)
@given(
    st.text("ab'\"\\]*. \n中", min_size=1, max_size=6),
    st.sampled_from(["$.m.{{v}}", "m['{{v}}']", '$.m["{{v}}"]', "$.m[{{v}}]", "$..{{v}}"]),
)
def test_a_captured_value_is_one_name_in_a_path(value, path):
    answer = reply(data={"m": {value: 1, "other": 2}})
    assert grade("json_path", {"path": path}, answer, values={"v": value}).actual == "1"
