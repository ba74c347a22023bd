import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def script():
    """Loads a script of the repository, which is in no package."""
    return lambda path: SimpleNamespace(**runpy.run_path(str(ROOT / path)))
