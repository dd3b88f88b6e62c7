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
from showdown._histories import Histories, histories
from showdown._native import __version__, value
from showdown._pots import Pot, expected_payouts, pots, settle
from showdown._ranges import RangeEquities, Split, ranges
from showdown._read import Results, read
from showdown._results import Equities, Showdowns
from showdown._sampling import SampledEquities, sampled_equity

__all__ = [
    "Category",
    "Equities",
    "Histories",
    "IllegalDeal",
    "Pot",
    "RangeEquities",
    "Results",
    "SampledEquities",
    "Showdowns",
    "Split",
    "__version__",
    "best_five",
    "cards",
    "category",
    "deal",
    "equity",
    "expected_payouts",
    "histories",
    "judge",
    "names",
    "pots",
    "ranges",
    "read",
    "sampled_equity",
    "settle",
    "value",
]
