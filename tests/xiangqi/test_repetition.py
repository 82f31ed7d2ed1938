import pytest

from retro.xiangqi import Game, Move, Piece, Point, Position, Rules, Side
from tests.support.needs import shared_table

WINNERS = {"red-loses": Side.BLUE, "blue-loses": Side.RED, "draw": None}


def transformed(row, swap, mirror, rules=Rules.TOURNAMENT):
    def point(old):
        return Point(8 - old.file if mirror else old.file, 9 - old.rank if swap else old.rank)

    def side(old):
        return old.other if swap and old else old

    start = Position.from_fen(row["fen"], strict=False)
    pieces = {point(at): Piece(side(piece.side), piece.kind) for at, piece in start.pieces.items()}
    moves = [Move(*map(point, Move.from_iccs(text))) for text in row["moves"].split()]
    return Game(Position(pieces, side(start.turn)), rules, moves), side(WINNERS[row["verdict"]])


@pytest.mark.parametrize("mirror", [False, True])
@pytest.mark.parametrize("swap", [False, True])
def test_tournament_verdicts_match_the_rule_book(swap, mirror):
    wrong = []
    for row in shared_table("repetition.tsv"):
        game, winner = transformed(row, swap, mirror)
        outcome = game.outcome()
        reason = row["what"].split(":")[0] if winner else "repetition"
        if outcome is None or (outcome.winner, outcome.reason) != (winner, reason):
            wrong.append((row, outcome))
    assert wrong == []
