"""Whole games between real processes, over real ports."""

import re
import subprocess
from contextlib import ExitStack

import pytest

from tests.support.commands import command
from tests.support.modem_game import START, Player, play_out
from tests.support.needs import peer
from tests.support.serial import (
    QUICK_MATE,
    Stream,
    free_port,
    need_ptys,
    socat_cable,
    started,
    write_profile,
)

NO_RED_ROOK = START.replace("RNBAKABNR", "1NBAKABNR")


def pty_modem(stack, home, phone):
    need_ptys()
    options = {"stdout": subprocess.PIPE, "text": True, "env": write_profile(home, phone)}
    modem = stack.enter_context(started(command("chess2-modem"), "--pty", **options))
    return ["--port", modem.stdout.readline().strip()]


@pytest.mark.parametrize("modems", ["built in", "chess2-modem"])
def test_the_manuals_steps(tmp_path, modems):
    phone = free_port()
    with ExitStack() as stack:

        def player(side):
            port = [] if modems == "built in" else pty_modem(stack, tmp_path / side, phone)
            return stack.enter_context(
                Player(tmp_path / side, side, "--baud", 2400, *port, phone=phone)
            )

        red, blue = player("red"), player("blue")
        if modems == "built in":
            blue.answers_calls()
        else:
            blue.say("ATS0=1")
            blue.sees("OK")
        red.say("ATD 555-1212")
        red.sees("CONNECTED")
        game = play_out(red, blue, QUICK_MATE[:2])
        blue.say("Good luck")
        red.sees("Good luck")
        red.send("key Enter", "key Alt+S Enter", "type Two moves", "key Enter", "key Alt+N")
        blue.reaches(START)
        red.send("key Alt+U", "type A1", "key Backspace F1 End Enter")
        blue.reaches(NO_RED_ROOK)
        red.send("key Alt+L Enter Y")
        blue.reaches(game.fen())
        play_out(red, blue, QUICK_MATE[2:], game)
        blue.sees("Red wins by checkmate")
        red.say("+++")
        red.sees("OFF LINE")
        red.say("ATH")
        blue.sees("NO CARRIER")


def test_a_cable_at_300_baud_that_is_pulled_and_a_game_that_is_resumed(tmp_path):
    with socat_cable(tmp_path) as (left, right, cable), ExitStack() as stack:
        red = stack.enter_context(Player(tmp_path / "red", "red", "--port", left))
        with Player(tmp_path / "blue", "blue", "--port", right) as blue:
            game = play_out(red, blue, QUICK_MATE[:3])
            # Killed, socat would leave links to terminals that another test may be given next.
            cable.terminate()
            blue.sees("unplugged")
            blue.send("key Alt+S Enter", "type Cut off", "key Enter")
            blue.sees("Saved")
        with (
            socat_cable(tmp_path),
            Player(tmp_path / "blue", "blue", "--port", right) as blue,
        ):
            blue.send("key Alt+L Enter")
            blue.reaches(game.fen())
            play_out(red, blue, QUICK_MATE[3:], game)
            blue.sees("Red wins by checkmate")


def test_a_newcomer_in_picocom_plays_the_computer_to_the_end(tmp_path):
    """The caller knows only what the line tells it, and takes the first move on the list."""
    with (
        socat_cable(tmp_path) as (left, right, _),
        started(
            *(peer("picocom"), "--quiet", "--baud", 115200, right),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        ) as picocom,
        Player(tmp_path / "host", "blue", "--port", left, "--baud", 115200, by="ibm") as host,
    ):
        terminal = Stream(picocom.stdout.fileno(), picocom.stdin.fileno())
        terminal.expect(b"Press Enter twice")
        terminal.send(b"\r\r")
        assert b"HELP" in terminal.expect(b"Your move, Red.", seconds=300)
        terminal.send(b"help\r")
        assert b"MOVES" in terminal.expect(b"chat")
        terminal.send(b"level 3\r")
        shown = b""
        while b"wins" not in shown and b"drawn" not in shown:
            terminal.send(b"moves\r")
            terminal.expect(b"Legal: ")
            terminal.send(terminal.expect(b"\r\n").split()[0] + b"\r")
            shown = terminal.expect(b"A B C D E F G H I\r\n", seconds=300)
        host.sees(re.search(rb"[^\n]*(wins|drawn)[^\r]*", shown)[0].decode())
