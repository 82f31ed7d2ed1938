"""Draws a battle: the sea, the two fleets, the log and the score."""

from retro.warsea.model.battle import Battle
from retro.warsea.model.campaign import TURNS
from retro.warsea.model.ships import SIDES, Side, Vessel
from retro.warsea.model.war import War
from retro.warsea.screens import phrases, style
from retro.warsea.screens.console import BODY, Console
from retro.warsea.screens.seascape import Seascape
from videomodes import Rect

_SEA = Rect(0, 1, 60, 6)
_SCORE = Rect(60, 1, 20, 8)
_RESULTS = Rect(60, 9, 20, 14)
_FLEET_WIDTH = 30


class BattleView:
    def __init__(self, console: Console, war: War, battle: Battle) -> None:
        self._console = console
        self._war = war
        self._battle = battle
        self._fleet_height = 2 + max(1, *map(len, battle.fleets))
        self._log: list[tuple[str, int]] = []
        self.sea = Seascape(console.screen, _SEA)
        self.round = 0

    def log(self, line: str, colours: int) -> None:
        self._log.append((line, colours))

    def draw(
        self, hints: dict[str, str], attacker: Vessel | None = None, target: Vessel | None = None
    ) -> None:
        turn = f"Turn {self._war.turn} of {TURNS}"
        standing = f"Round {self.round} │ {turn}" if self.round else turn
        self._console.begin(f"BATTLE: {self._battle.theater.name}", standing, hints)
        for side in SIDES:
            self._draw_fleet(side, attacker, target)
        top = _SEA.bottom + self._fleet_height
        for y, (line, colours) in enumerate(self._log[top - BODY.bottom :], top):
            self._console.screen.write(1, y, line, colours)
        self._draw_score()
        self._draw_results()

    def draw_flagships(self) -> None:
        self.sea.clear()
        for side, centre in zip(SIDES, self.sea.berths, strict=True):
            if present := self._battle.present[side]:
                flagship = max(present, key=lambda vessel: vessel.ship.defence)
                self.sea.ship(flagship.ship.type, side, centre)

    def _draw_fleet(self, side: Side, attacker: Vessel | None, target: Vessel | None) -> None:
        screen = self._console.screen
        rect = Rect(side * _FLEET_WIDTH, _SEA.bottom, _FLEET_WIDTH, self._fleet_height)
        firing = attacker is not None and attacker.side is side
        inside = self._console.panel(rect, self._war.campaign.navy_names[side], active=firing)
        screen.write(inside.right - 9, rect.y, " Att Dmg ", style.HEADING)
        if not self._battle.fleets[side]:
            screen.write(inside.x + 1, inside.y, "No ships", style.FRAME)
        for y, vessel in enumerate(self._battle.fleets[side], inside.y):
            if vessel is attacker:
                mark, colours = "►", style.POINTED
            elif vessel is target:
                mark, colours = "☼", style.ALARM
            elif vessel not in self._battle.present[side]:
                mark, colours = " ", style.FADED
            else:
                mark, colours = " ", style.NOTICE if vessel.damage else style.TEXT
            screen.write(inside.x, y, f"{mark}{phrases.ship_row(vessel)} ", colours)

    def _draw_score(self) -> None:
        campaign = self._war.campaign
        inside = self._console.panel(_SCORE, "Score")
        for side in SIDES:
            name, score = campaign.navy_names[side], self._war.scores[side]
            place = inside.moved(0, 2 * side)
            self._console.gauge(place, name, score, campaign.target, style.BY_SIDE[side])
        self._console.screen.write(
            inside.x, inside.bottom - 1, f"{'Target':15}{campaign.target:3}", style.TEXT
        )

    def _draw_results(self) -> None:
        screen = self._console.screen
        inside = self._console.panel(_RESULTS, "This turn")
        for index, theater in enumerate(self._war.campaign.theaters):
            y = inside.y + 2 * index
            here = theater is self._battle.theater
            name = theater.name.ljust(inside.width)
            screen.write(inside.x, y, name, style.POINTED if here else style.TEXT)
            if result := self._war.results[-1].get(theater):
                colours = style.BRIGHT if result.winner is None else style.BY_SIDE[result.winner]
                screen.write(inside.x + 2, y + 1, phrases.short_result(result), colours)
