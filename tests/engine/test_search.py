import itertools
import random

import pytest

from retro.engine.codes import is_decisive
from retro.engine.levels import LEVELS, NOVICE, Level
from retro.xiangqi import Game, Move, Position, Rules, Side
from tests.support.needs import shared_table
from tools.engine.endings import ENDINGS, play_out

GLANCE = Level(glance=True)
MIDDLE_GAME = "2bakab2/3r5/2n1c1n2/p1p1p3p/6p2/2P2R3/P3P1P1P/2N1C1N2/9/2BAKAB2 w"


def game_of(fen, moves="", rules=Rules.TOURNAMENT):
    return Game(Position.from_fen(fen, strict=False), rules, map(Move.from_iccs, moves.split()))


def finished(search, step=1 << 30):
    while not search.step(step):
        pass
    return search


def results(search):
    return search.best_move, search.score, search.depth, search.nodes, search.line


def swapped(fen, moves):
    board, turn = fen.split()[:2]
    ranks = str.maketrans("0123456789", "9876543210")
    fen = "/".join(board.swapcase().split("/")[::-1]) + (" b" if turn == "w" else " w")
    return fen, moves.translate(ranks)


@pytest.mark.parametrize("level", range(5))
def test_neither_step_size_nor_an_earlier_search_changes_a_result(engine, level):
    found = [
        results(finished(engine.think(game_of(MIDDLE_GAME), level, seed=7), step))
        for step in (1, 37, 1000, 1 << 30)
    ]
    assert found == found[:1] * 4


def test_a_step_searches_exactly_its_nodes(engine):
    search = engine.think(game_of(MIDDLE_GAME))
    assert not search.step(1234)
    assert search.nodes == 1234


def test_there_is_a_legal_move_before_the_first_step(engine):
    game = game_of(MIDDLE_GAME)
    assert engine.think(game, 8).best_move in game.legal_moves()


def test_a_new_search_stops_the_last_and_leaves_its_results(engine):
    first = engine.think(game_of(MIDDLE_GAME))
    first.step(5000)
    before = results(first)
    engine.think(Game(), book=False).step(5000)
    assert first.step(5000)
    assert results(first) == before


def test_a_position_with_no_move_is_refused(engine):
    with pytest.raises(ValueError, match="no legal move"):
        engine.think(game_of("R3k4/R8/9/9/9/9/9/9/9/3K5 b"))


def test_both_colours_and_both_wings_are_evaluated_alike(engine):
    engine.forget()
    other, _ = swapped(MIDDLE_GAME, "")
    mirror = "/".join(rank[::-1] for rank in MIDDLE_GAME[:-2].split("/")) + " w"
    scores = {engine.think(game_of(fen), GLANCE).score for fen in (MIDDLE_GAME, other, mirror)}
    assert len(scores) == 1


def test_the_evaluation_kept_move_by_move_equals_a_fresh_one(engine):
    game = game_of("2bakab2/9/2n1c1n2/p1p1p3p/6p2/2Pr1R3/P3P1P1P/2N1C1N2/9/2BAKAB2 w")
    for move in game.legal_moves():
        kept = finished(engine.think(game, GLANCE, only=[move])).score
        after = game.copy()
        after.play(move)
        assert kept == -engine.think(after, GLANCE).score


def test_novice_takes_a_protected_piece_and_level_6_does_not(engine):
    game = game_of("r1bakab2/9/6n2/c5p1p/9/9/6P1P/4B1N2/R8/3AKAB2 w")
    grab = Move.from_iccs("a1a6")
    assert finished(engine.think(game, NOVICE)).best_move == grab
    assert finished(engine.think(game, 6)).best_move != grab


def test_short_mates_are_found_with_their_length(engine):
    rows = [row for row in shared_table("mates.tsv") if int(row["mate_in"]) <= 3]
    assert rows
    for row in rows:
        engine.forget()
        search = finished(engine.think(game_of(row["fen"]), Level(300_000)))
        assert search.best_move.iccs in row["first_moves"], row
        assert search.mate_in == int(row["mate_in"]), row


def test_a_mate_is_found_behind_a_win_by_the_other_sides_perpetual_check(engine):
    rows = [row for row in shared_table("mates.tsv") if int(row["mate_in"]) == 4]
    assert rows
    for row in rows:
        engine.forget()
        search = engine.think(game_of(row["fen"]), Level(2_000_000))
        while search.mate_in is None and not search.step(10_000):
            pass
        assert search.mate_in is not None, row


def test_several_lines_start_with_different_moves_and_are_legal(engine):
    search = finished(engine.think(game_of(MIDDLE_GAME), depth=7, lines=4))
    assert len({variation.moves[0] for variation in search.variations}) == 4
    for variation in search.variations:
        Game(Position.from_fen(MIDDLE_GAME), moves=variation.moves)


@pytest.mark.parametrize("depth", range(4, 11))
def test_several_lines_come_best_first(engine, depth):
    engine.forget()
    search = finished(engine.think(Game(), book=False, depth=depth, lines=6))
    scores = [variation.score for variation in search.variations]
    assert scores == sorted(scores, reverse=True)


@pytest.mark.parametrize("swap", [False, True])
def test_the_search_gives_every_shared_repetition_its_verdict(engine, swap):
    rows = shared_table("repetition.tsv")
    assert rows
    for row in rows:
        game = game_of(*(swapped(row["fen"], row["moves"]) if swap else (row["fen"], row["moves"])))
        last = game.undo()
        score = finished(engine.think(game, NOVICE, book=False, only=[last])).score
        mover = game.position.turn.other if swap else game.position.turn
        lost, won = (f"{side.title.lower()}-loses" for side in (mover, mover.other))
        verdict = "draw" if score == 0 else (won if score > 0 else lost)
        assert verdict == row["verdict"] and (score == 0 or is_decisive(score)), row


def test_the_search_sees_no_chase_in_an_attack_that_stood_through_a_check(engine):
    fen = "2bak4/4a4/4b4/p3C3p/2P6/4n4/Pr4p1P/BCN1R3B/4A4/3AK3c b"
    game = game_of(fen, "e9f9 e2f2 f9e9 f2e2 " * 2)
    last = game.undo()
    assert finished(engine.think(game, NOVICE, book=False, only=[last])).score == 0


def test_the_engine_breaks_off_a_perpetual_check_that_would_lose(engine):
    # Red is far behind, so a draw by repetition would suit it.
    game = game_of("4k4/9/9/9/7rr/9/9/4B4/4A4/R2AK4 w", "a0a9 e9e8 a9a8 e8e9 a8a9 e9e8 a9a8 e8e9")
    assert finished(engine.think(game, 4)).best_move != Move.from_iccs("a8a9")


def test_only_moves_that_the_1990_rules_allow_are_played(engine):
    rows = [row for row in shared_table("rules-1990.tsv") if row["legal"] == "no"]
    assert rows
    for row in rows:
        game = game_of(row["fen"], row["moves"], Rules.CLASSIC)
        assert engine.think(game, 3).choices == len(game.position.legal_moves()) - sum(
            game.refusal(move) is not None for move in game.position.legal_moves()
        )
        with pytest.raises(ValueError):
            engine.think(game, only=[Move.from_iccs(row["move"])])


def test_the_search_knows_that_a_third_check_is_forbidden_under_the_1990_rules(engine):
    # Red's third check would win the Rook, and then the game.
    fen, moves = "4k4/1R7/1r7/9/8p/9/9/9/9/3K5 w", "b8b9 e9e8 b9b8"
    lines = {
        rules: finished(
            engine.think(game_of(fen, moves, rules), 6, only=[Move.from_iccs("e8e7")], depth=2)
        ).line
        for rules in Rules
    }
    assert lines[Rules.TOURNAMENT][1].iccs == "b8b7"
    assert lines[Rules.CLASSIC][1].iccs != "b8b7"


@pytest.mark.parametrize("rules", Rules)
def test_long_games_stay_legal(engine, rules):
    chance = random.Random(1)
    game = Game(rules=rules)
    while len(game.moves) < 200 and game.legal_moves():
        search = finished(engine.think(game, chance.choice([1, 2]), chance.getrandbits(32)))
        game.play(search.best_move)
    assert len(game.moves) > 20


@pytest.mark.parametrize(
    "name",
    [
        "advanced Pawn against a bare King",
        "Knight against a bare King",
        "Rook against two Counsellors",
    ],
)
def test_level_6_wins_the_standard_endings(engine, name):
    assert play_out(engine, ENDINGS[name], 6).outcome().winner is Side.RED


def test_each_level_has_more_nodes_and_overlooks_and_lapses_no_more_than_the_last():
    for lower, higher in itertools.pairwise(LEVELS[1:]):
        assert higher.nodes > lower.nodes and higher.oversight <= lower.oversight
    for lower, higher in itertools.pairwise(LEVELS[2:]):
        assert higher.lapses <= lower.lapses


def hasty_moves(engine, fen, level):
    """In a hundred seeds, how many searches end well short of the level's budget."""
    searches = (finished(engine.think(game_of(fen), level, seed)) for seed in range(100))
    return sum(search.nodes < level.nodes // 2 for search in searches)


@pytest.mark.parametrize(("lapses", "least", "most"), [(0, 0, 0), (25, 15, 35), (100, 100, 100)])
def test_a_level_is_careless_on_its_share_of_moves(engine, lapses, least, most):
    assert least <= hasty_moves(engine, MIDDLE_GAME, Level(2000, lapses=lapses)) <= most


@pytest.mark.parametrize("turn", "wb")
def test_there_is_no_lapse_once_a_side_has_lost_its_officers(engine, turn):
    fen = f"2bakab2/9/9/p3p4/9/9/4P3P/2N1C4/9/2BAKAB2 {turn}"
    assert hasty_moves(engine, fen, Level(2000, lapses=100)) == 0


@pytest.mark.parametrize("level", range(1, 5))
def test_no_level_leaves_its_rook_to_be_taken_for_nothing(engine, level):
    game = game_of("2bakab2/3r5/6n2/2p1p3p/9/2R6/P3P3P/6N2/9/2BAKAB2 b")
    game.play(Move.from_iccs("c6c5"))
    for seed in range(40):
        after = game.copy()
        after.play(finished(engine.think(game, level, seed)).best_move)
        assert "R" in after.position.board
        assert all("R" in after.position.after(reply).board for reply in after.legal_moves())
