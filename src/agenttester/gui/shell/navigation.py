"""Creates the page for a route. Pages are imported on first use, so the window starts quickly."""

from pkgutil import resolve_name
from typing import Any

from agenttester.gui import routes
from agenttester.gui.hub import Hub
from agenttester.gui.page import Page

PAGES: dict[type[routes.Route], str] = {
    routes.WelcomeRoute: "welcome:WelcomePage",
    routes.OverviewRoute: "overview.page:OverviewPage",
    routes.SuiteRoute: "suite.page:SuitePage",
    routes.RunsRoute: "run.history:RunsPage",
    routes.RunRoute: "run.page:RunPage",
    routes.ReviewRoute: "review.page:ReviewPage",
    routes.CompareRoute: "compare.page:ComparePage",
    routes.MatrixRoute: "compare.matrix:MatrixPage",
    routes.TrendRoute: "compare.trend:TrendPage",
    routes.ReportsRoute: "report.drafts:ReportsPage",
    routes.ReportRoute: "report.page:ReportPage",
    routes.FindingsRoute: "findings.page:FindingsPage",
    routes.AuditsRoute: "audit.page:AuditsPage",
    routes.TryItRoute: "chat.page:TryItPage",
    routes.KnowledgeRoute: "knowledge.page:FactsPage",
    routes.ChatLogsRoute: "chat_logs.page:ChatLogsPage",
    routes.SuggestionsRoute: "suggestions.page:SuggestionsPage",
    routes.ShareRoute: "share.page:SharePage",
    routes.AgentRoute: "agent.page:AgentPage",
    routes.ModelsRoute: "settings.models:ModelsPage",
    routes.ModelRoute: "agent.page:ModelPage",
    routes.HelpersRoute: "helper.page:HelpersPage",
    routes.GradersRoute: "graders.page:GradersPage",
    routes.SettingsRoute: "settings.page:SettingsPage",
}


def page_class(route_type: type[routes.Route]) -> type[Page[Any]]:
    found: type[Page[Any]] = resolve_name(f"agenttester.gui.{PAGES[route_type]}")
    return found


def preload(hub: Hub) -> None:
    """Import the modules that would otherwise delay the first click and the start of a run."""

    def in_background() -> None:
        import agenttester.analysis.causes.diagnosis
        import agenttester.app.findings.editing
        import agenttester.app.importing.importing
        import agenttester.app.runs.open_verdicts
        import agenttester.app.suites.preflight
        import agenttester.engine.run.engine
        import agenttester.grading.words.grader
        import agenttester.reports.labels.comparison
        import agenttester.reports.labels.set_up  # noqa: F401
        from agenttester.text.answers.courtesy import is_mere_courtesy

        is_mere_courtesy("Hello")  # Compiles the word lists that showing an answer needs.

    def on_window_thread(_nothing: None) -> None:
        page_class(routes.RunRoute)
        hub.preloaded = True

    hub.slow_background.do(in_background, on_window_thread, hub.tell_error)
