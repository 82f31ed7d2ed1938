from collections import Counter
from random import Random

import pytest

from retro.warsea.model.battle import Battle, Result
from retro.warsea.model.gunnery import Effect
from retro.warsea.model.ships import OrderError, Side, Status
from tests.warsea.harbour import (
    CRITICAL,
    DISABLE,
    HIT,
    MISS,
    NORTH,
    battle_of,
    cruisers,
    fleet,
    ship,
    shoot,
)

WE, THEY = Side.PLAYER, Side.ENEMY


def miss_for_a_round(battle, dice):
    """Returns who fired each shot."""
    names, now = [], battle.round
    while battle.attacker and battle.round == now:
        names.append(battle.attacker.ship.name)
        shoot(battle, dice, MISS)
    return names


@pytest.mark.parametrize(
    ("ours", "theirs", "result"),
    [
        (["Cruiser"], ["Cruiser"], None),
        (["Convoy"], ["MTB", "Submarine"], None),
        (["Cruiser"], ["Submarine"], Result(None)),
        (["Cruiser", "Convoy"], ["Submarine", "Planes"], Result(None)),
        (["Cruiser"], ["Planes", "Kamikaze"], Result(WE, 1)),
        (["Carrier", "Submarine"], ["Planes"], Result(WE, 1)),
        (["Cruiser", "Convoy", "Convoy"], ["Planes"], Result(WE, 3)),
        (["Submarine"], ["Planes"], Result(None)),
        (["Submarine"], ["Submarine"], Result(None)),
        (["Planes"], ["Kamikaze"], Result(None)),
    ],
)
def test_the_result_table_after_a_round(ours, theirs, result):
    battle, dice = battle_of(ours, theirs)
    miss_for_a_round(battle, dice)
    assert battle.result == result
    mirrored, dice = battle_of(theirs, ours)
    miss_for_a_round(mirrored, dice)
    assert mirrored.result == (Result(THEY, result.points) if result and result.points else result)


@pytest.mark.parametrize(
    ("ours", "result"),
    [
        ([], Result(None)),
        (["MTB"], Result(WE, 1)),
        (["Convoy"], Result(WE, 2)),
        (["Submarine"], Result(WE, 0)),
        (["Planes"], Result(WE, 0)),
    ],
)
def test_with_no_enemy_the_table_is_applied_with_no_shots(ours, result):
    battle, _ = battle_of(ours, [])
    assert (battle.attacker, battle.round, battle.result) == (None, 0, result)


def test_planes_that_clear_the_sea_win_in_name():
    battle, dice = battle_of(["Planes"], ["Cruiser"])
    shoot(battle, dice, DISABLE)
    assert battle.result == Result(WE, 0)


def test_one_side_fires_in_order_then_the_other_and_initiative_holds():
    battle, dice = battle_of([ship("Cruiser", 2), "MTB"], [ship("Carrier", 3)], initiative=0)
    for _ in range(3):
        assert miss_for_a_round(battle, dice) == ["Carrier"] * 3 + ["Cruiser"] * 2 + ["MTB"]


def test_initiative_is_the_chance_that_the_player_fires_first():
    dice = Random(1)
    fleets = [fleet(WE, ["MTB"]), fleet(THEY, ["MTB"])]
    firsts = Counter(Battle(NORTH, fleets, 0.3, dice).attacker.side for _ in range(5000))
    assert firsts[WE] / 5000 == pytest.approx(0.3, abs=0.026)


def test_random_targets_are_even():
    battle, _ = battle_of(["MTB"], ["Cruiser", "Submarine", "Planes"])
    picks = Counter(battle.random_target() for _ in range(3000))
    assert [picks[target] for target in battle.targets] == pytest.approx([1000] * 3, abs=105)


def test_a_disabled_ship_leaves_at_once_undamaged_and_does_not_fire():
    battle, dice = battle_of(["Cruiser"], ["Carrier", "MTB"])
    carrier = battle.targets[0]
    shoot(battle, dice, DISABLE)
    assert (carrier.status, carrier.damage) == (Status.DISABLED, 0)
    assert miss_for_a_round(battle, dice) == ["MTB"]


def test_damage_adds_up_and_sinks_at_the_defence_factor():
    battle, dice = battle_of([ship("Cruiser", 10)], ["Battleship"])
    target, total = battle.targets[0], 0
    while total < 10:
        shot = shoot(battle, dice, HIT)
        total += shot.damage
        assert target.damage == min(total, 10)
        assert shot.effect is (Effect.SUNK if total >= 10 else Effect.HIT)
    assert target.status is Status.SUNK


def test_a_ten_point_hit_sinks_anything_and_firing_stops_with_no_target():
    battle, dice = battle_of([ship("MTB", 5), "Cruiser"], ["Battleship"])
    assert shoot(battle, dice, CRITICAL) == (Effect.SUNK, 10)
    assert (battle.attacker, battle.result) == (None, Result(WE, 1))


def test_a_submarine_fires_once_for_each_surface_ship_in_the_first_round_only():
    theirs = ["Cruiser", "Convoy", "MTB", "Planes", "Kamikaze", "Submarine"]
    battle, dice = battle_of([ship("Submarine", attack=9), "Carrier"], theirs)
    assert miss_for_a_round(battle, dice)[:4] == ["Submarine"] * 3 + ["Carrier"]
    assert "Submarine" not in miss_for_a_round(battle, dice)
    assert "Submarine" in [target.ship.name for target in battle.targets]


def test_a_submarine_counts_its_shots_when_its_turn_comes():
    battle, dice = battle_of(["Carrier", "Submarine"], cruisers(4))
    shoot(battle, dice, DISABLE)
    assert battle.shots_left == 3
    shoot(battle, dice, DISABLE)
    assert battle.shots_left == 2


def test_a_submarine_shot_at_a_submarine_is_spent():
    battle, dice = battle_of(["Submarine"], ["Submarine", *cruisers(2)])
    assert shoot(battle, dice, CRITICAL).effect is Effect.MISS
    assert battle.shots_left == 1


def test_a_submarine_cannot_withdraw():
    battle, _ = battle_of(["Submarine"], ["Cruiser"])
    with pytest.raises(OrderError, match="never be withdrawn"):
        battle.withdraw()
    assert (battle.attacker.ship.name, battle.shots_left) == ("Submarine", 1)


def test_a_withdrawn_ship_leaves_the_sea_to_the_enemy():
    battle, _ = battle_of(["Cruiser"], ["MTB"])
    battle.withdraw()
    assert (battle.fleets[WE][0].status, battle.result) == (Status.WITHDRAWN, Result(THEY, 1))


def test_holding_fire_gives_up_only_that_ships_shots():
    battle, _ = battle_of([ship("Cruiser", 4), "MTB"], ["Carrier"])
    battle.hold_fire()
    assert battle.attacker.ship.name == "MTB"


@pytest.mark.parametrize(("rolls", "leaves"), [(MISS, False), (DISABLE, True), (HIT, True)])
def test_a_kamikaze_leaves_the_game_once_it_disables_or_hits(rolls, leaves):
    battle, dice = battle_of([ship("Kamikaze", 3), "MTB"], cruisers(2))
    kamikaze = battle.attacker
    shoot(battle, dice, rolls)
    assert kamikaze.in_game != leaves
    assert battle.attacker.ship.name == ("MTB" if leaves else "Kamikaze")


def test_only_a_convoy_that_is_there_at_the_win_scores_and_leaves():
    battle, dice = battle_of(["Convoy", "Convoy"], ["MTB"], initiative=0)
    shoot(battle, dice, DISABLE)
    shoot(battle, dice, CRITICAL)
    assert battle.result == Result(WE, 2)
    assert [convoy.in_game for convoy in battle.fleets[WE]] == [True, False]


def test_a_convoy_stays_in_the_game_after_a_draw():
    battle, dice = battle_of(["Convoy"], ["Submarine"])
    miss_for_a_round(battle, dice)
    assert battle.fleets[WE][0].in_game


def test_only_an_enemy_in_the_battle_is_a_target():
    battle, _ = battle_of(["Cruiser"], ["MTB"])
    with pytest.raises(OrderError, match="not a target"):
        battle.fire(battle.attacker)
