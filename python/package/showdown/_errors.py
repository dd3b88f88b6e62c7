"""The package's own exception."""


class IllegalDeal(ValueError):
    """Some cards cannot have been dealt.

    ``row`` is the first such deal's position, counted flat over the leading axes, and ``cause``
    says what is wrong with it.

    >>> showdown.value(["As Ks Qs Js Ts", "As As Qs Js Ts"])
    Traceback (most recent call last):
    showdown.IllegalDeal: row 1: duplicate card "As"
    """

    __module__ = "showdown"

    def __init__(self, row: int, cause: str) -> None:
        super().__init__(row, cause)
        self.row = row
        self.cause = cause

    def __str__(self) -> str:
        return f"row {self.row}: {self.cause}"
