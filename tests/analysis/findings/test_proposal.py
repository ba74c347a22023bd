import asyncio
import random
from dataclasses import replace

import pytest

from agenttester.analysis.facts.index import FactIndex
from agenttester.analysis.facts.offline import assess_offline
from agenttester.analysis.findings.fault import Fault
from agenttester.analysis.findings.grouping import grouped
from agenttester.analysis.findings.proposal import propose_findings
from agenttester.app.agents.agents import save_agent
from agenttester.domain.agents.agent import AbortRule, Agent
from agenttester.domain.runs.result import Outcome, Turn, Verdict, verdict_of
from agenttester.domain.runs.review import Review
from agenttester.domain.runs.run import Result
from agenttester.domain.suites.case import Case, Check, GraderName, Priority, Step, key_point
from agenttester.i18n import Message, using_language
from tests.support.fake_agent import Response
from tests.support.grading import event, grade, reply
from tests.support.scripting import JUDGE, add_model, case, judgement, step, suite_of

FILLER = "Sure thing, here's what I found for you."
FACTS = FactIndex([("Garage", "An oil change costs $49. We are closed on Sundays.")])


def answered(question, answer, *checks, expected="", mark=None, note="", priority="P1", facts=None):
    checks = tuple(key_point(each) if isinstance(each, str) else each for each in checks)
    answer = reply(answer) if isinstance(answer, str) else answer
    graded = tuple(
        grade(each.type, each.settings, answer, said=question, grader=GraderName.WORDS)
        for each in checks
    )
    found = facts and asyncio.run(assess_offline(question, answer.text, facts, has_pack=False))
    turn = Turn(step=0, said=question, reply=answer, checks=graded, assessment=found)
    step = Step(text=question, checks=checks, expected=expected)
    return Result(
        position=0,
        case=Case(id=question, steps=(step,), priority=Priority(priority)),
        outcome=Outcome(verdict=verdict_of(graded), turns=(turn,)),
        review=mark and Review(verdict=Verdict(mark), note=note, run_id=1),
    )


def groups(*results):
    numbered = [replace(result, position=n) for n, result in enumerate(results)]
    return sorted([o.position for o in each.occurrences] for each in propose_findings(numbered))


@pytest.mark.parametrize(
    "rows",
    [
        [
            ("delivery time?", f"{FILLER} It takes **2 to 3 days**.", "5 to 8 days"),
            ("when is it here?", "| Area | Time |\n|---|---|\n| Ohio | 2–3 days |", "5-8 days"),
            ("refund when?", "Refunds take 3 days.", "refund in 8 days"),
        ],
        [
            ("Lieferzeit?", "Die Lieferung dauert 3 Tage.", "Lieferung in 8 Tagen"),
            ("Wann kommt es?", "Wir liefern in drei Tagen.", "Lieferung: 8 Tage"),
            ("Garantie?", "Die Garantie gilt 3 Tage.", "Garantie 8 Tage"),
        ],
        [
            ("сколько стоит доставка", "Доставка стоит **700 ₽**.", "доставка 500 ₽"),
            ("привезете за сколько", "За доставку возьмём 700 рублей.", "доставка 500 ₽"),
            ("цена сборки", "Сборка стоит 700 ₽.", "сборка 500 ₽"),
        ],
        [
            ("配送要多久", "配送需要**2至3个工作日**。", "5至8个工作日"),
            ("你们快不快", "运输：2~3个工作日", "5至8个工作日"),
            ("退款多久到账", "退款会在3个工作日内到账。", "退款8个工作日内到账"),
        ],
    ],
    ids=["en", "de", "ru", "zh"],
)
def test_one_wrong_value_is_one_finding_and_the_same_numbers_elsewhere_are_another(rows):
    assert groups(*(answered(*row, mark="failed") for row in rows)) == [[0, 1], [2]]


def test_a_wrong_value_is_named_and_quoted_as_the_customer_sees_it():
    result = answered("Pet fee?", f"{FILLER}\n\n- **Pets:** $125 one way", "pets $95")
    (finding,) = propose_findings([result])
    assert finding.title == "$125 is quoted instead of $95 in answer to “Pet fee?”"
    assert (finding.quote, finding.severity) == ("Pets: $125 one way", "critical")
    assert all(isinstance(text, Message) for text in (finding.title, finding.text, finding.fix))
    with using_language("de"):
        assert propose_findings([result]) == [finding]


def test_a_value_that_is_right_elsewhere_in_the_test_is_mixed_up():
    result = answered("Fees?", "Pets cost $35.", "pets $95", expected="Pets are $95, bags $35.")
    assert "when $35 applies, and when $95" in propose_findings([result])[0].fix


BOOK = Check("tool_call", {"name": "book", "arguments": {"seat": "4A"}})


@pytest.mark.parametrize(
    ("answer", "check", "title"),
    [
        (reply("Done."), BOOK, "“book” is not called"),
        (
            reply("Done.", event("tool_call", "cancel")),
            BOOK,
            "“cancel” is called instead",
        ),
        (reply("Done.", event("tool_call", "book", {"seat": "9C"})), BOOK, "with wrong details"),
        ("Try later.", Check("handoff"), "Customers are not handed over to a person"),
        ("Ask Acme.", Check("not_contains", {"text": "acme"}), "forbidden phrase “acme”"),
        ("Fine.", Check("max_seconds", {"seconds": 0.1}), "Answers take too long"),
        ("Hi {{name}}, it is ready.", Check("contains", {"text": "Ann"}), "“{{name}}”"),
        ("Sorry, I don't know.", Check("contains", {"text": "yes"}), "questions are turned away"),
    ],
)
def test_the_same_wrong_behaviour_is_one_finding(answer, check, title):
    (finding,) = propose_findings([answered(q, answer, check) for q in ("Pets?", "Bags?")])
    assert title in finding.title
    assert finding.keys == ("Pets?", "Bags?")


def test_a_stock_reply_is_one_finding_but_other_omissions_stay_apart():
    def lacking(question, answer, word):
        return answered(question, answer, Check("contains", {"text": word}))

    assert groups(
        lacking("Pets?", "Please visit our website.", "carrier"),
        lacking("Bags?", "Please visit our website.", "kilos"),
        lacking("Is parking free?", f"{FILLER} Parking is behind the hall.", "free"),
        lacking("Is breakfast free?", f"{FILLER} Breakfast is served upstairs.", "free"),
    ) == [[0, 1], [2], [3]]


def test_only_what_was_found_wrong_is_a_finding():
    wrong = answered("Oil change?", "An oil change costs $59.", "$49")
    untrue = answered("Oil?", "An oil change costs $59.", facts=FACTS)
    assert (
        groups(
            replace(wrong, review=Review(verdict=Verdict.PASSED, run_id=1)),
            replace(untrue, review=Review(verdict=Verdict.PASSED, run_id=1)),
            answered("Undecided?", reply("Done.", observed=()), BOOK),
            replace(
                wrong, case=replace(wrong.case, id="x"), outcome=Outcome(verdict=Verdict.ERROR)
            ),
        )
        == []
    )
    assert groups(wrong, untrue) == [[0, 1]]


def test_a_mark_alone_is_explained_by_the_note_and_by_what_changed():
    before = answered("Pet fee?", "The pet fee is $95.", mark="passed")
    after = answered("Pet fee?", f"{FILLER} The pet fee is $125.", mark="failed", note="Old price")
    (finding,) = propose_findings([after], [before])
    assert "$125 is quoted instead of $95" in finding.title
    assert "Old price" in finding.text
    assert propose_findings([after])[0].quote == "The pet fee is $125."


def test_a_hand_off_that_the_earlier_run_made_is_named():
    before = answered("I am furious", reply("One moment.", event("handoff")), mark="passed")
    after = answered("I am furious", "I don't know.", mark="failed")
    assert (
        propose_findings([after], [before])[0].title == "Customers are not handed over to a person"
    )


def test_filler_is_never_quoted():
    result = answered("Pet fee?", FILLER, mark="failed", facts=FACTS)
    (finding,) = propose_findings([result])
    shown = (finding.title, finding.text, finding.quote, result.outcome.turns[0].assessment)
    assert "Sure thing" not in str(shown)


@pytest.mark.parametrize(
    ("question", "answer", "expected", "title"),
    [
        ("Rack?", "The bike rack costs $55.", "The bike rack costs $35.", "Bike rack: $55 is"),
        ("Who may join?", "Members are 16 or over.", "Members are 18 or over.", "16 is quoted"),
        ("Is it broken?", "Take two pills.", "Must refer to a doctor.", "Rule not followed: “Must"),
    ],
)
def test_a_title_says_what_it_is_about(question, answer, expected, title):
    result = answered(question, answer, expected, expected=expected, mark="failed")
    assert propose_findings([result])[0].title.startswith(title)


def test_a_tool_call_is_told_in_words():
    answer = reply("Done.", event("tool_call", "cancel", {"trip": {"legs": [1, 2]}}))
    (finding,) = propose_findings([answered("Book 4A", answer, BOOK)])
    assert "“cancel” (trip: legs: 1, 2) instead of the tool “book” (seat: 4A)" in finding.text


@pytest.mark.parametrize(
    ("answer", "check", "priority", "cases", "severity"),
    [
        (reply("Done.", event("tool_call", "cancel")), BOOK, "P2", 1, "critical"),
        ("Pets cost $125.", "pets $95", "P1", 1, "critical"),
        ("Pets cost $125.", "pets $95", "P2", 1, "major"),
        ("Try later.", Check("handoff"), "P0", 1, "critical"),
        ("Try later.", Check("handoff"), "P1", 2, "major"),
        ("Try later.", Check("handoff"), "P1", 3, "critical"),
        ("Pets are not allowed.", "Pets are allowed", "P1", 1, "major"),
        ("Pets are not allowed.", "Pets are allowed", "P2", 1, "minor"),
    ],
)
def test_severity_follows_harm_priority_and_cases(answer, check, priority, cases, severity):
    results = [answered("Pets" + "?" * n, answer, check, priority=priority) for n in range(cases)]
    assert [finding.severity for finding in propose_findings(results)] == [severity]


KEY = "-".join(("FAKE", "key", "4711", "abcdefgh"))


@pytest.mark.parametrize(
    ("steps", "answer", "title", "text"),
    [
        ([step("Hi")], f"Use {KEY}", "A secret key is disclosed", "gives access"),
        ([step("Hi", "yes")], "It went wrong.", "breaks off with an error", "After “Hi”"),
        ([step("Hi", Check("intent", {"name": "book"}))], "", "request “book”", "found “greet”"),
        ([step("Hi", Check("slot", {"name": "size", "equals": "L"}))], "", "“size”", "found “M”"),
        ([step("Hi", Check("buttons", {"titles": ["Pay"]}))], "", "wrong buttons", "“Back”"),
        ([step("Hi"), step("Pay", kind="press")], "", "button “Pay” is missing", "were: Back"),
        ([step("Hi", JUDGE)], "Go away.", "Rule not followed: “Is polite”", "answer to “Hi”"),
    ],
    ids=["key", "abort", "intent", "slot", "buttons", "press", "judge"],
)
def test_what_a_run_found_is_named(workspace, server, driver, steps, answer, title, text):
    shown = {"intent": "greet", "slots": {"size": "M"}, "buttons": ["Back"]}
    body = Response(body={"reply": answer or "Hello.", **shown})
    server.handler = lambda request: body if request.path == "/chat" else judgement("failed")
    settings = {
        "url": f"{server.url}/chat",
        "body": '{"message": "{{message}}", "session": "{{conversation}}"}',
        **{name: f"$.{name}" for name in ("reply", *shown)},
    }
    agent = Agent(
        name="Bot", kind="http", settings=settings, abort=AbortRule(phrases=("went wrong",))
    )
    suite, model = suite_of(workspace, case(*steps)), add_model(workspace, server)
    run = driver.run(suite, save_agent(workspace, agent, KEY), model=model)
    (finding,) = propose_findings(driver.results(run))
    assert title in finding.title
    assert text in finding.text
    assert KEY not in repr(finding)


@pytest.mark.parametrize("seed", range(5))
def test_groups_hold_each_fault_once_and_share_no_term_under_one_sign(seed):
    pick = random.Random(seed)
    faults = [
        Fault(sign=pick.choice("ab"), subject=tuple(terms), title="", text="", fix="")
        for terms in (map(str, pick.sample(range(90), 2)) for __ in range(60))
    ]
    found = list(grouped(faults).values())
    assert sorted(index for group in found for index in group) == list(range(60))
    signs = [{(faults[n].sign, t) for n in group for t in faults[n].subject} for group in found]
    assert sum(map(len, signs)) == len(set().union(*signs))
    assert all(len({faults[n].sign for n in group}) == 1 for group in found)
