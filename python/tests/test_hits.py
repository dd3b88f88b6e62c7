"""Made hands, draws, outs and pasted ranges."""

import numpy as np
import pytest

import showdown

BOARD = "Qh7h2c9hQs"


@pytest.mark.parametrize("board", ["Kh9h4c", "8h7h6h6c", BOARD])
def test_arrays_agree_with_the_rows_of_ranges(board):
    made = showdown.made(showdown.HANDS, board, errors="coerce")
    draws = showdown.draws(showdown.HANDS[made >= 0], board)
    rows = showdown.ranges(["random"], board, by="made").by
    assert rows.combos[np.array(rows.kind) == "made"].sum() == len(draws)
    for kind, name, combos in zip(rows.kind, rows.name, rows.combos, strict=True):
        name = name.upper().replace(" ", "_").replace("-", "_")
        has = made == showdown.Made[name] if kind == "made" else draws & showdown.Draw[name]
        assert np.count_nonzero(has) == combos, name


def test_a_board_of_the_wrong_size_names_its_row():
    with pytest.raises(showdown.IllegalDeal, match="row 1: the board cannot have 5 cards"):
        showdown.outs(["AhKh", "JsJd"], ["Qh7h2c", BOARD])
    with pytest.raises(showdown.IllegalDeal, match="cannot have 0 cards"):
        showdown.made("AhKh", None)


def test_a_range_may_come_from_a_file(tmp_path):
    (tmp_path / "open.txt").write_text("AA\r\n[50]AKs[/50]\r\n", "utf-16")
    assert showdown.ranges([tmp_path / "open.txt", "JJ"], BOARD).ranges[0] == "AA,AKs:0.5"
    assert showdown.weights(tmp_path / "open.txt").sum() == 8
