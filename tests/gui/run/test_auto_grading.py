"""The default grader in the window: the offer, the pack, the model, and core and detail."""

import pytest

from agenttester.app.suites.suites import cases_of
from tests.support.fake_agent import Response
from tests.support.scripting import findings

SHEET = "Question\tExpected answer\nIndeed they munch\tZebras graze. They have stripes."


@pytest.fixture
def asked(connected, tmp_path):
    """A user who has pressed Run on a sheet that the rules cannot grade."""
    (sheet := tmp_path / "Zoo.tsv").write_text(SHEET)
    connected.drops_file(sheet)
    connected.clicks("Import")
    connected.clicks("Run 1 case")
    assert "Who should grade the answers?" in connected.sees()
    return connected


def verdicts(user):
    return [] if user.all("Progress in words") else user.rows("Result")


def test_one_click_gets_the_pack_and_the_run_is_graded_with_it(
    pack_source, model_server, monkeypatch, asked
):
    model_server.handler = lambda request: Response(
        body=(pack_source / request.path.rpartition("/")[2]).read_bytes()
    )
    monkeypatch.setenv("HF_ENDPOINT", model_server.url)
    asked.clicks("Download (0 MB)")
    asked.waits_until(lambda: asked.all("Run status") and "Passed" in "".join(verdicts(asked)))
    assert "Decided by Meaning" in asked.reads("Reasoning")


def test_the_offer_comes_once_and_a_model_settles_the_run_later(asked, server, model_server):
    assert server.requests == []
    asked.declines_graders()
    asked.waits_for_run()
    asked.connects_model(f"{model_server.url}/v1")
    assert model_server.requests == []
    model_server.handler = lambda request: findings(("passed", "munch"))
    asked.clicks("Ask the model about these…")
    assert "1 call to Thinker" in asked.sees()
    asked.clicks("Ask the model")
    asked.waits_until(lambda: "Passed" in "".join(verdicts(asked)))
    assert asked.reads("Reasoning") == "Decided by Judge · It says so."
    asked.reopens_window()
    asked.clicks("Run 1 case")
    asked.waits_for_run()
    assert (len(server.requests), len(model_server.requests)) == (2, 1)


def test_a_point_is_moved_in_the_editor_and_on_a_result(asked):
    def core():
        (suite_id,) = asked.hub.overview.suites
        return cases_of(asked.hub.workspace, suite_id)[0].steps[0].core

    asked.clicks("Cancel")
    asked.selects("Indeed they munch")
    asked.opens_details()
    asked.waits_until(lambda: asked.all("Make core"))
    asked.clicks("Make core")
    asked.waits_until(lambda: core() == ("Zebras graze.", "They have stripes."))
    asked.clicks("Run 1 case")
    asked.waits_for_run()
    asked.clicks("Make detail")
    assert core() == ("They have stripes.",)


def test_connecting_offers_the_check_and_its_result_stays_on_the_models_page(user, model_server):
    model_server.handler = lambda request: findings(("failed", ""))
    user.connects_model(f"{model_server.url}/v1", check=True)
    user.waits_until(lambda: "is not fit to judge" in user.sees())
    user.goes_to("Thinker")
    assert "20 of 40" in user.reads("Note")


def test_the_offer_also_comes_before_several_suites_are_run(connected, server, tmp_path):
    (sheet := tmp_path / "Zoo.tsv").write_text(SHEET)
    connected.drops_file(sheet)
    connected.clicks("Import")
    connected.picks("Other ways to run", "Run several suites")
    connected.clicks("Run")
    assert "Who should grade the answers?" in connected.sees()
    assert server.requests == []
    connected.declines_graders()
    connected.waits_until(lambda: connected.rows("Status") == ["Finished"])
