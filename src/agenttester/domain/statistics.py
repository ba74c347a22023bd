"""Whether a difference between two runs is more than chance."""

from math import comb


def mcnemar_p(broke: int, fixed: int) -> float:
    """The exact two-sided p-value: how often a fair coin would split the changes so unevenly."""
    changes, fewer = broke + fixed, min(broke, fixed)
    if abs(broke - fixed) <= 1:
        return 1.0
    # Only the largest term needs big integers; each next one is a ratio of the one before.
    tail = term = comb(changes, fewer) / (1 << changes)
    for count in range(fewer, 0, -1):
        term = term * count / (changes - count + 1)
        tail += term
    return 2 * tail
