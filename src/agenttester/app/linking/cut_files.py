"""Tells a file that has lost its end, and can still be read, from one that was edited."""

from dataclasses import replace

from agenttester.app.linking.workspace_side import texts_in
from agenttester.domain.suites.link import Agreement, SuiteState


def lacks_its_end(now: SuiteState, before: Agreement) -> bool:
    """Return whether the last case is gone or has lost a part, which a deletion explains too."""
    if not (now.cases and before.state.cases):
        return False
    last, old_last = now.cases[-1], before.state.cases[-1]
    return len(now.cases) < len(before.state.cases) or _is_shortened(last, old_last)


def looks_cut(text: str, now: SuiteState, before: Agreement) -> bool:
    """Return whether the file ends in a way that a deletion by hand would hardly give."""
    disputed = {case.id: case for case in before.disputed}
    old = [disputed.get(case.id, case) for case in before.state.cases]
    if not (now.cases and old) or before.has_seen(text):
        return False
    last = now.cases[-1]
    places = (place for place, case in enumerate(old) if case.id == last.id)
    place = next(places, min(len(now.cases), len(old)) - 1)
    last = replace(last, id=old[place].id)
    are_cases_missing = place < len(old) - 1 and len(now.cases) < len(old)
    if are_cases_missing and _is_shortened(last, old[place]):
        return True
    if text.endswith("\n") or not before.ends_with_line_break:
        return False
    if are_cases_missing or (text.endswith((" ", ":", "-")) and _is_shortened(last, old[place])):
        return True
    # The last line is unfinished if it ends with the mere beginning of a text.
    was = set(texts_in([old[place], before.state.suite, before.state.helpers]))
    new = set(texts_in([now.cases[-1], now.suite, now.helpers])) - was
    return any(text.endswith(each) and _begins_one(each, was) for each in new if each)


def _is_shortened(new: object, old: object) -> bool:
    was, now = texts_in(old), texts_in(new)
    is_less = sum(map(len, now)) < sum(map(len, was))
    return is_less and all(_begins_one(each, set(was)) for each in now)


def _begins_one(text: str, texts: set[str]) -> bool:
    return any(each.startswith(text.rstrip("\n")) for each in texts)
