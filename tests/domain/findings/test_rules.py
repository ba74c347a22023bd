from dataclasses import replace
from random import Random

from agenttester.domain.findings.editing import merged, moved, split
from agenttester.domain.findings.finding import Finding, Occurrence
from agenttester.domain.findings.standing import state_of
from agenttester.domain.findings.trail import Ask, trail_of
from agenttester.domain.runs.result import GRADED, Verdict


def test_no_edit_loses_or_doubles_a_case():
    random, keys = Random(1), list("abcdefgh")
    findings = tuple(Finding(id=k, title=k, occurrences=(Occurrence(key=k),)) for k in keys)
    for __ in range(300):
        one, other = random.choices(findings, k=2)
        if one is not other and random.random() < 0.5:
            findings = merged(findings, [one.id, other.id])
        elif len(one.keys) > 1:
            findings = split(findings, one.id, random.sample(one.keys, len(one.keys) // 2))
        findings = moved(findings, one.id, random.randint(-2, 10))
        assert sorted(key for each in findings for key in each.keys) == keys
        assert len({each.id for each in findings}) == len(findings)


def test_only_passes_and_failures_decide_the_state_however_long_the_history():
    random = Random(2)
    found = Occurrence(key="a", cause="price", test="t", after_run=1)
    finding = Finding(id="f", title="Dear", occurrences=(found,))
    for __ in range(300):
        verdicts = [Verdict.FAILED, *random.choices(list(Verdict), k=random.randrange(30))]
        asks = [
            Ask(asked_in=n, run_id=n, position=0, verdict=verdict, test="t")
            for n, verdict in enumerate(verdicts, 1)
        ]
        asks = [replace(ask, proposal=finding) if ask.failed else ask for ask in asks]
        passes = [not ask.failed for ask in asks if ask.verdict in GRADED]
        expected = "fixed" if passes[-1] else "back" if any(passes) else "open"
        assert state_of(finding, {"a": trail_of(asks)}) == expected
