"""A suite that is linked to a real file."""

import os
import random
import shutil
from dataclasses import replace

import pytest

from agenttester.app.importing.importing import import_files
from agenttester.app.linking import file_side, syncing
from agenttester.app.linking.links import is_due, link_state, linked_files
from agenttester.app.linking.syncing import link, link_new_suite, resolve, rewind, sync
from agenttester.app.suites.suites import (
    add_new_cases,
    cases_of,
    create_suite,
    delete_cases,
    delete_suite,
    reorder_cases,
    save_cases,
    save_suite,
)
from agenttester.app.workspace.secret_variables import value_of
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Case, Priority
from agenttester.domain.suites.link import Choice, Subject
from agenttester.formats.readers import read_file

TEXT = """\
# Kept by the team
suite: Shop
helpers:
  - {name: Polite, kind: judge, criterion: Is kind}
cases:
  - ask: How long does delivery take?  # has no id
    key_points: [14 days]
  - id: returns
    steps:
      - say: Can I send it back?
        checks:
          - judge: {helper: Polite}
          - contains: 30 days
  - id: hours
    ask: When are you open?
"""
KEY = "sk-" + "a1B2c3D4" * 5


class Linked:
    def __init__(self, workspace, path):
        self.workspace, self.path = workspace, path
        self.id = link_new_suite(workspace, path).suite_id

    @property
    def cases(self):
        return cases_of(self.workspace, self.id)

    @property
    def suite(self):
        with self.workspace.reading() as library:
            return library.suites()[0]

    @property
    def helpers(self):
        with self.workspace.reading() as library:
            return {helper.name: helper.settings["criterion"] for helper in library.helpers()}

    def sync(self, **options):
        return sync(self.workspace, self.id, **options)

    def edit(self, place, text=None, **fields):
        case = self.cases[place]
        steps = (replace(case.steps[0], text=text or case.steps[0].text),)
        save_cases(self.workspace, self.id, [replace(case, steps=steps, **fields)])

    def edit_file(self, old, new):
        assert old in self.path.read_text()
        self.path.write_text(self.path.read_text().replace(old, new))


@pytest.fixture
def shop(workspace, tmp_path, monkeypatch):
    monkeypatch.setattr(file_side, "_TIME_TO_FINISH", 0)
    (tmp_path / "shop.yaml").write_text(TEXT)
    return Linked(workspace, tmp_path / "shop.yaml")


def test_changes_arrive_as_one_edit_whose_undo_is_written_back(shop):
    before = shop.cases
    assert (shop.path.read_text(), is_due(shop.workspace, shop.id)) == (TEXT, False)
    shop.edit_file("does delivery", "does the delivery")
    shop.edit_file("Is kind", "Is warm")
    shop.edit_file("  - id: hours\n    ask: When are you open?\n", "")
    arrival = shop.sync().arrival
    assert (arrival.added, arrival.changed, arrival.removed) == (0, 1, 1)
    assert (shop.cases[0].id, shop.helpers) == (before[0].id, {"Polite": "Is warm"})
    shop.workspace.edits.undo()
    assert shop.sync().is_saved
    assert (shop.cases, shop.helpers) == (before, {"Polite": "Is kind"})
    assert [item.case.steps for item in read_file(shop.path).cases] == [c.steps for c in before]
    assert "# Kept by the team" in shop.path.read_text()
    assert "# has no id" in shop.path.read_text()
    assert shop.workspace.edits.redo()


def test_a_conflict_holds_up_nothing_else_and_survives_a_restart(shop):
    shop.edit(0, "How long does shipping take?")
    shop.edit(1, priority=Priority.P0)
    shop.edit_file("How long does delivery", "How long will delivery")
    shop.edit_file("30 days", "60 days")
    (conflict,) = shop.sync().conflicts
    assert shop.cases[1] == read_file(shop.path).cases[1].case
    assert (shop.cases[1].priority, "60 days" in repr(shop.cases[1])) == ("P0", True)
    assert ("shipping" in shop.cases[0].title, "shipping" in shop.path.read_text()) == (True, False)
    with Workspace(shop.workspace.folder) as again:
        assert link_state(again, shop.id).conflicts == (conflict,)
    shop.edit_file("How long will", "How long would")
    with pytest.raises(syncing.OutdatedConflictError):
        resolve(shop.workspace, shop.id, [(conflict, Choice.MINE)])
    assert resolve(shop.workspace, shop.id, [(shop.sync().conflicts[0], Choice.MINE)]).is_saved
    assert "shipping" in shop.path.read_text()
    shop.workspace.edits.undo()
    assert shop.sync().is_saved
    assert ("How long would" in shop.path.read_text(), len(shop.cases)) == (True, 3)


def test_a_similar_case_under_another_id_is_not_taken_for_a_deleted_one(shop):
    shop.edit(2, priority=Priority.P0)
    shop.edit_file(
        "id: hours\n    ask: When are you open?", "id: shut\n    ask: When are you shut?"
    )
    (conflict,) = shop.sync().conflicts
    assert (conflict.key, conflict.theirs) == ("hours", None)
    assert {case.id: case.priority for case in shop.cases}["shut"] == "P1"


def test_a_file_that_is_not_sound_changes_nothing_and_edits_wait(shop):
    shop.edit(2, "Open on Sundays?")
    before = shop.cases
    for text in (
        "",
        TEXT[: TEXT.index("cases:")],
        TEXT[:-8],
        TEXT[: TEXT.index("          - contains")],
        "format: 99\n" + TEXT,
        TEXT + "<<<<<<< HEAD\n=======\n>>>>>>> other\n",
        TEXT + "---\n" + TEXT,
    ):
        shop.path.write_text(text)
        state = shop.sync()
        assert (bool(state.problem), state.may_be_stale, state.unwritten) == (True, True, True), (
            text
        )
        assert (shop.cases, shop.path.read_text()) == (before, text)
    shop.path.write_bytes((TEXT + "  - ask: Сколько стоит доставка").encode()[:-1])
    assert ("cut off" in shop.sync().problem, shop.cases) == (True, before)
    shop.path.unlink()
    assert ("missing" in shop.sync().problem, shop.path.exists()) == (True, False)
    shop.path.write_text(TEXT)
    shop.path.chmod(0o444)
    assert ("read-only" in shop.sync().problem, shop.path.read_text()) == (True, TEXT)
    shop.path.chmod(0o644)
    assert (shop.sync().is_saved, "Sundays" in shop.path.read_text()) == (True, True)


def test_a_file_that_only_looks_cut_can_be_accepted(shop):
    shop.path.write_text(TEXT[:-2])
    assert shop.sync().looks_cut
    assert shop.sync(accept_cut=True).arrival.changed == 1
    for text in (TEXT, TEXT[:-2]):  # As when going back to a branch.
        shop.path.write_text(text)
        assert shop.sync().arrival.changed == 1


def test_a_save_by_another_program_during_a_write_is_kept(shop, monkeypatch):
    def save_in_between(descriptor):
        monkeypatch.undo()
        shop.edit_file("30 days", "60 days")

    shop.edit(2, "Open on Sundays?")
    monkeypatch.setattr(os, "fsync", save_in_between)
    assert shop.sync().is_saved
    for text in (shop.path.read_text(), repr(shop.cases)):
        assert ("60 days" in text, "Sundays" in text) == (True, True)


@pytest.mark.parametrize("after_writing", [False, True])
def test_a_crash_around_the_write_loses_nothing(shop, monkeypatch, after_writing):
    def crash(*arguments):
        if after_writing:
            file_side.written(*arguments)
        raise KeyboardInterrupt

    shop.edit(0, "How long does shipping take?")
    shop.edit_file("30 days", "60 days")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        patch.setattr(syncing, "written", crash)
        shop.sync()
    assert (shop.sync().is_saved, len(shop.cases)) == (True, 3)
    for text in (shop.path.read_text(), repr(shop.cases)):
        assert ("60 days" in text, "shipping" in text) == (True, True)


def test_a_key_never_reaches_the_file_and_its_mask_never_comes_back(shop):
    shop.edit(2, f"Is {KEY} valid?")
    assert shop.sync().is_saved
    assert KEY not in shop.path.read_text()
    shop.edit_file("valid?", "still valid?")
    assert shop.sync().is_saved
    assert shop.cases[2].title == f"Is {KEY} still valid?"
    shop.edit_file("Kept by", "Written by")
    assert (bool(shop.sync().arrival), KEY in shop.path.read_text()) == (False, False)


def test_a_password_in_the_file_stays_there_and_never_reaches_the_database(shop):
    shop.edit_file("helpers:", "variables: {password: tr0ub4dor}\nhelpers:")
    shop.sync()
    shop.edit(2, "Open on Sundays?")
    assert (shop.sync().is_saved, "tr0ub4dor" in shop.path.read_text()) == (True, True)
    assert value_of(shop.suite.variables[0]) == "tr0ub4dor"
    stored = (file.read_bytes() for file in shop.workspace.folder.glob("workspace.db*"))
    assert b"tr0ub4dor" not in b"".join(stored)


def test_a_helper_that_another_suite_uses_is_neither_changed_nor_deleted_unasked(shop):
    other = create_suite(shop.workspace, "Other")
    with shop.workspace.edits.making("Add") as editor:
        add_new_cases(editor, other, [shop.cases[1]])
    shop.edit_file("Is kind", "Is warm")
    (conflict,) = shop.sync().conflicts
    assert (conflict.used_by, shop.helpers) == (("Other",), {"Polite": "Is kind"})
    assert resolve(shop.workspace, shop.id, [(conflict, Choice.THEIRS)]).is_saved
    shop.path.write_text("suite: Shop\ncases:\n  - {id: hours, ask: Open today}\n")
    assert (shop.sync().is_saved, shop.helpers) == (True, {"Polite": "Is warm"})
    assert "Polite" not in shop.path.read_text()


def test_deleting_or_replacing_the_suite_takes_nothing_from_the_file(shop, tmp_path):
    delete_suite(shop.workspace, shop.id)
    assert (shop.sync(), shop.path.read_text()) == (None, TEXT)
    shop.workspace.edits.undo()
    assert (shop.sync().is_saved, shop.path.read_text()) == (True, TEXT)
    (tmp_path / "new.yaml").write_text("suite: Shop\ncases: [{ask: Hello}]")
    import_files(shop.workspace, [tmp_path / "new.yaml"], replace_confirmed_as=shop.workspace.name)
    assert shop.sync().is_saved
    assert len(read_file(shop.path).cases) == len(shop.cases) == 4


def test_linking_to_a_file_that_differs_loses_nothing_and_undo_ends_the_link(workspace, tmp_path):
    suite, path = create_suite(workspace, "Mine"), tmp_path / "shop.yaml"
    own = [Case.asking("Gift wrap?"), Case.asking("When are you open?", ["9 to 5"])]
    with workspace.edits.making("Add") as editor:
        add_new_cases(editor, suite, own)
    path.write_text(TEXT)
    (conflict,) = link(workspace, suite.id, path).conflicts
    assert (conflict.key, len(cases_of(workspace, suite.id))) == ("hours", 4)
    assert (len(read_file(path).cases), read_file(path).name) == (4, "Shop")
    workspace.edits.undo()
    assert (sync(workspace, suite.id), len(read_file(path).cases)) == (None, 4)
    link(workspace, suite.id, path)
    assert len(read_file(path).cases) == 4


def test_a_new_name_crosses_over_and_two_new_names_conflict(shop):
    save_suite(shop.workspace, replace(shop.suite, name="Store"))
    assert (shop.sync().is_saved, read_file(shop.path).name) == (True, "Store")
    save_suite(shop.workspace, replace(shop.suite, name="Mine"))
    shop.edit_file("suite: Store", "suite: Theirs")
    shop.sync()
    shop.edit(2, "Open on Sundays?")
    (conflict,) = shop.sync().conflicts
    assert (conflict.subject, conflict.mine, conflict.theirs) == (Subject.SETTING, "Mine", "Theirs")
    assert resolve(shop.workspace, shop.id, [(conflict, Choice.THEIRS)]).is_saved
    assert shop.suite.name == "Theirs"


def test_a_case_saved_from_an_older_version_is_merged_with_what_arrived(shop):
    seen = shop.cases[1]
    shop.edit_file("30 days", "60 days")
    shop.sync()
    with shop.workspace.edits.making("Edit") as editor:
        editor.put_cases(shop.id, [replace(seen, name="Returns")])
        rewind(editor, shop.id, {(Subject.CASE, seen.id): seen})
    assert shop.sync().is_saved
    assert (shop.cases[1].name, "60 days" in repr(shop.cases[1])) == ("Returns", True)


def test_a_workspace_and_a_file_that_are_copied_together_leave_the_original_alone(tmp_path):
    (tmp_path / "old").mkdir()
    (tmp_path / "old/shop.yaml").write_text(TEXT)
    with Workspace(tmp_path / "old/work") as old:
        suite_id = link_new_suite(old, tmp_path / "old/shop.yaml").suite_id
    shutil.copytree(tmp_path / "old", tmp_path / "new")
    with Workspace(tmp_path / "new/work") as new:
        delete_cases(new, suite_id, ["hours"])
        assert sync(new, suite_id).is_saved
        assert linked_files(new) == {suite_id: (tmp_path / "new/shop.yaml").resolve()}
    assert (tmp_path / "old/shop.yaml").read_text() == TEXT


def test_a_file_that_cannot_be_linked_changes_nothing(shop, tmp_path):
    other = create_suite(shop.workspace, "Other")
    (tmp_path / "broken.yaml").write_text("cases: [")
    for name in ("shop.yaml", "broken.yaml", "table.csv", "nowhere/other.yaml"):
        with pytest.raises(RefusedError):
            link(shop.workspace, other.id, tmp_path / name)
    assert list(linked_files(shop.workspace)) == [shop.id]


def test_two_workspaces_that_edit_one_file_at_random_end_up_the_same(shop, tmp_path):
    chance = random.Random(1)
    with Workspace(tmp_path / "colleague") as colleague:
        both = [shop, Linked(colleague, shop.path)]
        for number in range(16):
            side, action = chance.choice(both), chance.randrange(7)
            place = chance.randrange(len(side.cases))
            case = side.cases[place]
            if action == 0:
                with side.workspace.edits.making("Add") as editor:
                    add_new_cases(editor, side.suite, [Case.asking(f"New {number}")])
            elif action == 1:
                side.edit(place, f"{case.steps[0].text} {number}")
            elif action == 2:
                side.edit(place, tags=(*case.tags, str(number)))
            elif action == 3:
                reorder_cases(side.workspace, side.id, [case.id], None)
            elif action == 4 and len(side.cases) > 2:
                delete_cases(side.workspace, side.id, [case.id])
            else:
                assert not side.sync().problem
        for side in (*both, shop):
            choices = [(each, chance.choice(list(Choice)[:2])) for each in side.sync().conflicts]
            assert resolve(side.workspace, side.id, choices).is_saved
        in_file = [replace(item.case, id="") for item in read_file(shop.path).cases]
        for side in both:
            assert [replace(case, id="") for case in side.cases] == in_file


SECTIONS = """\
suite: Shop
cases:
  # ---- Returns (policy v3) ----
  # Legal asked for this one.
  - id: ret
    ask: Can I return a shirt?
    key_points: [14 days]   # signed off
  - {id: swap, ask: "Can I swap shoes?"}

  # Shipping
  - ask: Is shipping free?  # has no id
  - ask: Who delivers?
"""


@pytest.mark.parametrize("is_edited_by_hand", [False, True])
def test_headings_outlast_a_deletion_and_undo_brings_the_text_back(
    workspace, tmp_path, is_edited_by_hand
):
    (path := tmp_path / "shop.yaml").write_text(SECTIONS)
    shop = Linked(workspace, path)
    for case in shop.cases[::2]:
        delete_cases(workspace, shop.id, [case.id])
        sync(workspace, shop.id)
    comments = [line.strip() for line in path.read_text().splitlines() if "#" in line]
    assert comments == ["# ---- Returns (policy v3) ----", "# Shipping"]
    if is_edited_by_hand:
        path.write_text(path.read_text().replace("shoes", "boots"))
        sync(workspace, shop.id)
    for __ in range(2 + is_edited_by_hand):
        workspace.edits.undo()
        assert sync(workspace, shop.id).is_saved
    assert path.read_text() == SECTIONS
