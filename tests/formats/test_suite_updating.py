"""Edits written into suite files that people keep by hand."""

import difflib
import random
import re
import subprocess
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import pytest

from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Case, Check, Priority, Step, Suite, key_point
from agenttester.formats.suite.reader import parse_suites
from agenttester.formats.suite.updating import updated_file
from agenttester.formats.suite.writer import ExportedSuite

SHOP = """\
# Kept by the support team.
suite: 'Shop'   # as in the contract

cases:
  # --- Returns ---

  # Legal asked for this one.
  - ask: "How long can I return it?"
    id: returns
    priority: p1
    key_points: [ 30 days,  'free' ]  # see the terms
    tags: &legal [legal, returns]

  # Two steps, since it asks back.
  - id: order
    steps:
    -   say: Where is my order?
        checks:
        - contains: {text: number}
        # The wording changes often.
        - key_point: asks politely   # agreed in May
        expected: >-  # from the handbook
          Please tell me the number
          of your order.
    tags: *legal

  - ask: Do you ship abroad?  # often asked
    key_points:
      - yes  # since 2020
# The end.
"""


def cases_of(text: str, index: int = 0) -> list[Case]:
    return [found.case for found in parse_suites(text, "shop.yaml")[index].cases]


def written(text: str, cases: list[Case], name: str = "Shop", **settings: Any) -> str:
    return updated_file(text, ExportedSuite(Suite(id="s", name=name, **settings), cases))


def diff(before: str, after: str) -> list[str]:
    lines = difflib.ndiff(before.splitlines(), after.splitlines())
    return [line[0] + line[2:] for line in lines if line[0] in "+-"]


def step(case: Case, **changes: Any) -> Case:
    return replace(case, steps=(replace(case.steps[0], **changes), *case.steps[1:]))


def points(*texts: str) -> tuple[Check, ...]:
    return tuple(map(key_point, texts))


@pytest.mark.parametrize(
    ("index", "edit", "lines"),
    [
        (0, lambda case: case, []),
        (2, lambda case: case.with_free_id(()), []),
        (
            0,
            lambda case: step(case, checks=points("30 days", "it's free", "by post")),
            [
                "-    key_points: [ 30 days,  'free' ]  # see the terms",
                "+    key_points: [ 30 days,  'it''s free',  'by post' ]  # see the terms",
            ],
        ),
        (
            1,
            lambda case: step(case, checks=(Check("contains", {"text": "no"}), *points("asks"))),
            [
                "-        - contains: {text: number}",
                "+        - contains: {text: 'no'}",
                "-        - key_point: asks politely   # agreed in May",
                "+        - key_point: asks   # agreed in May",
            ],
        ),
        (
            1,
            lambda case: step(case, expected="Please tell me the number of the parcel."),
            ["-          of your order.", "+          of the parcel."],
        ),
        (2, lambda case: replace(case, tags=("eu",)), ["+    tags: [eu]"]),
        (
            0,
            lambda case: replace(case, tags=("legal",)),
            [
                "-    tags: &legal [legal, returns]",
                "+    tags: &legal [legal]",
                "-    tags: *legal",
                "+    tags: [legal, returns]",
            ],
        ),
        (
            2,
            lambda case: step(replace(case, id="abroad"), text="Do you ship to Spain?"),
            [
                "-  - ask: Do you ship abroad?  # often asked",
                "+  - ask: Do you ship to Spain?  # often asked",
                "+    id: abroad",
            ],
        ),
    ],
)
def test_an_edit_changes_only_its_own_lines(
    index: int, edit: Callable[[Case], Case], lines: list[str]
) -> None:
    cases = cases_of(SHOP)
    cases[index] = edit(cases[index])
    assert sorted(diff(SHOP, written(SHOP, cases))) == sorted(lines)


REUSE = """\
suite: Shop
variables: {user: guest}    # for staging
checks:
  - not_contains: sorry
shared_steps:
  Log in:    # as a guest
      - say: 'login {{user}}'
cases:
  - data:
      - {item: mug,  price: 7 EUR}  # the red one
    steps:
      - use: Log in
      - say: price of a {{item}}?
"""


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("guest}", "guest, password: {secret: true}}"),
        ("{user", "{shop: north, user"),
        ("sorry\n", "sorry\n  - not_contains: oops\n"),
        ("Log in", "Sign in"),
        ("price:", "cost:"),
        ("one\n", "one\n      - {item: cap, price: '9,50'}\n"),
    ],
)
def test_an_edit_of_what_is_reused_is_written_as_a_person_would(old: str, new: str) -> None:
    by_hand = REUSE.replace(old, new)
    (found,) = parse_suites(by_hand, "shop.yaml")
    reused = {key: getattr(found, key) for key in ("variables", "checks", "shared_steps")}
    assert written(REUSE, cases_of(by_hand), **reused) == by_hand


def test_comments_move_with_their_case_and_headings_stay() -> None:
    returns, order, abroad = cases_of(SHOP)
    text = written(SHOP, [abroad, returns, order])
    assert sorted(text.splitlines()) == sorted(SHOP.splitlines())
    assert "# --- Returns ---\n\n  - ask: Do you ship abroad?" in text
    assert "\n\n  # Legal asked for this one.\n  - ask:" in text


def test_comments_stay_beside_their_text_when_a_case_needs_the_long_form() -> None:
    *others, abroad = cases_of(SHOP)
    text = written(SHOP, [*others, step(abroad, retries=2)])
    assert "say: Do you ship abroad?  # often asked\n" in text
    assert "key_point: 'yes'  # since 2020\n" in text


def test_other_suites_line_ends_and_the_byte_order_mark_stay() -> None:
    text = f"\ufeffsuite: Other\ncases: [{{ask: Hi}}]\n--- # ours\n{SHOP}".replace("\n", "\r\n")[
        :-2
    ]
    cases = cases_of(text, 1)
    assert written(text, cases, "Store") == text.replace("'Shop'", "'Store'")


def test_a_bare_list_gets_keys_only_when_it_needs_them() -> None:
    text = "# Ours\n- ask: Hi\n"
    assert written(text, [*cases_of(text), Case.asking("Bye")]) == text + "- ask: Bye\n"
    assert (
        written(text, cases_of(text), pass_mark=80) == "# Ours\npass_mark: 80\ncases:\n- ask: Hi\n"
    )
    assert written(text, []) == "# Ours\n[]\n"
    assert written("# Ours\n", cases_of(text)).endswith("suite: Shop\ncases:\n  - ask: Hi\n")


def test_letters_that_the_encoding_lacks_are_escaped() -> None:
    cases = [Case.asking("Привет"), Case.asking("你好")]
    text = updated_file("- ask: Привет\n", ExportedSuite(Suite(id="", name="S"), cases), "cp1251")
    assert cases_of(text.encode("cp1251").decode("cp1251")) == cases


def test_what_cannot_be_spliced_is_rewritten_and_the_rest_stays() -> None:
    text = "cases:\n  - {ask:   Hi}  # one\n  - ? ask\n    : Bye  # two\n"
    hi, bye = cases_of(text)
    cases = [hi, replace(bye, draft=True)]
    assert cases_of(updated := written(text, cases)) == cases
    assert "  - {ask:   Hi}  # one\n" in updated
    assert "# two" in updated


def test_a_suite_that_would_not_read_back_is_refused() -> None:
    with pytest.raises(RefusedError, match="question is empty"):
        written(SHOP, [Case.asking(" ")])


def test_git_merges_edits_and_additions_in_different_places(tmp_path: Path) -> None:
    returns, order, abroad = cases_of(SHOP)
    new = [replace(Case.asking(text, ["yes"]), id=text) for text in ("a", "b")]
    mine = [step(returns, checks=points("14 days")), new[0], order, abroad]
    theirs = [returns, step(order, text="Where is it?"), abroad, new[1]]
    for name, cases in {"mine": mine, "base": cases_of(SHOP), "theirs": theirs}.items():
        (tmp_path / name).write_text(written(SHOP, cases), encoding="utf-8")
    subprocess.run(["git", "merge-file", "mine", "base", "theirs"], cwd=tmp_path, check=True)
    assert cases_of((tmp_path / "mine").read_text("utf-8")) == [*mine[:2], *theirs[1:]]


TEXTS = (
    *("plain", "30 days", "7", "yes", "a: b", "order #12", "it's", '"quoted"', "a, b", "[x]"),
    *("{{price}}", "- dash", "Grüße 😀", "你好，世界", " padded ", "two\nlines", "ends\n", "x\n\n"),
    *("# not a comment\nreally", "tab\there", "odd\u2028break", "back\\slash", "*star", "a\r\nb"),
)


class Author:
    """Writes a file in a manner of its own. Each comment names the case that it belongs to."""

    def __init__(self, rng: random.Random) -> None:
        self.rng, self.case, self.comments = rng, 0, 0
        self.indent, self.dash = rng.choice([0, 2, 4]), rng.choice(["- ", "-   "])
        self.anchors: list[str] = []

    def comment(self, before: str, after: str = "") -> str:
        self.comments += 1
        return f"{before}# c{self.case}.{self.comments};{after}" * (self.rng.random() < 0.25)

    def text(self, column: int | None) -> str:
        choices = ["word", "'it''s # so'", '"a\\nb"', "5 €", *(f"*{a}" for a in self.anchors[-2:])]
        if column is not None:
            pad = "\n" + " " * (column + 2)
            if self.rng.random() < 0.2:
                return self.rng.choice([f"|{pad}one{pad}# two", f">-{pad}one{pad}two", f"a{pad}b"])
        if (text := self.rng.choice(choices))[0] != "*" and self.rng.random() < 0.1:
            self.anchors.append(f"a{len(self.anchors)}")
            text = f"&{self.anchors[-1]} {text}"
        return text + ("" if column is None else self.comment("  "))

    def flow(self, value: Any) -> str:
        if isinstance(value, dict):
            return "{" + ", ".join(f"{key}: {self.flow(v)}" for key, v in value.items()) + " }"
        if isinstance(value, list):
            gap = self.comment(" ", "\n" + " " * 40) or " "
            return "[" + self.flow(value[0]) + "".join(
                f",{gap if n == 0 else ' '}{self.flow(item)}" for n, item in enumerate(value[1:])
            ) + " ]"  # fmt: skip
        return str(value or self.text(None))

    def block(self, value: Any, column: int) -> str:
        pairs = value.items() if isinstance(value, dict) else [("", item) for item in value]
        return "".join(self.entry(key, item, column) for key, item in pairs)

    def entry(self, key: str, value: Any, column: int) -> str:
        head = self.comment(" " * column, "\n") + " " * column + (f"{key}: " if key else self.dash)
        if not isinstance(value, dict | list):
            return f"{head}{value or self.text(column)}\n"
        if self.rng.random() < 0.25:
            return f"{head}{self.flow(value)}{self.comment(' ')}\n"
        if key:
            return f"{head.rstrip()}{self.comment(' ')}\n{self.block(value, column + self.indent)}"
        return head + self.block(value, column + len(self.dash)).lstrip()

    def file(self) -> str:
        text, gap = "suite: Shop\ncases:\n", self.rng.choice(["", "\n"])
        for self.case in range(4):
            texts = [None] * self.rng.randint(1, 3)
            steps = [{"say": None, "checks": [{"contains": None} for __ in texts]} for __ in texts]
            form = self.rng.choice([{"ask": None, "key_points": texts}, {"steps": steps}])
            extra = self.rng.choice([{}, {"tags": texts}, {"tags": None}, {"priority": "P1"}])
            pairs = list(({"id": f"c{self.case}"} | form | extra).items())
            self.rng.shuffle(pairs)
            text += self.entry("", dict(pairs), self.indent) + gap
        return text.replace("\n", self.rng.choice(["\n", "\r\n"]))


def random_edit(rng: random.Random, case: Case) -> tuple[Case, bool]:
    """Return an edited case, and whether an item of a list may have gone with its comments."""
    text, checks = rng.choice(TEXTS), case.steps[0].checks
    return rng.choice(
        [
            (step(case, text=text), False),
            (step(case, expected=text), False),
            (step(case, checks=(*checks, key_point(text))), False),
            (step(case, checks=(Check("contains", {"text": text}), *checks)), False),
            (step(case, checks=checks[::-1]), False),
            (step(case, checks=checks[1:]), True),
            (replace(case, steps=(Step(text=text), *case.steps)), False),
            (replace(case, tags=(*case.tags, text)), False),
            (replace(case, tags=(), priority=Priority.P0), False),
        ]
    )


@pytest.mark.parametrize("seed", range(4))
def test_random_edits_read_back_and_keep_the_comments(seed: int) -> None:
    rng = random.Random(seed)
    for __ in range(25):
        text = Author(rng).file()
        cases = cases_of(text)
        assert written(text, cases) == text
        may_lose = set()
        for index in rng.sample(range(4), 2):
            cases[index], loses = random_edit(rng, cases[index])
            may_lose |= {cases[index].id} if loses else set()
        if rng.random() < 0.3:
            may_lose.add(cases.pop(rng.randrange(4)).id)
        if rng.random() < 0.3:
            cases.insert(rng.randrange(4), replace(Case.asking(rng.choice(TEXTS), ["x"]), id="new"))
        if rng.random() < 0.3:
            rng.shuffle(cases)
        updated = written(text, cases)
        assert cases_of(updated) == cases, text
        for comment, case_id in re.findall(r"(# (c\d)\.\d+;)", text):
            assert case_id in may_lose or updated.count(comment) == 1, (text, updated)
        assert updated.count("\r") == ("\r" in text) * updated.count("\n")
        assert updated.startswith("suite: Shop")
