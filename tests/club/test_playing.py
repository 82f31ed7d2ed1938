"""Callers play, watch and talk."""

import pytest

from retro.xiangqi import Game, Move, Outcome, Position, Rules, Side
from tests.support.club import Club, typed
from tests.support.serial import QUICK_MATE
from tools.serial import noisy_club

MOVES = [Move.from_iccs(iccs) for iccs in QUICK_MATE]


def play(red, blue, moves=QUICK_MATE):
    for ply, iccs in enumerate(moves):
        (red, blue)[ply % 2].type(typed(iccs))


@pytest.mark.usefixtures("endless_level_8")
def test_each_caller_starts_as_red_against_the_computer_and_level_8_keeps_no_other_waiting():
    club = Club()
    deep, quick = club.person(), club.person()
    assert "Line 2" in quick.welcome
    assert "You play Red against the computer" in quick.welcome
    deep.type("LEVEL 8", "A1A2")
    quick.phone.send(b"A1A2\r")
    club.run(until=lambda: "Blue: " in quick.unread)
    assert "Blue: " not in deep.read()
    assert "Taken back" in quick.type("UNDO")
    assert "1: computer 8, move 1 2: computer 1, move 1" in quick.type("WHO")


def test_a_challenge_a_whole_game_a_watcher_and_the_record():
    club = Club()
    ann, bob, cat = club.person("Ann"), club.person("Bob"), club.person()
    ann.type("PLAY 2")
    assert "Ann challenges you" in bob.read()
    bob.type("NO")
    assert "Bob says no" in ann.read()
    ann.type("play bob")
    assert "You play Blue against Ann" in bob.type("yes")
    assert "watching Ann (Red) against Bob" in cat.type("WATCH ann")
    assert "only watching" in cat.type("H3E3")
    assert "middle of a game" in cat.type("PLAY Ann")
    play(ann, bob)
    assert "Blue: H8E8 (C8H5)" in cat.read()
    assert "Red wins by checkmate" in bob.read()
    (record,) = club.finished_games()
    assert record.moves == MOVES
    assert [record.tags[name] for name in ("Red", "Black", "Result")] == ["Ann", "Bob", "1-0"]
    bob.type("NEW")
    assert "Your move, Red" in ann.read()


def test_take_backs_and_draws_are_the_opponents_to_grant():
    club = Club()
    ann, bob = club.duel()
    play(ann, bob, QUICK_MATE[:3])
    assert "Finish this game first" in bob.type("NEW")
    bob.type("UNDO")
    assert "Blue asks to take back" in ann.read()
    ann.type("NO")
    assert "Red says no" in bob.read()
    bob.type("UNDO")
    ann.type("YES")
    assert "Your move, Blue" in bob.read()
    ann.type("DRAW")
    bob.type("YES")
    assert "drawn by agreement" in ann.read()
    (record,) = club.finished_games()
    assert (record.moves, record.first_moves[0].replies) == (MOVES[:1], [])


def test_play_alone_leaves_a_game_on_record_and_goes_back_to_the_one_with_the_computer():
    club = Club()
    ann, bob = club.duel()
    ann.type("H3E3")
    assert "against the computer" in ann.type("PLAY")
    assert "Ann has left the game. You play Red against the computer" in bob.read()
    assert club.finished_games()[0].tags["Termination"] == "abandoned"


@pytest.mark.parametrize("pair", [False, True])
def test_the_last_position_stays_when_the_winner_leaves_at_once(pair):
    club = Club(pair=pair)
    red, blue = club.person(), club.guest()
    if not pair:
        red.type("PLAY 2")
        blue.type("YES")
    play(red, blue, QUICK_MATE[:-1])
    red.type(typed(QUICK_MATE[-1]) + "\rBYE")
    assert (blue.program.ending, red.is_cut_off) == ("Red wins by checkmate.", True)
    blue.type("NEW")
    assert ("Red against Line 2" in club.person().welcome) is pair
    assert blue.program.side is (Side.BLUE if pair else Side.RED)


def test_chat_stays_at_its_table_and_is_only_ever_text():
    club = Club()
    ann, bob = club.duel()
    cat, dan, guest = club.person(), club.person(), club.guest()
    name, chat = 'A"] {x} \\ é+++', "} 1-0 [Event \x1b[2J +++ #CHESS2 \x07\u202e%s"
    ann.type(f"NAME {name}", "H3E3", "SAY " + chat)
    assert "says: } 1-0 [Event" in bob.read()
    assert not any(unsafe in bob.raw for unsafe in ("\x1b", "\x07", "++", "#CHESS2"))
    cat.type("hello all")
    assert (guest.program.heard, bob.read()) == (["Line 3: hello all"], "")
    assert "Line 3 says: hello all" in dan.read()
    bob.type("RESIGN")
    (record,) = club.finished_games()
    assert (record.tags["Red"], record.moves) == (name, MOVES[:1])
    assert record.first_moves[0].comment == f"{name}: }} 1-0 [Event +++ #CHESS2 %s"
    assert all(line.isprintable() for line in club.log)


@pytest.mark.parametrize("name", ["ann", "Ａ ＮＮ", "7", "Line 1", "Club", "computer", "x" * 21])
def test_a_name_that_could_mislead_is_refused(name):
    club = Club()
    club.person("Ann")
    other = club.person()
    assert "You are" not in other.type(f"NAME {name}")


def test_pairs_come_as_red_and_then_blue_and_red_need_not_wait():
    club = Club(pair=True)
    red = club.guest()
    red.type("H3-E3")
    blue, third = club.peer(Side.BLUE), club.person()
    assert (blue.table.game.moves, blue.table.games_differ) == (tuple(MOVES[:1]), False)
    assert "against the next caller" in third.welcome
    blue.play(MOVES[1])
    assert red.program.game.moves == tuple(MOVES[:2])


def test_a_chess2_keeps_its_colour_and_rules_and_cannot_change_anothers_game():
    club = Club()
    peer, ann = club.peer(game=Game(rules=Rules.TOURNAMENT)), club.person("Ann")
    ann.type("PLAY 1")
    peer.say("yes")
    assert "You play Blue against Line 1" in ann.read()
    peer.play(MOVES[0])
    ann.type(typed(QUICK_MATE[1]))
    peer.link.replace(Game(Position.from_fen("3k5/9/9/9/9/9/9/9/R8/4K4 w")))
    club.run()
    assert peer.table.game.fen() == Game(moves=MOVES[:2]).fen()
    assert peer.table.game.rules is Rules.TOURNAMENT
    peer.play(MOVES[2])
    ann.type("RESIGN")
    assert peer.table.outcome() == Outcome(Side.RED, "resignation")
    assert club.finished_games()[0].moves == MOVES[:3]


def test_a_chess2_may_bring_its_own_game_and_play_it_as_blue():
    club = Club()
    peer = club.peer(Side.BLUE, Game(moves=MOVES[:3]))
    club.run(10)
    assert (peer.table.games_differ, peer.table.same_side) == (True, False)
    peer.link.replace(peer.table.game)
    peer.say("LEVEL 0")
    peer.play(Move.from_iccs("d9e8"))
    club.run(until=lambda: len(peer.table.game.moves) == 2)


def test_programs_can_watch():
    club = Club()
    ann, bob = club.duel()
    guest, peer = club.guest(), club.peer()
    guest.say("WATCH Bob")
    peer.say("WATCH Bob")
    play(ann, bob, QUICK_MATE[:4])
    ann.type("RESIGN")
    shown = guest.program
    assert (shown.is_watching, shown.side) == (True, Side.BLUE)
    assert shown.game.fen() == peer.table.game.fen() == Game(moves=MOVES[:4]).fen()
    assert peer.heard[-1] == f"Club: {shown.ending}" == "Club: Blue wins by resignation."
    guest.say("PLAY")
    assert (shown.is_watching, shown.game.position) == (False, Position.start())


@pytest.mark.parametrize("seed", range(3))
def test_programs_agree_through_noise_and_dropped_calls(seed):
    assert noisy_club.play(seed)["failed"] == 0
