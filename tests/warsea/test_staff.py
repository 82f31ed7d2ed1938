from dataclasses import replace
from random import Random

from retro.warsea.model.campaign import Theater
from retro.warsea.model.deployment import Deployment
from retro.warsea.model.ships import Side
from retro.warsea.model.staff import Staff
from tests.warsea.harbour import LoadedDice, cruisers, fleet, ship, war_of

EAST, WEST = Theater("East", 6), Theater("West", 6)


def plan_after_seeing(navy, east, west):
    staff = Staff([EAST, WEST], LoadedDice())
    staff.deploy(Deployment(navy))
    for _ in range(8):
        staff.observe(EAST, fleet(Side.PLAYER, east))
        staff.observe(WEST, fleet(Side.PLAYER, west))
    orders = Deployment(navy)
    staff.deploy(orders)
    return orders.stations


def enemy_fleets(seed, our_theater):
    war = war_of(cruisers(3), cruisers(7), Random(seed), theaters=(EAST, WEST))
    for vessel in war.navies[Side.PLAYER]:
        war.deployments[Side.PLAYER].send(vessel, our_theater)
    fleets = []
    for battle in war.battles():
        fleets.append(tuple(vessel.ship.name for vessel in battle.fleets[Side.ENEMY]))
        while battle.attacker:
            battle.fire(battle.random_target())
    return tuple(fleets)


def test_the_plan_varies_but_not_with_the_players_orders():
    plans = [enemy_fleets(seed, EAST) for seed in range(20)]
    assert plans == [enemy_fleets(seed, WEST) for seed in range(20)]
    assert len(set(plans)) > 1


def test_a_destroyer_goes_where_submarines_were_met():
    navy = fleet(Side.ENEMY, [*cruisers(4, attack=3), ship("Destroyer")])
    assert plan_after_seeing(navy, ["MTB", "Submarine"], ["MTB"] * 2)[navy[-1]] is EAST
    assert plan_after_seeing(navy, ["MTB"] * 2, ["MTB", "Submarine"])[navy[-1]] is WEST


def test_a_convoy_goes_where_the_sea_was_empty():
    navy = fleet(Side.ENEMY, [*cruisers(3, attack=3), ship("Convoy")])
    assert plan_after_seeing(navy, cruisers(5, attack=5), [])[navy[-1]] is WEST
    assert plan_after_seeing(navy, [], cruisers(5, attack=5))[navy[-1]] is EAST


def test_a_wreck_mends_when_it_is_not_needed():
    navy = fleet(Side.ENEMY, cruisers(5, attack=4))
    navy[0] = replace(navy[0], damage=9)
    stations = plan_after_seeing(navy, ["MTB"], ["MTB"])
    assert [stations[vessel] is None for vessel in navy] == [True, False, False, False, False]
