"""What is sent before anyone is there, and around a modem's commands."""

import re

import pytest

from retro.link.switchboard import State
from retro.link.table import Topic
from retro.modem.hayes import Modem
from retro.modem.phone import Address, Call
from retro.xiangqi import Move, Side
from tests.support.serial import TICK, Caller, End, Forger, run
from tools.serial.wires import telephones


def test_a_greeting_invites_a_person_and_cannot_command_a_modem():
    greeting = Caller().greeting
    assert "Enter twice" in greeting
    assert not re.search("A[T/]", greeting.upper())


def test_our_own_greeting_is_ignored_and_nothing_is_echoed():
    caller = Caller()
    assert caller.type(caller.greeting + "hello\r") == ""
    assert caller.line.state is State.IDLE
    assert (caller.news(Topic.HEARD), caller.news(Topic.CHAT)) == (["hello"], [])


@pytest.mark.parametrize("command", ["ATD 555-1212", "ata", "ATE1DT5551212"])
def test_no_greeting_from_a_call_until_its_result(command):
    caller = Caller()
    caller.line.say(command)
    assert caller.wait(50) == command + "\r"
    assert "Enter twice" in caller.type("\r\nCONNECT 2400\r\n")


@pytest.mark.parametrize("ring", ["\r\nRING\r\n", "2\r"])
def test_no_greeting_from_a_ring_until_its_result(ring):
    caller = Caller()
    assert caller.type(ring, 50) == ""
    assert "Enter twice" in caller.type("1\r")


def test_a_modems_reply_is_not_a_person():
    caller = Caller()
    caller.line.say("ATI")
    caller.wait()
    caller.type("ATI\r\r\n\r\n\r\nH3E3\r\n\r\nOK\r\n\r\n", 1)
    assert (caller.line.state, caller.table.game.moves) == (State.IDLE, ())
    assert caller.news(Topic.HEARD) == ["H3E3", "OK"]


@pytest.mark.parametrize("result", ["OK", "RING", "CONNECT 300", "NO CARRIER", "BUSY", "0", "3"])
def test_result_codes_are_never_chat(result):
    for caller in (Caller(), Forger()):
        caller.type("HELP\r")
        caller.type(f"\r\n{result}\r\n")
        assert caller.news(Topic.CHAT) == []


def test_escape_with_no_modem_lets_play_go_on():
    caller = Caller()
    caller.type("\r\r")
    caller.line.say("+++")
    assert caller.type("x", 0.1) == "x"
    assert caller.type("y", 1.4) == ""
    assert caller.wait(3.1) == "+++"
    caller.wait(1)
    assert (caller.line.state, caller.news(Topic.CHAT)) == (State.TERMINAL, [])


class Ticking:
    def __init__(self, modem):
        self.tick = lambda: modem.tick(TICK)


@pytest.mark.parametrize("init", ["ATS0=1", "ATE0V0S0=1"])
def test_dial_escape_return_and_hang_up(init):
    phones = telephones()
    phones[1].listen(Address("here", 1))
    modems = [Modem(phone, {"555-1212": "here"}, 300) for phone in phones]
    red, blue = End(modems[0], Side.RED, 1), End(modems[1], Side.BLUE, 2)
    everything = [red, blue, *map(Ticking, modems)]
    blue.line.say(init)
    red.line.say("ATD 555-1212")
    run(*everything, until=lambda: red.link.connected and blue.link.connected)
    blue.line.say("+++")
    blue.line.say("ATS0?")
    run(*everything, until=lambda: "001" in blue.news(Topic.HEARD))
    red.link.play(Move.from_iccs("h2e2"))
    blue.line.say("ATO")
    run(*everything, until=lambda: blue.table.changes)
    for line in ("goodbye", "+++", "ATH"):
        red.line.say(line)
    run(*everything, until=lambda: blue.news(Topic.LOST))
    assert "NO CARRIER" in blue.news(Topic.LOST)[0]
    assert (blue.news(Topic.CHAT), red.news(Topic.CHAT)) == (["goodbye"], [])
    assert [phone.call for phone in phones] == [Call.NONE, Call.NONE]
