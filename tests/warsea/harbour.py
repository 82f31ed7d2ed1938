"""Ships, dice and campaigns made to order."""

from dataclasses import replace
from random import Random

from retro.warsea.model.battle import Battle
from retro.warsea.model.campaign import Campaign, Theater
from retro.warsea.model.purchase import Purchase
from retro.warsea.model.ships import CRUISER, SHIP_TYPES, Ship, Side, Vessel
from retro.warsea.model.war import War

TYPES = {kind.name: kind for kind in SHIP_TYPES}
NORTH, SOUTH = Theater("North", 3), Theater("South", 2)


class LoadedDice(Random):
    """Gives the rolls that a test asks for, and after them misses."""

    def __init__(self):
        super().__init__(0)
        self.rolls = []

    def random(self):
        return self.rolls.pop(0) if self.rolls else 0.99

    def getrandbits(self, bits):
        # Defined so that choice() and randint() do not draw on the loaded rolls.
        return super().getrandbits(bits)

    def lognormvariate(self, mu, sigma):
        return 1.0


MISS, DISABLE, HIT, CRITICAL = [0.99], [0.0], [0.2, 0.99], [0.2, 0.0]


def ship(kind, attack=1, defence=10, only_in=None, name=None):
    return Ship(name or kind, TYPES[kind], attack, defence, only_in)


def fleet(side, ships):
    return [Vessel(ship(s) if isinstance(s, str) else s, side) for s in ships]


def battle_of(ours, theirs, initiative=1):
    dice = LoadedDice()
    fleets = [fleet(Side.PLAYER, ours), fleet(Side.ENEMY, theirs)]
    return Battle(NORTH, fleets, initiative, dice), dice


def shoot(battle, dice, rolls, target=0):
    dice.rolls = list(rolls)
    return battle.fire(battle.targets[target])


def campaign_of(ours, theirs, **changes):
    plain = Campaign(
        name="Trial",
        briefing="",
        navy_names=("Us", "Them"),
        target=5,
        initiative=1,
        ship_limit=len(ours),
        points=sum(s.price for s in ours),
        theaters=(NORTH, SOUTH),
        stockpile=tuple(ours),
        enemy_ships=tuple(theirs),
        map=(" 1", " 2"),
    )
    return replace(plain, **changes)


def war_of(ours, theirs, dice=None, **changes):
    purchase = Purchase(campaign_of(ours, theirs, **changes))
    for chosen in ours:
        purchase.toggle(chosen)
    return War(purchase, dice or LoadedDice())


def cruisers(count, **factors):
    return [ship(CRUISER.name, name=f"Cruiser {n}", **factors) for n in range(count)]
