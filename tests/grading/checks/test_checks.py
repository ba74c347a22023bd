import asyncio
from unittest.mock import ANY

import pytest

from agenttester.domain.agents.reply import Reply
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.result import CheckResult, CheckVerdict
from agenttester.domain.suites.case import Check, key_point
from agenttester.grading.checks.base import Evidence
from agenttester.grading.checks.registry import CHECK_TYPES, build_check, grade_check


def grade(check, *messages):
    evidence = Evidence(said="Which carrier?", reply=Reply(messages=messages), seconds=0.1)
    return asyncio.run(grade_check(check, evidence))


@pytest.mark.parametrize("text", ["14 days | two weeks", "14 days｜two weeks", "|two weeks|"])
def test_any_accepted_form_passes_in_any_message(text):
    assert grade(key_point(text), "Wait.", "Two Weeks.") == CheckResult(
        type="key_point",
        expected=text,
        verdict=CheckVerdict.PASSED,
        actual="Two Weeks",
        reasoning=ANY,
        spans=((7, 16),),
        grader="words",
    )


def test_a_key_point_that_the_reply_lacks_fails():
    assert grade(key_point("carrier |"), "Two weeks.") == CheckResult(
        type="key_point",
        expected="carrier |",
        verdict=CheckVerdict.FAILED,
        reasoning=ANY,
        grader="words",
        awaits_pack=True,
    )


@pytest.mark.parametrize(
    ("check", "message"),
    [
        (key_point(" | \u200b"), "A key point is empty"),
        (Check("key_point"), 'needs the setting "text"'),
        (Check("key_point", {"text": "a", "mode": "b"}), 'has no setting "mode"'),
        (Check("key_point", {"text": ["a"]}), 'cannot use this value for "text"'),
        (Check("contains", {"text": " "}), 'has nothing in "Text"'),
        (Check("one_of", {"texts": [""]}), "at least one"),
        (Check("regex", {"pattern": "("}), "not a valid regular expression"),
        (Check("json_path", {"path": "$["}), "not a valid JSON path"),
        (Check("json_path", {"path": "$[?match(@, 'a')]"}), "cannot hold a regular expression"),
        (Check("handoff", {"happens": "maybe"}), "true or false"),
        (Check("max_seconds", {"seconds": "0"}), "more than 0"),
        (Check("max_seconds", {"seconds": "nan"}), "cannot use this value"),
        (Check("judge", {"criterion": " ", "helper": ""}), "Enter a criterion"),
        (Check("custom", {"expression": "true", "helper": "A"}), "not both"),
        (Check("rhymes"), 'no check called "rhymes"'),
    ],
)
def test_an_invalid_check_is_refused_and_never_graded(check, message):
    with pytest.raises(RefusedError, match=message):
        build_check(check)
    result = grade(check, "a")
    assert result.verdict is CheckVerdict.ERROR
    assert message in result.reasoning


@pytest.mark.parametrize("name", [name for name in CHECK_TYPES if CHECK_TYPES[name].model_fields])
def test_a_bare_value_fills_the_first_field_and_survives_saving(name):
    first, field = next(iter(CHECK_TYPES[name].model_fields.items()))
    built = build_check(Check(name, {first: "1" if field.annotation in (int, float) else "true"}))
    assert build_check(Check(name, built.model_dump(mode="json"))) == built
    assert all(field.title for field in CHECK_TYPES[name].model_fields.values())
