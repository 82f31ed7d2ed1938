"""A campaign being played: its turns, its score and its verdict."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from retro.warsea.model.battle import Battle, Result
from retro.warsea.model.campaign import TURNS, Theater
from retro.warsea.model.deployment import Deployment
from retro.warsea.model.purchase import Purchase
from retro.warsea.model.ships import SIDES, OrderError, Side, Status, Vessel
from retro.warsea.model.staff import Staff


@dataclass(frozen=True)
class Verdict:
    winner: Side | None


class War:
    """A turn is: fill in `deployments[Side.PLAYER]`, fight each of `battles()`, `end_turn()`."""

    def __init__(self, purchase: Purchase, dice: Random) -> None:
        if not purchase.ships:
            raise OrderError("A navy needs at least one ship.")
        self.campaign = purchase.campaign
        self.navies = tuple(
            tuple(Vessel(ship, side) for ship in ships)
            for side, ships in zip(SIDES, (purchase.ships, self.campaign.enemy_ships), strict=True)
        )
        self.scores = [0, 0]
        self.turn = 0
        self.results: list[dict[Theater, Result]] = []  # by turn
        self.verdict: Verdict | None = None
        self._dice = dice
        self._enemy_staff = Staff(self.campaign.theaters, dice)
        self._begin_turn()

    def battles(self) -> Iterator[Battle]:
        """Each battle must be fought to its result before the next is asked for."""
        for theater in self.campaign.theaters:
            fleets = [deployment.fleet(theater) for deployment in self.deployments]
            for vessel in (*fleets[Side.PLAYER], *fleets[Side.ENEMY]):
                vessel.status = Status.AT_SEA
            self._enemy_staff.observe(theater, fleets[Side.PLAYER])
            battle = Battle(theater, fleets, self.campaign.initiative, self._dice)
            yield battle
            self.record(battle)

    def record(self, battle: Battle) -> Result:
        """Scores a finished battle, once however often it is called."""
        if battle.result is None:
            raise OrderError("The battle is not over.")
        if battle.theater not in self.results[-1]:
            self.results[-1][battle.theater] = battle.result
            if battle.result.winner is not None:
                self.scores[battle.result.winner] += battle.result.points
        return battle.result

    def end_turn(self) -> None:
        """Brings the survivors home, then gives the verdict or begins the next turn."""
        if len(self.results[-1]) < len(self.campaign.theaters):
            raise OrderError("A battle is still to be fought.")
        for vessel in (*self.navies[Side.PLAYER], *self.navies[Side.ENEMY]):
            if vessel.status is Status.IN_PORT:
                vessel.damage = max(0, vessel.damage - 1)
            elif vessel.in_game:
                vessel.status = Status.IN_PORT
        ours, theirs = self.scores
        if max(ours, theirs) >= self.campaign.target and ours != theirs:
            self.verdict = Verdict(Side.PLAYER if ours > theirs else Side.ENEMY)
        elif self.turn == TURNS:
            self.verdict = Verdict(None)
        else:
            self._begin_turn()

    def _begin_turn(self) -> None:
        self.turn += 1
        self.results.append({})
        self.deployments = tuple(
            Deployment(vessel for vessel in navy if vessel.in_game) for navy in self.navies
        )
        # The enemy decides before the player has given an order, so there is nothing to peek at.
        self._enemy_staff.deploy(self.deployments[Side.ENEMY])
