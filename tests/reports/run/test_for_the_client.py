from dataclasses import replace

import pytest

from agenttester.analysis.findings.proposal import propose_findings
from agenttester.app.runs.reporting import save_report
from agenttester.domain.findings.finding import Finding, Occurrence
from agenttester.domain.report_draft import Audience
from agenttester.domain.runs.run import RunStatus
from agenttester.domain.tone import Tone
from agenttester.reports.document import Callout, Card, Heading, Look
from agenttester.reports.run.data import subject_of_comparison, subject_of_run
from agenttester.reports.run.document import report_document
from agenttester.reports.run.excerpts import lines_of
from agenttester.reports.run.options import Part, ReportOptions
from tests.support.comparing import compared, result
from tests.support.reporting import pdf_pages, text_of

CLIENT = ReportOptions(audience=Audience.CLIENT)
VERDICTS = {
    "p": "passed",
    "f": "failed",
    "e": "error",
    "a": "answered",
    "u": "undecided",
    "n": "not_run",
}


def comparison_of(changes, **agent):
    """Each word gives a case's verdicts before and after."""
    before, after = (
        [result(n, VERDICTS[v], f"Answer {n}{v}.", f"Question {n}") for n, v in enumerate(side)]
        for side in zip(*changes.split(), strict=True)
    )
    comparison = compared(before, after, **agent)
    earlier = replace(comparison.before, id=0, ended_at=comparison.before.started_at)
    return subject_of_comparison(replace(comparison, before=earlier))


def blocks(subject, kind, options=CLIENT):
    return [b for b in report_document(subject, options).blocks if isinstance(b, kind)]


@pytest.mark.parametrize(
    ("changes", "advice"),
    [
        ("pp " * 10 + "fp", "We recommend this release"),
        ("pp " * 10 + "pf fp fp", "We recommend holding this release"),
        ("pp " * 10 + "ff", "Nothing broke in this release, but faults remain"),
        ("pp " * 10 + "uf", "We cannot recommend this release yet"),
        ("pp pp", "We cannot recommend this release yet"),
    ],
)
def test_the_recommendation_follows_the_evidence(changes, advice):
    assert blocks(comparison_of(changes), Callout)[0].title == advice


@pytest.mark.parametrize(
    ("subject", "words"),
    [
        (comparison_of("pp " * 10 + "pu"), "1 answer has yet to be judged"),
        (comparison_of("pp " * 10 + "pe"), "1 case ended in a technical error"),
        (comparison_of("pp " * 10 + "pn"), "1 case was not asked"),
        (comparison_of("pp " * 10 + "aa"), "1 answer was recorded, but not checked"),
        (comparison_of("pp " * 10, sample_version=1), "demonstration agent"),
        (
            replace(s := comparison_of("pp " * 10), run=replace(s.run, status=RunStatus.STOPPED)),
            "The test was not finished",
        ),
    ],
)
def test_what_was_not_checked_is_said_whatever_is_left_out(subject, words, tmp_path):
    alone = subject_of_run(subject.run, [entry.result for entry in subject.entries])
    for each in (subject, alone):
        assert blocks(each, Callout)[0].tone is Tone.WARN
        bare = replace(CLIENT, sections=dict.fromkeys(Part, False))
        save_report(each, bare, path := tmp_path / "r.md")
        assert words in text_of(path)


def test_one_example_stands_for_many_and_empty_sections_are_left_out():
    many = Finding(id="x", title="X", occurrences=tuple(Occurrence(key=k) for k in "012"))
    subject, options = comparison_of("pf pf pf pf pp"), replace(CLIENT, findings=(many,))
    assert [card.anchor for card in blocks(subject, Card, options)] == ["case-1", "case-4"]
    headings = [heading.text for heading in blocks(subject, Heading, options)]
    assert headings == ["Findings", "Failed cases", "How we tested"]


def test_twenty_cases_with_four_very_long_failures_fit_five_pages(qapp, tmp_path):
    evidence = "The fee is nine pounds."
    bodies = (
        "Some more words about it. " * 200 + evidence,
        "".join(f"- Item {n} of a long list\n" for n in range(200)) + f"- {evidence}",
        "|Plan|Fee|\n|-|-|\n" + "|Basic|Free of any charge|\n" * 200 + f"|Plus|{evidence}|",
        "这是一段很长的说明文字。\n\n" * 400 + evidence,
    )
    after = [result(n, "passed", f"{n}. {bodies[0]}", f"Question {n}") for n in range(20)]
    for n, body in enumerate(bodies):
        failed = result(n, "failed", body, f"Question {n}", ["failed"])
        (turn,) = failed.outcome.turns
        at = body.index(evidence)
        turn = replace(turn, checks=(replace(turn.checks[0], spans=((at, at + len(evidence)),)),))
        after[n] = replace(failed, outcome=replace(failed.outcome, turns=(turn,)))
    before = [
        result(n, "failed" if n > 17 else "passed", question=f"Question {n}") for n in range(20)
    ]
    apart = [replace(propose_findings([each])[0], id=each.case.id) for each in after[:4]]
    subject = subject_of_comparison(compared(before, after))
    save_report(subject, replace(CLIENT, findings=tuple(apart)), path := tmp_path / "r.pdf")
    pages = pdf_pages(path.read_bytes())
    assert len(pages) <= 5
    cases = " ".join(pages).partition("Failed cases")[2]
    assert cases.count("nine pounds") == 4
    assert "p =" not in " ".join(pages)


@pytest.mark.parametrize(
    ("spans", "marked"),
    [(((0, 7), (8, 13)), "Parking costs 12 EUR"), (((14, 20),), "12 EUR")],
)
def test_words_that_only_name_the_subject_give_way_to_the_quote(spans, marked):
    failed = result(0, "failed", answer := "Parking costs 12 EUR.", "Can I park?", ["failed"])
    (turn,) = failed.outcome.turns
    check = replace(turn.checks[0], type="expected_answer", expected="Parking is free.")
    turn = replace(turn, checks=(replace(check, spans=spans, contradicted=True),))
    failed = replace(failed, outcome=replace(failed.outcome, turns=(turn,)))
    finding = Finding(id="x", title="X", occurrences=(Occurrence(key="0", quote=answer),))
    subject = subject_of_run(comparison_of("pf").run, [failed])
    (card,) = blocks(subject, Card, replace(CLIENT, findings=(finding,)))
    (line,) = lines_of(card.blocks[0].lines[-1][1])
    assert [each.text for each in line if each.look is Look.MARKED] == [marked]
