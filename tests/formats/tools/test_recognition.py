import csv
from pathlib import Path

import pytest

from agenttester.domain.errors import RefusedError
from agenttester.formats.tools import folder, reading
from agenttester.formats.tools.reading import read_tool_files
from tests.support.tool_files import imported, write, write_workbook

SAMPLES = Path(__file__).parents[4] / "shared" / "samples"


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="The sample files are not in the repository.")
def test_real_files_give_their_counts():
    with (SAMPLES / "SOURCES.tsv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    assert rows
    for row in rows:
        if row["file"].startswith("faq/"):
            assert read_tool_files(SAMPLES / row["file"]) is None
            continue
        cases, __ = imported(SAMPLES / row["file"])
        messages = [message for case in cases for message in case.messages]
        assert (len(cases), len(messages)) == (int(row["cases"]), int(row["turns"])), row["file"]
        assert not row["probe"] or row["probe"] in messages


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("list.txt", "# Shipping\n#me too?\nHow long?"),
        ("list.txt", "tests: do you run any: yes?\nprompts: why?"),
        ("suite.yaml", "cases:\n  - ask: |\n      #me\n      vars:\n"),
        ("faq.csv", "#,Question,Expected response\n1,Why?,Because"),
        ("faq.csv", "Question,Answer\nWhich test method?,The expected response"),
        ("log.json", '{"utterances": [{"speaker": "user", "text": "Hi"}]}'),
        ("cases.json", '{"tests": [{"question": "Why?"}]}'),
        ("empty.csv", ""),
        ("broken.xlsx", "PK\x03\x04 nothing"),
    ],
)
def test_other_files_are_left_to_other_readers(tmp_path, name, text):
    assert read_tool_files(write(tmp_path, name, text)) is None
    assert read_tool_files(tmp_path) is None


def test_a_table_of_questions_may_be_called_dialogs(tmp_path):
    path = write_workbook(tmp_path, "a.xlsx", Dialoge=[["Frage", "Antwort"], ["Wann?", "Um neun"]])

    assert read_tool_files(path) is None


def test_a_broken_file_is_refused_with_its_line(tmp_path):
    write(tmp_path, "a.convo.txt", "A\n#me\nHi")
    write(tmp_path, "e2e/b.yml", "test_cases:\n  - test_case: 'open\n")

    with pytest.raises(RefusedError, match=r"e2e/b\.yml, line 2"):
        read_tool_files(tmp_path)


def test_a_folder_has_limits(tmp_path, monkeypatch):
    for name in "abc":
        write(tmp_path, f"{name}.convo.txt", "A\n" + "x" * 400_000 + "\n#me\nHi")

    monkeypatch.setattr(folder, "MAX_MEGABYTES", 1)
    with pytest.raises(RefusedError, match=r"With c\.convo\.txt, the import is larger"):
        read_tool_files(tmp_path)

    for module in (folder, reading):
        monkeypatch.setattr(module, "MAX_FILES", 2)
    with pytest.raises(RefusedError, match="more than 2 files"):
        read_tool_files(tmp_path)
