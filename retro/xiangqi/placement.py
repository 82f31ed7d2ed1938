"""Whether a game could be played from an arrangement of pieces."""

from retro.xiangqi import movement
from retro.xiangqi.pieces import PIECE_OF_SYMBOL, Side
from retro.xiangqi.points import POINTS

START = "RNBAKABNR" + "." * 9 + ".C.....C.P.P.P.P.P" + "." * 18
START += "p.p.p.p.p.c.....c." + "." * 9 + "rnbakabnr"


def _reachable(symbol: str) -> set[int]:
    cells = set(movement.cells_of(START, symbol))
    frontier = list(cells)
    while frontier:
        for target, _ in movement.STEPS[symbol][frontier.pop()]:
            if target not in cells:
                cells.add(target)
                frontier.append(target)
    return cells


_REACHABLE = {symbol: _reachable(symbol) for symbol in "KABPkabp"}


def problem(board: str, turn: Side, strict: bool = True) -> str | None:
    """Why the position cannot be played, or None. Only if `strict` must a pawn's point be real."""
    for symbol, (side, kind) in PIECE_OF_SYMBOL.items():
        count, most = board.count(symbol), START.count(symbol)
        if symbol in "Kk" and count == 0:
            return f"{side.title} has no King"
        if count > most:
            name = "King" if symbol in "Kk" else kind.value
            return f"{side.title} has too many {name}s: {count}, and the most is {most}"
    for symbol, cells in _REACHABLE.items():
        for cell in movement.cells_of(board, symbol):
            if cell not in cells and (strict or symbol not in "Pp"):
                side, kind = PIECE_OF_SYMBOL[symbol]
                name = "King" if symbol in "Kk" else kind.value
                return f"{side.title}'s {name} is on {POINTS[cell].name}, which it can never reach"
    attackers = movement.checkers(board, turn is Side.BLUE)
    if any(board[cell] in "Kk" for cell in attackers):
        return "The Kings face each other on an open file"
    if attackers:
        return f"{turn.other.title} is in check, but it is {turn.title}'s move"
    return None
