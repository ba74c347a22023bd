from dataclasses import replace

from agenttester.analysis.findings.proposal import propose_findings
from agenttester.app.runs.report_summary import stored_summary, write_summary
from agenttester.app.runs.reporting import load_subject
from agenttester.domain.findings.rewording import reworded
from agenttester.i18n import translated
from tests.support.reporting import claims
from tests.support.running import connect, mark
from tests.support.scripting import add_model, case, step, suite_of


def worded(numbers, title, quote=""):
    return {"findings": numbers, "quote": quote, "title": title, "text": "Text.", "fix": "Fix."}


def test_a_model_rewords_and_merges_findings_but_invents_and_overwrites_nothing(
    workspace, driver, server, model_server
):
    server.handler = lambda request: f"The {request.message} are lovely. They are **sold out**."
    things = ("lamps", "chairs", "tables", "sofas")
    suite = suite_of(workspace, *(case(step(thing, f"{thing} in stock")) for thing in things))
    run = driver.run(suite, connect(workspace, server))
    mark(workspace, run.id, "failed", "The stock list is old")
    said = [
        worded([1, 2], "Stock is misreported", "They are sold out"),
        worded([2], "Worded twice"),
        worded([3, 77], "A finding that does not exist"),
        worded([3], "It says “go away”"),
        worded([4], "Sofas are misreported", "Words that it never said"),
    ]
    model_server.handler = lambda request: claims(("Real.", [1]), findings=said)
    subject, model = load_subject(workspace, str(run.id)), add_model(workspace, model_server)
    write_summary(workspace, subject, "en", model)
    write_summary(workspace, subject, "en", model)
    (request,) = model_server.requests
    assert "The stock list is old" in request.message

    proposed = propose_findings(workspace.history.results(run.id))
    summary = stored_summary(workspace, subject, "en")
    both, tables, sofas = reworded(proposed, summary)
    assert (translated(both.title), both.keys) == ("Stock is misreported", ("c0", "c1"))
    assert (both.quote, tables) == ("They are sold out", proposed[2])
    assert (sofas.title, sofas.quote) == ("Sofas are misreported", proposed[3].quote)

    own = [replace(each, title="Mine", quote="My quote") for each in proposed]
    kept = reworded(own, summary)
    assert [(each.title, each.quote) for each in kept] == [("Mine", "My quote")] * 4
    assert kept[3].fix == "Fix."
