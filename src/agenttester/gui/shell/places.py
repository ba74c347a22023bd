"""The names under which the sidebar, the Go menu and the Go to dialog offer their places."""

from agenttester.app.suites.suites import default_suite_name
from agenttester.app.workspace.names import named
from agenttester.app.workspace.overview import Overview
from agenttester.gui import routes
from agenttester.gui.routes import Route
from agenttester.gui.wording import agent_name
from agenttester.i18n import N_

MAIN_PAGES: dict[Route, str] = {
    routes.OverviewRoute(): N_("Overview"),
    routes.RunsRoute(): N_("Runs"),
    routes.CompareRoute(): N_("Compare"),
    routes.FindingsRoute(): N_("Findings"),
    routes.ReportsRoute(): N_("Reports"),
    routes.TryItRoute(): N_("Try it"),
    routes.AuditsRoute(): N_("Virtual buyers"),
    routes.KnowledgeRoute(): N_("Knowledge"),
}
INNER_PAGES: dict[Route, str] = {
    routes.SettingsRoute(): N_("Settings"),
    routes.HelpersRoute(): N_("Helpers"),
    routes.ShareRoute(): N_("Share"),
    routes.SuggestionsRoute(): N_("Suggested questions"),
    routes.ChatLogsRoute(): N_("Real conversations"),
    routes.ModelsRoute(): N_("Models"),
    routes.GradersRoute(): N_("Graders"),
}


def suite_titles(overview: Overview) -> dict[Route, str]:
    """Return the suites' names. The default suite is the first, even before it has a question."""
    default = default_suite_name(suites := overview.suites.values())
    first = named(suites, default)
    titles: dict[Route, str] = {routes.SuiteRoute(first.id if first else None): default}
    return titles | {routes.SuiteRoute(suite.id): suite.name for suite in suites}


def agent_titles(overview: Overview) -> dict[Route, str]:
    return {routes.AgentRoute(agent.id): agent_name(agent) for agent in overview.agents.values()}
