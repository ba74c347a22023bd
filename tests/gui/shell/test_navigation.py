import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from agenttester.app.runs.runs import delete_run, name_run
from agenttester.gui import routes
from agenttester.gui.page import Page
from agenttester.gui.routes import Route
from agenttester.gui.shell.navigation import page_class
from tests.support.scripting import add_model


@pytest.mark.parametrize("route_type", Route.__subclasses__())
def test_every_route_has_a_page(route_type):
    assert issubclass(page_class(route_type), Page)


def shown(user):
    return user.window.view.page.route


def steps(user, way):
    user.presses(QKeySequence(QKeySequence.StandardKey[way]), user.window)
    return shown(user)


@pytest.fixture
def ran(connected):
    connected.pastes("Hello\nWo ist mein Päckchen?")
    connected.clicks("Run 2 cases")
    connected.waits_for_run()
    return connected


def test_ctrl_k_goes_to_anything_by_name(ran, server):
    user = ran
    name_run(user.hub.workspace, 1, "发布 2.4")
    model = add_model(user.hub.workspace, server)
    user.hub.refresh()
    user.settles()
    (suite_id,), (agent_id,) = user.hub.overview.suites, user.hub.overview.agents
    for name, route in {
        "stag": routes.AgentRoute(agent_id),
        "发布": routes.RunRoute(1),
        "Thinker": routes.ModelRoute(model.id),
        "run 1": routes.RunRoute(1),
        "quick": routes.SuiteRoute(suite_id),
        "Helpers": routes.HelpersRoute(),
        "päckchen WO": routes.SuiteRoute(suite_id),
    }.items():
        user.goes_to(name)
        assert shown(user) == route
    assert user.table().current().title == "Wo ist mein Päckchen?"


def test_ctrl_k_has_arrow_keys_and_stays_open_for_an_unknown_name(user):
    user.presses("Ctrl+K", user.window)
    field = user.finds("Name")
    user.types("Name", "%_[", leave=False)
    user.presses("Return", field)
    assert user.rows("Name") == []
    user.types("Name", "", leave=False)
    user.presses("Down", field)
    user.presses("Return", field)
    assert shown(user) == routes.RunsRoute()


def test_back_and_forward_skip_what_was_deleted(ran):
    user = ran
    suite = routes.SuiteRoute(*user.hub.overview.suites)
    user.clicks("Findings")
    assert [steps(user, way) for way in ("Back", "Back", "Forward", "Forward", "Forward")] == [
        routes.RunRoute(1),
        suite,
        routes.RunRoute(1),
        routes.FindingsRoute(),
        routes.FindingsRoute(),
    ]
    user.hub.edit(lambda: delete_run(user.hub.workspace, 1))
    user.settles()
    assert (steps(user, "Back"), steps(user, "Forward")) == (suite, routes.FindingsRoute())
    steps(user, "Back")
    user.clicks("Runs")
    assert steps(user, "Forward") == routes.RunsRoute()


def test_the_mouse_buttons_work_over_a_table_and_the_arrow_leads_back(ran):
    user = ran
    user.clicks("Runs")
    over_table = user.table().mapTo(user.window, user.table().rect().center())
    for button, route in (
        ("BackButton", routes.RunRoute(1)),
        ("ForwardButton", routes.RunsRoute()),
    ):
        QTest.mouseClick(user.window.windowHandle(), Qt.MouseButton[button], pos=over_table)
        user.settles()
        assert shown(user) == route
    user.clicks("Overview")
    user.clicks("Go back")
    assert shown(user) == routes.RunsRoute()
