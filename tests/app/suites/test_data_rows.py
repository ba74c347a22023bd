import pytest

from agenttester.app.suites.data_rows import with_pasted
from agenttester.domain.errors import RefusedError

COLUMNS = ["item", "net_price"]


@pytest.mark.parametrize(
    "cells",
    [
        [["mug", "7"], ["", ""], ["cap", "", ""]],
        [["Net price", "{{item}}"], ["7", "mug"], ["", "cap"]],
    ],
)
def test_cells_are_pasted_with_or_without_a_header(cells):
    rows = ({"item": "mug", "net_price": "7"}, {"item": "cap"})
    assert with_pasted((), COLUMNS, 0, 0, cells) == rows


@pytest.mark.parametrize(
    "cells", [[[""]], [["mug", "7", "red"]], [["item", "Password"], ["mug", "hunter2"]]]
)
def test_nothing_is_dropped_unsaid_and_no_password_is_stored(cells):
    with pytest.raises(RefusedError):
        with_pasted((), COLUMNS, 0, 0, cells)
