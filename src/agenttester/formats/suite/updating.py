"""Writes a suite's edits into a file that people keep by hand, and leaves the rest as it is."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import fields, replace
from functools import lru_cache

import yaml

from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Case, Suite
from agenttester.domain.text import fold
from agenttester.formats.imported import ImportedSuite
from agenttester.formats.suite.model import CASES, WRITTEN_FIRST, CaseModel
from agenttester.formats.suite.notations import Document
from agenttester.formats.suite.reader import parse_suites
from agenttester.formats.suite.splicing.layout import Kind, Layout, Spot
from agenttester.formats.suite.splicing.splicer import KEEP, UNKNOWN, Change, Paired, Splicer
from agenttester.formats.suite.splicing.style import Style
from agenttester.formats.suite.writer import ExportedSuite, suite_document, suite_file
from agenttester.i18n import _

_BOM = "\ufeff"


def updated_file(text: str, suite: ExportedSuite, encoding: str = "utf-8") -> str:
    """Return the text of a suite file, changed so that it reads as `suite`, or refuse.

    Letters that the file's `encoding` lacks are written as escapes.
    """
    bom = _BOM * text.startswith(_BOM)
    text = text.removeprefix(_BOM)
    breaks = (text.count("\r"), text.count("\r\n"), text.count("\n"))
    newline = "\r\n" if len(set(breaks)) == 1 and breaks[0] else "\n" if breaks[2] else "\r"
    lines = text.replace(newline, "\n") if any(breaks) else text
    updated = _updated(lines, suite, encoding)
    return bom + (updated.replace("\n", newline) if any(breaks) else updated)


def _updated(original: str, suite: ExportedSuite, encoding: str) -> str:
    is_unended = bool(original) and not original.endswith("\n")
    text = original + "\n" * is_unended
    before = suites_in(text)
    if (index := _position(before, suite)) is None:
        name = yaml.safe_dump({"suite": suite.suite.name}, width=2**31, allow_unicode=True)
        return _updated(text + "---\n" * bool(before) + name, suite, encoding)
    old = _exported(before[index], suite.suite.name)
    new = _as_it_would_read(suite, old)
    sources = _sources(old.cases, new.cases)
    new = replace(new, cases=_without_needless_ids(old.cases, new.cases, sources))
    layout = Layout(text)
    root = layout.roots[index]
    if root.kind is Kind.LIST and root.is_block_collection and _head(old) != _head(new):
        top = layout.entries(root)[0].top
        layout = Layout(f"{text[:top]}{' ' * layout.column(root.start)}cases:\n{text[top:]}")
        root = layout.roots[index]

    def misread(candidate: str) -> Collection[int] | None:
        """Return the positions of the cases that read wrongly, or None if more than that does."""
        with suppress(RefusedError):
            after = suites_in(candidate)
            if len(after) == len(before) and all(
                _content(_exported(a, "")) == _content(_exported(b, ""))
                for n, (a, b) in enumerate(zip(before, after, strict=True))
                if n != index
            ):
                found = _exported(after[index], suite.suite.name)
                if _head(found) == _head(new) and len(found.cases) == len(new.cases):
                    return {n for n, case in enumerate(found.cases) if case != new.cases[n]}
        return None

    def spliced(rewritten: Collection[int], *, quote_all: bool, whole: bool = False) -> str:
        splicer = Splicer(layout, Style(layout, root, encoding, quote_all=quote_all))
        cases = _case_changes(root, old.cases, new.cases, sources, rewritten)
        was, now = _heads(old, new)
        if root.kind is Kind.LIST and was == now:
            return splicer.document(root, UNKNOWN if whole else [], cases)
        if whole or root.kind is Kind.LIST or old.cases != new.cases or rewritten:
            now["cases"] = cases
        return splicer.document(root, UNKNOWN if whole else was, now)

    if _content(old) == _content(new):
        if misread(original) == set():
            return original
    elif is_unended and misread(short := spliced((), quote_all=False)[:-1]) == set():
        return short
    edited = {n for n, at in enumerate(sources) if at is None or old.cases[at] != new.cases[n]}
    return _first_that_reads_right(spliced, misread, edited)


def _first_that_reads_right(
    spliced: Callable[..., str], misread: Callable[[str], Collection[int] | None], edited: set[int]
) -> str:
    """Give up the file's manner of quoting, then of the cases at fault, and last of the suite."""
    wrong: Collection[int] | None = None
    for quote_all in (False, True):
        if (wrong := misread(text := spliced((), quote_all=quote_all))) == set():
            return text
    for whole in (False, True):
        if misread(text := spliced(wrong or edited, quote_all=True, whole=whole)) == set():
            return text
    raise RefusedError(
        _("The edits cannot be written into this file. Export the suite, and link it to that file.")
    )


@lru_cache(maxsize=1)  # What is read back after one edit is the text that the next one changes.
def suites_in(text: str) -> list[ImportedSuite]:
    return parse_suites(text, "YAML")


def _position(present: Sequence[ImportedSuite], suite: ExportedSuite) -> int | None:
    """Find the suite among a file's suites by its name or, if it was renamed, by its cases."""
    for index, each in enumerate(present):
        if len(present) == 1 or fold(each.name or "") == fold(suite.suite.name):
            return index
    wordings = {case.wording for case in suite.cases}
    shared = [sum(found.case.wording in wordings for found in each.cases) for each in present]
    return shared.index(max(shared)) if 2 * max(shared, default=0) > len(wordings) else None


def _exported(found: ImportedSuite, default_name: str) -> ExportedSuite:
    given = {field.name: getattr(found, field.name, None) for field in fields(Suite)}
    values = {name: value for name, value in given.items() if value is not None}
    suite = replace(Suite(id="", name=default_name), **values)
    return ExportedSuite(suite, [each.case for each in found.cases], found.helpers)


def _head(suite: ExportedSuite) -> str:
    """Return all of the suite but its cases, as text, so that the order of names counts too."""
    return repr(suite_document(replace(suite, cases=())))


def _content(suite: ExportedSuite) -> object:
    return _head(suite), suite.cases


def _heads(old: ExportedSuite, new: ExportedSuite) -> tuple[Document, Document]:
    was, now = (suite_document(replace(each, cases=())) for each in (old, new))
    places = {fold(helper.name): index for index, helper in enumerate(old.helpers)}
    for head in (was, now):  # Helpers have no order of their own, so they keep the file's.
        head.get("helpers", []).sort(key=lambda h: places.get(fold(h["name"]), len(places)))
    return was, now


def _as_it_would_read(suite: ExportedSuite, old: ExportedSuite) -> ExportedSuite:
    """Write and read what was edited, since a file cannot tell some values apart."""
    known = {case.id or case.wording: case for case in old.cases}
    cases = list(suite.cases)
    edited = [
        index
        for index, case in enumerate(cases)
        if known.get(case.id or case.wording) != case
        and known.get(case.wording) != replace(case, id="")
    ]
    sample = suite_file([replace(suite, cases=[cases[index] for index in edited])]).decode()
    read = _exported(parse_suites(sample, suite.suite.name)[0], suite.suite.name)
    for index, case in zip(edited, read.cases, strict=True):
        cases[index] = case
    return replace(read, cases=cases)


def _sources(old: Sequence[Case], new: Sequence[Case]) -> list[int | None]:
    """Return, for each new case, the position of the file's case that it comes from."""
    by_id = {case.id: index for index, case in enumerate(old) if case.id}
    sources = [by_id.get(case.id) for case in new]
    # A case that has no id in the file is known by its content, its wording or its wording's id.
    clues: list[tuple[Callable[[Case], object], Callable[[Case], object]]] = [
        (lambda case: (case.wording, case.steps[0].expected, case.steps[0].key_points),) * 2,
        (lambda case: case.wording,) * 2,
        (lambda case: case.with_free_id(()).id, lambda case: case.id),
    ]
    for of_old, of_new in clues:
        places: defaultdict[object, deque[int]] = defaultdict(deque)
        for index in sorted(set(range(len(old))).difference(sources)):
            if not old[index].id:
                places[of_old(old[index])].append(index)
        for index, case in enumerate(new):
            if places and sources[index] is None and (found := places.get(of_new(case))):
                sources[index] = found.popleft()
    free = {index for index, case in enumerate(old) if not case.id}.difference(sources)
    previous = -1
    for index, source in enumerate(sources):  # What is left was reworded where it stands.
        if source is None and previous + 1 in free:
            free.remove(source := previous + 1)
            sources[index] = source
        previous = previous if source is None else source
    return sources


def _without_needless_ids(
    old: Sequence[Case], new: Sequence[Case], sources: Sequence[int | None]
) -> list[Case]:
    """Leave out each id that the file lacks and that the case's wording gives anyway."""
    cases = list(new)
    named = [n for n, at in enumerate(sources) if at is not None and new[n].id != old[at].id]
    wordings = Counter(case.wording for case in new) if named else Counter()
    for index in named:
        bare = replace(new[index], id="")
        if wordings[bare.wording] == 1 and bare.with_free_id(()).id == new[index].id:
            cases[index] = bare
    return cases


def _case_changes(
    root: Spot,
    old: Sequence[Case],
    new: Sequence[Case],
    sources: Sequence[int | None],
    rewritten: Collection[int],
) -> Paired:
    keys = root.keys if root.kind is Kind.MAPPING else []
    items = root.values[keys.index("cases")] if "cases" in keys else root
    changes = []
    for index, (case, source) in enumerate(zip(new, sources, strict=True)):
        if source is None or index in rewritten or items.kind is not Kind.LIST:
            changes.append(Change(source, UNKNOWN, _document(case)))
        elif case == old[source]:
            changes.append(Change(source, KEEP, KEEP))
        else:
            present = (items.values[source].target or items.values[source]).keys
            was, now = _document(old[source], present), _document(case, present)
            changes.append(Change(source, was, now))
    return Paired(changes, lambda: list(map(_document, new)))


def _document(case: Case, present: Sequence[str] = ()) -> Document:
    """Return the case in the form that it has in the file, whose keys are `present`."""
    document: Document
    if "steps" in present:
        document = CaseModel.written(case)
    else:
        (document,) = CASES.write([case])  # type: ignore[misc]
    # The key beside the dash stays there, so that a new key is one new line.
    first = (*present[:1], *WRITTEN_FIRST)
    document = {key: document[key] for key in first if key in document} | document
    return {key: value for key, value in document.items() if key != "id" or value}
