"""Variables, and the `{{name}}` placeholders in cases and in the settings of agents and models."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any
from zlib import crc32

from agenttester.domain.errors import RefusedError
from agenttester.domain.secrets.patterns import key_spans, words_of
from agenttester.i18n import _

NAME = r"[^\W\d]\w*"
_SECRET_NAME = r"(?:secret|env):\w+"


def _placeholder(names: str) -> re.Pattern[str]:
    return re.compile(rf"\{{\{{ *({names}) *\}}\}}")


# Cases and settings share the syntax, and differ in the names that they know.
PLACEHOLDER = _placeholder(NAME)
SETTING_PLACEHOLDER = _placeholder(f"message|conversation|token|reply|{_SECRET_NAME}")
_ANY_PLACEHOLDER = _placeholder(f"{NAME}|{_SECRET_NAME}")
_REFERENCE = _placeholder(_SECRET_NAME)
_FROM_ENVIRONMENT = _placeholder(r"env:(\w+)")

# The last word of a secret's name. "password" and its like count in any place.
_NAMES_A_SECRET = re.compile(
    r"\w*(?:token|secret|apikey|geheimnis|schluessel)|key|pass|pw|pin|otp|totp|cvv|cvc|jwt"
    r"|credentials?"
)
_NAMES_A_PASSWORD = re.compile(
    r"pass(?:word|wort|wd|phrase|code)|pwd|kennwort|schlüssel$|geheimzahl|пароль|токен|секрет"
    r"|(?:^|_)(?:ключ|пин)(?:_|$)|密码|口令|密钥|令牌",
    re.IGNORECASE,
)
_ABOUT_A_SECRET = frozenset(
    words_of("url link page hint help policy rule rules length days minutes question")
)


@dataclass(frozen=True, slots=True)
class Variable:
    """A named text of a suite, an agent or a run. A secret one holds only where to find it.

    A secret with neither `env` nor `entry` is in the variable that `environment_name` gives.
    """

    name: str
    value: str = ""  # Always empty for a secret.
    secret: bool = False
    env: str = ""  # The environment variable that holds a secret, which no file names.
    entry: str = ""  # A secret's entry in this computer's keyring, which no file names.
    # A secret on its way to the keyring. It is left out of all JSON, so it cannot be stored.
    typed: str = field(default="", repr=False, metadata={"exclude": True})


def names_a_secret(name: str) -> bool:
    words = words_of(name)
    if _ABOUT_A_SECRET.intersection(words[-1:]):
        return False
    return bool(_NAMES_A_PASSWORD.search(name) or (words and _NAMES_A_SECRET.fullmatch(words[-1])))


def is_secret_by_default(name: str, text: str) -> bool:
    """Return whether a variable is secret unless the user says otherwise."""
    return names_a_secret(name) or bool(_FROM_ENVIRONMENT.search(text) or key_spans(text))


def variable_from_user(name: str, text: str, secret: bool | None = None) -> Variable:
    """Return the variable that the user has typed, or refuse. `{{env:VAR}}` is always secret."""
    if not re.fullmatch(NAME, name):
        # The name is not quoted, since it may be a secret that was typed in the wrong place.
        raise RefusedError(
            _("A variable's name has only letters, digits and _, and does not begin with a digit.")
        )
    if (reference := _FROM_ENVIRONMENT.fullmatch(text.strip())) and not key_spans(reference[2]):
        return Variable(name, secret=True, env=reference[2])
    if _REFERENCE.search(text):
        refusal = _("To read “{name}” from the environment, give {example} as its whole value.")
        raise RefusedError(refusal.format(name=name, example="{{env:NAME}}"))
    if is_secret_by_default(name, text) if secret is None else secret:
        return Variable(name, secret=True, typed=text)
    return Variable(name, text)


def variable_from_file(name: str, text: str = "", secret: bool | None = None) -> Variable:
    """Return the variable that a file gives, or refuse.

    A file may come from anyone, so it cannot choose where on this computer a secret is read.
    """
    if not _REFERENCE.search(text):
        return variable_from_user(name, text, secret)
    if (own := _FROM_ENVIRONMENT.fullmatch(text.strip())) and own[2] == environment_name(name):
        return variable_from_user(name, "", secret=True)
    refusal = _(
        "A file cannot say where the secret “{name}” is read from. Write {example} as its value, "
        "and enter it in the window or set the environment variable {variable}."
    )
    raise RefusedError(
        refusal.format(name=name, example="{secret: true}", variable=environment_name(name))
    )


def file_spelling(variable: Variable) -> str | dict[str, str | bool]:
    """Return what a file holds under the variable's name, which never includes a secret."""
    if variable.secret:
        return {"secret": True}
    if is_secret_by_default(variable.name, variable.value):
        return {"value": variable.value, "secret": False}
    return variable.value


def environment_name(name: str) -> str:
    """Return the environment variable that supplies a secret variable, as in CI."""
    # CI systems take only ASCII names.
    plain = name if name.isascii() else f"{crc32(name.encode()):08x}"
    return f"AGENTTESTER_VAR_{plain.upper()}"


def portable(variables: Iterable[Variable]) -> tuple[Variable, ...]:
    """Return the variables as a file holds them, without this computer's places of secrets."""
    return tuple(Variable(v.name, secret=True) if v.secret else v for v in variables)


def as_json(variables: Iterable[Variable]) -> list[dict[str, Any]]:
    return [{"name": v.name, "value": v.value, "secret": v.secret} for v in variables]


def with_local_secrets(
    incoming: Iterable[Variable], present: Iterable[Variable]
) -> tuple[Variable, ...]:
    """Return a file's variables, with each secret that it only names found where it was before."""
    known = {variable.name: variable for variable in present if variable.secret}
    return tuple(known.get(v.name, v) if v.secret and not v.typed else v for v in incoming)


def in_force(*levels: Iterable[Variable]) -> dict[str, Variable]:
    """Return the variables by name, given those of the suite, the agent and the run in turn."""
    return {variable.name: variable for level in levels for variable in level}


def over(own: Iterable[Variable], others: Iterable[Variable]) -> tuple[Variable, ...]:
    """Return `own`, making secret each variable that takes the place of a secret among `others`."""
    secret = {variable.name for variable in others if variable.secret}
    return tuple(
        Variable(v.name, secret=True, typed=v.value) if v.name in secret and not v.secret else v
        for v in own
    )


def plain_values(*levels: Iterable[Variable]) -> dict[str, str]:
    """Return the values to fill into stored cases, in which a secret stays `{{name}}`."""
    return {name: v.value for name, v in in_force(*levels).items() if not v.secret}


def nearest_name(name: str, defined: Iterable[str]) -> str:
    """Return the defined name that this one may be a misspelling of, or nothing."""
    known = {each.casefold(): each for each in sorted(defined) if each != name}
    found = get_close_matches(name.casefold(), known, 1, 0.7)
    return known[found[0]] if found else ""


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
