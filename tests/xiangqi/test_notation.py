import random

import pytest

from retro.xiangqi import (
    AmbiguousMoveError,
    IllegalMoveError,
    InvalidMoveError,
    Move,
    Notation,
    Position,
    read_move,
    read_records,
    write_move,
)
from retro.xiangqi.records.summary import move_lines
from tests.support.needs import shared

START = Position.start().fen()
TWO_FILES = "3k5/9/9/2P3P2/2P3P2/9/9/9/9/4K4 w"
THREE_PAWNS = "3k5/9/2P6/2P6/2P6/9/9/9/9/4K4 w"
FIVE_BLUE_PAWNS = "3k5/9/9/9/9/2p6/2p6/2p6/2p6/2p2K3 b"
TWO_ROOKS = "4k4/9/9/9/9/9/9/R8/9/R2K5 w"


@pytest.mark.parametrize(
    ("fen", "move", "notation", "text"),
    [
        (START, "h2e2", "algebraic", "H3E3"),
        (START, "b2b9", "algebraic", "B3B10"),
        (START, "h2e2", "descriptive", "C2H5"),
        (START, "b0c2", "descriptive", "N8F7"),
        (START, "g3g4", "descriptive", "P3F1"),
        (START, "b2b6", "descriptive", "C8F4"),
        (START, "h2e2", "wxf", "C2=5"),
        (START, "h2e2", "chinese", "炮二平五"),
        (START.replace(" w ", " b "), "h9g7", "chinese", "马８进７"),
        (START, "h2e2", "chess", "Che3"),
        (START, "h2e2", "xboard", "Che2"),
        (START, "g3g4", "xboard", "g4"),
        (TWO_ROOKS, "a2b2", "wxf", "R+=8"),
        (TWO_ROOKS, "a0b0", "descriptive", "R-H8"),
        (TWO_ROOKS, "a0a1", "chinese", "后车进一"),
        (TWO_ROOKS, "a0a1", "chess", "R1a2"),
        (TWO_FILES, "c6c7", "wxf", "17+1"),
        (TWO_FILES, "g6g7", "wxf", "13+1"),
        (TWO_FILES, "c6d6", "chinese", "三兵平六"),
        (THREE_PAWNS, "c6b6", "chinese", "中兵平八"),
        (FIVE_BLUE_PAWNS, "c1b1", "chinese", "二卒平２"),
    ],
)
def test_a_move_is_written_and_read_in_the_standard_form(fen, move, notation, text):
    position, move = Position.from_fen(fen), Move.from_iccs(move)
    assert write_move(position, move, Notation(notation)) == text
    assert read_move(position, text, Notation(notation)) == move


@pytest.mark.parametrize(
    ("fen", "move", "texts"),
    [
        (START, "h2e2", "c2.5 Ｃ２＝５ H2-E2 砲二平五 炮2平5 Ch2-e2 c2h5 C2=5!?"),
        (START, "b2b9", "B3B0 B3-B10 Cxb10 炮八進七"),
        (TWO_ROOKS, "a2b2", "+R=8 R+.8 +R9=8 前俥平八 车前平八 前车九平八"),
        (TWO_FILES, "c6d6", "前七平六 前兵七平六 +7=6 Pc.6 3P=6"),
    ],
)
def test_other_spellings_are_read(fen, move, texts):
    moves = {read_move(Position.from_fen(fen), text) for text in texts.split()}
    assert moves == {Move.from_iccs(move)}


@pytest.mark.parametrize(
    ("fen", "text", "error"),
    [
        (START, "hello", InvalidMoveError),
        (START, "马三进四", IllegalMoveError),
        (START, "车一进九", IllegalMoveError),
        (START, "前车进一", IllegalMoveError),
        (TWO_ROOKS, "车九平八", AmbiguousMoveError),
        (TWO_FILES, "前兵进一", AmbiguousMoveError),
        ("4k4/9/1CN6/9/9/9/9/9/9/3K5 w", "C8B6", AmbiguousMoveError),
    ],
)
def test_invalid_illegal_and_ambiguous_are_told_apart(fen, text, error):
    with pytest.raises(error):
        read_move(Position.from_fen(fen), text)


@pytest.mark.parametrize(
    "fen",
    [TWO_FILES, THREE_PAWNS, FIVE_BLUE_PAWNS, "3k5/9/2P3P2/2P3P2/2P6/2p3p2/2p3p2/6p2/9/4K4 w"],
)
def test_every_move_among_stacked_pawns_comes_back(fen):
    position, chance = Position.from_fen(fen), random.Random(5)
    for _ in range(12):
        moves = position.legal_moves()
        for move in moves:
            for notation in Notation:
                assert read_move(position, write_move(position, move, notation), notation) == move
        position = position.after(chance.choice(moves)) if moves else position


def test_a_sample_of_master_games_goes_out_and_back_as_bare_lists():
    path = shared("master-games.txt")
    entries, lines = read_records(path.read_bytes()), path.read_text(encoding="utf-8").splitlines()
    for entry, line in list(zip(entries, lines, strict=True))[::100]:
        game = entry.read().game()
        assert [entry.tags["Result"], *(move.iccs for move in game.moves)] == line.split()
        for notation in Notation:
            (again,) = read_records(move_lines(game, notation).encode())
            assert tuple(again.read().moves) == game.moves
