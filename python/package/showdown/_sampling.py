"""One hand against unknown opponents, for many hands."""

import operator
from dataclasses import dataclass
from typing import Any

import numpy as np

from showdown import _native
from showdown._cards import CardsLike
from showdown._chips import convert_counts
from showdown._deals import Deals, Errors

# A hand gets at most this many samples in one native call, so that Ctrl-C is noticed in time.
_SAMPLES_AT_ONCE = 2**20
# The shortcut for one hand holds the GIL, so it is only for this many samples.
_FEW_SAMPLES = 100_000


@dataclass(frozen=True, eq=False)
class SampledEquities:
    """Estimates of equity: floats for one hand, and otherwise arrays with an entry for each."""

    __module__ = "showdown"

    #: The mean share of the pot. It is NaN in an illegal row.
    equity: Any
    #: The standard error of `equity`.
    standard_error: Any


def sampled_equity(
    hands: CardsLike,
    board: CardsLike = None,
    *,
    opponents: Any = 1,
    samples: int = 10_000,
    seed: int = 0,
    game: str | None = None,
    hi_lo: bool = False,
    dead: CardsLike = None,
    threads: int | None = None,
    errors: Errors = "raise",
) -> SampledEquities:
    """Each hand's equity against so many `opponents` with random cards, from `samples` deals.

    `hands` has the shape ``(..., own cards)``, and `opponents` may have an entry for each. Every
    hand gets its own independent deals. The same `seed` gives the same figures on any machine and
    number of threads.

    >>> round(showdown.sampled_equity("AsAd", opponents=3, samples=1_000_000).equity, 2)
    0.64
    """
    if operator.index(samples) < 1 or not 0 <= operator.index(seed) < 2**64:
        raise ValueError("samples must be 1 or more, and seed from 0 to 2**64 - 1")
    is_plain = game in (None, "holdem") and not hi_lo and dead is None and threads is None
    is_small = type(opponents) is int and 1 <= opponents <= 9 and samples <= _FEW_SAMPLES
    if is_plain and is_small and errors == "raise":
        found = _native.sampled_equity_of_one(hands, board, opponents, samples, seed)
        if found:
            return SampledEquities(*found)

    counts, axes = convert_counts("opponents", opponents)
    if ((counts < 1) | (counts > 9)).any():
        raise ValueError("opponents must be from 1 to 9")
    options: dict[str, Any] = {"game": game, "hi_lo": hi_lo, "dead": dead, "threads": threads}
    deals = Deals("sample", hands, board, errors=errors, others=(axes,), **options)
    counts = np.require(deals.spread("opponents", counts, 0), requirements=["C", "A"]).reshape(-1)
    equity, variance = np.zeros(deals.shape), np.zeros(deals.shape)
    for nth, done in enumerate(range(0, samples, _SAMPLES_AT_ONCE)):
        part, out = min(samples - done, _SAMPLES_AT_ONCE), np.full((*deals.shape, 2), np.nan)
        first_stream, flat = nth * counts.size, out.reshape(-1)
        deals.check(_native.sampled_equities(deals.rows, counts, part, seed, first_stream, flat))
        equity += part / samples * out[..., 0]
        variance += (part / samples * out[..., 1]) ** 2
    if not deals.shape:
        return SampledEquities(float(equity), float(variance) ** 0.5)
    return SampledEquities(equity, np.sqrt(variance))
