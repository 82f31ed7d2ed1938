"""What can be wrong with a position, a move or a record."""


class XiangqiError(ValueError):
    """The base of every error of this package. Its text is fit to show to a player."""


class FenError(XiangqiError):
    """Text that is not a FEN, or the FEN of a position that cannot be played."""


class InvalidMoveError(XiangqiError):
    """Text that is not a move at all."""


class IllegalMoveError(XiangqiError):
    """A well-formed move that the rules forbid."""


class AmbiguousMoveError(XiangqiError):
    """Text that could mean more than one legal move."""
