import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from agenttester.i18n import _, ngettext, retold, speaking

SCRIPT = Path(__file__).parents[1] / "scripts" / "translations.py"


def test_every_message_of_a_report_is_translated_and_compiled():
    ended = subprocess.run([sys.executable, SCRIPT, "--check"], capture_output=True, text=True)
    assert ended.returncode == 0, f"Run scripts/translations.py.\n{ended.stdout}{ended.stderr}"


def test_a_language_is_spoken_only_inside_its_block_and_thread(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ru")
    with ThreadPoolExecutor() as other, speaking("de"):
        assert (_("Passed"), other.submit(_, "Passed").result()) == ("Bestanden", "Passed")
    assert _("Passed") == "Passed"


def test_russian_has_three_plural_forms():
    with speaking("ru"):
        forms = [ngettext("{n} case", "{n} cases", n).format(n=n) for n in (21, 3, 11)]
    assert forms == ["21 кейс", "3 кейса", "11 кейсов"]


def test_stored_sentences_are_retold_and_other_text_is_kept():
    stored = "The check “{a}. b” could not be decided. The reply has no text. Said by a model."
    assert retold(stored) == stored
    with speaking("de"):
        assert retold(stored) == (
            "Die Prüfung „{a}. b“ ließ sich nicht entscheiden. "
            "Die Antwort enthält keinen Text. Said by a model."
        )
        assert retold("Score is low.") == "Score is low."
