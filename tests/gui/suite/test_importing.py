from threading import Event

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog, QTableView

from agenttester.app.chat_logs.conversations import all_conversations
from agenttester.app.workspace.preferences import default_workspace
from agenttester.formats.tables.writing import xlsx_bytes
from agenttester.gui.settings.language import apply_language
from agenttester.i18n import _


@pytest.fixture
def drop(connected, tmp_path):
    def dropping(name, content):
        (tmp_path / name).write_bytes(content)
        connected.drops_file(tmp_path / name)
        return connected

    return dropping


def cells(user):
    grid = user.finds("Rows")
    columns = range(1, grid.columnCount())
    return [[grid.item(r, c).text() for c in columns] for r in range(1, grid.rowCount())]


def listed(user, name):
    model = user.finds(name, QTableView).model()
    columns = range(model.columnCount())
    return [[model.index(r, c).data() for c in columns] for r in range(model.rowCount())]


def stored(user):
    with user.hub.workspace.reading() as library:
        cases = [case for suite in library.suites() for case in library.cases(suite.id)]
    return [(step.text, step.expected) for case in cases for step in case.steps]


def test_the_preview_lets_the_user_correct_encoding_and_columns_and_one_undo_takes_it_back(drop):
    user = drop("a.csv", "Eins;Zwei\nзаказ;<b>да</b>\nцена;нет\n".encode("mac-cyrillic"))
    assert "“Eins”, “Zwei”" in user.reads("Problem")
    assert not user.finds("Import").isEnabled()
    user.chooses("Encoding", "UTF-8")
    assert "not text in the encoding" in user.reads("Problem")
    user.chooses("Encoding", "Cyrillic (Mac)")
    user.chooses("Column Eins", "Question")
    user.chooses("Column Zwei", "Expected answer")
    assert cells(user) == [["заказ", "<b>да</b>"], ["цена", "нет"]]
    assert "2 new" in user.reads("What will be imported")
    assert (stored(user), user.unnamed_controls()) == ([], [])
    user.clicks("Import")
    assert stored(user) == [("заказ", "<b>да</b>"), ("цена", "нет")]
    user.clicks("Undo")
    assert stored(user) == []


def suites(user):
    overview = user.hub.overview
    return {suite.name: overview.case_counts.get(id_) for id_, suite in overview.suites.items()}


def test_the_suite_is_named_after_the_file_or_as_the_user_says(drop):
    user = drop("Nordwind_FAQ v1.2.csv", b"Question\nWhen?")
    assert user.reads("Into the suite") == "Nordwind FAQ v1.2"
    user.types("Into the suite", "Nordwind")
    user.chooses("Encoding", "UTF-8")
    user.waits_until(lambda: "“Nordwind” from" in user.reads("What will be imported"))
    user.clicks("Import")
    assert drop("more.txt", b"Where?").reads("Into the suite") == "Nordwind"  # It is open.
    user.types("Into the suite", "")
    user.clicks("Import")
    drop("returns.txt", b"How?").chooses("Into the suite", "returns")
    user.clicks("Import")
    assert suites(user) == {"Nordwind": 2, "returns": 1}


def test_a_clients_file_is_not_proposed_for_the_sample(user, tmp_path):
    user.clicks("Try the sample")
    (path := tmp_path / "Nordwind.txt").write_text("When?")
    user.drops_file(path)
    assert user.reads("Into the suite") == "Nordwind"


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.yaml", b"suite: Own\ncases:\n- ask: When?"), ("a.csv", b"Suite,Question\nOwn,When?")],
)
def test_a_file_that_names_its_suite_keeps_it(drop, name, content):
    user = drop(name, content)
    assert user.all("Into the suite") == []
    user.clicks("Import")
    assert suites(user) == {"Own": 1}


def test_botium_json_stands_for_its_project(drop, tmp_path):
    (spec := tmp_path / "shop.tests" / "spec").mkdir(parents=True)
    (spec / "ship.convo.txt").write_text("Shipping\n\n#me\nHow much?\n\n#bot\n$5\n")
    user = drop("shop.tests/botium.json", b'{"botium": {"Capabilities": {}}}')
    user.clicks("Import")
    assert (suites(user), user.rows("Question")) == ({"shop.tests": 1}, ["Shipping"])


@pytest.fixture
def in_german(user):
    user.window.come_forward(default_workspace())
    user.settles()
    user.clicks("Settings")
    user.chooses("Language", "Deutsch")
    yield
    apply_language("en")


@pytest.mark.usefixtures("in_german")
@pytest.mark.parametrize("typed", ["mein arbeitsbereich", "My workspace"])
def test_replacing_asks_for_the_name_that_the_window_shows(user, tmp_path, typed):
    (path := tmp_path / "Neu.txt").write_text("Wann?")
    user.drops_file(path)
    user.clicks(_("Replace all suites and cases of this workspace"))
    assert "„Mein Arbeitsbereich“" in user.sees()
    user.clicks(_("Import"))
    assert "„Mein Arbeitsbereich“" in user.reads(_("Problem"))
    user.types(_("The workspace's name"), typed)
    user.clicks(_("Import"))
    assert suites(user) == {"Neu": 1}


def test_a_whatsapp_chat_becomes_a_conversation_and_never_questions(drop):
    log = "[12.03.26, 14:05] Anna: Anna here, +49 151 23456789\n[12.03.26, 14:06] Bot: Hello"
    user = drop("WhatsApp Chat with Anna.txt", log.encode())
    assert user.all("Into the suite") == []
    user.clicks("Import")
    (chat,) = all_conversations(user.hub.workspace)
    assert (chat.opening, chat.source) == ("[name] here, [phone]", "WhatsApp Chat with [name].txt")
    user.clicks("Quick questions")
    user.pastes("Mia: Is it kim@example.com?\nBot: Yes.")
    assert ["E-mail address", "kim@example.com", "1"] in listed(user, "What is removed")
    user.clicks("Import")
    openings = [chat.opening for chat in all_conversations(user.hub.workspace)]
    assert (openings[1:], stored(user)) == (["Is it [email]?"], [])


def test_sheets_and_the_header_can_be_chosen(drop):
    sheets = {"Notes": [["hello", "there"]], "FAQ": [["Question"], ["When?"]]}
    user = drop("a.xlsx", xlsx_bytes(sheets))
    assert (user.reads("Sheet"), cells(user)) == ("FAQ", [["When?"]])
    user.clicks("Import this sheet")
    user.chooses("Sheet", "Notes")
    user.chooses("Header", "Line 1")
    assert cells(user) == []
    user.chooses("Header", "No header")
    user.chooses("Column B", "Question")
    user.clicks("Import")
    assert stored(user) == [("there", "")]


def test_pasted_cells_are_added_or_lead_to_the_preview(connected):
    user = connected
    user.pastes('Frage\tAntwort\n"Zwei\nZeilen?"\tJa\n')
    user.pastes("cancel it\tDone.\n")
    user.chooses("Column A", "Question")
    user.clicks("Import")
    QApplication.clipboard().setText("first")
    user.picks("Add cases", "Import copied cells")
    QApplication.clipboard().setText("When?\tNow\n")
    user.presses("Ctrl+V", user.front)
    user.clicks("Import")
    assert stored(user) == [("Zwei\nZeilen?", "Ja"), ("cancel it", ""), ("When?", "Now")]


def test_a_chat_log_is_previewed_without_personal_details(drop):
    log = b"conversation,role,text\n1,user,Mail kim@example.com\n1,assistant,Done\n"
    user = drop("log.csv", log)
    assert listed(user, "Rows") == [["Mail [email]", "Done"]]
    assert listed(user, "What is removed") == [["E-mail address", "kim@example.com", "1"]]
    assert "1 e-mail address" in user.reads("What will be imported")
    user.clicks("Import")
    assert (len(all_conversations(user.hub.workspace)), stored(user)) == (1, [])
    user.clicks("Undo")
    assert all_conversations(user.hub.workspace) == []
    user.clicks("Quick questions")
    drop("log.csv", log).clicks("Choose the columns myself")
    assert cells(user)[1] == ["1", "assistant", "Done"]


@pytest.mark.parametrize("page", ["Quick questions", "Real conversations"])
def test_a_folder_of_cases_and_logs_loses_typed_names_and_takes_one_undo(connected, tmp_path, page):
    user, folder = connected, tmp_path / "from the client"
    folder.mkdir()
    (folder / "cases.csv").write_text("Question,Answer\nPrice?,5 EUR")
    (folder / "log.csv").write_text("chat,role,text\n1,user,Is Zofia in?\n1,bot,No")
    user.goes_to(page)
    user.drops_file(folder)
    user.types("Other names", "Zofia")
    user.clicks("Import")
    assert listed(user, "What is removed") == [["Person's name", "Zofia", "1"]]
    assert stored(user) == []

    user.clicks("Import")
    (conversation,) = all_conversations(user.hub.workspace)
    assert (conversation.opening, stored(user)) == ("Is [name] in?", [("Price?", "5 EUR")])
    user.clicks("Undo")
    assert (all_conversations(user.hub.workspace), stored(user)) == ([], [])


@pytest.mark.parametrize("tab", ["Suggested questions", "Business facts"])
def test_a_chat_log_never_becomes_business_facts(connected, drop, tab):
    connected.goes_to("Suggested questions")
    connected.opens_tab(tab)
    user = drop("log.csv", b"session,time,question,answer\n1,2025-03-14,Mail kim@example.com,Done")
    user.waits_until(lambda: user.all("What is removed"))
    user.clicks("Import")
    assert [each.opening for each in all_conversations(user.hub.workspace)] == ["Mail [email]"]
    assert [agent.facts for agent in user.hub.overview.agents.values()] == [()]


def test_an_import_shows_its_progress_and_cancel_leaves_nothing(drop):
    user, go_on = drop("a.csv", b"Question\nWhen?"), Event()
    user.hub.background.do(lambda: go_on.wait(20), None, print)
    user.finds("Import").click()
    user.waits_until(lambda: user.all("Progress"))
    user.finds("Cancel").click()
    go_on.set()
    user.settles()
    assert stored(user) == []


def test_a_suite_goes_to_excel_and_comes_back(connected, tmp_path, monkeypatch):
    user, path = connected, tmp_path / "out" / "suite.xlsx"
    path.parent.mkdir()
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(path.parent))
    user.pastes("=1+1\nWhen?")
    user.picks("More actions", "Export")
    user.chooses("Format", "Excel")
    user.clicks("Export…")
    user.picks("Add cases", "Import a folder")
    assert "0 new, 0 updated, 2 already there" in user.reads("What will be imported")


def test_personal_details_in_cases_are_named_and_go_on_request(drop):
    offer = "Replace personal details in the cases with stand-ins"
    user = drop("a.csv", b"Question\nWhen?")
    assert user.all(offer) == []
    user.clicks("Cancel")
    user.pastes("When?\nMail it to kim@example.org")
    assert "stay in the cases: 1 e-mail address. Lines: 2." in user.reads("Warnings")
    user.clicks(offer)
    assert "replaced with stand-ins" in user.reads("Warnings")
    user.clicks("Import")
    assert stored(user) == [("When?", ""), ("Mail it to test@example.com", "")]
