"""What `judge` and `equity` return."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray


def _summary(name: str, shape: tuple[int, ...], errors: dict[int, str]) -> str:
    deals = " x ".join(f"{length:,}" for length in shape[:-1])
    return f"<{name}: {deals} deals of {shape[-1]} seats, {len(errors):,} illegal>"


@dataclass(frozen=True, eq=False, repr=False)
class Showdowns:
    """How deals end. Each array has the shape ``(..., players)``."""

    __module__ = "showdown"

    #: Each hand's value, or 0 for an empty seat.
    values: NDArray[np.uint16]
    #: Whether each seat wins or ties. With ``hi_lo`` this is about the high half.
    winners: NDArray[np.bool_]
    #: Each seat's share of the whole pot. It is NaN in an illegal row.
    shares: NDArray[np.float64]
    #: With ``hi_lo``, the value of each low or 0. Otherwise None.
    low_values: NDArray[np.uint16] | None
    #: With ``hi_lo``, whether each seat wins or ties the low half. Otherwise None.
    low_winners: NDArray[np.bool_] | None
    #: With ``errors="coerce"``, each illegal row's cause by its flat position.
    errors: dict[int, str]
    _one_deal: str = field(default="")

    def __repr__(self) -> str:
        return self._one_deal or _summary("Showdowns", self.shares.shape, self.errors)


@dataclass(frozen=True, eq=False, repr=False)
class Equities:
    """How deals end over all boards to come. Each array but `boards` is ``(..., players)``."""

    __module__ = "showdown"

    #: Each seat's mean share of the pot. It is NaN in an illegal row.
    equity: NDArray[np.float64]
    #: On how many boards each seat takes the whole pot.
    wins: NDArray[np.int64]
    #: On how many it takes a part.
    ties: NDArray[np.int64]
    #: How many boards each deal can end on.
    boards: NDArray[np.int64]
    #: With ``errors="coerce"``, each illegal row's cause by its flat position.
    errors: dict[int, str]
    _one_deal: str = field(default="")

    def __repr__(self) -> str:
        return self._one_deal or _summary("Equities", self.equity.shape, self.errors)
