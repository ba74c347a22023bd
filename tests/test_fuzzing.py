import pytest

from scripts import fuzz


@pytest.mark.parametrize("parser", fuzz.PARSERS)
def test_mutated_input_is_read_or_refused(parser):
    tally = fuzz.fuzz(parser, 1, range(40))
    assert tally.faults == {}
    assert set(tally.outcomes) == {"read", "refused"}


def test_any_other_outcome_is_a_fault(monkeypatch):
    monkeypatch.setattr(fuzz, "texts_in_request", lambda text: [][0])
    (kind,) = fuzz.fuzz("curl", 1, range(3)).faults
    assert kind.startswith("IndexError")
