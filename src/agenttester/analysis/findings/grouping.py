"""Groups the faults that share a cause, in one pass over them."""

from collections import Counter
from collections.abc import Sequence

from agenttester.analysis.findings.fault import Fault


def grouped(faults: Sequence[Fault]) -> dict[str, list[int]]:
    """Return the indexes of the faults under a name for each cause.

    A fault whose evidence names no wrong value joins those that found its value wrong on the same
    subject. It comes after them in the group.
    """
    leaders = list(range(len(faults)))

    def leader(index: int) -> int:
        while leaders[index] != index:
            leaders[index] = leaders[leaders[index]]
            index = leaders[index]
        return index

    wrong = {
        (fault.wrong_value, term): index
        for index, fault in enumerate(faults)
        for term in fault.subject
        if fault.wrong_value
    }
    first: dict[tuple[str, str], int] = {}
    joining: dict[int, int] = {}
    for index, fault in enumerate(faults):
        keys = ((value, term) for value in fault.suspect_values for term in fault.subject)
        if (known := next((wrong[key] for key in keys if key in wrong), None)) is not None:
            joining[index] = known
            continue
        for term in fault.subject or ("",):
            other = leader(first.setdefault((fault.sign, term), index))
            leaders[leader(index)] = other
    groups: dict[int, list[int]] = {}
    for index in sorted(range(len(faults)), key=joining.__contains__):
        groups.setdefault(leader(joining.get(index, index)), []).append(index)
    return {
        _name([faults[index] for index in group if index not in joining]): group
        for group in groups.values()
    }


def _name(faults: Sequence[Fault]) -> str:
    """Return the sign with the commonest term, which no other group of that sign has."""
    terms = Counter(term for fault in faults for term in fault.subject)
    return " ".join([faults[0].sign, *(term for term, __ in terms.most_common(1))])
