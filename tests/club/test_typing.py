"""What people type at the club, and what it tells them."""

import pytest

from retro.cli import club as command
from tests.support.club import Club


@pytest.mark.parametrize(
    ("typed", "move"),
    [("C2=5", "H3E3"), ("c2.5", "H3E3"), ("H2+3", "H1G3"), ("r1+1", "I1I2"), ("E3+5", "G1E3")],
)
def test_a_move_in_wxf_is_echoed_and_played(typed, move):
    ann, _ = Club().duel()
    assert ann.type(typed).startswith(f"{typed} Red: {move}")


@pytest.mark.parametrize("word", ["OK", "RING", "CONNECT", "BUSY", "ERROR", "3"])
def test_by_tcp_a_word_that_a_modem_might_say_is_chat(word):
    ann, bob = Club().duel()
    ann.type(word)
    assert f"Ann says: {word}" in bob.read()
    assert "Red: H3E3" in ann.type("H3E3")


def test_a_talker_is_told_truly_what_became_of_each_line():
    club = Club()
    talker = club.person()
    assert "nobody else is here" in talker.type("hello")
    other = club.person()
    assert "Sent as chat" in talker.type("SAY hello")
    other.read()
    told = talker.type("spam\r" * 20)
    assert told.count("Sent as chat") == other.read().count("spam") == 20 - told.count("Not sent")


def test_nobody_answers_for_an_opponent_who_is_away():
    ann, bob = Club().duel()
    ann.type("H3E3")
    bob.hang_up()
    for request in ("DRAW", "UNDO"):
        assert ann.type(request) == f"{request} No opponent is on the line to answer that."


def test_the_last_code_shown_to_one_who_resumes_is_the_one_that_works():
    club = Club()
    ann, bob = club.duel()
    ann.hang_up()
    bob.hang_up()
    told = club.person().type(f"RESUME {ann.code}")
    assert f"Your code is still {ann.code} Bob is off the line." in told


def test_one_who_types_chinese_at_a_plain_terminal_is_told_once_how_to_see_it():
    caller = Club().person()
    assert caller.type("NAME 胡荣华", "NAME 许银川").count("Type UTF8") == 1
    assert "许银川" in caller.type("UTF8", "WHO")


def test_no_command_reads_a_file_or_makes_one(tmp_path):
    secret, made = tmp_path / "secret", tmp_path / "made"
    secret.write_text("swordfish")
    club = Club()
    ann, bob = club.duel()
    for word in ("NAME", "PLAY", "WATCH", "SAY", "HELP", "BOARD", "TYPE", "!cat"):
        assert "swordfish" not in ann.type(f"{word} {secret}", f"{word} $(touch {made})")
    ann.type("NAME ../made", "H3E3", "RESIGN")
    assert "swordfish" not in bob.read()
    assert (set(club.disk.files), made.exists()) == ({"club.json", "club.pgn"}, False)


@pytest.mark.parametrize(
    ("flags", "address"),
    [
        ([], ("127.0.0.1", 5551)),
        (["--listen", "23"], ("127.0.0.1", 23)),
        (["--listen", "0.0.0.0:23"], ("0.0.0.0", 23)),
    ],
)
def test_it_listens_only_on_this_computer_unless_told(monkeypatch, flags, address):
    asked = []

    def exchange(address, _telnet):
        asked.append(address)
        raise KeyboardInterrupt

    monkeypatch.setattr(command, "Exchange", exchange)
    monkeypatch.setattr(command.signal, "signal", lambda *_: None)
    assert (command.main(flags), asked) == (0, [address])


@pytest.mark.usefixtures("endless_level_8")
def test_neither_level_7_nor_an_offer_of_a_draw_queues_behind_level_8():
    club = Club()
    deep, other = club.person(), club.person()
    other.type("LEVEL 7")
    deep.phone.send(b"LEVEL 8\rA1A2\r")
    club.run(0.5)
    for typed, answer in ((b"A1A2\r", "Blue: "), (b"DRAW\r", "says no")):
        other.phone.send(typed)
        club.run(until=lambda: answer in other.unread)  # noqa: B023
    assert "Blue: " not in deep.read()
