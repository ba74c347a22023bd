from pathlib import Path

import pytest

from agenttester.domain.errors import RefusedError
from agenttester.formats.readers import read_file
from agenttester.formats.text_file import MAX_MEGABYTES, read_text

ENGLISH = ["Is delivery free over £50?", "What’s your return policy?"]
GERMAN = ["Wie hoch sind die Gebühren für große Pakete?", "Kann ich die Größe ändern?"]
RUSSIAN = ["Сколько стоит доставка?", "Можно ли вернуть товар?"]
CHINESE = ["运费是多少？", "我可以退货吗？", "订单什么时候发货？"]


@pytest.mark.parametrize(
    ("lines", "encoding"),
    [
        *[
            (lines, encoding)
            for lines in (ENGLISH, GERMAN, RUSSIAN, CHINESE)
            for encoding in ("utf-8", "utf-8-sig", "utf-16")
        ],
        (["Gibt es die Größe im Ｓｈｏｐ?"], "utf-8"),
        (ENGLISH, "cp1252"),
        (GERMAN, "cp1252"),
        (RUSSIAN, "cp1251"),
        (CHINESE, "gbk"),
    ],
)
def test_a_list_reads_the_same_in_each_encoding(tmp_path, lines, encoding):
    path = tmp_path / "list.txt"
    path.write_bytes("\r\n".join(lines).encode(encoding))
    suite = read_file(path)
    assert [item.case.title for item in suite.cases] == lines
    assert bool(suite.warnings) is not encoding.startswith("utf")
    assert read_text(path) == "\r\n".join(lines)


@pytest.mark.parametrize(
    ("name", "is_list"),
    [("a", True), ("a.TXT", True), ("a.text", True), ("a.YAML", False), ("a.yml", False)],
)
def test_the_suffix_chooses_the_reader(tmp_path, name, is_list):
    (tmp_path / name).write_text("- ask: Price?")
    suite = read_file(tmp_path / name)
    assert (suite.source, suite.questions_only) == (name, is_list)
    assert suite.cases[0].case.title == ("ask: Price?" if is_list else "Price?")


def test_markdown_headings_are_left_out_with_a_warning(tmp_path):
    (tmp_path / "a.md").write_text("# Shop\n\n- Price?\n- # of items?\n")
    suite = read_file(tmp_path / "a.md")
    assert [item.case.title for item in suite.cases] == ["Price?", "# of items?"]
    assert suite.warnings == ("a.md: Line 1 is a heading or an answer, so it was left out.",)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.py", b"a = 1", r"supported: \.txt.*\.yaml"),
        ("a.txt", b"", "has no questions"),
        ("a.txt", b" \n\n", "has no questions"),
        ("a.yaml", b"# nothing", "has no questions"),
        ("a.yaml", b"suite: Shop\ncases:", "has no questions"),
        ("a.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "cannot be read as text"),
        pytest.param("a.txt", b"word " * 30_000, "a.txt: Line 1 is longer", id="long line"),
    ],
)
def test_unusable_files_are_refused(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(RefusedError, match=message):
        read_file(tmp_path / name)


def test_a_missing_file_a_folder_and_a_huge_file_are_refused(tmp_path):
    path = tmp_path / "a.txt"
    with pytest.raises(RefusedError, match="There is no file"):
        read_file(path)
    with pytest.raises(RefusedError, match="is a folder"):
        read_file(tmp_path)
    with path.open("wb") as file:
        file.truncate(MAX_MEGABYTES * 1024 * 1024 + 1)
    with pytest.raises(RefusedError, match="larger than 100 MB"):
        read_file(path)


def test_a_copied_code_fence_is_no_question_and_is_named_in_a_suite_file(tmp_path):
    (tmp_path / "a.txt").write_text("```text\nPrice?\n```\n")
    assert [item.case.title for item in read_file(tmp_path / "a.txt").cases] == ["Price?"]
    (tmp_path / "a.yaml").write_text("\n```yaml\n- ask: Price?\n```\n")
    with pytest.raises(RefusedError, match="line 2: The marks ```"):
        read_file(tmp_path / "a.yaml")


@pytest.mark.parametrize("name", ["botium.json", "botium.local.json"])
def test_botiums_settings_stand_for_their_project(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    (settings := Path(name)).write_text('{"botium": {"Capabilities": {"TOKEN": "FAKE"}}}')
    with pytest.raises(RefusedError, match="no tests in its folder"):
        read_file(settings)
    Path("spec").mkdir()
    Path("spec/ship.convo.txt").write_text("Shipping\n\n#me\nHow much?\n\n#bot\n$5\n")
    suite = read_file(settings)
    assert (suite.source, [item.case.name for item in suite.cases]) == (tmp_path.name, ["Shipping"])
