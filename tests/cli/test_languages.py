import re

import pytest

from tests.support.fake_agent import Response


def steady(text):
    """Without what differs from one run to the next."""
    return re.sub(r'"(seconds|waited|id|started_at|ended_at)": [^,]*|[\d.]+ s\b', "", text)


@pytest.mark.parametrize("language", ["de", "ru", "zh_CN"])
def test_json_and_exit_codes_stay_while_messages_follow_the_language(
    cli, server, monkeypatch, language
):
    cli.connect(server)
    checks = [{"key_point": "30 days"}, {"max_seconds": 30}, {"handoff": False}]
    cli.add_cases({"steps": [{"say": "in 14 days", "checks": checks}]}, {"ask": "boom"})
    server.handler = lambda r: Response(status=500) if r.message == "boom" else r.message
    english = cli("run Shop --agent bot --json")
    lines = ("compare 1 1 --json", "import cases.yaml --suite Shop --json")
    documents, text, refusal = (
        [cli(line).out for line in lines],
        cli("show 1"),
        cli("show 9 --json"),
    )

    monkeypatch.setenv("LANGUAGE", language)
    other = cli("run Shop --agent bot --json")
    assert (other.code, steady(other.out)) == (english.code, steady(english.out))
    assert "Finished" not in other.err
    assert [cli(line).out for line in lines] == documents
    assert cli("show 9 --json").err != refusal.err
    assert cli("run Shop --agent bot").code == english.code
    assert steady(cli("show 3 --json").out) == steady(english.out)
    told = cli("show 1").out
    stored = [
        r["reason"] or r["steps"][0]["checks"][0]["reasoning"] for r in english.json["results"]
    ]
    for sentence in (sentence for each in stored for sentence in each.split(". ")):
        assert sentence in text.out
        assert sentence not in told
