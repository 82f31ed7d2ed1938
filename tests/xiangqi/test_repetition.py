import pytest

from retro.xiangqi import Game, Move, Piece, Point, Position, Rules, Side
from tests.support.needs import shared_table

WINNERS = {"red-loses": Side.BLUE, "blue-loses": Side.RED, "draw": None}


def transformed(row, swap, mirror):
    def point(old):
        return Point(8 - old.file if mirror else old.file, 9 - old.rank if swap else old.rank)

    def side(old):
        return old.other if swap and old else old

    start = Position.from_fen(row["fen"], strict=False)
    pieces = {point(at): Piece(side(piece.side), piece.kind) for at, piece in start.pieces.items()}
    moves = [Move(*map(point, Move.from_iccs(text))) for text in row["moves"].split()]
    return Game(Position(pieces, side(start.turn)), moves=moves), side(WINNERS[row["verdict"]])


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


def test_under_1990_a_chase_is_a_draw_and_checks_by_one_side_lose():
    chase = Position.from_fen("4k4/9/9/2r6/9/3N5/9/9/9/3K5 b")
    checks = Position.from_fen("4k4/R8/9/9/9/9/9/9/9/3K5 w")
    cases = [(chase, "c6h6 d4f5 h6c6 f5d4", None), (checks, "a8a9 e9e8 a9a8 e8e9", Side.BLUE)]
    for start, cycle, winner in cases:
        game = Game(start, moves=map(Move.from_iccs, cycle.split() * 2))
        assert game.outcome().winner is Side.BLUE
        game.rules = Rules.CLASSIC
        assert game.outcome().winner is winner
