"""Tries each limit of docs/limits.md under a cap on memory and time. For Linux.

The figures come from that page, so one that the code does not keep fails here.
"""

import argparse
import json
import os
import re
import resource
import shutil
import signal
import sys
import traceback
from collections.abc import Callable, Iterable
from contextlib import chdir, closing
from dataclasses import replace
from datetime import timedelta
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

import httpx
from openpyxl import Workbook
from pypdf import PdfWriter

from agenttester.app.agents import facts
from agenttester.app.agents.fact_files import read_facts
from agenttester.app.agents.from_request import texts_in_request
from agenttester.app.agents.website import collect
from agenttester.app.audits import audits
from agenttester.app.importing.exporting import export_suites
from agenttester.app.importing.importing import import_files
from agenttester.app.runs import reviews
from agenttester.app.runs.matrix import matrix_of
from agenttester.app.runs.run_files import import_runs
from agenttester.app.runs.selection import Selection
from agenttester.app.sharing import sharing
from agenttester.app.sharing.links import public_link
from agenttester.app.sharing.terms import Terms, check_terms
from agenttester.app.suites.suites import create_suite
from agenttester.app.workspace.preferences import folder_for_new_workspace
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.audits.plan import Segment
from agenttester.domain.errors import RefusedError
from agenttester.domain.report_draft import ReportDraft, ReportSubject
from agenttester.domain.runs.result import Outcome
from agenttester.domain.suites.case import Capture, CaptureSource, Check, Step, Suite, ToolResult
from agenttester.reports.run import options as report_choices
from tests.support.fake_agent import FakeAgent, Response, completion
from tests.support.running import Driver, connect, mark, questions
from tests.support.scripting import add_model, case, step, suite_of

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "docs" / "limits.md"
MEGABYTES, CPU_SECONDS, WALL_SECONDS = 1000, 30, 300
MB = 2**20
ROWS = "- ask: Hi {{a}}\n  data:\n"
CONVO = "A\n#me\nHi\n#bot\nHello\n"


def documented() -> dict[str, int]:
    tried = PAGE.read_text("utf-8").partition("## Other bounds")[0]
    rows = re.findall(r"^\| (.+?) \| ([\d,]+) \|", tried, re.MULTILINE)
    return {what: int(figure.replace(",", "")) for what, figure in rows}


def write(name: str, text: str = "", size: int = 0) -> Path:
    (path := Path(name)).parent.mkdir(exist_ok=True)
    path.write_text(text)
    if size:
        os.truncate(path, size)
    return path


def folder_of(files: dict[str, str]) -> Path:
    for name, text in files.items():
        write(f"folder/{name}", text)
    return Path("folder")


def zipped(name: str, entries: Iterable[str], size: int = 0) -> Path:
    with ZipFile(name, "a", ZIP_DEFLATED, compresslevel=1) as archive:
        for entry in entries:
            archive.writestr(entry, b" " * size)
    return Path(name)


def workbook(size: int) -> Path:
    (book := Workbook()).active.append(["question"])
    book.save("sound.xlsx")
    with ZipFile("sound.xlsx") as sound, ZipFile("a.xlsx", "w", ZIP_DEFLATED) as archive:
        for name in sound.namelist():
            archive.writestr(name, sound.read(name) + b" " * size * ("sheet1" in name))
    return Path("a.xlsx")


def pdf(pages: int) -> Path:
    writer = PdfWriter()
    for __ in range(pages):
        writer.add_blank_page(10, 10)
    writer.write("a.pdf")
    return Path("a.pdf")


def named(line: str, n: int) -> str:
    return "".join(line.format(k) + "\n" for k in range(n))


def nested(levels: int) -> str:
    return '{"a": ' * levels + "1" + "}" * levels


def includes(levels: int) -> dict[str, str]:
    partials = {f"p{n}.pconvo.txt": f"p{n}\n#include p{n + 1}\n" for n in range(levels)}
    return partials | {"a.convo.txt": "A\n#include p0\n"}


def references(levels: int) -> dict[str, str]:
    files = {f"t{n}.yaml": f"- file://t{n + 1}.yaml\n" for n in range(levels)}
    return files | {"promptfooconfig.yaml": "prompts: ['{{q}}']\ntests: file://t0.yaml\n"}


class Bench:
    """A new workspace and a loopback agent, and the ways in which input reaches them."""

    def __init__(self, workspace: Workspace, server: FakeAgent) -> None:
        self.workspace, self.server = workspace, server

    def imports(self, path: Path) -> None:
        import_files(self.workspace, [path])

    def yaml(self, text: str) -> None:
        self.imports(write("a.yaml", text))

    def step(self, **fields: object) -> None:
        self.yaml(json.dumps([{"steps": [fields]}]))

    def check(self, **check: str) -> None:
        self.step(say="Hi", checks=[check])

    def helpers(self, count: int, template: str) -> None:
        helper = {"kind": "generator", "template": template}
        self.yaml(json.dumps({"helpers": [helper | {"name": f"h{n}"} for n in range(count)]}))

    def agent(self, **fields: object):
        return connect(self.workspace, self.server, **fields)

    def run(self, suite: Suite, repeat: int = 1) -> Outcome:
        with closing(Driver(self.workspace)) as driver:
            run = driver.run(suite, self.agent(), selection=Selection(repeat=repeat))
            return driver.results(run)[0].outcome

    def answered(self, answer: str | Response, asked: Step | None = None) -> Outcome:
        self.server.handler = lambda _request: answer
        return self.run(suite_of(self.workspace, case(asked or step("Hi"))))

    def note(self, text: str) -> None:
        self.answered("Hello")
        mark(self.workspace, 1, "passed", text)

    def export(self, message: str) -> None:
        suite = suite_of(self.workspace, case(step(message)))
        export_suites(self.workspace, [suite.id], Path("a.xlsx"))

    def plan(self, segments: int = 2, name: str = "A", public: str = "") -> None:
        parties = self.agent(), add_model(self.workspace, self.server)
        audit = audits.store_draft(self.workspace, audits.new_draft(self.workspace, *parties))
        storefront = replace(audit.plan.storefront, text=public)
        plan = replace(audit.plan, segments=(Segment(name=name),) * segments, storefront=storefront)
        audits.save_plan(self.workspace, audit.id, plan)

    def site(self, size: int) -> None:
        page = Response(body=b" " * size, headers={"Content-Type": "text/html"})
        self.server.handler = lambda request: page if request.path == "/" else Response(404)
        collect(self.server.url, 1)

    def visitor_sends(self, characters: int, size: int = 0) -> int:
        body = json.dumps({"do": "begin", "said": "a" * characters})
        address = f"{self._share.link}chat"
        return httpx.post(address, content=body.ljust(size), trust_env=False).status_code

    @cached_property
    def _share(self) -> sharing.Share:
        (share := sharing.Share(self.workspace, self.agent(), terms(9))).start()
        return share


def terms(messages: int) -> Terms:
    return Terms(address="127.0.0.1", title="A", lasts=timedelta(1), messages=messages)


# Each is given one more than the limit. Its refusal names the limit, or has the words below.
REFUSED: dict[str, Callable[[Bench, int], object]] = {
    "MB in a file": lambda b, n: b.imports(write("a.txt", size=n * MB)),
    "MB in a bundle, unpacked": lambda b, n: b.imports(zipped("a.zip", ["a.yaml"], n * MB)),
    "MB in a workbook, unpacked": lambda b, n: b.imports(workbook(n * MB)),
    "files in a folder": lambda b, n: b.imports(folder_of({f"{k}.txt": "" for k in range(n)})),
    "files in a bundle": lambda b, n: b.imports(zipped("a.zip", map(str, range(n)))),
    "MB in a run file": lambda b, n: import_runs(b.workspace, [run_file(n * MB)]),
    "cases in a suite": lambda b, n: b.yaml("".join(f"- ask: q{k}\n" for k in range(n))),
    "steps in a case": lambda b, n: b.yaml("- steps:\n" + "  - say: Hi\n" * n),
    "characters in a message": lambda b, n: b.step(say="a" * n),
    "retries of a step": lambda b, n: b.step(say="Hi", retries=n),
    "turns of a simulated customer": lambda b, n: b.step(simulate="Buy", turns=n),
    "suites in a file": lambda b, n: b.yaml("---\n- ask: Hi\n" * n),
    "helpers of a suite": lambda b, n: b.helpers(n, "Hi"),
    "data rows of a case": lambda b, n: b.yaml(ROWS + named("  - a: {}", n)),
    "values in a data row": lambda b, n: b.yaml(f"{ROWS}  -\n" + named("    a{}: b", n)),
    "characters in a value": lambda b, n: b.yaml(f"{ROWS}  - a: {'b' * n}"),
    "variables in a file": lambda b, n: b.yaml("variables:\n" + named("  a{}: b", n)),
    "sets of shared steps": lambda b, n: b.yaml("shared_steps:\n" + named("  a{}: [say: b]", n)),
    "checks for all": lambda b, n: b.yaml("checks:\n" + named("- contains: a{}", n)),
    "levels of YAML": lambda b, n: b.yaml(nested(n)),
    "keys and values in YAML": lambda b, n: b.yaml("- a\n" * n),
    "values that aliases repeat": lambda b, n: b.yaml("- &a a\n" + "- *a\n" * n),
    "rows in a file": lambda b, n: b.imports(write("a.csv", "question,tags\n" + "Hi,a\n" * n)),
    "cells in a file": lambda b, n: b.imports(write("a.csv", ("a," * 99 + "a\n") * (n // 100 + 1))),
    "levels of JSON": lambda b, n: b.imports(write("a.json", f"[{nested(n + 1)}]")),
    "characters in an exported `.xlsx` cell": lambda b, n: b.export("a" * n),
    "messages, checks and values": lambda b, n: b.imports(write("a.convo.txt", CONVO + "a\n" * n)),
    "MB of a folder's tests": lambda b, n: b.imports(
        folder_of({f"{k}.convo.txt": CONVO.ljust(MB) for k in range(n)})
    ),
    "levels of Botium includes": lambda b, n: b.imports(folder_of(includes(n))),
    "sections in a Botium convo": lambda b, n: b.imports(
        write("a.convo.txt", CONVO + "#bot\nHello\n" * (n - 2))
    ),
    "levels of promptfoo references": lambda b, n: b.imports(folder_of(references(n + 1))),
    "characters in a pattern": lambda b, n: b.check(regex="a" * n),
    "parts of a pattern, with its counts written out": lambda b, n: b.check(regex=f"a{{{n}}}"),
    "characters in a condition": lambda b, n: b.check(custom=f"text == '{'a' * (n - 10)}'"),
    "levels of a condition": lambda b, n: b.check(custom="not " * n + "handoff"),
    "characters in a template or variable": lambda b, n: b.helpers(1, "a" * n),
    "characters of an answer that become a key point": lambda b, n: reviews.as_key_point("a" * n),
    "characters in a pasted request": lambda b, n: texts_in_request("curl a -d b".ljust(n, "b")),
    "levels of a pasted request's body": lambda b, n: texts_in_request(
        f"curl {b.server.url} -d '{nested(n)}'"
    ),
    "characters in a header of a pasted multipart form": lambda b, n: texts_in_request(
        f"curl {b.server.url} -H 'Content-Type: {'multipart/form-data; '.ljust(n, ';')}' -d a"
    ),
    "calls at once": lambda b, n: b.agent(concurrency=n),
    "seconds of a time-out": lambda b, n: b.agent(timeout=n),
    "requests a minute": lambda b, n: b.agent(requests_per_minute=n),
    "repeats of a case": lambda b, n: b.run(questions(b.workspace, 1), n),
    "results in a run": lambda b, n: b.run(questions(b.workspace, n // 100 + 1), 100),
    "runs in a matrix": lambda b, n: matrix_of(b.workspace, range(n)),
    "characters in a note on a verdict": lambda b, n: b.note("a" * n),
    "characters of an agent's facts": lambda b, n: facts.change_facts(
        b.workspace, b.agent().id, add=[("A", "a" * n)]
    ),
    "MB in an HTML file": lambda b, n: read_facts(write("a.html", " " * n * MB)),
    "MB in a Word file, unpacked": lambda b, n: read_facts(
        zipped("a.docx", ["word/document.xml"], n * MB)
    ),
    "pages in a PDF": lambda b, n: read_facts(pdf(n)),
    "pages of a website": lambda b, n: collect(b.server.url, n),
    "segments in a plan": lambda b, n: b.plan(segments=n),
    "characters in a field of a plan": lambda b, n: b.plan(name="a" * n),
    "characters of a plan's public text": lambda b, n: b.plan(public="a" * n),
    "MB in a logo": lambda b, n: report_choices.read_logo(write("a.png", size=n * MB)),
    "characters of remarks": lambda b, n: ReportDraft(subject=ReportSubject.of_run(1)).with_text(
        "remarks", "a" * n
    ),
    "characters in a public address": lambda b, n: public_link("https://a.example/".ljust(n, "a")),
    "messages of a shared chat": lambda b, n: check_terms(terms(n)),
    "characters in a name": lambda b, n: create_suite(b.workspace, "a" * n),
    "characters in a workspace's name": lambda b, n: folder_for_new_workspace("a" * n),
    "MB in a website's page": lambda b, n: b.site(n * MB),
}
WORDS = {
    "characters in a pattern": "too large",
    "parts of a pattern, with its counts written out": "too large",
    "levels of a condition": "nested too deeply",
    "characters of an answer that become a key point": "too long",
    "characters in a pasted request": "too long",
    "characters in a header of a pasted multipart form": "damaged",
    "characters in a public address": "too long",
}


def run_file(size: int) -> Path:
    shutil.copy(ROOT / "tests" / "formats" / "format-1" / "shop.run.json", "a.json")
    os.truncate("a.json", size)
    return Path("a.json")


def _drops_deep_data(bench: Bench, n: int) -> bool:
    answer = Response(body=completion("Hello") | json.loads(nested(n + 1)))
    reply = bench.answered(answer).turns[0].reply
    return (reply.text, reply.data) == ("Hello", None)


def _ends_tool_rounds(bench: Bench, n: int) -> bool:
    call = {"id": "1", "type": "function", "function": {"name": "look", "arguments": "{}"}}
    answer = Response(body=completion("Wait", "tool_calls", tool_calls=[call]))
    bench.answered(answer, step("Hi", tool_results=(ToolResult(name="look", result="{}"),)))
    return len(bench.server.requests) == n


def _refuses_a_long_value(bench: Bench, n: int) -> bool:
    asked = step("Hi", captures=(Capture(name="all", source=CaptureSource.REGEX, selector="a+"),))
    return f"longer than {n - 1} " in repr(bench.answered("a" * n, asked))


def _stops_a_pattern(bench: Bench, _n: int) -> bool:
    asked = step("Hi", Check("regex", {"pattern": "^(a|a|aa)+$"}))
    return bench.answered("a" * 99 + "b", asked).checks[0].verdict == "error"


# Each is given one more than the limit, and says whether that ended as the page says.
MET: dict[str, Callable[[Bench, int], bool]] = {
    "MB in a response": lambda b, n: f"larger than {n - 1} MB" in b.answered("a" * n * MB).reason,
    "levels of a response's JSON": _drops_deep_data,
    "characters kept of a raw request or response": lambda b, n: (
        n - 99 < len(b.answered("a" * 2 * n).turns[0].reply.exchange.response) < n + 99
    ),
    "seconds of waiting for a rate limit": lambda b, n: (
        b.answered(Response(429, headers={"Retry-After": str(n)})).turns[0].waited == 0
    ),
    "rounds of tool results": _ends_tool_rounds,
    "characters in a captured value": _refuses_a_long_value,
    "seconds for a pattern": _stops_a_pattern,
    "characters in a visitor's message": lambda b, n: (
        b.visitor_sends(n) == 400 and b.visitor_sends(n - 1) < 300
    ),
    "bytes in a visitor's request": lambda b, n: (
        b.visitor_sends(1, n) == 413 and b.visitor_sends(1, n - 1) < 300
    ),
}


def problem_with(what: str, limit: int) -> str:
    """Empty if the limit holds. Writes into the current folder."""
    with Workspace(Path("workspace")) as workspace, FakeAgent() as server:
        bench = Bench(workspace, server)
        if what in MET:
            return "" if MET[what](bench, limit + 1) else "It did not end as described."
        try:
            REFUSED[what](bench, limit + 1)
        except RefusedError as error:
            named = re.search(WORDS.get(what, rf"(?<!\d){limit}(?!\d)"), str(error))
            return "" if named else f"Refused for another cause: {str(error)[:300]}"
    return "It was not refused."


def _try_under_caps(what: str, limit: int) -> bool:
    with TemporaryDirectory() as folder, chdir(folder):
        if not (child := os.fork()):
            resource.setrlimit(resource.RLIMIT_DATA, (MEGABYTES * MB,) * 2)
            resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS,) * 2)
            signal.alarm(WALL_SECONDS)
            try:
                problem = problem_with(what, limit)
            except BaseException:
                problem = traceback.format_exc(-3)
            print(problem, end="\n" * bool(problem), flush=True)
            os._exit(bool(problem))
        __, status, used = os.wait4(child, 0)
    cost = f"{used.ru_utime + used.ru_stime:5.1f} s {used.ru_maxrss // 1024:4} MB"
    print(f"{'FAILED' if status else 'ok':6} {cost}  {what}", flush=True)
    return not status


def _load_ahead() -> None:
    """So that a trial's time is not that of loading the program."""
    with TemporaryDirectory() as folder, chdir(folder):
        problem_with("rounds of tool results", 5)
        problem_with("retries of a step", 10)


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("words", nargs="*", help="only the limits that have one of these")
    words = options.parse_args().words or [""]
    chosen = {what: n for what, n in documented().items() if any(w in what for w in words)}
    _load_ahead()
    held = [_try_under_caps(what, limit) for what, limit in chosen.items()]
    print(f"{sum(held)} of {len(held)} limits hold.")
    sys.exit(not (held and all(held)))


if __name__ == "__main__":
    main()
