"""Loads the word lists in resources/, each when it is first needed."""

from functools import cache
from typing import Any

import yaml

from agenttester.paths import resource

LANGUAGES = ("en", "de", "ru", "zh")


@cache
def language_data(folder: str, name: str) -> dict[str, Any]:
    return dict(yaml.load(resource(folder, f"{name}.yaml").read_text("utf-8"), yaml.CSafeLoader))
