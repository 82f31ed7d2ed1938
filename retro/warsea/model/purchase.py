"""Choosing a navy from the stockpile."""

from retro.warsea.model.campaign import Campaign
from retro.warsea.model.ships import OrderError, Ship


class Purchase:
    """The ships chosen so far, which are always within the campaign's limits."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.points_left = campaign.points
        self._chosen: set[Ship] = set()

    def __contains__(self, ship: Ship) -> bool:
        return ship in self._chosen

    @property
    def ships(self) -> list[Ship]:
        """In the stockpile's order."""
        return [ship for ship in self.campaign.stockpile if ship in self._chosen]

    @property
    def ships_left(self) -> int:
        return self.campaign.ship_limit - len(self._chosen)

    def can_add(self, ship: Ship) -> bool:
        return ship not in self and self.ships_left > 0 and ship.price <= self.points_left

    def toggle(self, ship: Ship) -> None:
        """Adds a ship, or takes it out again."""
        if ship in self:
            self._chosen.remove(ship)
            self.points_left += ship.price
        elif self.can_add(ship):
            self._chosen.add(ship)
            self.points_left -= ship.price
        elif self.ships_left:
            raise OrderError(f"{ship.name} costs {ship.price}, and you have {self.points_left}.")
        else:
            raise OrderError("Your navy is full. Take a ship out to make room.")
