import os
import subprocess
import sys
from importlib import metadata

import keyring
import pytest
from keyring.backends import fail

from agenttester.app.installation import selftest
from agenttester.app.installation.selftest import FaultyInstallError
from agenttester.app.installation.selftest_libraries import use_libraries


def test_selftest_passes_each_step_but_the_missing_keyring_and_leaves_nothing(tmp_path):
    command = [sys.executable, "-m", "agenttester", "selftest", "--keyring"]
    scratch = dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(tmp_path))

    ended = subprocess.run(command, env=os.environ | scratch, capture_output=True, text=True)

    failed = [line for line in ended.stdout.splitlines() if line.startswith("Failed")]
    assert failed == ["Failed: Store a key in the keyring"], ended.stderr
    assert "Passed: Draw the window" in ended.stdout
    assert ended.returncode == 1
    assert [path for path in tmp_path.iterdir() if path.is_dir()] == []


def test_a_late_fault_in_the_reports_preview_fails_the_window_step():
    script = """
import time
from agenttester.app.installation import selftest
from agenttester.gui.report import session
from agenttester.gui.selftest import draw_window

session.load_material = lambda *_arguments: time.sleep(2) or 1 / 0
with selftest.scratch_folder() as folder:
    selftest.run_sample(folder)
    draw_window(folder)
"""

    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)

    assert "FaultyInstallError" in ended.stderr


def test_a_lost_resource_is_named(tmp_path, monkeypatch):
    (record := tmp_path / "agenttester.dist-info").mkdir()
    (record / "RECORD").write_text("agenttester/resources/icons/tick.svg,,\n")
    monkeypatch.setattr(metadata, "distribution", lambda _name: metadata.Distribution.at(record))

    with pytest.raises(FaultyInstallError, match=r"tick\.svg"):
        selftest.check_files()


def test_each_lost_library_is_named(tmp_path, monkeypatch):
    for lost in ("cn2an", "tokenizers"):
        monkeypatch.setitem(sys.modules, lost, None)

    with pytest.raises(FaultyInstallError, match=r"cn2an.*tokenizers"):
        use_libraries(tmp_path)


def test_the_made_up_key_is_removed_again(system_keyring):
    selftest.keep_a_long_secret()
    assert system_keyring.entries == {}

    keyring.set_keyring(fail.Keyring())
    with pytest.raises(FaultyInstallError, match="No keyring"):
        selftest.keep_a_long_secret()
