import sys

import pytest

if sys.platform != "linux":
    pytest.skip("The trials use Linux's caps.", allow_module_level=True)

from scripts import limits


def test_every_limit_on_the_page_has_a_trial():
    assert set(limits.documented()) == {*limits.REFUSED, *limits.MET}


@pytest.mark.parametrize("what", ["steps in a case", "rounds of tool results"])
@pytest.mark.parametrize("error", [-1, 0, 1])
def test_a_trial_passes_only_with_the_right_figure(tmp_path, monkeypatch, what, error):
    monkeypatch.chdir(tmp_path)
    assert bool(limits.problem_with(what, limits.documented()[what] + error)) == bool(error)
