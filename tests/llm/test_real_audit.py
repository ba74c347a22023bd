"""Gives each part of an audit to a real LLM server; docs/development.md says how to start one."""

import httpx
import pytest

from tests.cli.driving import CommandLine
from tests.llm.test_real_server import MODEL, URL
from tests.support.buyers import STAGES, Thinker, shop, stage_of
from tests.support.fake_agent import Response

pytestmark = [
    pytest.mark.llm,
    pytest.mark.timeout(1200),
    pytest.mark.skipif(not URL, reason="AGENTTESTER_TEST_LLM_URL is not set"),
]


# A weak model never gets past the plan, so a script also takes it as far as the later stages.
@pytest.mark.parametrize("first_real", ["audit_goal", "buyer_turn", "audit_findings"])
def test_a_small_model_ends_in_an_honest_partial_report(
    capsys, tmp_path, monkeypatch, server, model_server, first_real
):
    def answer(request):
        if STAGES.index(stage_of(request)) < STAGES.index(first_real):
            return Thinker()(request)
        real = httpx.post(f"{URL}/chat/completions", json=request.json, timeout=300)
        return Response(real.status_code, real.content)

    monkeypatch.chdir(tmp_path)
    server.handler, model_server.handler = shop, answer
    url = URL if first_real == STAGES[0] else f"{model_server.url}/v1"
    cli = CommandLine(capsys)
    cli.connect(server, "--concurrency 1")
    cli.ok(
        f"model add small --kind openai --url {url} --model {MODEL} "
        "--temperature 0 --max-tokens 120 --timeout 300"
    )
    (tmp_path / "prompt.txt").write_text("You sell printed shirts. Get the customer to order.")
    ended = cli("audit --agent bot --instructions prompt.txt --max-calls 2 --yes --json")
    audit = ended.json
    assert (ended.code, audit["partial"], audit["status"]) == (3, True, "paused")
    assert audit["spent"]["agent"]["calls"] == len(server.requests) <= 2
    for finding in audit["findings"] + audit["successes"]:
        scenario = audit["scenarios"][finding["scenario"]]
        assert scenario["reviewed"]
        assert finding["quote"] in scenario["turns"][finding["turn"]]["reply"]
    cli.ok("audits 1 --out audit.html")
    assert "Partial coverage" in (tmp_path / "audit.html").read_text()
    with capsys.disabled():
        print(f"\nReal from {first_real}:", ended.err, audit["findings"], audit["successes"])
        print(*((s["ending"], s["reason"]) for s in audit["scenarios"] if s["reason"]), sep="\n")
