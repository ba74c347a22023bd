from pathlib import Path

FILE = """\
suite: Shop
variables: {user: guest}
checks: [{not_contains: sorry}]
shared_steps: {Log in: [{say: "login {{user}}"}]}
cases:
  - {id: a, ask: "When?", expected: in 30 days}
  - {id: b, steps: [{use: Log in}, {say: "Where?"}]}
  - {id: c, ask: "Why?"}
"""


def test_a_preview_lists_the_changes_and_an_import_warns_before_it_takes_an_edit_back(cli):
    Path("shop.yaml").write_text(FILE)
    Path("mine.csv").write_text("Case ID,Question,Expected answer\na,When?,in 60 days")
    cli.ok("import shop.yaml")
    cli.ok("import mine.csv --suite Shop")
    Path("shop (1).yaml").write_text(FILE[: FILE.index("  - {id: c")].replace("guest", "kim"))
    again = "import 'shop (1).yaml'"

    changes = cli.ok(f"{again} --preview --json").json["changes"]
    assert [(c["part"], c["id"], c["change"], c["edited"], c["taken"]) for c in changes] == [
        ("variable", "user", "changed", "in_file", True),
        ("case", "a", "changed", "here", True),
        ("case", "c", "not_in_file", "in_file", False),
    ]
    assert "    - in 60 days\n    + in 30 days" in cli.ok(f"{again} --preview").out
    assert "“z”" in cli(f"{again} --skip z").err
    skipping = cli.ok(f"{again} --skip a --json").json
    assert (skipping["updated"], skipping["skipped"], skipping["warnings"]) == (0, 1, [])
    whole = cli.ok(f"{again} --json").json
    assert (whole["updated"], "takes back" in whole["warnings"][0]) == (1, True)

    cli.ok("export Shop --out out.yaml")
    for kept in ("user: kim", "sorry", "Log in:", "30 days", "Why?"):
        assert kept in Path("out.yaml").read_text()


def changes_by(cli, file):
    changes = cli.ok(f"import {file} --preview --json").json["changes"]
    return [(c["id"], c["change"], c["edited"]) for c in changes]


def test_an_export_is_a_common_state_under_any_name_and_after_a_later_export(cli):
    Path("shop.yaml").write_text(FILE)
    Path("mine.csv").write_text("Case ID,Question,Expected answer\na,When?,in 60 days")
    cli.ok("import shop.yaml")
    Path("theirs.yaml").write_text(FILE[: FILE.index("  - {id: c")])
    assert changes_by(cli, "theirs.yaml") == [("c", "not_in_file", "unknown")]

    cli.ok("export Shop --out sent.yaml")
    cli.ok("export Shop --out sent.csv")
    cli.ok("import mine.csv --suite Shop")
    cli.ok("export Shop --out later.yaml")
    sent = Path("sent.yaml").read_text()
    Path("theirs.yaml").write_text(sent[: sent.index("  - id: c")].replace("guest", "kim"))
    mine, gone = ("a", "changed", "here"), ("c", "not_in_file", "in_file")
    assert changes_by(cli, "theirs.yaml") == [("user", "changed", "in_file"), mine, gone]
    assert changes_by(cli, "sent.csv") == [mine]
    cli.ok("import theirs.yaml --skip a")
    assert changes_by(cli, "theirs.yaml") == [mine, gone]
