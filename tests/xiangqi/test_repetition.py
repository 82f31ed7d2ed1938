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


@pytest.mark.parametrize(
    ("fen", "cycle"),
    [
        # Blue's knight attacks the pawn on C6 throughout. Red's check only interrupts that.
        ("2bak4/4a4/4b4/p3C3p/2P6/4n4/Pr4p1P/BCN1R3B/4A4/3AK3c b", "e9f9 e2f2 f9e9 f2e2"),
        # Red's rook attacks the counsellor on D10 from both of its points on the back rank.
        ("C1Ra1k3/4a4/6C2/P3p3p/9/4P4/1r1R5/4B2r1/1N2A1c2/1c2KAB2 b", "h2g2 c9b9 g2h2 b9c9"),
    ],
)
def test_an_attack_that_already_stood_is_no_chase(fen, cycle):
    game = Game(Position.from_fen(fen), moves=map(Move.from_iccs, cycle.split() * 2))
    assert str(game.outcome()) == "The game is drawn by repetition."
