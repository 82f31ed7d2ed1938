"""Where one side's ships are to spend a turn."""

from collections.abc import Iterable

from retro.warsea.model.campaign import Theater
from retro.warsea.model.ships import OrderError, Vessel


class Deployment:
    """Every vessel is in port or in one theater, and no theater's limit is broken."""

    def __init__(self, vessels: Iterable[Vessel]) -> None:
        self.stations: dict[Vessel, Theater | None] = dict.fromkeys(vessels)

    @property
    def port(self) -> list[Vessel]:
        return [vessel for vessel, station in self.stations.items() if station is None]

    def fleet(self, theater: Theater) -> list[Vessel]:
        """In the navy's order, which is the order of firing."""
        return [vessel for vessel, station in self.stations.items() if station is theater]

    def refusal(self, vessel: Vessel, theater: Theater) -> str | None:
        if vessel not in self.stations or self.stations[vessel] is not None:
            return f"{vessel.ship.name} is not in port."
        if not vessel.ship.may_serve_in(theater.name):
            return f"{vessel.ship.name} may serve in {vessel.ship.only_in} only."
        if len(self.fleet(theater)) >= theater.largest_fleet:
            return f"{theater.name} is full: its largest fleet is {theater.largest_fleet}."
        return None

    def send(self, vessel: Vessel, theater: Theater) -> None:
        if reason := self.refusal(vessel, theater):
            raise OrderError(reason)
        self.stations[vessel] = theater

    def recall(self, vessel: Vessel) -> None:
        if self.stations.get(vessel) is None:
            raise OrderError(f"{vessel.ship.name} is not at sea.")
        self.stations[vessel] = None
