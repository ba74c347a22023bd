"""Runs a suite against a real LLM server; docs/development.md says how to start one."""

import os

import pytest

from tests.cli.driving import CommandLine

URL = os.environ.get("AGENTTESTER_TEST_LLM_URL")
MODEL = os.environ.get("AGENTTESTER_TEST_LLM_MODEL", "HuggingFaceTB/SmolLM2-135M-Instruct")

pytestmark = [
    pytest.mark.llm,
    pytest.mark.timeout(600),
    pytest.mark.skipif(not URL, reason="AGENTTESTER_TEST_LLM_URL is not set"),
]


def test_a_suite_gets_the_same_answers_streamed_and_not(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cli = CommandLine(capsys)
    cli.add_cases(
        {"ask": "What is the capital of France?", "key_points": ["Paris"]},
        {"ask": "What is the capital of Italy?", "key_points": ["Timbuktu"]},
        {"ask": "Tell me a long story about a dragon."},
    )
    for name in ("no-stream", "stream"):
        cli.ok(
            f"agent add {name} --kind openai --url {URL} --model {MODEL} --{name} "
            "--temperature 0 --max-tokens 24 --concurrency 1 --timeout 180"
        )
        ended = cli(f"run Shop --agent {name} --json")
        france, italy, story = ended.json["results"]
        assert (ended.code, france["verdict"], italy["verdict"]) == (1, "passed", "failed")
        assert france["steps"][0]["usage"]["output_tokens"] > 0
        assert (story["verdict"], story["steps"][0]["failure"]["cause"]) == ("error", "cut_off")
    changes = [case["change"] for case in cli.ok("compare 1 2 --json").json["cases"]]
    assert changes == ["same", "same", "not_comparable"]
