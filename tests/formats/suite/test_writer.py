import json
import re
from dataclasses import replace

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from agenttester.domain.suites.case import (
    Capture,
    CaptureSource,
    Case,
    Check,
    Origin,
    Priority,
    Step,
    StepKind,
    Suite,
    ToolResult,
    key_point,
)
from agenttester.domain.suites.helper import Helper, HelperKind
from agenttester.formats.suite.model import CASE_KEYS, STEP_KEYS, SUITE_KEYS
from agenttester.formats.suite.reader import parse_suites
from agenttester.formats.suite.schema import suite_schema
from agenttester.formats.suite.writer import ExportedSuite, case_document, suite_file
from agenttester.formats.text_file import decoded
from tests.support.suite_files import ROOT, SUITE

SCHEMA = Draft202012Validator(suite_schema())
SHOP = Suite(id="s", name="Shop")

WHOLE = ["yes", "no", "007", "008", "1.50", "1e5", "12", "null", "true", "9:30", "2024-01-02"]
WORDS = ["Größe", "Где заказ", "运费，多少？", "it's", "1,500", "e\u0301😀", *WHOLE]
SIGNS = [*" \t\n\r\"'\\#:-?&*!%@`[{,>~=\0\x1b\x85\xa0\u2028\ufeff", "\n\n", "\n---\n", ": ", " #"]
AROUND = st.lists(st.sampled_from(SIGNS + WORDS), max_size=3).map("".join)
TEXT = st.sampled_from(WHOLE) | st.tuples(AROUND, st.sampled_from(WORDS), AROUND).map("".join)
ANY_TEXT = AROUND | st.text(st.characters(codec="utf-8"), max_size=6)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from([0.5, -2.0, 1e20, 1e-7]) | TEXT,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(TEXT, inner, max_size=2),
    max_leaves=3,
)


def few(strategy, least=0, **options):
    return st.lists(strategy, min_size=least, max_size=3, **options).map(tuple)


def check(name, /, optional=None, **required):
    return st.builds(Check, st.just(name), st.fixed_dictionaries(required, optional=optional))


CHECKS = st.one_of(
    TEXT.map(key_point),
    check("contains", {"whole_words": st.booleans()}, text=TEXT),
    check("one_of", texts=few(TEXT, 1).map(list)),
    check("slot", {"equals": ANY_TEXT}, name=TEXT),
    check("tool_call", {"arguments": st.dictionaries(TEXT, JSON, max_size=2)}, name=TEXT),
    check("handoff", {"happens": st.booleans()}),
    check("max_seconds", seconds=st.floats(0.01, 100)),
    check("judge", criterion=TEXT),
)
CAPTURES = st.builds(
    Capture,
    name=st.sampled_from(["no", "заказ"]),
    source=st.just(CaptureSource.SLOT),
    selector=TEXT,
)
PARTS = {
    "text": TEXT,
    "checks": few(CHECKS),
    "expected": ANY_TEXT,
    "retries": st.integers(0, 10),
    "captures": few(CAPTURES, unique_by=lambda capture: capture.name),
    "tool_results": few(st.builds(ToolResult, name=st.just("find") | TEXT, result=ANY_TEXT)),
}
STEPS = st.one_of(
    st.builds(Step, text=TEXT, checks=few(TEXT.map(key_point)), expected=ANY_TEXT),
    st.builds(Step, kind=st.sampled_from(sorted(set(StepKind) - {StepKind.USE})), **PARTS),
    st.builds(Step, kind=st.just(StepKind.SIMULATE), max_turns=st.integers(1, 30), **PARTS),
)
CASES = st.builds(
    Case,
    id=st.sampled_from(WORDS),
    name=st.just("") | TEXT,
    priority=st.sampled_from(Priority),
    tags=few(TEXT),
    draft=st.booleans(),
    origin=st.sampled_from(Origin),
    passage=st.just("") | TEXT,
    steps=few(STEPS, 1),
    data=st.lists(st.dictionaries(st.sampled_from(["no", "заказ"]), ANY_TEXT), max_size=1).map(
        tuple
    ),
).filter(lambda case: case.name != case.steps[0].text)


@settings(derandomize=True, max_examples=25, deadline=None, suppress_health_check=list(HealthCheck))
@given(CASES, TEXT)
def test_a_case_reads_back_the_same_and_fits_the_schema(case, criterion):
    judge = Helper(name="no", kind=HelperKind.JUDGE, settings={"criterion": criterion})
    exported = ExportedSuite(SHOP, [case], [judge])
    text = decoded(suite_file([exported, exported]), SUITE).text
    for suite in parse_suites(text, "a.yaml"):
        assert (suite.cases[0].case, suite.helpers, suite.warnings) == (case, (judge,), ())
        assert suite.cases[0].case.test_digest == case.test_digest
    SCHEMA.validate(next(yaml.safe_load_all(text)))
    long_form = yaml.safe_dump([case_document(case)], sort_keys=False)
    assert parse_suites(long_form, "a.yaml")[0].cases[0].case == case


def test_a_file_of_format_1_is_written_back_byte_for_byte():
    (read,) = parse_suites(SUITE.read_text(encoding="utf-8"), "a.yaml")
    suite = Suite(id="s", name=read.name, pass_mark=read.pass_mark)
    exported = ExportedSuite(suite, [item.case for item in read.cases], read.helpers[::-1])
    assert suite_file([exported]) == SUITE.read_bytes()


def test_long_and_repeated_values_are_neither_wrapped_nor_anchored():
    question, tags = "Где мой заказ? " * 30 + "运费", ("a", "b")
    cases = [replace(Case.asking(question), id=id_, tags=tags) for id_ in ("x", "z")]
    body = f"    tags:\n      - a\n      - b\n    ask: {question}\n"
    assert suite_file([ExportedSuite(SHOP, cases)]).decode() == (
        f"format: 1\nsuite: Shop\npass_mark: 100\ncases:\n  - id: x\n{body}  - id: z\n{body}"
    )


def test_the_published_schema_is_current():
    published = (ROOT / "resources" / "schemas" / "suite.schema.json").read_text(encoding="utf-8")
    assert json.loads(published) == suite_schema(), "Save `agenttester schema` over the file."
    Draft202012Validator.check_schema(suite_schema())


def test_the_schema_has_the_keys_that_are_read():
    schema = suite_schema()
    parts = (schema["anyOf"][0], schema["$defs"]["case"], schema["$defs"]["step"])
    assert [set(part["properties"]) for part in parts] == [
        set(keys) for keys in (SUITE_KEYS, CASE_KEYS, STEP_KEYS)
    ]


def assert_valid(texts):
    assert texts
    for text in texts:
        SCHEMA.validate(yaml.safe_load(text))
        assert parse_suites(text, "a.yaml")[0].cases


def examples(page):
    return re.findall(r"```yaml\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def test_the_sample_suites_and_the_manuals_examples_are_valid():
    texts = [path.read_text(encoding="utf-8") for path in ROOT.glob("resources/sample/*.yaml")]
    assert_valid([text for text in texts if "\ncases:" in text])
    assert_valid(examples(ROOT / "docs" / "suite-file.md"))


@pytest.mark.parametrize(
    "case",
    [
        "{aks: a}",
        "{ask: a, steps: [{say: a}]}",
        "{steps: [{say: a, press: b}]}",
        "{steps: [{say: a, turns: 2}]}",
        "{steps: [{say: a, checks: [{contain: b}]}]}",
        "{steps: [{say: a, checks: [{slot: {equals: b}}]}]}",
        "{steps: [{say: a, checks: [{max_seconds: soon}]}]}",
    ],
)
def test_the_schema_finds_mistakes(case):
    assert not SCHEMA.is_valid({"cases": [yaml.safe_load(case)]})
