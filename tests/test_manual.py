"""Holds the manual to the product: its links, its commands and its examples."""

import gzip
import json
import os
import re
import socket
import tomllib
from contextlib import closing
from functools import cache
from pathlib import Path
from textwrap import indent

import pytest
import trustme
from markdown_it import MarkdownIt

from agenttester.app.agents.sample_servers import serve_sample
from agenttester.cli.commands import LazyCommand, build_program
from agenttester.formats.tables.writing import xlsx_bytes
from tests.cli.driving import CommandLine
from tests.support.buyers import STAGES, Thinker, stage_of
from tests.support.chat_logs import write_log
from tests.support.fake_agent import FakeAgent
from tests.support.shop_site import FAQ_TEXT, questions, serving, shop_pages

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
PAGES = [README, ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md"))]
MARKDOWN = MarkdownIt().enable("table")
# These are only parsed here. They wait for Ctrl+C, or are slow and have tests of their own.
NOT_RUN = ("demo serve", "selftest")
OF_OTHER_PROGRAMS = {"--auth-token", "--cacert", "--cert", "--key", "--pass", "--upgrade"}


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@cache
def tokens(page):
    return MARKDOWN.parse(page.read_text("utf-8"))


def inline(page, kind):
    return [part for token in tokens(page) for part in token.children or () if part.type == kind]


def blocks(page, *languages):
    return [t.content for t in tokens(page) if t.type == "fence" and t.info in languages]


def anchors(page):
    found = tokens(page)
    titles = (found[n + 1].content for n, token in enumerate(found) if token.type == "heading_open")
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def links(page):
    """The file and the anchor of each link and picture that leads into the repository."""
    targets = [link.attrs["href"] for link in inline(page, "link_open")]
    for target in targets + [picture.attrs["src"] for picture in inline(page, "image")]:
        if not target.startswith("https://"):
            path, _mark, anchor = target.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


@each(PAGES)
def test_links_anchors_and_pictures_lead_somewhere(page):
    assert [
        f"{file.name}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ] == []


def test_the_readme_lists_every_page_and_every_picture_is_shown():
    assert set(PAGES) - {file for file, __ in links(README)} == {README}
    shown = {file for page in PAGES for file, __ in links(page)}
    assert set(ROOT.glob("docs/images/*")) - shown == set()


@each(PAGES)
def test_the_files_that_a_page_names_exist(page):
    roots = (ROOT, ROOT / "src" / "agenttester", ROOT / "tests")
    code = " ".join([*(c.content for c in inline(page, "code_inline")), *blocks(page, "", "sh")])
    named = re.findall(r"(?<![\w/.-])\.?[a-z]+/[\w./-]*(?=\s|$)", code)
    to_be_written = re.compile("acme|length_check|gift|/fr/")  # In the recipes.
    assert [
        path
        for path in named
        if not to_be_written.search(path)
        and (homes := [h for h in roots if (h / path.partition("/")[0]).is_dir()])
        and not any((home / path).exists() for home in homes)
    ] == []


@cache
def commands():
    """The flags of each command, by its words."""

    def walk(command, words):
        command = command.load() if isinstance(command, LazyCommand) else command
        flags = {flag for p in command.params for flag in (*p.opts, *p.secondary_opts)}
        yield words, flags | {"--help"}
        for name, below in getattr(command, "commands", {}).items():
            yield from walk(below, (*words, name))

    return dict(walk(build_program(open_window=None), ()))


def flags_in(text):
    return set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", text))


def fault_of(line):
    words = re.sub(r"^--workspace \S+", "", line).split()
    known = max((c for c in commands() if list(c) == words[: len(c)]), key=len)
    has_more = any(c[:-1] == known for c in commands() if c)
    if has_more and (rest := words[len(known) :]) and re.fullmatch("[a-z][a-z-]*", rest[0]):
        return f"no such command: {line}"
    unknown = flags_in(line) - commands()[known]
    return f"no {unknown}: {line}" if unknown else None


def lines_of(block):
    return block.replace("\\\n", " ").splitlines()


@each(PAGES)
def test_the_commands_and_flags_that_a_page_names_exist(page):
    spans = [code.content for code in inline(page, "code_inline")]
    lines = [line.partition(" #")[0] for b in blocks(page, "", "sh") for line in lines_of(b)]
    called = [m[1] for t in spans + lines if (m := re.search(r"(?<![\w/.])agenttester (.*)", t))]
    called += [span for span in spans if (span.split()[0],) in commands() and flags_in(span)]
    assert list(filter(None, map(fault_of, called))) == []

    scripts = [s for f in ("benchmarks", "packaging", "scripts") for s in (ROOT / f).rglob("*.py")]
    ours = set().union(*commands().values(), *(flags_in(s.read_text("utf-8")) for s in scripts))
    alone = flags_in(" ".join(span for span in spans if span.startswith("--")))
    assert alone - ours - OF_OTHER_PROGRAMS == set()


def test_every_command_is_in_the_reference():
    spans = [code.content.split() for code in inline(ROOT / "docs/command-line.md", "code_inline")]
    named = {tuple(words[:n]) for words in spans for n in (0, 1, 2)}
    # Those have a table on the page that the reference links to.
    assert {
        c for c in commands().keys() - named if c[0] not in ("conversations", "findings")
    } == set()


@each([page for page in PAGES if blocks(page, "json", "toml", "python")])
def test_examples_of_data_and_code_are_valid(page):
    for language, read in (("json", json.loads), ("toml", tomllib.loads)):
        assert all(read(block) for block in blocks(page, language))
    for block in blocks(page, "python"):
        exec(block, {"__name__": "example"})


def examples(page):
    return [
        line.removeprefix("agenttester ").partition(" #")[0]
        for block in blocks(page, "", "sh")
        for line in lines_of(block)
        if line.startswith("agenttester ") and not any(slow in line for slow in NOT_RUN)
    ]


def model(request):
    if (name := stage_of(request)) in STAGES:
        return Thinker(audit_findings={"problems": [], "successes": []})(request)
    found = {"quote": "DHL", "reasoning": "It says so.", "verdict": "passed"}
    reworded = [{"messages": [{"text": text, "key_points": []}]} for text in ("yo?", "¿Cuánto?")]
    answers = {"findings": {"check_1": found}, "rewordings": {"rewordings": reworded}}
    return json.dumps(answers[name]) if name in answers else questions()


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """In a folder with the files that the examples name, and with no way off this computer."""
    look_up = socket.getaddrinfo

    def only_loopback(host, *arguments, **options):
        assert host in ("127.0.0.1", b"127.0.0.1"), f"An example would reach {host}."
        return look_up(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", only_loopback)
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("no_proxy", "*")
    for name in (
        "SHOP_KEY",
        "ANTHROPIC_API_KEY",
        "CLIENT_SECRET",
        "PROXY_PASSWORD",
        "STAGING_PASSWORD",
    ):
        monkeypatch.setenv(name, "FAKE-key")
    monkeypatch.chdir(tmp_path)
    write_files()
    with CommandLine(capsys) as command_line:
        yield command_line


def write_files():
    row = {"answer": "We ship by DHL.", "key_point": "DHL"}
    Path("my-botium-project").mkdir()
    for name, content in {
        "questions.txt": b"How much is shipping?\nHow can I pay?\n",
        "prompt.txt": b"Sell shirts.",
        "faq.md": FAQ_TEXT.encode(),
        "answers.csv": b"answer,key_point\nWe ship by DHL.,DHL\n",
        "answers.xlsx": xlsx_bytes({"Answers": [list(row), list(row.values())]}),
        "answers.jsonl.gz": gzip.compress(json.dumps(row).encode()),
        "company.pem": trustme.CA().cert_pem.bytes(),
        "my-botium-project/hi.convo.txt": b"Greeting\n\n#me\nhello\n\n#bot\nHello\n",
    }.items():
        Path(name).write_bytes(content)
    write_log(Path("chats.csv"))


@pytest.fixture(scope="module")
def sample():
    with closing(serve_sample(1)) as server:
        yield server.url


def prepare(cli, script, sample, model_url):
    """Makes what the examples of a page take for granted."""
    asked = {"ask": "How much is shipping?", "key_points": ["free"], "tags": ["returns"]}
    cli.add_cases({"id": "CASE_ID", **asked})
    for name in ("staging", "shop"):
        if not re.search(f"agent add {name} (?!--replace)", script.lower()):
            cli.ok(f"agent add {name} --kind openai --url {sample}/v1 --model m")
    if judge := re.search(r"--model (gpt|judge)|--slang", script):
        cli.ok(f"model add {judge[1] or 'writer'} --kind openai --url {model_url}/v1 --model m")
    if "Sales" in script:
        cli.ok("import cases.yaml --suite Sales")
    if script.startswith(("report", "ci")):
        assert {cli("run Shop --agent shop").code for __ in range(2)} <= {0, 1}


@each(list(filter(examples, PAGES)))
@pytest.mark.usefixtures("qapp", "tiny_pack", "hub")
def test_the_examples_run(page, cli, sample, pack_source):
    with FakeAgent(model) as models, FakeAgent(serving(shop_pages())) as site:
        script = "\n".join(examples(page))
        prepare(cli, script, sample, models.url)
        script = re.sub(r"https?://[\w.:]+(?=[/ ])", sample, script)
        script = script.replace("www.example.com", site.url).replace("FOLDER", f"'{pack_source}'")
        for line in script.splitlines():
            ended = cli(f"{line} --yes" if line.startswith("audit ") else line)  # No terminal.
            # A case may fail, but nothing may be refused or left incomplete.
            assert ended.code in (0, 1), f"{line}\n{ended.out}{ended.err}"


def test_the_http_example_reaches_the_sample(cli, sample):
    (line,) = examples(ROOT / "docs" / "http-agents.md")
    cli.ok(line.replace("http://127.0.0.1:8765", sample))
    cli.add_cases({"steps": [{"say": "I want to order", "checks": [{"intent": "place_order"}]}]})
    assert cli.ok("run Shop --agent shop --json").verdicts == ["passed"]


@each([page for page in PAGES if blocks(page, "yaml")])
def test_examples_of_suite_files_can_be_imported(page, cli):
    polite = "helpers:\n- name: Polite\n  kind: judge\n  criterion: Is polite\n"
    for block in blocks(page, "yaml"):
        if block.startswith("checks:"):
            block = f"{polite}cases:\n- steps:\n  - say: Hi\n{indent(block, '    ')}"
        elif block.startswith("template:"):
            generator = f"helpers:\n- name: G\n  kind: generator\n{indent(block, '  ')}"
            block = f"{generator}cases:\n- steps:\n  - generate: G\n"
        Path("example.yaml").write_text(block, "utf-8")
        ended = cli.ok("import example.yaml --suite Example --json")
        assert (ended.json["added"] > 0, ended.json["warnings"]) == (True, [])
