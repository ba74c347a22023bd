import pytest


@pytest.fixture(autouse=True)
def _new_workspaces_are_copies():
    """Here, every workspace is made by the real migrations."""
