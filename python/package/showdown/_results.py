"""What `judge` and `equity` return."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from showdown._deals import Causes


class _WithErrors:
    """A result that may have illegal rows. Their dict is built only if it is asked for."""

    _causes: Causes

    @cached_property
    def errors(self) -> dict[int, str]:
        """With ``errors="coerce"``, each illegal row's cause by its flat position."""
        rows, causes = self._causes
        return dict(zip(rows.tolist(), causes.tolist(), strict=True))

    def _summary(self, shape: tuple[int, ...]) -> str:
        name, deals = type(self).__name__, " x ".join(f"{length:,}" for length in shape[:-1])
        return f"<{name}: {deals} deals of {shape[-1]} seats, {len(self.errors):,} illegal>"


@dataclass(frozen=True, eq=False, repr=False)
class Showdowns(_WithErrors):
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
    _causes: Causes
    _one_deal: str = field(default="")

    def __repr__(self) -> str:
        return self._one_deal or self._summary(self.shares.shape)


@dataclass(frozen=True, eq=False, repr=False)
class Equities(_WithErrors):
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
    _causes: Causes
    _one_deal: str = field(default="")

    def __repr__(self) -> str:
        return self._one_deal or self._summary(self.equity.shape)
