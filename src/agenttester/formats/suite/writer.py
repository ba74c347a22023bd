"""Writes a suite file, so that it reads back the same and a small edit gives a small diff."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import yaml

from agenttester.domain.suites.case import Case, GraderName, Suite
from agenttester.domain.suites.helper import Helper
from agenttester.formats.suite.model import WRITTEN_FIRST, CaseModel, SuiteModel
from agenttester.formats.suite.notations import FORMAT, Document

# YAML reads these as line breaks unless they are escaped.
_ODD_BREAK = re.compile("[\x85\u2028\u2029]")
# Text to PyYAML, but a number to programs that follow YAML 1.2.
_LIKE_A_NUMBER = re.compile(r"[-+]?[0-9.]+([eE][-+]?[0-9]+)?|0o[0-7]+")


@dataclass(frozen=True, slots=True)
class ExportedSuite:
    suite: Suite
    cases: Sequence[Case]
    helpers: Sequence[Helper] = ()


def needs_double_quotes(text: str) -> bool:
    return bool(_ODD_BREAK.search(text) or _LIKE_A_NUMBER.fullmatch(text))


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_text(self, text: str) -> yaml.ScalarNode:
        style = None
        if needs_double_quotes(text):
            style = '"'
        elif "\n" in text:
            style = "|"
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)


class _CellDumper(_Dumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        node = super().represent_text(text)
        node.style = node.style and '"'  # A cell loses its last line break, which "|" would need.
        return node


_CellDumper.add_representer(str, _CellDumper.represent_text)


def cell_yaml(document: Document) -> str:
    """Return the YAML for one cell of a table."""
    return _dump([document], _CellDumper).strip("\n")


def suite_file(suites: Sequence[ExportedSuite]) -> bytes:
    return _dump(map(suite_document, suites), _Dumper).encode()


def case_document(case: Case) -> Document:
    """Return a case in the long form, for JSON output. The common keys are there even if empty."""
    always: tuple[object, ...] = (case.id, case.title, case.priority.value, [], False)
    document: Document = dict(zip(WRITTEN_FIRST, always, strict=True)) | CaseModel.written(case)
    for step in document["steps"]:
        step.setdefault("checks", [])
    return document


def _dump(documents: Iterable[Document], dumper: type[_Dumper]) -> str:
    return yaml.dump_all(documents, Dumper=dumper, allow_unicode=True, sort_keys=False, width=2**31)


def suite_document(exported: ExportedSuite) -> Document:
    suite = exported.suite
    document = SuiteModel.written(
        suite,
        format=FORMAT,
        grader=None if suite.grader is GraderName.AUTO else suite.grader,
        helpers=tuple(exported.helpers),
        cases=tuple(exported.cases),
    )
    document.setdefault("cases", [])
    return document
