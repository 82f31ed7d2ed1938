"""How boards, moves and whole games are written inside frames."""

from zlib import crc32

from retro.xiangqi import FenError, Game, Move, Position, Rules, Side

RULES_DIGITS = {Rules.CLASSIC: "0", Rules.TOURNAMENT: "1"}
SIDE_LETTERS = {Side.RED: "R", Side.BLUE: "B"}


def write_board(fen: str, rules: Rules) -> str:
    return RULES_DIGITS[rules] + fen.replace(" - -", "")


def read_board(payload: str) -> Game:
    """Raises FenError for a board that cannot be played, or rules that are not known."""
    for rules, digit in RULES_DIGITS.items():
        if payload.startswith(digit):
            return Game(Position.from_fen(payload[1:]), rules)
    raise FenError("The board has rules that this version does not know")


def position_hash(position: Position) -> str:
    placement_and_turn = " ".join(position.fen().split()[:2])
    return f"{crc32(placement_and_turn.encode()) & 0xFFFF:04X}"


def game_hash(game: Game, moves: tuple[Move, ...], ended: bool) -> str:
    """Of the game's rules and start, these moves, and whether its players have ended it."""
    words = [write_board(game.start.fen(), game.rules), *(move.iccs for move in moves)]
    return f"{crc32((' '.join(words) + ('.' if ended else '')).encode()):08X}"


def write_move(era: int, move: Move, before: Position) -> str:
    return f"{era:02X}{move.iccs}{position_hash(before)}"
