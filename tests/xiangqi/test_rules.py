import random
import re
import subprocess

import pytest

from retro import xiangqi
from retro.xiangqi import (
    FenError,
    Game,
    IllegalMoveError,
    Move,
    Notation,
    Outcome,
    Position,
    Rules,
    Side,
    read_move,
    write_move,
)
from rom.appendix import appendix_games
from tests.support.needs import ROOT, peer, shared_table

START = Position.start().fen()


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


def fairy_moves(fens):
    script = ["uci", "setoption name UCI_Variant value xiangqi"]
    for fen in fens:
        script += [f"position fen {fen}", "go perft 1"]
    script.append("quit\n")
    output = subprocess.run(
        [peer("fairy-stockfish")], input="\n".join(script), capture_output=True, text=True
    ).stdout
    answers = output.split("Nodes searched")[:-1]
    return [set(re.findall(r"^(\w+): 1$", answer, re.MULTILINE)) for answer in answers]


def test_legal_moves_agree_with_fairy_stockfish_over_random_games():
    chance, fens, ours = random.Random(1990), [], []
    while len(fens) < 10_000:
        position = Position.start()
        for _ in range(200):
            moves = position.legal_moves()
            fens.append(position.fen())
            ours.append({(move.origin.name + move.target.name).lower() for move in moves})
            if not moves:
                break
            position = position.after(chance.choice(moves))
    answers = zip(fens, ours, fairy_moves(fens), strict=True)
    assert [fen for fen, mine, theirs in answers if mine != theirs] == []


def test_appendix_a_replays_and_is_written_back_as_printed():
    rows = shared_table("appendix_a.tsv")
    assert [" ".join(game.moves) for game in appendix_games()] == [row["moves"] for row in rows]
    for printed in appendix_games():
        game = Game()
        for text in printed.moves:
            move = read_move(game.position, text, Notation.DESCRIPTIVE)
            assert write_move(game.position, move, Notation.DESCRIPTIVE) == text.rstrip("*")
            game.play(move)
    assert game.outcome() == Outcome(Side.BLUE, "checkmate")


@pytest.mark.parametrize(
    ("fen", "moves", "sentence"),
    [
        ("4k4/R8/9/9/9/9/9/9/9/1R1K5 w", "b0b9", "Red wins by checkmate."),
        ("3k5/9/R8/9/9/9/9/9/9/4K4 w", "a7a8", "Red wins by stalemate."),
        ("3k5/9/9/9/9/9/9/9/4p4/4K4 w", "e0e1", "The game is drawn by lack of attacking pieces."),
        (
            "3k5/9/9/9/9/9/9/9/9/R3K4 w - - 119 80",
            "a0a1",
            "The game is drawn by 60 moves with no capture.",
        ),
        ("4k4/R8/9/9/9/9/9/9/9/1R1K5 w - - 119 80", "b0b9", "Red wins by checkmate."),
        ("3k5/9/9/9/9/9/9/9/9/R3K4 w - - 118 80", "a0a1", "None"),
        (START, "b0c2 b9c7 c2b0 c7b9 " * 2, "The game is drawn by repetition."),
        (START, "b0c2 b9c7 c2b0 c7b9", "None"),
    ],
)
@pytest.mark.parametrize("rules", Rules)
def test_each_ending_says_who_won_and_how(fen, moves, sentence, rules):
    assert str(game_of(fen, moves, rules).outcome()) == sentence


def test_a_third_check_is_allowed_only_as_checkmate():
    checks, third = "a0a9 b7b9 a9b9 c7c9", Move.from_iccs("b9c9")
    assert game_of("4k4/9/1rr6/9/9/9/9/9/9/R2K5 w", checks, Rules.CLASSIC).refusal(third).repetition
    assert game_of("4k4/7R1/1rr6/9/9/9/9/9/9/R2K5 w", checks, Rules.CLASSIC).refusal(third) is None


@pytest.mark.parametrize(
    ("fen", "move", "words"),
    [
        (START, "b0d1", "blocked on C1"),
        (START, "a0a4", "blocked on A4"),
        (START, "b2b7", "over exactly one piece"),
        (START, "a3b3", "Before the river"),
        (START, "a9a8", "Red's move"),
        (START, "e4e5", "no piece on E5"),
        (START, "a0b0", "own piece"),
        ("3k5/9/9/9/9/2B6/9/9/9/4K4 w", "c4e6", "cross the river"),
        ("3k5/9/9/9/9/9/9/9/9/5K3 w", "f0g0", "palace"),
        ("3k5/9/9/9/9/9/9/9/9/4K4 w", "e0d0", "face each other"),
        ("3kr4/9/9/9/9/9/9/9/4N4/4K4 w", "e1c2", "put the King in check"),
        ("3kr4/9/9/9/9/9/9/9/9/R3K4 w", "a0a1", "still be in check"),
    ],
)
def test_a_refusal_says_why(fen, move, words):
    game = game_of(fen)
    with pytest.raises(IllegalMoveError, match=words):
        game.play(Move.from_iccs(move))
    assert game.moves == ()


@pytest.mark.parametrize(
    ("fen", "words"),
    [
        ("", "empty"),
        ("9/9/9 w", "10 ranks"),
        ("3k5/9/9/9/9/9/9/9/9/4K5 w", "Rank 1 of the FEN has 10 points"),
        ("3k5/9/9/9/9/9/9/9/9/4Q4 w", "'Q'"),
        ("3k5/9/9/9/9/9/9/9/9/4K4 x", "side to move"),
        ("3k5/9/9/9/9/9/9/9/9/4K4 w - - x 1", "counters"),
        ("9/9/9/9/9/9/9/9/9/4K4 w", "Blue has no King"),
        ("3k5/9/9/9/9/9/9/9/9/RRR1K4 w", "Red has too many rooks"),
        ("3k5/9/9/9/9/9/1P7/9/9/4K4 w", "Red's pawn is on B4"),
        ("3k5/9/9/9/9/9/9/9/9/3RK4 w", "Blue is in check"),
        ("4k4/9/9/9/9/9/9/9/9/4K4 w", "Kings face"),
    ],
)
def test_a_bad_fen_is_refused_with_its_cause(fen, words):
    with pytest.raises(FenError, match=words):
        Position.from_fen(fen)


@pytest.mark.parametrize("dashes", ["– –", "—", "－ －"])
def test_a_fen_may_have_a_word_processors_dashes(dashes):
    fen = "4k4/9/9/9/9/9/9/9/9/R2K5 b {} 3 12"
    assert Position.from_fen(fen.format(dashes)).fen() == fen.format("- -")


def test_the_counters_of_a_fen_count_on():
    game = game_of("3k5/9/9/9/9/9/9/9/r8/R3K4 b - - 7 30", "d9d8")
    assert game.fen().endswith("w - - 8 31")
    game.play(Move.from_iccs("a0a1"))
    assert game.fen().endswith("b - - 0 31")


def test_every_exported_name_is_documented():
    page = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")
    assert [name for name in xiangqi.__all__ if f"`{name}" not in page] == []
