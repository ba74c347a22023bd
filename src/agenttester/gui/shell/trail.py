"""The pages that have been visited, for Back and Forward."""

from agenttester.app.suites.suites import has_default_suite
from agenttester.app.workspace.overview import Overview
from agenttester.gui import routes
from agenttester.gui.routes import Route

BACK, FORWARD = -1, 1
_LONGEST = 100


class Trail:
    def __init__(self) -> None:
        self._routes: list[Route] = []
        self._place = -1

    def visit(self, route: Route) -> None:
        """Note a new visit. It drops the pages that Forward led to, unless it stays on the page."""
        if self._routes and self._routes[self._place] == route:
            self._routes[self._place] = route
        else:
            self._routes = [*self._routes[: self._place + 1], route][-_LONGEST:]
            self._place = len(self._routes) - 1

    def step(self, direction: int, overview: Overview) -> Route | None:
        """Move to the nearest other page that still exists, and return its route."""
        if (place := self._nearest(direction, overview)) is None:
            return None
        self._place = place
        return self._routes[place]

    def leads(self, direction: int, overview: Overview) -> bool:
        return self._nearest(direction, overview) is not None

    def _nearest(self, direction: int, overview: Overview) -> int | None:
        end = -1 if direction == BACK else len(self._routes)
        for place in range(self._place + direction, end, direction):
            route = self._routes[place]
            if route != self._routes[self._place] and _exists(route, overview):
                return place
        return None


def _exists(route: Route, overview: Overview) -> bool:
    """Whether the workspace still holds everything that the route names."""
    if route == routes.WelcomeRoute():
        return overview.empty
    if route == routes.SuiteRoute():
        return not has_default_suite(overview.suites.values())
    if isinstance(route, routes.ReportRoute):
        return set(route.subject.run_ids) <= overview.run_ids
    named = vars(route)
    runs = {named.get(field) for field in ("run_id", "before", "after")}
    return (
        {*runs, *named.get("run_ids", ())} - {None} <= overview.run_ids
        and named.get("suite_id") in (None, *overview.suites)
        and named.get("agent_id") in (None, *overview.agents)
        and named.get("model_id") in (None, *overview.models)
    )
