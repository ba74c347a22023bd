from pathlib import Path

import pytest
from pypdf import PdfReader

from agenttester.app.reports.drafts import edit_draft, open_draft
from agenttester.app.runs.run_files import export_run
from agenttester.domain.report_draft import ReportSubject
from tests.support.reporting import claims, rows_of, save_logo, text_of


@pytest.fixture
def ran(cli, shop):
    cli("run Shop --agent bot")


def test_a_pdf_needs_no_display(cli, ran, monkeypatch):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    save_logo(Path("logo.png"))
    flags = "--client 'Ромашка' --language RU --remarks 'Всё ясно.' --logo logo.png"
    ended = cli.spawn(f"report latest --out r.PDF {flags}").ended()
    assert ended.code == 0, ended.err
    page = PdfReader("r.PDF").pages[0]
    text = " ".join(page.extract_text().split())
    for words in ("Заказчик: Ромашка", "1 из 3", "Всё ясно.", "Стр. 1 из"):
        assert words in text
    assert "/XObject" in page["/Resources"]
    assert len(page["/Resources"]["/XObject"]) == 1


def test_against_names_the_earlier_run(cli, ran, server):
    server.handler = lambda request: "No idea."
    cli("run Shop --agent bot")
    cli.ok("report latest --against 1 --out r.csv")
    first = rows_of(Path("r.csv"))[0]
    assert (first["Change"], first["Answer before"]) == ("Broke", "ship in 14 days")


def test_a_run_file_is_reported_on_in_another_workspace(cli, ran, workspace):
    export_run(workspace, workspace.history.run(1), Path("mine.run.json"))
    cli.ok("report mine.run.json --out r.html --workspace Elsewhere")
    assert "1 of 3 cases passed" in text_of(Path("r.html"))


def test_a_script_starts_from_the_stored_draft_and_changes_nothing(cli, ran, workspace):
    subject = ReportSubject.of_run(1)
    stored = edit_draft(workspace, subject, "", lambda draft: draft.with_text("title", "My title"))
    flags = "--for client --recommendation 'Wait a week' --sections summary,cases"
    cli.ok(f"report 1 --out r.md {flags}")
    text = text_of(Path("r.md"))
    assert all(words in text for words in ("My title", "Wait a week", "All cases", "not checked"))
    assert "Failed cases" not in text
    assert open_draft(workspace, subject) == stored
    export_run(workspace, workspace.history.run(1), Path("mine.run.json"))
    cli.ok("report mine.run.json --out r.md")
    assert "My title" not in text_of(Path("r.md"))


def test_several_runs_give_their_matrix(cli, ran, server, qapp):
    server.handler = lambda request: "=No idea."
    cli("run Shop --agent bot")
    for suffix in ("pdf", "docx", "html", "xlsx", "csv"):
        cli.ok(f"report 1 2 --out r.{suffix}")
    for path in ("r.pdf", "r.docx", "r.html"):
        text = text_of(Path(path))
        assert "The results differ in 1 case of 3." in text
        assert "Run 1 gave the most right answers" in text
        assert text.count("1 answer was recorded, but not checked.") == 1
    first = rows_of(Path("r.csv"))[0]
    assert (first["Run 1: Verdict"], first["Run 2: Verdict"]) == ("Passed", "Failed")
    assert first["Run 2: Answer"] == "'=No idea."


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("1 --out r.odt", ".pdf, .docx, .html"),
        ("1 --out r.html --sections summary,gossip", "no section “gossip”"),
        ("1 latest --out r.html", "Choose 2 to 5 runs"),
        ("1 1 --against 1 --out r.html", "either several runs"),
        ("9 --out r.html", "no run “9”"),
        ("1 --against baseline --out r.html", "marked as a baseline"),
        ("1 --out r.html --language fr", "en, de, ru, zh_CN"),
        ("1 --out r.html --logo cases.yaml", "no PNG or JPEG"),
        ("1 --out r.pdf --logo broken.png", "logo cannot be read"),
        ("1 --out r.html --summary", "needs a model"),
        ("1 --out missing/r.html", "cannot be saved"),
    ],
)
def test_bad_input_is_refused_and_writes_nothing(cli, ran, qapp, flags, message):
    Path("broken.png").write_bytes(b"\x89PNG\r\n\x1a\n")
    ended = cli(f"report {flags}")
    assert (ended.code, list(Path().glob("r.*"))) == (2, [])
    assert message in ended.err


def test_the_model_is_asked_only_on_request_and_only_once(cli, ran, model_server):
    cli.ok(f"model add judge --kind openai --url {model_server.url}/v1 --model m")
    cli.ok("report 1 --out r.md")
    cli.ok("report 1 --out r.csv --summary")
    assert not model_server.requests
    assert cli("report 1 --out without.md --summary --max-calls 0").code == 3
    assert "1 of 3 cases passed" in text_of(Path("without.md"))
    model_server.handler = lambda request: claims(("Returns lack a label.", [2]))
    for flag, shown in (
        ("--summary", True),
        ("--summary", True),
        ("", True),
        ("--no-summary", False),
    ):
        cli.ok(f"report 1 --out r.md {flag}")
        assert ("Returns lack a label. #2" in text_of(Path("r.md"))) is shown
    assert len(model_server.requests) == 1
