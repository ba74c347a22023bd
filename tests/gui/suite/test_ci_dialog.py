"""Setting up CI from the suite's menu."""

from PySide6.QtWidgets import QPlainTextEdit


def test_a_job_is_written_and_files_are_replaced_only_when_asked(connected, tmp_path):
    user = connected
    user.pastes("Do you ship abroad?")
    user.clicks("Run 1 case")
    user.waits_for_run()
    user.goes_to("Quick questions")
    (script := tmp_path / "agenttester/quick-questions/test.sh").parent.mkdir(parents=True)
    script.write_text("mine")

    user.picks("More actions", "Set up CI…")
    assert not user.unnamed_controls()
    user.chooses("Where the job runs", "GitLab CI/CD")
    user.types("Folder", str(tmp_path))
    user.clicks("Write files")
    assert "quick-questions/test.sh" in user.reads("Problem")
    assert script.read_text() == "mine"
    assert not (tmp_path / ".gitlab-ci.yml").exists()

    user.clicks("Replace files")
    assert ".gitlab-ci.yml" in user.finds("Next steps", QPlainTextEdit).toPlainText()
    assert "agenttester compare" in script.read_text()
