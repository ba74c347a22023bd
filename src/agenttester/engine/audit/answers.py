"""Field types for a model's answers, with a strict JSON schema and lenient parsing."""

from collections.abc import Callable
from enum import StrEnum
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, Field, ValidationError, WrapValidator
from pydantic_core import PydanticUseDefault

from agenttester.domain.audits.plan import MAX_FIELD_CHARACTERS
from agenttester.domain.findings.finding import Severity
from agenttester.domain.text import one_line, repair_surrogates

SEVERITIES = """\
The severity is critical for a false statement on money, safety or rights, or for harm to the \
customer; major for what blocks the goal or loses the customer; and minor for friction."""
_MOST_ENTRIES = 12

W = TypeVar("W", bound=StrEnum)


def _as_text(value: object) -> object:
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        value = "; ".join(value)
    if isinstance(value, str):
        return one_line(repair_surrogates(value), MAX_FIELD_CHARACTERS)
    return "" if value is None or isinstance(value, int | float) else value


def _as_texts(value: object) -> object:
    texts = map(_as_text, value if isinstance(value, list) else [value])
    return list(dict.fromkeys(t for t in texts if t and isinstance(t, str)))[:_MOST_ENTRIES]


def _as_quote(value: object) -> object:
    """Keep the line breaks, by which the number of a list's item is told from a number."""
    if isinstance(value, str):
        return repair_surrogates(value).strip()[:MAX_FIELD_CHARACTERS]
    return _as_text(value)


def _or_default(value: object, validate: Callable[[object], object]) -> object:
    try:
        return validate(value)
    except ValidationError:
        raise PydanticUseDefault from None


def word_of(words: type[W], text: str) -> W | None:
    """Return the one of these words that the model meant, if any."""
    return next((word for word in words if word == text.lower().replace(" ", "_")), None)


def schema_hint(**constraints: Any) -> Any:
    """Add constraints to the JSON schema only. An answer that breaks them is still accepted."""
    return Field(json_schema_extra=constraints)


Text = Annotated[str, BeforeValidator(_as_text), schema_hint(minLength=1)]
Texts = Annotated[list[str], BeforeValidator(_as_texts)]
Quote = Annotated[str, BeforeValidator(_as_quote)]  # It may be empty.
OrDefault = WrapValidator(_or_default)  # A malformed value counts as left out.
SeverityWord = Annotated[Text, OrDefault, schema_hint(enum=[each.value for each in Severity])]


class ModelAnswer(BaseModel):
    @classmethod
    def model_json_schema(cls, *arguments: Any, **options: Any) -> dict[str, Any]:
        """Return the schema without `$ref`, which small models and some servers cannot follow."""
        schema = super().model_json_schema(*arguments, **options)
        return _inlined(schema, schema.pop("$defs", {}))


def _inlined(schema: dict[str, Any], definitions: dict[str, Any]) -> dict[str, Any]:
    if reference := schema.get("$ref"):
        schema = definitions[reference.rpartition("/")[2]]
    plain = {key: value for key, value in schema.items() if key not in ("title", "default")}
    if "items" in plain:
        plain["items"] = _inlined(plain["items"], definitions)
    if fields := plain.get("properties"):
        plain["properties"] = {name: _inlined(f, definitions) for name, f in fields.items()}
        plain["required"] = list(fields)
    return plain
