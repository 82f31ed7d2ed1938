import random

from hypothesis import given, settings
from hypothesis import strategies as st

from retro.xiangqi import Position
from tests.support.needs import shared_table


def test_perft_gives_every_shared_count(engine):
    rows = shared_table("perft.tsv")
    counts = [engine.perft(Position.from_fen(row["fen"]), int(row["depth"])) for row in rows]
    assert rows and counts == [int(row["nodes"]) for row in rows]


@settings(max_examples=25)
@given(seed=st.integers(0, 2**32))
def test_legal_moves_equal_the_reference_all_through_a_random_game(engine, seed):
    chance, position = random.Random(seed), Position.start()
    for _ in range(120):
        moves = position.legal_moves()
        assert sorted(engine.legal_moves(position)) == sorted(moves), position
        if not moves:
            return
        last, position = position, position.after(chance.choice(moves))
    # Two plies go through make and unmake, and through the checks that a move gives.
    assert engine.perft(last, 2) == sum(len(last.after(move).legal_moves()) for move in moves)
