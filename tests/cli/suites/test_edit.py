def test_a_selection_of_cases_is_edited(cli, shop):
    before = cli.ok("cases Shop --json").json
    counted = cli.ok("edit Shop --id returns --find FREE --replace paid --dry-run --json").json
    assert counted == {"cases": ["returns"], "matches": 2, "dry_run": True}
    assert cli.ok("cases Shop --json").json == before
    cli.ok(
        "edit Shop --id returns --tag A --duplicate --find free --replace paid --remove-tag a "
        "--add-tag new --remove-check 'key_point: label' --add-check 'max_seconds: 5' --draft"
    )
    after = cli.ok("cases Shop --json").json
    assert after.pop(2) == before[1] | {
        "id": "returns-2",
        "name": "paid returns",
        "tags": ["new"],
        "draft": True,
        "steps": [{"say": "paid returns", "checks": [{"key_point": "paid"}, {"max_seconds": 5}]}],
    }
    assert after == before


def test_a_bad_edit_is_refused(cli, shop):
    for options, problem in (
        ("", "Say what to change"),
        ("--find free", "together"),
        ("--id nope --duplicate", "nope"),
        ("--add-check 'regex: ('", "--add-check"),
    ):
        ended = cli(f"edit Shop {options}")
        assert (ended.code, problem in ended.err) == (2, True)
