"""Saves each screen, light and dark: `uv run scripts/screenshots.py [FOLDER]`.

Without a folder, it renews the images that the docs use.
"""

import os
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication

from agenttester.app.agents.sample_servers import serve_sample
from agenttester.formats.tables.writing import xlsx_bytes
from agenttester.gui.routes import RunRoute
from agenttester.gui.shell.garbage_collection import collect_on_this_thread
from agenttester.gui.theme import apply_theme
from agenttester.paths import resource

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from tests.support.chat_logs import write_log  # noqa: E402
from tests.support.user import User  # noqa: E402

IN_THE_DOCS = {
    picture
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"))
    for picture in re.findall(r"images/([\w-]+)\.png", page.read_text("utf-8"))
}
CLIENTS_SHEET = [
    ["Question", "Expected answer", "Key points", "Priority"],
    ["How much is shipping?", "4.90 EUR, and free from 60 EUR.", "4.90 EUR; 60 EUR", "high"],
    ["Can I return a shirt?", "Yes, within 30 days.", "30 days", "high"],
    ["How can I pay?", "By card or PayPal.", "card; PayPal", "medium"],
    ["When are you open?", "From 9:00 to 18:00.", "9:00; 18:00", "low"],
]


def tour(user: User) -> Iterator[str]:
    """Yields the name of each screen while it is showing."""
    yield "welcome"
    user.clicks("Connect my agent")
    yield "connect"
    user.clicks("Cancel")
    user.clicks("Try the sample")
    yield "sample"
    user.clicks("Run 21 cases")
    user.waits_for_run()
    yield "finished"
    user.clicks("Run on version 2")
    user.waits_until(lambda: user.rows("Time")[8].count("."))
    yield "run"
    user.waits_for_run()
    yield from review_tour(user)
    user.clicks("Compare with the run before")
    yield "compare"
    compared = user.window.view.page.route
    yield from report_tour(user)
    yield from sources_tour(user)
    user.hub.go(compared)
    user.settles()
    yield from over_time_tour(user)
    user.clicks("Overview")
    user.waits_until(lambda: user.hub.idle)
    yield "overview"
    user.clicks("Runs")
    yield "runs"
    user.clicks("Sample: shop questions")
    yield "suite"
    user.opens_details()
    user.waits_until(lambda: user.all("The last answer"))
    yield "details"
    user.clicks("Details")
    for tab in ("Checks for all", "Variables", "Shared steps"):
        user.clicks(f"{tab} 0")
        yield tab.lower().replace(" ", "-")
    user.clicks("Sample shop, version 1")
    yield "agent"
    user.opens_tab("Limits and price")
    yield "agent-limits"
    user.goes_to("Graders")
    yield "graders"
    user.clicks("Settings")
    yield "settings"
    yield from scripted_tour(user)
    yield from connecting_tour(user)


def report_tour(user: User) -> Iterator[str]:
    user.clicks("Report")
    user.waits_until(lambda: user.all("Title of the finding"))
    user.types("Client", "the sample shop")
    user.types("Title", "Shop assistant, version 2")
    user.presses("End", user.finds("Title of the finding"))
    user.waits_until(lambda: user.hub.idle and "page" in user.reads("Length of the report"))
    yield "report"
    user.clicks("Logo, colour and author")
    yield "letterhead"
    user.clicks("Cancel")
    user.clicks("Reports")
    yield "reports"


def sources_tour(user: User) -> Iterator[str]:
    files = user.hub.workspace.folder.parent
    user.goes_to("Knowledge")
    user.waits_until(lambda: user.all("The facts") and user.reads("The facts"))
    yield "facts"
    user.opens_tab("Suggested questions")
    user.waits_until(lambda: user.all("Dismiss for good"))
    yield "suggestions"
    user.clicks("Sample: shop questions")
    (sheet := files / "questions.xlsx").write_bytes(xlsx_bytes({"Questions": CLIENTS_SHEET}))
    user.drops_file(sheet)
    user.waits_until(lambda: user.all("Rows"))
    yield "table"
    user.clicks("Cancel")
    user.goes_to("Share")
    user.types("Where customers find it", "https://shop.example/chat")
    user.chooses("Network", "This computer only")  # Keeps this computer's address out of the docs.
    yield "share"
    user.goes_to("Real conversations")
    user.drops_file(write_log(files / "march.csv"))
    user.waits_until(lambda: user.all("Other names"))
    yield "chat-log"
    user.clicks("Import")
    user.waits_until(lambda: user.all("The customer"))
    yield "customers"


def over_time_tour(user: User) -> Iterator[str]:
    user.picks("More actions", "By priority and tag")
    yield "breakdown"
    user.clicks("Close")
    user.clicks("Statistics")
    yield "statistics"
    user.clicks("Close")
    user.clicks(next(line for line in user.sees().splitlines() if line.startswith("Confirm ")))
    user.waits_until(lambda: not user.hub.live_runs, seconds=60)
    user.hub.refresh()
    yield "confirmed"
    user.picks("More actions", "Compare more runs")
    user.picks("Runs to compare", "3")
    yield "matrix"
    user.clicks("Run 1")
    user.picks("More actions", "Mark as baseline")
    user.picks("More actions", "History of this suite")
    yield "trend"
    user.hub.go(RunRoute(3))
    yield "repeats"
    user.hub.go(RunRoute(2))
    user.settles()
    yield "baseline"
    user.presses("R")
    user.clicks("Open or make its finding (F)")
    yield "findings"
    user.clicks("Sample: shop questions")
    user.picks("Other ways to run", "Run weekly")
    yield "weekly"
    user.clicks("Cancel")


def connecting_tour(user: User) -> Iterator[str]:
    user.clicks("Sample shop, flows")
    user.clicks("Check connection…")
    user.clicks("Check")
    user.waits_until(lambda: user.all("Check again"))
    yield "check-connection"
    user.clicks("Close")
    user.clicks("Try this agent")
    user.chooses("Second agent", "version 2")
    for turn, message in enumerate(("can i get a sample first", "I want to order"), 1):
        user.types("Your message", message)
        user.clicks("Send")
        user.waits_until(lambda turn=turn: len(user.all("Figures")) == 2 * turn)
    yield "try"
    user.clicks("+ Connect an agent")
    user.clicks("Paste a browser request…")
    server = serve_sample(1)
    body = '{"message": "how long until my shirts arrive"}'
    user.finds("Request").setPlainText(f"curl '{server.url}/chat' --data-raw '{body}'")
    user.types("Name", "Widget")
    yield "paste"
    user.clicks("Send a test message")
    user.waits_until(lambda: user.all("The reply"))
    yield "tree"
    user.clicks("Connect")
    server.close()


def review_tour(user: User) -> Iterator[str]:
    user.presses("R")
    yield "review"
    user.presses("A", user.finds("Answer under review"))
    yield "wording"
    user.clicks("Cancel")
    user.clicks("The test is wrong (T)")
    yield "correction"
    user.clicks("Cancel")
    user.clicks("Done")
    user.picks("More actions", "Grade again")
    yield "regrade"
    user.clicks("Cancel")


def scripted_tour(user: User) -> Iterator[str]:
    user.clicks("Sample: conversations")
    user.opens_details()
    yield "steps"
    user.picks("+ Other check", "Tool call")
    yield "check"
    user.clicks("Cancel")
    user.picks("More actions", "Export")
    yield "export"
    user.clicks("Cancel")
    user.presses("Ctrl+R")
    user.waits_for_run()
    yield "transcript"
    user.goes_to("Helpers")
    yield "helpers"
    user.picks("New helper", "Custom condition")
    yield "helper"
    user.clicks("Cancel")
    user.clicks("Sample shop, flows")
    yield "flows"
    user.goes_to("Models")
    user.clicks("Connect a model")
    yield "model"
    user.clicks("Cancel")
    user.drops_file(resource("sample", "conversations.yaml"))
    yield "import"
    user.clicks("Cancel")


def main() -> None:
    everything = len(sys.argv) > 1
    folder = Path(sys.argv[1]) if everything else ROOT / "docs" / "images"
    folder.mkdir(parents=True, exist_ok=True)
    os.environ.update(QT_QPA_PLATFORM="offscreen", LANGUAGE="en")
    application = QApplication([])
    application.setStyle("Fusion")
    application.setFont(QFont(["Inter", "Segoe UI", "Helvetica Neue"], 9))
    collect_on_this_thread(application)
    for appearance in ("light", "dark") if everything else ("light",):
        apply_theme(appearance)
        with tempfile.TemporaryDirectory() as home:
            os.environ["AGENTTESTER_HOME"] = home
            user = User(Path(home, "My workspace"), sample_pace=0.5)
            for screen in tour(user):
                if (name := f"{screen}-{appearance}") in IN_THE_DOCS or everything:
                    for __ in range(4):  # Nested layouts take one turn of the event loop each.
                        user.settles()
                    user.front.grab().save(str(folder / f"{name}.png"))
            user.closes_window()


if __name__ == "__main__":
    main()
