"""The functions on arrays of deals."""

import operator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from showdown import _native
from showdown._cards import CardsLike, names
from showdown._deals import Causes, Deals, Errors
from showdown._groups import Numbers
from showdown._results import Equities, Showdowns


def value(
    hands: CardsLike,
    board: CardsLike,
    game: str | None,
    low: bool,
    threads: int | None,
    errors: Errors,
) -> int | NDArray[np.uint16]:
    """The general case of `showdown.value`, which answers the simplest calls itself."""
    deals = Deals("value", hands, board, game=game, hi_lo=low, threads=threads, errors=errors)
    values = np.empty(deals.shape, np.uint16)
    deals.check(_native.values(deals.rows, values.reshape(-1)))
    return values if deals.shape else int(values)


def best_five(
    hands: CardsLike,
    board: CardsLike = None,
    *,
    game: str | None = None,
    low: bool = False,
    threads: int | None = None,
    errors: Errors = "raise",
) -> Numbers:
    """The numbers of the five cards that make each hand's value, in order of significance.

    The shape is ``(..., 5)``. A hand that has no value has -1 five times.

    >>> showdown.names(showdown.best_five("Kc 5s 6d 4h Ks 3h 4s"))
    'Kc Ks 4h 4s 6d'
    """
    deals = Deals("value", hands, board, game=game, hi_lo=low, threads=threads, errors=errors)
    fives = np.empty((*deals.shape, 5), np.int8)
    deals.check(_native.best_fives(deals.rows, fives.reshape(-1)))
    return fives


def judge(
    hands: CardsLike,
    board: CardsLike = None,
    *,
    game: str | None = None,
    hi_lo: bool = False,
    threads: int | None = None,
    errors: Errors = "raise",
) -> Showdowns:
    """Who wins each deal, for `hands` of the shape ``(..., players, own cards)``.

    A seat with no cards is empty, and wins nothing. If `game` is left out, the width of the hands
    decides, and without a board the hands of a deal must be of one size. `hi_lo` splits each pot
    with the best low of eight or better.

    >>> showdown.judge(["AsAd", "KhQs"], "2c7d9hJs3c")
    Hand 1 wins: Pair beats High Card
    Board   2c 7d 9h Js 3c
    Hand 1  As Ad  share 1
    Hand 2  Kh Qs  share 0
    """
    deals = Deals("judge", hands, board, game=game, hi_lo=hi_lo, threads=threads, errors=errors)
    shape = _shape_of_contest(deals)
    shares = np.empty(shape, np.float64)
    halves = [
        (np.empty(shape, np.uint16), np.zeros(shape, np.bool_)) for _ in range(1 + bool(hi_lo))
    ]
    flat_halves = [(values.reshape(-1), winners.reshape(-1)) for values, winners in halves]
    causes = _mark_illegal(
        deals, shares, _native.judge(deals.rows, shares.reshape(-1), flat_halves)
    )

    text = ""
    if not deals.shape:
        figures = [f"share {share:.4g}" for share in shares]
        text = _illegal(causes) or _table(deals, _native.sentence(deals.rows), figures)
    low_values, low_winners = halves[1] if hi_lo else (None, None)
    return Showdowns(*halves[0], shares, low_values, low_winners, causes, text)


def equity(
    hands: CardsLike,
    board: CardsLike = None,
    *,
    game: str | None = None,
    hi_lo: bool = False,
    dead: CardsLike = None,
    threads: int | None = None,
    errors: Errors = "raise",
) -> Equities:
    """Each hand's exact share of the pot, over every board that can still come.

    Boards of 0, 3, 4 and 5 cards may be mixed, and each deal may have its own `dead` cards.

    >>> showdown.equity(["KhQh", "KdQs"], "9h5h2c")
    Equity over 990 boards
    Board   9h 5h 2c
    Hand 1  Kh Qh  68.18%, 360 wins, 630 ties
    Hand 2  Kd Qs  31.82%, 0 wins, 630 ties
    """
    deals = Deals(
        "equity", hands, board, game=game, hi_lo=hi_lo, dead=dead, threads=threads, errors=errors
    )
    shape = _shape_of_contest(deals)
    shares, wins, ties = np.empty(shape), np.empty(shape, np.int64), np.empty(shape, np.int64)
    boards = np.empty(deals.shape, np.int64)
    flat: list[Any] = [array.reshape(-1) for array in (shares, wins, ties, boards)]
    causes = _mark_illegal(deals, shares, _native.equities(deals.rows, *flat))

    text = ""
    if not deals.shape:
        seats = zip(shares, wins, ties, strict=True)
        figures = [f"{share:.2%}, {won:,} wins, {tied:,} ties" for share, won, tied in seats]
        text = _illegal(causes) or _table(deals, f"Equity over {boards:,} boards", figures)
    return Equities(shares, wins, ties, boards[()], causes, text)


def deal(
    n: int, game: str = "stud", players: int = 2, seed: int = 0
) -> tuple[Numbers, Numbers | None]:
    """`n` random deals as ``(hands, board)``: the same ones that ``showdown generate`` writes.

    `board` is None in a game without one.

    >>> hands, board = showdown.deal(1000, game="holdem", players=6)
    >>> hands.shape, board.shape
    ((1000, 6, 2), (1000, 5))
    """
    if operator.index(n) < 0 or not 0 <= operator.index(seed) < 2**64:
        raise ValueError("n must be 0 or more, and seed from 0 to 2**64 - 1")
    if not 2 <= operator.index(players) <= 10:
        raise ValueError("players must be from 2 to 10")
    board_cards, own_cards = _native.cards_in_game(game)
    hands, boards = np.empty((n, players, own_cards), np.int8), np.empty((n, board_cards), np.int8)
    _native.deal(game, players, seed, hands.reshape(-1), boards.reshape(-1))
    return hands, boards if board_cards else None


def _shape_of_contest(deals: Deals) -> tuple[int, ...]:
    """The shape of a result with an entry for each seat, of which there must be two or more."""
    if deals.seats < 2:
        raise ValueError(
            "a deal needs at least two seats; for one hand against unknown cards, "
            'use sampled_equity(hand), or ranges([hand, "random"])'
        )
    return (*deals.shape, deals.seats)


def _mark_illegal(deals: Deals, shares: NDArray[np.float64], found: Causes) -> Causes:
    """Raises for the first illegal row, or puts NaN in each and returns their causes."""
    deals.check(found)
    shares.reshape(-1, deals.seats)[found[0]] = np.nan
    return deals.explain(found)


def _illegal(causes: Causes) -> str:
    """The text for one deal if it is illegal, and otherwise nothing."""
    _, texts = causes
    return f"Illegal deal: {texts[0]}" if texts.size else ""


def _table(deals: Deals, heading: str, figures: list[str]) -> str:
    """One deal for people to read, with a line for each seat that has cards."""
    lines = [heading]
    if board := names(deals.boards[0]):
        lines.append(f"Board   {board}")
    for seat, (own, figure) in enumerate(zip(deals.hands[0], figures, strict=True), 1):
        if cards := names(own):
            lines.append(f"Hand {seat:<2} {cards}  {figure}")
    return "\n".join(lines)
