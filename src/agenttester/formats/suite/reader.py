"""Reads a suite file. Its keys are declared in `model.py`."""

from collections.abc import Sequence
from difflib import get_close_matches
from functools import partial

from yaml import MappingNode, Node, SequenceNode

from agenttester.domain.suites.case import Step, StepKind, Suite
from agenttester.domain.suites.expansion import shared_named
from agenttester.domain.suites.reuse import check_case, check_shared, twin_rows
from agenttester.domain.text import one_line
from agenttester.formats.imported import ImportedSuite
from agenttester.formats.suite.model import SUITE_KEYS, SuiteModel
from agenttester.formats.suite.notations import FORMAT_NUMBER
from agenttester.formats.suite.reuse import named_nodes
from agenttester.formats.suite.yaml_limits import YamlCounter
from agenttester.formats.suite.yaml_source import YamlSource
from agenttester.i18n import N_, _

MAX_SUITES = 1000


def parse_suites(
    text: str, file_name: str, counter: YamlCounter | None = None
) -> list[ImportedSuite]:
    """Return one suite for each YAML document in the text."""
    source = YamlSource(text, file_name)
    roots = source.compose(counter or YamlCounter())
    source.check_count(roots, MAX_SUITES, N_("The file has more than {limit} suites. Split it."))
    return [_read_suite(source, root, file_name) for root in roots]


def _read_suite(source: YamlSource, root: Node, file_name: str) -> ImportedSuite:
    source.warnings.clear()
    # The format is read first, since the unknown keys of a newer file are not mistakes.
    if isinstance(root, MappingNode) and (number := source.mapping(root).get("format")):
        FORMAT_NUMBER.read(source, number)
    is_list = isinstance(root, SequenceNode)
    nodes = {"cases": root} if is_list else source.mapping(root, SUITE_KEYS)
    values = SuiteModel.read(source, nodes)
    del values["format"]
    values |= {key: None for key in ("variables", "checks", "shared_steps") if key not in nodes}
    warnings = tuple(dict.fromkeys(source.warnings))
    file = ImportedSuite(source=file_name, is_suite_file=True, warnings=warnings, **values)
    _check_reuse(source, nodes, file)
    return file


def _check_reuse(source: YamlSource, nodes: dict[str, Node], file: ImportedSuite) -> None:
    """Refuse, with its line, what shows only once the shared steps are written out."""
    suite = Suite(id="", name="", shared_steps=file.shared_steps or ())
    pairs = named_nodes(source, nodes["shared_steps"]) if suite.shared_steps else []
    for (__, steps), shared in zip(pairs, suite.shared_steps, strict=True):
        _check_names(source, steps, shared.steps, suite)
    for (key, __), shared in zip(pairs, suite.shared_steps, strict=True):
        source.located(key, partial(check_shared, everything=suite.shared_steps), shared)
    for item, imported in zip(source.items(nodes.get("cases")), file.cases, strict=True):
        case = imported.case
        if case.data or any(step.kind is StepKind.USE for step in case.steps):
            own = source.mapping(item)
            if "steps" in own:
                _check_names(source, own["steps"], case.steps, suite)
            twins = twin_rows(case, suite)
            at = source.items(own["data"])[twins[1]] if twins else item
            source.located(at, partial(check_case, suite=suite), case)


def _check_names(source: YamlSource, node: Node, steps: Sequence[Step], suite: Suite) -> None:
    for item, step in zip(source.items(node), steps, strict=True):
        if step.kind is StepKind.USE and not shared_named(suite.shared_steps, step.text):
            names = [each.name for each in suite.shared_steps]
            problem = _('"shared_steps" has none called "{name}".')
            if nearest := get_close_matches(one_line(step.text), names, n=1):
                problem = _('"shared_steps" has none called "{name}". Did you mean "{nearest}"?')
            name = one_line(step.text, 60)
            raise source.refusal(item, problem.format(name=name, nearest="".join(nearest)))
