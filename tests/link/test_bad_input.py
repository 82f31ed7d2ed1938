"""Whatever the far end sends, the position stays right and memory stays flat."""

import pickle
from random import Random
from zlib import crc32

import pytest
from hypothesis import given
from hypothesis import strategies as st

from retro.link import wire
from retro.link.switchboard import State
from retro.link.table import Topic
from retro.xiangqi import Move, Position, Side
from tests.support.serial import Caller, Forger

START = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w"
START_HASH = f"{crc32(START.encode()) & 0xFFFF:04X}"


def size(caller):
    return len(pickle.dumps(caller.link))


def in_state(state):
    caller = Forger() if state is State.FRAMED else Caller()
    if state is State.TERMINAL:
        caller.type("\r\r")
    assert caller.line.state is state
    return caller


@pytest.mark.parametrize("state", State)
@pytest.mark.parametrize(
    "flood",
    [Random(1).randbytes(30_000), b"x" * 30_000, b"spam\r" * 3000, b"HELP\rBOARD\r" * 500],
    ids=["random", "endless", "chat", "commands"],
)
def test_floods_change_nothing_and_fill_nothing(state, flood):
    caller = in_state(state)
    before = size(caller)
    caller.line.receive(flood)
    assert size(caller) < before + 16_000
    assert (caller.table.game.moves, caller.table.verdict) == ((), None)


@pytest.mark.parametrize(
    ("rules", "kind", "payload"),
    [
        ("1990", "C", "spam"),
        ("1990", "&", "x" * 100),
        ("1990", "M", "00a0a9" + START_HASH),
        ("1990", "Q", "00U0005" + START_HASH),
        ("1990", "S", "00B1" + "0" * 16),
        ("guest", "L", "A1A9"),
        ("guest", "L", "RESIGN"),
    ],
)
def test_frames_from_an_end_that_never_acknowledges_fill_nothing(rules, kind, payload):
    forger = Forger(rules)
    before = size(forger)
    for number in range(2000):
        frame = wire.Frame(kind, payload)
        forger.line.receive(wire.write_frame(number % 16, frame, forger.NUMBER, forger.theirs))
    assert size(forger) < before + 8000


def test_a_sound_move_is_taken_once_and_a_frame_of_a_later_version_is_passed_over():
    forger = Forger()
    forger.send("Z", "new idea")
    forger.send("M", "00h2e2" + START_HASH + "more")
    forger.sequence -= 1
    forger.send("M", "00h2e2" + START_HASH)
    assert forger.table.game.moves == (Move.from_iccs("h2e2"),)
    assert not forger.table.games_differ


@pytest.mark.parametrize(
    ("kind", "payload"),
    [
        ("M", "00a0a9" + START_HASH),
        ("M", "00h7e7" + START_HASH),
        ("M", "00h2e20000"),
        ("B", "070" + START.replace("k", "1")),
        ("B", "070" + START.replace("/9/9/", "/9/PPPPPPPPP/")),
        ("B", "0704k4/9/9/9/9/9/9/9/9/4K4 w"),
        ("B", "079" + START),
        ("B", "070"),
        ("U", "05D0000" + START_HASH),
        ("U", "05R0009" + START_HASH),
    ],
)
def test_illegal_moves_impossible_boards_and_unasked_draws_are_objected_to(kind, payload):
    forger = Forger()
    forger.send(kind, payload)
    assert (forger.table.game.position, forger.table.verdict) == (Position.start(), None)
    assert forger.frames[-1].kind == "X"
    assert "Refused" in forger.news(Topic.NOTICE)[-1]


def test_a_move_for_our_own_side_is_refused():
    forger = Forger(side=Side.RED)
    forger.send("M", "00h2e2" + START_HASH)
    assert forger.table.game.moves == ()


def test_chat_cannot_carry_terminal_codes():
    forger = Forger()
    forger.send("C", "a%1B[2J%0D%0Ab%00%FF")
    assert forger.news(Topic.CHAT) == ["a[2J b\ufffd"]


@given(
    st.sampled_from(["1990", "guest"]),
    st.lists(
        st.tuples(st.sampled_from("SMBQNUX&CLVIO"), st.text("0179ABDFRUaeh/ w%", max_size=22))
    ),
)
def test_frames_of_nonsense_change_nothing(rules, frames):
    forger = Forger(rules)
    for kind, payload in frames:
        forger.send(kind, "00" + payload)
    assert forger.table.game.position == Position.start()
