from math import comb, erfc, sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agenttester.domain.statistics import mcnemar_p


@pytest.mark.parametrize(("broke", "fixed", "p"), [(9, 1, 0.0215), (0, 0, 1), (0, 5, 0.0625)])
def test_known_values(broke, fixed, p):
    assert round(mcnemar_p(broke, fixed), 4) == p


@settings(derandomize=True)
@given(st.integers(0, 200), st.integers(0, 200))
def test_agrees_with_the_binomial_sum(broke, fixed):
    changes = broke + fixed
    tail = sum(comb(changes, count) for count in range(min(broke, fixed) + 1)) / 2**changes
    assert mcnemar_p(broke, fixed) == pytest.approx(min(1, 2 * tail), rel=1e-9, abs=0)


def test_large_counts_approach_the_normal_curve():
    assert mcnemar_p(20_200, 19_800) == pytest.approx(erfc(399 / 200 / sqrt(2)), rel=1e-3)
    assert mcnemar_p(40_000, 0) == 0
