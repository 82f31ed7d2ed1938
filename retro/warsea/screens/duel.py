"""The picture of one shot: the two ships, the shell's flight and what it does."""

from collections.abc import Iterator

from retro.warsea.model.gunnery import Effect, Shot
from retro.warsea.model.ships import CARRIER, KAMIKAZE, MTB, PLANES, SUBMARINE, Side, Vessel
from retro.warsea.screens import phrases
from retro.warsea.screens.seascape import BERTH, Seascape
from rom.silhouettes import BLAST, SILHOUETTES, SMOKE, SPLASH
from videomodes import Colour

_FLIGHT_STEPS = 14
_ARC_ROWS = 3
_TICKS_A_FRAME = 4
_SHORT_BY = 9


class Duel:
    """Each generator draws a frame, then yields the ticks for which it should stay."""

    def __init__(self, sea: Seascape, attacker: Vessel, target: Vessel) -> None:
        self._sea = sea
        self._attacker, self._target = attacker, target
        self._origin, self._aim = sea.berths[attacker.side], sea.berths[target.side]
        self._heading = 1 if attacker.side is Side.PLAYER else -1
        self.by_torpedo = attacker.ship.type in (SUBMARINE, MTB)

    def draw(self, advance: int = 0, retreat: int = 0, sunk_rows: int = 0) -> None:
        self._sea.clear()
        aim = self._aim + retreat * self._heading
        self._sea.ship(self._target.ship.type, self._target.side, aim, sunk_rows)
        origin = self._origin + advance * self._heading
        self._sea.ship(self._attacker.ship.type, self._attacker.side, origin)

    def flight(self) -> Iterator[int]:
        kind = self._attacker.ship.type
        muzzle = self._origin + self._heading * len(SILHOUETTES[kind.name][-2]) // 2
        for step in range(_FLIGHT_STEPS):
            part = step / _FLIGHT_STEPS
            column = round(muzzle + (self._aim - muzzle) * part)
            self.draw(round(abs(self._aim - self._origin) * part) if kind is KAMIKAZE else 0)
            if self.by_torpedo:
                self._sea.on_water(column - 1, "··■"[:: self._heading], Colour.WHITE)
            elif kind in (CARRIER, PLANES):
                self._sea.paint(column, _ARC_ROWS, "►" if self._heading > 0 else "◄", Colour.WHITE)
            elif kind is not KAMIKAZE:
                height = 1 + round(_ARC_ROWS * 4 * part * (1 - part))
                self._sea.paint(column, height, "•", Colour.YELLOW)
                if step < _TICKS_A_FRAME:
                    self._sea.paint(muzzle, 1, "☼", Colour.YELLOW)
            yield 1

    def impact(self, shot: Shot) -> Iterator[int]:
        missed = shot.effect is Effect.MISS
        spent = not self._attacker.in_game
        # A spent kamikaze is drawn out of sight.
        advance = -self._sea.area.width if spent else 0
        for frame in SPLASH if missed else BLAST:
            self.draw(advance)
            if missed:
                self._sea.burst(frame, self._aim - self._heading * _SHORT_BY, 0, Colour.WHITE)
            else:
                self._sea.burst(frame, self._aim, 1, Colour.YELLOW, paper=Colour.RED)
            yield self._captioned(shot)
        if shot.effect is Effect.DISABLED:
            for retreat in range(0, 2 * BERTH + 1, 3):
                self.draw(advance, retreat=retreat)
                yield self._captioned(shot)
        elif shot.effect is Effect.SUNK:
            for rows in range(1, len(SILHOUETTES[self._target.ship.type.name]) + 1):
                self.draw(advance, sunk_rows=rows)
                self._sea.burst(SMOKE, self._aim, 3 - rows, Colour.DARK_GREY)
                yield 3 * self._captioned(shot)

    def _captioned(self, shot: Shot) -> int:
        caption = f" {phrases.outcome(shot)} "
        self._sea.on_water(self._aim - len(caption) // 2, caption, Colour.YELLOW)
        return _TICKS_A_FRAME
