"""Fills `{{name}}` with captured values, in one pass, so that a value is never expanded."""

import re
from collections.abc import Mapping
from typing import Any

NAME = r"[^\W\d]\w*"
PLACEHOLDER = re.compile(rf"\{{\{{ *({NAME}) *\}}\}}")


def fill(text: str, values: Mapping[str, str]) -> str:
    """Braces around any other name are ordinary text."""
    return PLACEHOLDER.sub(lambda match: values.get(match[1], match[0]), text) if values else text


def fill_all(setting: Any, values: Mapping[str, str]) -> Any:
    if isinstance(setting, dict):
        return {key: fill_all(item, values) for key, item in setting.items()}
    if isinstance(setting, list | tuple):
        return type(setting)(fill_all(item, values) for item in setting)
    return fill(setting, values) if isinstance(setting, str) else setting
