"""The JSON Schema of a suite file, for editors. It is derived from the models."""

from pydantic import BaseModel

from agenttester.formats.suite.model import CASES, CaseModel, FileModel, StepModel, SuiteModel
from agenttester.formats.suite.notations import (
    TEXT,
    Notation,
    Schema,
    list_schema,
    object_schema,
    one_key_schema,
)
from agenttester.formats.suite.yaml_settings import first_setting
from agenttester.grading.checks.registry import CHECK_TYPES
from agenttester.grading.helpers import HELPER_SETTINGS

_FORM_HINTS = {"multiline", "advanced", "choices", "helper", "suggest", "pairs"}  # For the GUI.


def suite_schema() -> Schema:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "AgentTester suite file",
        "anyOf": [_mapping(SuiteModel), CASES.schema],
        "$defs": {
            # An editor reads 4711 as a number, where AgentTester reads it as typed.
            "text": {"type": ["string", "number", "boolean"]},
            "case": _mapping(CaseModel),
            "step": _mapping(StepModel),
            "check": {
                "anyOf": [
                    one_key_schema(**{name: _check(kind) for name, kind in CHECK_TYPES.items()}),
                    {"enum": [name for name, kind in CHECK_TYPES.items() if not kind.model_fields]},
                ]
            },
            "helper": {"oneOf": [_helper(kind, form) for kind, form in HELPER_SETTINGS.items()]},
        },
    }


def _mapping(model: type[FileModel]) -> Schema:
    properties = {
        field.alias or name: notation.schema
        for name, field in model.model_fields.items()
        for notation in field.metadata
        if isinstance(notation, Notation)
    }
    return object_schema(**properties) | model.schema_rules


def _check(check_type: type[BaseModel]) -> Schema:
    named = _settings(check_type)
    if not check_type.model_fields:
        return {"anyOf": [{"enum": [True, None]}, named]}
    first = first_setting(check_type)
    if set(named["required"]) - {first}:
        return named
    return {"anyOf": [named["properties"][first], named]}


def _helper(kind: str, settings_class: type[BaseModel]) -> Schema:
    settings = _settings(settings_class)
    return object_schema(name=TEXT.schema, kind={"const": kind}, **settings["properties"]) | {
        "required": ["name", "kind", *settings["required"]]
    }


def _settings(settings_class: type[BaseModel]) -> Schema:
    schema = settings_class.model_json_schema()
    definitions = schema.get("$defs", {})
    properties = {name: _as_read(s, definitions) for name, s in schema["properties"].items()}
    return object_schema(**properties) | {"required": schema.get("required", [])}


def _as_read(setting: Schema, definitions: Schema) -> Schema:
    """Widen a setting's schema to what the reader takes: any scalar as text, one item as a list."""
    schema = {key: value for key, value in setting.items() if key not in _FORM_HINTS}
    if reference := schema.pop("$ref", None):
        schema = definitions[reference.rpartition("/")[2]] | schema
    if "anyOf" in schema:
        schema["anyOf"] = [_as_read(option, definitions) for option in schema["anyOf"]]
    elif schema.get("type") == "string" and "enum" not in schema:
        del schema["type"]
        schema |= TEXT.schema
    elif schema.get("type") == "array":
        del schema["type"]
        schema |= list_schema(_as_read(schema.pop("items"), definitions))
    return schema
