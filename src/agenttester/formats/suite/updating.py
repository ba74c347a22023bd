"""Writes a suite's edits into the text of its file."""

from agenttester.formats.suite.writer import ExportedSuite, suite_file


def updated_file(text: str, suite: ExportedSuite) -> str:
    """Return the text of a suite file, changed so that it reads as `suite`."""
    return suite_file([suite]).decode()
