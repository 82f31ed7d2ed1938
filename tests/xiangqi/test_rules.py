from retro.xiangqi import Game, Move, Position, Rules
from tests.support.needs import shared_table


def game_of(fen, moves="", rules=Rules.TOURNAMENT):
    return Game(Position.from_fen(fen), rules, map(Move.from_iccs, moves.split()))


def perft(position, depth):
    moves = position.legal_moves()
    if depth == 1:
        return len(moves)
    return sum(perft(position.after(move), depth - 1) for move in moves)


def test_perft_to_depth_three():
    rows = [row for row in shared_table("perft.tsv") if int(row["depth"]) <= 3]
    counts = [perft(Position.from_fen(row["fen"]), int(row["depth"])) for row in rows]
    assert counts == [int(row["nodes"]) for row in rows]
    assert counts


def test_the_1990_rules_hold_in_every_shared_case():
    for row in shared_table("rules-1990.tsv"):
        game, move = game_of(row["fen"], row["moves"], Rules.CLASSIC), Move.from_iccs(row["move"])
        assert (move in game.legal_moves()) == (row["legal"] == "yes"), row["what"]
        if row["legal"] == "no":
            assert game.refusal(move).repetition
            assert game_of(row["fen"], row["moves"]).refusal(move) is None
