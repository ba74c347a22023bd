"""The `{{name}}` placeholders in the text of cases and in the settings of agents and models."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

NAME = r"[^\W\d]\w*"
_SECRET_NAME = r"(?:secret|env):\w+"


def _placeholder(names: str) -> re.Pattern[str]:
    return re.compile(rf"\{{\{{ *({names}) *\}}\}}")


# Cases and settings share the syntax, and differ in the names that they know.
PLACEHOLDER = _placeholder(NAME)
SETTING_PLACEHOLDER = _placeholder(f"message|conversation|token|reply|{_SECRET_NAME}")
_ANY_PLACEHOLDER = _placeholder(f"{NAME}|{_SECRET_NAME}")


@dataclass(frozen=True, slots=True)
class Variable:
    """A named text of a suite, an agent or a run. A secret one holds only where to find it."""

    name: str
    value: str = ""  # Always empty for a secret.
    secret: bool = False
    env: str = ""  # The environment variable that holds a secret.
    entry: str = ""  # A secret's entry in this computer's keyring, which no file names.


def fill(text: str, values: Mapping[str, str]) -> str:
    """Replace each placeholder that has a value, and leave the others as they are.

    It takes one pass, so a placeholder inside a value is never expanded.
    """
    return _ANY_PLACEHOLDER.sub(lambda m: values.get(m[1], m[0]), text) if values else text


def fill_all(setting: Any, values: Mapping[str, str]) -> Any:
    """Fill every string in a value that may hold nested lists and dictionaries."""
    if isinstance(setting, dict):
        return {key: fill_all(item, values) for key, item in setting.items()}
    if isinstance(setting, list | tuple):
        return type(setting)(fill_all(item, values) for item in setting)
    return fill(setting, values) if isinstance(setting, str) else setting
