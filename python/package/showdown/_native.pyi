from collections.abc import Callable, Sequence
from typing import Any, Literal, TypeAlias, final

import numpy as np
from numpy.typing import NDArray

__all__ = [
    "ArrowColumn",
    "Numbering",
    "Reader",
    "Rows",
    "TableHead",
    "__version__",
    "available_memory",
    "best_fives",
    "board_classes",
    "cards_in_game",
    "categories",
    "category_names",
    "counterfactual",
    "deal",
    "equities",
    "expected_payouts",
    "from_integers",
    "from_objects",
    "hand_equity",
    "histograms",
    "hits",
    "judge",
    "names",
    "notation",
    "outs",
    "pots",
    "ranges",
    "sampled_equities",
    "sampled_equity_of_one",
    "sentence",
    "settle",
    "stream_histories",
    "value",
    "values",
    "weights",
]

_Numbers: TypeAlias = NDArray[np.int8]
_Counts: TypeAlias = NDArray[np.int64]
_Errors: TypeAlias = tuple[NDArray[np.intp], NDArray[np.object_]]
_Converted: TypeAlias = tuple[_Numbers, int | None, _Errors]

__version__: str

@final
class ArrowColumn:
    def __new__(cls, source: object) -> ArrowColumn: ...
    def __len__(self) -> int: ...
    @property
    def pandas_metadata(self) -> str | None: ...
    def nulls(self) -> NDArray[np.bool_] | None: ...
    def fields(self) -> list[tuple[str, ArrowColumn]] | None: ...
    def lists(self) -> tuple[_Counts, ArrowColumn] | None: ...
    def cards(self) -> _Converted | None: ...
    def numbers(self) -> NDArray[Any]: ...

@final
class Rows:
    def __new__(
        cls,
        *,
        job: str,
        game: str,
        hi_lo: bool,
        shape: tuple[int, int, int],
        hands: tuple[_Numbers, int],
        boards: tuple[_Numbers, int],
        dead: tuple[_Numbers, int],
        threads: int,
        stops_at_an_error: bool,
        allows_no_players: bool,
    ) -> Rows: ...

@final
class TableHead:
    @property
    def first_row_end(self) -> int | None: ...
    def whole_rows(self, text: bytes, starts_with_a_row: bool) -> int | None: ...

@final
class Reader:
    def __new__(
        cls,
        *,
        game: str,
        players: int | None,
        hi_lo: bool,
        board_last: bool,
        ignore_text: bool,
        separate_decks: bool,
        seats: Sequence[str] | None,
        board: str | None,
        keep: Sequence[str],
        columns: Sequence[str] | None,
        threads: int,
    ) -> Reader: ...
    @property
    def columns(self) -> list[str]: ...
    def stream_path(
        self, path: str, on_first_pull: Callable[[], object] | None = None
    ) -> object: ...
    def table_head(self, beginning: bytes) -> TableHead | None: ...
    def stream_nothing(self) -> object: ...
    def stream_bytes(self, data: bytes) -> object: ...
    def stream_calls(self, read: Callable[[int], bytes]) -> object: ...
    def stream_part(
        self, read: Callable[[int], bytes], lines_before: int, context_lines: int, warns: bool
    ) -> object: ...

def value(
    hands: Any,
    board: Any = None,
    *,
    game: str | None = None,
    low: bool = False,
    threads: int | None = None,
    errors: Literal["raise", "coerce"] = "raise",
) -> Any:
    """Each hand's value: an `int` for one hand, and otherwise a `uint16` array."""

def from_integers(integers: NDArray[Any], out: _Numbers) -> None: ...
def from_objects(objects: NDArray[np.object_]) -> _Converted: ...
def values(rows: Rows, out: NDArray[np.uint16]) -> _Errors: ...
def best_fives(rows: Rows, out: _Numbers) -> _Errors: ...
def judge(
    rows: Rows,
    shares: NDArray[np.float64],
    halves: list[tuple[NDArray[np.uint16], NDArray[np.bool_]]],
) -> _Errors: ...
def sentence(rows: Rows) -> str: ...
def sampled_equities(
    rows: Rows,
    opponents: _Counts,
    samples: int,
    seed: int,
    first_stream: int,
    out: NDArray[np.float64],
) -> _Errors: ...
def sampled_equity_of_one(
    hand: Any, board: Any, opponents: int, samples: int, seed: int
) -> tuple[float, float] | None: ...
def equities(
    rows: Rows, equity: NDArray[np.float64], wins: _Counts, ties: _Counts, boards: _Counts
) -> _Errors: ...
def settle(rows: Rows, bets: _Counts, dead_money: _Counts, out: _Counts) -> _Errors: ...
def expected_payouts(
    rows: Rows, bets: _Counts, dead_money: _Counts, out: NDArray[np.float64]
) -> _Errors: ...
def pots(
    rows: Rows, boards: list[list[int]], hands: list[list[int]], bets: _Counts, dead_money: _Counts
) -> list[tuple[int, list[int], list[int]]]: ...
def deal(game: str, players: int, seed: int, hands: _Numbers, boards: _Numbers) -> None: ...
def ranges(
    ranges: Sequence[str],
    board: Sequence[int],
    dead: Sequence[int],
    *,
    game: str,
    hi_lo: bool,
    exact: bool,
    samples: int | None,
    seed: int,
    by: str | None,
    threads: int,
) -> tuple[
    int,
    list[tuple[str, list[float]]],
    list[tuple[list[int], list[float]]],
    list[tuple[str, str, list[float]]],
]: ...
def hits(
    cards: tuple[NDArray[np.int8], NDArray[np.int8]],
    wants_draws: bool,
    coerced: bool,
    threads: int,
    out: NDArray[np.int8],
) -> _Fault: ...
def outs(rows: Rows, out: NDArray[np.bool_]) -> tuple[NDArray[np.intp], NDArray[Any]]: ...
def cards_in_game(game: str) -> tuple[int, int]: ...
def categories(game: str) -> list[int]: ...
def category_names() -> list[str]: ...
def names(numbers: _Numbers, width: int) -> list[str]: ...
def stream_histories(paths: list[tuple[str, str]], threads: int, needs_a_hand: bool) -> object: ...

_Fault: TypeAlias = tuple[int, str] | None

def hand_equity(questions: object, out: NDArray[np.float32]) -> _Fault: ...
def counterfactual(questions: object, out: tuple[NDArray[Any], NDArray[Any]]) -> _Fault: ...
def histograms(questions: object, bins: int, out: NDArray[np.uint16]) -> _Fault: ...
def board_classes(size: int) -> tuple[bytes, list[int]]: ...
def weights(text: str, game: str) -> NDArray[np.float64]: ...
def notation(weights: NDArray[np.float64], game: str) -> str: ...
def available_memory() -> int | None: ...

@final
class Numbering:
    def __new__(cls, size: int, by_street: bool) -> Numbering: ...
    @property
    def classes(self) -> int: ...
    def index(
        self,
        hands: NDArray[np.int8],
        boards: NDArray[np.int8],
        threads: int,
        out: NDArray[np.int64],
    ) -> _Fault: ...
    def deal(self, indices: NDArray[np.uint64], threads: int, out: NDArray[np.int8]) -> _Fault: ...
