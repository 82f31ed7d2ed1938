"""The engines of war: the walking pagoda and the cannon."""

from dataclasses import replace

from rom.art.materials import Material as M  # noqa: N817
from tools.art.people import SIDES, gunner
from tools.art.pose import Pose
from tools.art.solids import ORIGIN, Joint, cos, sin

WHEEL_RADIUS = 6.8


def roof(eaves: Joint, half_width: float, height: float, tiles: M = M.ARMY) -> None:
    """A hipped roof whose corners turn up."""
    top = (0, height, 0)
    eaves.cone(tiles, ORIGIN, top, half_width, 0.25 * half_width, 1.25, sides=4).carved(ribs=28)
    for corner in (45, 135, 225, 315):
        out = 1.41 * half_width
        ridge = [(out - 1.2, 0.6, 0), (out, 1, 0), (out + 0.7, 2.1, 0)]
        eaves.yaw(corner).strand(M.GOLD, ridge, 0.6, 0.45)


def rook(root: Joint, pose: Pose) -> None:
    """A pagoda with a dragon asleep in it: his eyes are the windows, and his feet stick out."""
    for side in SIDES:
        step = side * (4.5 * pose.stride * sin(pose.phase) + pose.lunge / 8)
        raised = 3.5 * pose.stride * max(0, side * cos(pose.phase)) + (side > 0) * pose.kick / 12
        foot = root.at(step, 2 + raised, 4.4 * side).yaw(12 * side).part()
        foot.limb(M.ARMY, ORIGIN, (-step / 2, 5, 0), 2.2)
        foot.ball(M.ARMY, (1.8, -0.2, 0), (4.2, 2, 2.8))
        for toe in (-28, 0, 28):
            foot.yaw(toe).limb(M.WHITE, (5, -0.6, 0), (7, -1.4, 0), 0.9, 0.3)
    waddle = 6 * pose.stride * cos(pose.phase)
    base = root.at(y=5.5).roll(-waddle).pitch(-pose.lean / 3).part()
    base.cone(M.STONE, ORIGIN, (0, 14, 0), 7.6, 6.6, sides=4).carved(ribs=12, courses=3.4)
    base.box(M.BLACK, (0, 8, 0), (1.2, 2.4, 7.2))
    base.box(M.BLACK, (-4, 8, 0), (3.2, 2.4, 1.2))
    gape = 3 * pose.mouth
    base.ball(M.ARMY, (6.9, 1.6, 0), (0.9, 3.9 + gape, 3.8 + gape / 3))
    base.ball(M.BLACK, (7.2, 1.6, 0), (1, 2.8 + gape, 2.6 + gape / 3))
    for side in SIDES:
        base.ball(M.WHITE, (6.7, 8.6, 3.2 * side), (1, 2.4, 2.3))
        base.scaled(1, 1, side).eye((7.6, 8.6, 3.2), pose.mood)
    storey = base.at(y=13.5)
    for half_width, height in ((9.6, 9), (7.6, 8.4)):
        storey = storey.at(y=pose.hat / 2).pitch(-pose.lean / 3).roll(-waddle / 2).part()
        roof(storey, half_width, 5.6)
        storey.cone(M.BLACK, (0, -1.2, 0), ORIGIN, 0.72 * half_width, 0.85 * half_width, sides=4)
        wall = 0.47 * half_width
        storey.box(M.STONE, (0, height / 2 + 1, 0), (wall, height / 2 - 1, wall))
        storey.box(M.BLACK, (0, 0.7 * height, 0), (wall + 0.1, 1.6, 1.1))
        storey.box(M.BLACK, (0, 0.7 * height, 0), (1.1, 1.6, wall + 0.1))
        storey = storey.at(y=height)
    top = storey.at(y=pose.hat / 2).pitch(-pose.lean / 3).part()
    roof(top, 5.8, 5)
    top.limb(M.GOLD, (0, 5, 0), (0, 8.5, 0), 1.3, 0.4).bold()


def gun(root: Joint, pose: Pose) -> None:
    carriage = root.at(y=WHEEL_RADIUS).part()
    for side in SIDES:
        wheel = carriage.at(z=5.8 * side).pitch(-pose.phase / 4 * (pose.stride > 0))
        cartwheel(wheel.part())
        carriage.limb(M.WOOD, (2, 1, 3 * side), (-9, -1, 3 * side), 1.5, 1.1)
    carriage.box(M.BLACK, (0, 1.6, 0), (3.5, 2.2, 3.8))
    bulge = 1 + 2 * pose.swell
    barrel = carriage.at(0, 8.4).pitch(18 + pose.rear).scaled(1 - pose.kick / 200, bulge, bulge)
    barrel = barrel.part(bears_weight=False)
    barrel.limb(M.IRON, (-4, 0, 0), (9, 0, 0), 4.4, 3.2)
    barrel.ball(M.GOLD, (-9, 0, 0), 1.5)
    barrel.at(1).pitch(90).ring(M.ARMY, ORIGIN, 3.9, 0.8).bold(1.5)
    barrel.cone(M.GOLD, (14.5, 0, 0), (9.5, 0, 0), 4.9, 3.3, flare=1.8)
    barrel.ball(M.BLACK, (14.4, 0, 0), (0.5, 3.3, 3.3))


def cartwheel(hub: Joint) -> None:
    hub.roll(90).ring(M.ARMY, ORIGIN, WHEEL_RADIUS - 1.2, 1.3).bold(1.4)
    hub.ball(M.GOLD, ORIGIN, 1.9)
    hub.ball(M.BLACK, ORIGIN, (5, 5, 0.3))
    for spoke in (0, 90):
        hub.pitch(spoke + 20).limb(M.GOLD, (-5, 0, 0), (5, 0, 0), 0.7).bold(1.6)


def cannon(root: Joint, pose: Pose) -> None:
    gun(root.at(4), pose)
    gunner(root.at(-11, 0, 2.5), replace(pose, kick=0))
