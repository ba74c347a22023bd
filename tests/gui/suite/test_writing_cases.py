from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from agenttester.gui.suite.dragging import packed
from tests.support.user import drop


def test_duplicates_are_counted_and_not_added(connected):
    connected.pastes("- Größe?\n- Price?\n\n* GRÖSSE?\n  price? ")
    assert connected.rows("Question") == ["Größe?", "Price?"]
    assert connected.reads("Message") == "Added 2 cases. 2 duplicates were not added."


def test_a_long_list_asks_first_and_the_number_is_a_setting(connected):
    user = connected
    user.clicks("Settings")
    user.types("Ask before a paste takes a list past this many questions", "2")
    user.clicks("Quick questions")
    user.pastes("a\nb\nc")
    assert "That would make 3 questions" in user.sees()
    user.clicks("Cancel")
    assert user.rows("Question") == []
    user.pastes("a\nb\nc")
    user.clicks("Add them")
    assert user.rows("Question") == ["a", "b", "c"]


def test_run_is_disabled_while_nothing_is_ready(connected):
    user = connected
    assert not user.finds("Run").isEnabled()
    user.pastes("a\nb")
    user.opens_details()
    user.chooses("State", "Draft")
    assert user.reads("Estimate") == "1 ready · no price set"
    user.selects("a", "b")
    user.picks("Change", "Mark as draft")
    assert not user.finds("Run").isEnabled()
    user.clicks("Drafts 2")
    assert user.rows("Question") == ["a", "b"]


def test_typing_is_saved_at_once_and_undone_as_one(connected):
    user = connected
    user.pastes("price")
    user.opens_details()
    field = user.finds("The customer asks")
    user.presses("End", field)
    QTest.keyClicks(field, " of a shirt?")
    user.hub.refresh()
    QTest.keyClicks(field, "!")
    user.settles()
    assert user.rows("Question") == [user.reads("The customer asks")] == ["price of a shirt?!"]
    user.presses("Ctrl+Z")
    assert user.rows("Question") == [user.reads("The customer asks")] == ["price"]
    user.presses("Ctrl+Shift+Z")
    user.types("Tags", "sales，VIP, vip")
    user.chooses("Priority", "P0")
    user.reopens_window()
    user.opens_details()
    assert user.rows("Question", "Priority") == [("price of a shirt?!", "P0")]
    assert user.reads("Tags") == "sales, vip"


def test_an_empty_question_is_not_saved(connected):
    connected.pastes("price")
    connected.opens_details()
    connected.types("The customer asks", "")
    assert "The question is empty" in connected.reads("Problem")
    assert connected.rows("Question") == ["price"]


def test_cases_are_reordered_searched_deleted_and_brought_back(connected):
    user = connected
    user.pastes("one\ntwo\nthree\nДоставка")
    user.presses("Alt+Down")
    assert user.rows("Question") == ["two", "one", "three", "Доставка"]
    user.selects("three", "Доставка")
    data = packed([])
    drop(user.table(), data, QPoint(40, 2))
    user.settles()
    assert user.rows("Question") == ["three", "Доставка", "two", "one"]
    user.presses("Shift+Space")
    user.presses("Del")
    assert user.rows("Question") == ["two", "one"]
    user.clicks("Undo")
    user.types("Search", "достав")
    assert user.rows("Question") == ["Доставка"]


def test_a_column_sorts_and_the_selection_follows(connected, qtmodeltester):
    user = connected
    user.pastes("b\nc\na")
    for wanted in ("abc", "cba", "bca"):
        user.table().horizontalHeader().sectionClicked.emit(0)
        assert user.rows("Question") == list(wanted)
        assert user.table().current().title == "b"
    qtmodeltester.check(user.table().model())


def test_a_deleted_suite_comes_back_with_undo(connected):
    user = connected
    user.pastes("a")
    user.picks("More actions", "Name, pass mark")
    user.types("Name", "R&D <b>")
    user.types("Pass mark", "0")
    user.clicks("Apply")
    assert user.reads("Problem") == "The pass mark must be between 1 and 100."
    user.types("Pass mark", "50")
    user.clicks("Apply")
    user.picks("More actions", "Delete suite")
    assert user.all("R&D <b>") == []
    user.clicks("Undo")
    user.clicks("R&D <b>")
    assert user.rows("Question") == ["a"]


def test_a_dropped_file_is_imported_and_a_bad_one_changes_nothing(user, tmp_path):
    for name, text in (("good.txt", "a\nb"), ("bad.yaml", "cases:\n  - aks: c")):
        (tmp_path / name).write_text(text)
        user.drops_file(tmp_path / name)
        if name == "good.txt":
            user.clicks("Import")
    assert "aks" in user.reads("Problem")
    user.clicks("Cancel")
    assert user.rows("Question") == ["a", "b"]


def test_each_workspace_has_its_own_suites(connected):
    user = connected
    user.pastes("a")
    user.picks("Workspace", "New workspace")
    user.types("Name", "a/b")
    user.clicks("Create")
    assert "without any of these characters" in user.reads("Problem")
    user.types("Name", "Müller")
    user.clicks("Create")
    assert user.all("Try the sample")
    user.picks("Workspace", "Client")
    assert user.rows("Question") == ["a"]


def test_a_damaged_workspace_is_explained_and_left_alone(user, tmp_path):
    user.closes_window()
    (file := tmp_path / "Client" / "workspace.db").write_bytes(b"not a database" * 100)
    user.opens_window()
    assert "is damaged" in user.sees()
    assert file.read_bytes() == b"not a database" * 100


def test_an_edit_that_makes_a_duplicate_is_pointed_out(connected):
    connected.pastes("a\nb")
    connected.opens_details()
    connected.types("The customer asks", "B")
    assert connected.reads("Warning") == "Another case in this suite asks the same."


def test_the_sample_is_never_pointed_at_a_paid_agent_unasked(user, server):
    user.clicks("Try the sample")
    user.connects(f"{server.url}/v1")
    assert (user.reads("Agent"), user.rows("Question")) == ("Staging", [])
    user.clicks("Sample: shop questions")
    assert user.reads("Agent") == "Sample shop, version 1"
    user.clicks("Sample: conversations")
    assert user.reads("Agent") == "Sample shop, flows"
