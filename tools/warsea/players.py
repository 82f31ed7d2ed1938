"""Simulated players: ways to buy a navy, and two admirals to command it."""

from collections.abc import Callable, Iterable
from functools import cache
from random import Random

from retro.warsea.model.battle import Battle
from retro.warsea.model.campaign import Campaign
from retro.warsea.model.gunnery import chances
from retro.warsea.model.purchase import Purchase
from retro.warsea.model.ships import (
    CONVOY,
    DESTROYER,
    SUBMARINE,
    Ship,
    ShipType,
    Side,
    Vessel,
)
from retro.warsea.model.staff import Staff
from retro.warsea.model.strength import (
    Strength,
    endurance,
    expected_lead,
    firepower,
    sinking_chance,
)
from retro.warsea.model.war import War

Buyer = Callable[[Campaign, Random], Purchase]

# A ship at most this far from sinking leaves a battle whose expected lead is below the second.
NEARLY_SUNK = 2
LOST_CAUSE = -0.5
SWAPS_TRIED = 150


def buy_in_order(campaign: Campaign, ships: Iterable[Ship]) -> Purchase:
    purchase = Purchase(campaign)
    for ship in ships:
        if purchase.can_add(ship):
            purchase.toggle(ship)
    return purchase


def shuffled(campaign: Campaign, dice: Random) -> list[Ship]:
    return dice.sample(campaign.stockpile, len(campaign.stockpile))


def buy_at_random(campaign: Campaign, dice: Random) -> Purchase:
    return buy_in_order(campaign, shuffled(campaign, dice))


def buy_cheapest(campaign: Campaign, dice: Random) -> Purchase:
    ships = sorted(shuffled(campaign, dice), key=lambda ship: (ship.price, -ship.attack))
    return buy_in_order(campaign, ships)


def buy_dearest(campaign: Campaign, dice: Random) -> Purchase:
    ships = sorted(shuffled(campaign, dice), key=lambda ship: (-ship.price, -ship.attack))
    return buy_in_order(campaign, ships)


def buy_every(kind: ShipType) -> Buyer:
    """Every ship of one type, and the best that the rest of the budget can buy."""

    def buy(campaign: Campaign, dice: Random) -> Purchase:
        return buy_sensibly(campaign, dice, [s for s in campaign.stockpile if s.type is kind])

    return buy


def buy_sensibly(campaign: Campaign, dice: Random, must_have: Iterable[Ship] = ()) -> Purchase:
    """Starts from a random navy, and keeps each change of two ships that makes it better."""
    first = list(must_have)
    best = buy_in_order(campaign, first + shuffled(campaign, dice))
    best_worth = _worth(best.ships)
    for _ in range(SWAPS_TRIED):
        navy = best.ships
        kept = dice.sample(navy, max(0, len(navy) - 2))
        trial = buy_in_order(campaign, first + kept + shuffled(campaign, dice))
        if (worth := _worth(trial.ships)) > best_worth:
            best, best_worth = trial, worth
    return best


@cache
def _rating(ship: Ship) -> tuple[float, float]:
    vessel = Vessel(ship, Side.PLAYER)
    freedom = 0.85 if ship.only_in else 1.0
    return firepower(vessel) * freedom, endurance(vessel) * (freedom if ship.type.surface else 0.5)


def _worth(ships: list[Ship]) -> float:
    """Guns times staying power, with a premium for what scores, denies or hunts."""
    guns, staying = (sum(column) for column in zip(*map(_rating, ships), strict=True))
    types = [ship.type for ship in ships]
    premium = (
        0.04 * types.count(CONVOY)
        + 0.15 * types.count(SUBMARINE)
        + 0.06 * min(3, types.count(DESTROYER))
    )
    worth: float = guns * staying * (1 + premium)
    return worth


class RandomAdmiral:
    """Sends every ship to any theater that will take it, and fires at anything."""

    def __init__(self, war: War, dice: Random) -> None:
        self.war = war
        self.dice = dice

    def deploy(self) -> None:
        deployment = self.war.deployments[Side.PLAYER]
        for vessel in self.dice.sample(deployment.port, len(deployment.port)):
            theaters = [t for t in self.war.campaign.theaters if not deployment.refusal(vessel, t)]
            if theaters:
                deployment.send(vessel, self.dice.choice(theaters))

    def observe(self, battle: Battle) -> None:
        """Learns nothing."""

    def give_order(self, battle: Battle, attacker: Vessel) -> None:
        battle.fire(battle.random_target())


class SensibleAdmiral(RandomAdmiral):
    """Deploys as the computer does, aims every shot, and saves wrecks from lost battles."""

    def __init__(self, war: War, dice: Random) -> None:
        super().__init__(war, dice)
        self.staff = Staff(war.campaign.theaters, dice)

    def deploy(self) -> None:
        self.staff.deploy(self.war.deployments[Side.PLAYER])

    def observe(self, battle: Battle) -> None:
        self.staff.observe(battle.theater, battle.fleets[Side.ENEMY])

    def give_order(self, battle: Battle, attacker: Vessel) -> None:
        if battle.shots_left == 1 and _should_withdraw(battle, attacker):
            battle.withdraw()
        else:
            battle.fire(max(battle.targets, key=lambda target: _appeal(attacker, target)))


def _should_withdraw(battle: Battle, vessel: Vessel) -> bool:
    if vessel.ship.type is SUBMARINE or not vessel.damage or vessel.hull > NEARLY_SUNK:
        return False
    return expected_lead(*map(Strength.of, battle.present)) < LOST_CAUSE


def _appeal(attacker: Vessel, target: Vessel) -> float:
    """The harm that one shot may be expected to do."""
    disables, hits = chances(attacker.ship.type, target.ship.type)
    # A convoy is worth a point to them, and a submarine can deny us one.
    menace = firepower(target) + (2 if target.ship.type is CONVOY else 0)
    # A sunk ship is gone for the whole campaign, a disabled one for a turn.
    return menace * (disables + 3 * hits * sinking_chance(target))
