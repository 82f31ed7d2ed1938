"""RIVER.COM in DOSBox, as a CGA machine about as fast as an XT, against a real chess2."""

from retro.xiangqi import Game, Move
from rom.dos_client import dos_client
from tests.support.modem_game import START, Player, dos_pc, play_out
from tests.support.needs import peer
from tests.support.serial import QUICK_MATE, free_port, need_ptys, started
from tests.support.xserver import wait_until
from tools.dos.build import assemble


def test_the_shipped_file_is_what_the_source_builds(tmp_path):
    assemble(tmp_path / "built", peer("nasm"))
    assert (tmp_path / "built").read_bytes() == dos_client()


def test_a_whole_game_by_dialling_from_dosbox(tmp_path):
    phone = free_port()
    with (
        Player(tmp_path / "host", "blue", "--baud", 2400, phone=phone) as host,
        dos_pc(tmp_path, "serial1=modem listenport:0", "2400") as dos,
    ):
        host.answers_calls()
        dos.reaches(START)
        dos.say(f"ATDT127.0.0.1:{phone}")
        host.sees("CONNECTED")
        dos.is_connected()
        dos.say("That is 100% a/b +++ #1, and long enough for 2 parts")
        host.sees("That is 100% a/b +++ #1, and long enough for 2 parts")
        host.send("key Enter")
        play_out(dos, host, QUICK_MATE)
        host.sees("Red wins by checkmate")


def test_a_whole_game_as_blue_on_com2_by_cable(tmp_path):
    need_ptys()
    port, plug = free_port(), tmp_path / "plug"
    cable = f"pty,raw,echo=0,link={plug}", f"tcp-listen:{port},bind=127.0.0.1,nodelay"
    serial = f"serial2=nullmodem server:127.0.0.1 port:{port} transparent:1"
    with started(peer("socat"), *cable):
        wait_until(plug.exists)
        with (
            Player(tmp_path / "host", "red", "--port", plug, "--baud", 1200) as host,
            dos_pc(tmp_path, serial, "com2 1200") as dos,
        ):
            dos.blue = True
            dos.reaches(START)
            play_out(host, dos, QUICK_MATE[:2])
            dos.keys("F4")
            host.sees("Blue asks to take back the last move")
            host.send("key Y")
            game = Game(moves=[Move.from_iccs(QUICK_MATE[0])])
            dos.reaches(game.fen())
            play_out(host, dos, QUICK_MATE[1:], game)
            host.sees("Red wins by checkmate")
