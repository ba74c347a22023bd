import random
from dataclasses import replace

import pytest

from agenttester.domain.findings.editing import merged, moved, split
from agenttester.domain.findings.finding import Finding, Occurrence, Severity
from agenttester.domain.findings.overlay import FindingEdits, edited, laid_over, lapsed
from agenttester.store.codec import decode, encode


def proposed(*groups, prefix=""):
    """A finding for each text, with a case for each of its letters."""
    return tuple(
        Finding(
            id=prefix + keys,
            title=f"About {keys}",
            quote=f"said {keys[0]}",
            occurrences=tuple(
                Occurrence(key=k, answer=f"said {k}", quote=f"said {k}") for k in keys
            ),
        )
        for keys in groups
    )


def first_with(**fields):
    return lambda findings: (replace(findings[0], **fields), *findings[1:])


def any_change(chance, findings):
    one = chance.choice(findings)
    other = chance.choice(findings)
    if one is not other and chance.random() < 0.3:
        return merged(findings, [one.id, other.id])
    if one.keys[1:] and chance.random() < 0.6:
        return split(findings, one.id, chance.sample(one.keys, 1))
    if chance.random() < 0.3:
        return moved(findings, one.id, chance.randrange(len(findings)))
    fields = {
        "title": f"Mine {chance.random()}",
        "severity": Severity.MINOR,
        "hidden": not one.hidden,
    }
    new = replace(one, **dict([chance.choice(list(fields.items()))]))
    return tuple(new if each is one else each for each in findings)


def seen(findings):
    return [(f.title, f.severity, f.quote, f.hidden, set(f.keys)) for f in findings]


@pytest.mark.parametrize("seed", range(40))
def test_edits_read_back_as_made_and_cover_exactly_what_fails_later(seed):
    chance, own = random.Random(seed), FindingEdits()
    # In an audit, one conversation often shows several findings.
    first = proposed("abc", "d", "ef", "g") if seed % 2 else proposed("abc", "b", "cd", "ad", "be")
    for __ in range(8):
        wanted = any_change(chance, laid_over(own, first))
        own = decode(FindingEdits, encode(edited(own, first, lambda _now, to=wanted: to)))
        assert seen(laid_over(own, first)) == seen(wanted)
    failing = "".join(chance.sample("abcdefgh", 5))
    later = laid_over(own, proposed(failing[:2], failing[2], failing[3:], prefix="new"))
    assert sorted(key for finding in later for key in finding.keys) == sorted(failing)
    assert len({finding.id for finding in later}) == len(later)


def test_an_edit_follows_its_cases_and_drops_the_quote_of_one_that_passes():
    own = edited(FindingEdits(), proposed("ab"), first_with(title="Mine", quote="d a"))
    (finding,) = laid_over(own, proposed("b"))
    assert (finding.title, finding.keys, finding.quote) == ("Mine", ("b",), "said b")


def test_text_about_cases_that_pass_outlives_other_edits_and_comes_back():
    both, one = proposed("a", "b"), proposed("b")
    own = edited(FindingEdits(), both, first_with(text="Mine"))
    own = edited(own, one, first_with(hidden=True))
    assert [(f.title, f.text) for f in lapsed(own, one)] == [("About a", "Mine")]
    assert [(f.text, f.hidden) for f in laid_over(own, one)] == [("", True)]
    assert [(f.text, f.hidden) for f in laid_over(own, both)] == [("Mine", False), ("", True)]
