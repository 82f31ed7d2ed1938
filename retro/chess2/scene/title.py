"""The title screen: both armies march along the river bank, under a dragon."""

from retro.chess2.scene.captions import Plaque
from retro.chess2.scene.choreography import Placing
from retro.chess2.scene.close_up import staged
from retro.chess2.scene.picture import TICKS_PER_POSE, Picture
from retro.chess2.scene.sprites import Cel
from retro.chess2.soundtrack import Soundtrack
from retro.machine.events import ButtonPress, KeyPress
from retro.machine.scheduler import Stage, ticks, ticks_in
from retro.ui.desktop import Desktop
from rom.art.layout import STAGE_GROUND
from rom.art.materials import Material
from rom.art.sheets import sheet
from rom.inks import Ink
from videomodes import SCREEN, Canvas, Rect

_SECONDS = 8
_PROMPT = Rect(0, 190, 320, 10)
_FADE_POSES = 8
_PIXELS_PER_POSE = 3
_GAP = 66
_FIRST_X = 250
_PARADE = ("pawn", "knight", "king", "counsellor", "minister", "cannon", "rook")
_WORDS = (("celestial", 42), ("river", 74))


class _Title:
    rect = SCREEN

    def __init__(self, desktop: Desktop) -> None:
        self._video = desktop.machine.video
        self._picture = Picture(desktop, "bank")

    def draw(self, canvas: Canvas) -> None:
        self._picture.draw(canvas)
        canvas.fill(_PROMPT, Ink.STATUS)
        canvas.centred_text(_PROMPT, "CHESS2  ·  Press any key", Ink.STATUS_HINT)

    async def animate(self) -> None:
        pose = 0
        try:
            while True:
                if pose <= _FADE_POSES:
                    self._video.fade(pose / _FADE_POSES)
                things = staged(_placings(pose), self._picture.look)
                self._picture.arrange([*things, Plaque("象棋 Chinese Chess", 80)])
                if pose % 2:
                    self._picture.flow()
                await ticks(TICKS_PER_POSE)
                pose += 1
        finally:
            self._video.fade(1)


def _placings(pose: int) -> list[Placing]:
    dragon = sheet("dragon")["walk"]
    flying = Cel(dragon, dragon.index_at(pose), Material.RED, mirrored=True)
    placings = [Placing(flying, 370 - 4 * pose, 112, 0, False, "")]
    placings += [Placing(Cel(sheet("props")[word], 0), 160, y, 0, False, "") for word, y in _WORDS]
    for place in range(2 * len(_PARADE)):
        x = _FIRST_X + _PIXELS_PER_POSE * pose - _GAP * place
        if -_GAP < x < SCREEN.width + _GAP:
            clip = sheet(_PARADE[place % len(_PARADE)])["walk"]
            army = Material.BLUE if place % 2 else Material.RED
            cel = Cel(clip, clip.index_at(pose + 3 * place), army)
            placings.append(Placing(cel, x, STAGE_GROUND + 12, 0, True, ""))
    return placings


async def show_title(desktop: Desktop, soundtrack: Soundtrack) -> None:
    """Returns at any key or click, or by itself."""
    machine = desktop.machine
    desktop.enter_graphics()
    title = _Title(desktop)
    animation = machine.scheduler.spawn(title.animate(), Stage.ANIMATION)
    soundtrack.tune("title")
    deadline = machine.scheduler.now + ticks_in(_SECONDS)
    try:
        with desktop.showing(title):
            while (left := deadline - machine.scheduler.now) > 0:
                if isinstance(await machine.input.within(left), KeyPress | ButtonPress):
                    break
    finally:
        animation.cancel()
        soundtrack.stop_tune()
