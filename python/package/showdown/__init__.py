"""Judges poker hands in bulk: NumPy arrays in, Arrow out.

A card is a string such as ``"As"``, or its number: 4 x rank + suit, from 0 for ``2c`` to 51 for
``As``, with -1 for no card. Functions take one deal or arrays of many, whose leading axes
broadcast as in NumPy. In a column or a table, each row is one deal.

>>> showdown.judge(["AsAd", "KhQs"], "2c7d9hJs3c").shares
array([1., 0.])

Functions that take many deals have two more options. ``threads`` limits the threads, of which
there is one for each core by default. With ``errors="coerce"`` an illegal row is marked, and does
not raise `IllegalDeal`.
"""

from showdown._arrays import best_five, deal, equity, judge
from showdown._cards import cards, names
from showdown._category import Category, category
from showdown._errors import IllegalDeal
from showdown._hands import HANDS, hand_index, notation, weights
from showdown._histories import Histories, histories
from showdown._hits import Draw, Made, draws, made, outs
from showdown._isomorphism import boards, canonical_deal, canonical_index
from showdown._native import __version__, value
from showdown._pots import Pot, expected_payouts, pots, settle
from showdown._ranges import Hits, RangeEquities, Split, ranges
from showdown._read import Results, read
from showdown._results import Equities, Showdowns
from showdown._sampling import SampledEquities, sampled_equity
from showdown._solver import CounterfactualValues, counterfactual, hand_equity, histograms

__all__ = [
    "HANDS",
    "Category",
    "CounterfactualValues",
    "Draw",
    "Equities",
    "Histories",
    "Hits",
    "IllegalDeal",
    "Made",
    "Pot",
    "RangeEquities",
    "Results",
    "SampledEquities",
    "Showdowns",
    "Split",
    "__version__",
    "best_five",
    "boards",
    "canonical_deal",
    "canonical_index",
    "cards",
    "category",
    "counterfactual",
    "deal",
    "draws",
    "equity",
    "expected_payouts",
    "hand_equity",
    "hand_index",
    "histograms",
    "histories",
    "judge",
    "made",
    "names",
    "notation",
    "outs",
    "pots",
    "ranges",
    "read",
    "sampled_equity",
    "settle",
    "value",
    "weights",
]
