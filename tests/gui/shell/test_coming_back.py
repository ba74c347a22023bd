from agenttester.app.suites.suites import create_suite


def test_the_window_opens_at_the_suite_that_was_left_open(connected):
    user = connected
    user.pastes("a")
    user.clicks("Run 1 case")
    user.waits_for_run()
    create_suite(user.hub.workspace, "Returns")
    user.reopens_window()
    assert user.rows("Question") == ["a"]

    user.clicks("Returns")
    user.pastes("b")
    user.reopens_window()
    assert user.rows("Question") == ["b"]


def test_a_deleted_case_is_not_stood_in_for_by_another(connected):
    user = connected
    user.pastes("a\nb")
    user.clicks("Run 2 cases")
    user.waits_for_run()
    user.clicks("Quick questions")
    user.selects("b")
    user.opens_details()
    user.clicks("Delete")
    user.clicks("Runs")
    user.selects("Finished", column="Status")
    user.presses("Enter")
    user.selects("b")
    user.clicks("Edit case")
    assert "That case is no longer in this suite." in user.sees()
    assert user.table().selected() == []
