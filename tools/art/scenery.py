"""The backdrops: the board in its valley, and the river bank where fights are staged."""

from collections.abc import Callable

import numpy as np

from rom.art.colours import Look
from rom.art.layout import RIVER_BOTTOM, RIVER_TOP, ROW_Y, WIDTH, file_gap, project
from rom.art.materials import Material as M  # noqa: N817
from rom.art.materials import Shade
from rom.art.sheets import Pixels
from tools.art.camera import Camera, Photo, photograph
from tools.art.engines import roof
from tools.art.landscape import bamboo, cloud, meadow, mountains, river, sky, tree
from tools.art.painting import Field, Painting, X, Y, grown, noise, shifted, speckle, stroke
from tools.art.solids import ORIGIN, Joint, Model

BOARD_HORIZON = 36
BOARD_FAR_EDGE, BOARD_NEAR_EDGE = 42, 183
BOARD_HALF_WIDTH = 4.45  # In files.
BANK_HORIZON, BANK_TOP = 112, 140


def board(look: Look) -> Pixels:
    painting = Painting(look)
    sky(painting, BOARD_HORIZON, sun=(226, 13, 10))
    cloud(painting, 110, 7, 20)
    cloud(painting, 252, 7, 15)
    if not painting.night:
        far = [(78, 25, 20), (128, 17, 22), (170, 22, 17), (205, 14, 20), (262, 22, 18)]
        mountains(painting, "peak", BOARD_HORIZON, far)
    mountains(
        painting,
        "hill",
        BOARD_HORIZON + 1,
        [(46, 24, 13), (288, 30, 14), (314, 22, 14), (18, 9, 30)],
    )
    meadow(painting, Y > BOARD_HORIZON, 5.2 - (Y - BOARD_HORIZON) / 45)
    painting.place(_shot(_pagoda, 0.42, 4, 20), 18, 34)
    _platform(painting)
    # Beyond the board the river is free to wander.
    wander = (np.abs(X - WIDTH / 2) - 132).clip(0) / 28
    bend = wander**1.5 * 5 * np.sign(X - WIDTH / 2)
    river(painting, RIVER_TOP + bend - 2 * wander, RIVER_BOTTOM + bend + 2 * wander)
    tree(
        painting,
        M.BLOSSOM,
        [[(310, 84), (312, 70), (306, 58)], [(311, 70), (318, 58)], [(309, 64), (298, 58)]],
        [(308, 47, 12), (297, 55, 9), (318, 56, 10), (306, 59, 7)],
    )
    tree(
        painting,
        M.JADE,
        [[(6, 90), (9, 78), (5, 68), (9, 58)], [(8, 76), (17, 71)]],
        [(9, 57, 10), (2, 66, 9), (17, 69, 8)],
        flatness=0.42,
    )
    return painting.frames()


def _platform(painting: Painting) -> None:
    gaps = np.array([file_gap(y) for y in range(len(Y))])[:, None]
    files = np.abs(X - WIDTH / 2) / gaps
    top = (files <= BOARD_HALF_WIDTH) & (Y >= BOARD_FAR_EDGE) & (Y < BOARD_NEAR_EDGE)
    front = (files <= BOARD_HALF_WIDTH) & (Y >= BOARD_NEAR_EDGE)
    painting.fill(grown(top | front), "board", 0)
    grain = 1.1 * (noise(12, 40, 1.5) - 0.5) + 0.7 * (noise(13, 50, 30) - 0.5)
    painting.fill(top, "board", 5.6 - (files / 5) ** 4 + grain)
    edge = top & grown(~top)
    if painting.night:
        painting.fill(edge, M.RED, Shade.MID)
    else:
        rail = top & grown(edge) & (Y < BOARD_NEAR_EDGE - 2) | front
        painting.fill(top & grown(rail | edge), M.GOLD, Shade.MID)
        painting.fill(rail | edge, M.RED, Shade.CREASE)
    for palace in (0, 7):
        near, far = ROW_Y[palace], ROW_Y[palace + 2]
        inside = (files < 1) & (far < Y) & (near > Y)
        painting.fill(inside & (painting.look is Look.VGA), "board", 4 + grain)
    lines = _grid()
    if painting.night:
        # Dotted, so that the solid figures stand out from it.
        across = np.isin(Y, ROW_Y)
        painting.fill(lines & np.where(across, X % 2 == 0, Y % 2 == 0), M.WHITE, Shade.LIGHT)
    else:
        painting.fill(shifted(lines, 0, 1) & (painting.look is Look.VGA), "board", 7.6)
        painting.fill(lines, "board", 1)


def _grid() -> Field:
    lines = [((0, row), (8, row)) for row in range(10)]
    lines += [((file, near), (file, near + 4)) for file in range(9) for near in (0, 5)]
    lines += [((file, near), (8 - file, near + 2)) for file in (3, 5) for near in (0, 7)]
    return np.asarray(np.any([stroke(project(*a), project(*b)) for a, b in lines], axis=0))


def bank(look: Look) -> Pixels:
    return _bank(look, (196, 52, 21), [(120, 34, 30), (226, 58, 26), (262, 24, 22)])


def title(look: Look) -> Pixels:
    """The same bank, with the sky left clear for the lettering."""
    return _bank(look, (264, 62, 21), [(66, 70, 20)])


def _bank(look: Look, sun: tuple[int, int, int], clouds: list[tuple[int, int, int]]) -> Pixels:
    painting = Painting(look)
    sky(painting, BANK_HORIZON, sun)
    for x, y, length in clouds:
        cloud(painting, x, y, length)
    far = [(84, 58, 26), (128, 40, 20), (236, 46, 22), (166, 26, 24), (290, 66, 24), (10, 50, 24)]
    mountains(painting, "peak", BANK_HORIZON, far[:: 2 if painting.night else 1])
    mountains(
        painting,
        "hill",
        BANK_HORIZON + 2,
        [(268, 34, 26), (48, 40, 17), (20, 26, 20), (310, 26, 18)],
    )
    painting.place(_shot(_pagoda, 0.52, 2, 30), 268, 85)
    shore = BANK_HORIZON + 2 - 4 * noise(14, 7, 999)[0] * noise(15, 30, 999)[0]
    painting.fill((shore <= Y) & (not painting.night), "hill", 1)
    edge = BANK_TOP + 5 * (noise(16, 40, 999)[0] - 0.5)
    meadow(painting, Y > BANK_HORIZON + 4, 5.4 - (Y - BANK_TOP) / 14)
    river(painting, BANK_HORIZON + 5, edge)
    if look is Look.VGA:
        glitter = (np.abs(X - sun[0]) < 26 * noise(17, 6, 1)) & (Y % 2 == 0)
        painting.fill(
            glitter & (Y > BANK_HORIZON + 5) & (edge - 3 > Y), "sky", 13 - (Y - BANK_HORIZON) / 5
        )
    _clearing(painting)
    tree(
        painting,
        M.BLOSSOM,
        [
            [(2, 150), (8, 110), (3, 74), (12, 40)],
            [(8, 54), (30, 34), (58, 24)],
            [(12, 40), (16, 14)],
            [(4, 84), (20, 66)],
        ],
        [(12, 12, 22), (40, 16, 17), (62, 22, 12), (4, 36, 14), (30, 32, 13), (22, 62, 9)],
    )
    for x, foot, height, slant in ((316, 150, 150, -0.05), (308, 146, 112, -0.07)):
        bamboo(painting, x, foot, height, slant)
    return painting.frames()


def _clearing(painting: Painting) -> None:
    ground = np.hypot((X - 160) / 178, (Y - 170) / 21) + 0.16 * noise(18, 6, 2) < 1.05
    painting.fill(ground, "board", 4.6 + 1.6 * (noise(19, 26, 2.5) - 0.5) - ((Y - 166) / 17) ** 2)
    painting.fill(ground & ~shifted(ground, 0, 1), "board", 2)
    if painting.night:
        # Stippled, or no shadow could show on it.
        painting.fill(ground & (Y % 2 == 0) & (X % 6 == 3 * (Y // 2 % 2)), M.RED, Shade.MID)
        return
    pebbles = ground & (speckle(20) < 0.004)
    pebbles |= shifted(pebbles, 1, 0)
    painting.fill(shifted(pebbles, 0, 1), "board", 2)
    painting.fill(pebbles, "board", 8)


def _pagoda(root: Joint) -> None:
    """Slender and green-tiled, so that nobody takes it for a rook."""
    root.cone(M.STONE, ORIGIN, (0, 4, 0), 15, 14, sides=4)
    for storey in range(5):
        floor, half_width = root.at(y=4 + 14 * storey).part(), 9.5 - 1.2 * storey
        floor.box(M.WOOD, (0, 5, 0), (half_width, 5, half_width))
        floor.box(M.FIRE, (0, 4, 0), (half_width + 0.2, 2.4, 1.4))
        floor.box(M.FIRE, (0, 4, 0), (1.4, 2.4, half_width + 0.2))
        roof(floor.at(y=8), half_width + 6.5, 7, M.JADE)
    root.limb(M.GOLD, (0, 74, 0), (0, 85, 0), 1.4, 0.6).bold()


def _shot(build: Callable[[Joint], None], zoom: float, elevation: float, turn: float) -> Photo:
    model = Model()
    build(model.root())
    return photograph(model, Camera(zoom, elevation, turn))
