"""The people: one big-headed body, dressed as emperor, scholar, soldier, general and gunner."""

from dataclasses import dataclass

from rom.art.materials import Material as M  # noqa: N817
from tools.art.pose import Pose
from tools.art.solids import ORIGIN, Joint, cos, sin

HIP_HEIGHT = 10
SIDES = (1, -1)


@dataclass(frozen=True)
class Body:
    """The joints that clothes and weapons hang on."""

    hips: Joint
    chest: Joint
    head: Joint
    hat: Joint
    weapon: Joint
    off_hand: Joint


def body(root: Joint, pose: Pose, girth: float, sleeve: float, seated: bool = False) -> Body:
    hips = root.at(y=HIP_HEIGHT)
    for side in SIDES:
        if seated:
            _seated_leg(hips, side)
        else:
            _leg(hips, pose, side)
    sway = pose.stride * sin(pose.phase)
    chest = hips.pitch(-pose.lean).roll(3 * sway).part()
    chest.ball(M.ARMY, (0.3, 5.5, 0), (girth, 7, girth + 0.4))
    head = chest.at(0.6, 11).pitch(-pose.nod).yaw(pose.look + 22).at(y=5.6).part()
    _face(head, pose)
    # The weapon is in the far hand, where it cannot hide the face.
    hand = _arm(chest, -1, girth, sleeve, pose.arm - 14 * sway, pose.elbow)
    off_hand = _arm(chest, 1, girth, sleeve, pose.off_arm + 22 * sway, pose.off_elbow)
    weapon = hand.pitch(pose.aim - 90 + pose.lean).part(bears_weight=False)
    hat = head.at(y=pose.hat).pitch(8 + 2 * pose.hat).part(bears_weight=False)
    return Body(hips.part(), chest, head, hat, weapon, off_hand.part(bears_weight=False))


def _leg(hips: Joint, pose: Pose, side: int) -> None:
    swing = side * (38 * pose.stride * sin(pose.phase) + pose.lunge) + (side > 0) * pose.kick
    bend = 55 * pose.stride * max(0, side * cos(pose.phase))
    thigh = hips.at(z=3.2 * side).pitch(swing + bend / 2).part()
    thigh.limb(M.WHITE, ORIGIN, (0, -4.2, 0), 2.6, 2.3)
    shin = thigh.at(y=-4.5).pitch(-bend)
    shin.limb(M.LACQUER, (0, -1, 0), (0, -4, 0), 1.7)
    shin.yaw(15 * side).limb(M.LACQUER, (-0.3, -4.2, 0), (4, -4.2, 0), 1.7, 1.4)


def _seated_leg(hips: Joint, side: int) -> None:
    leg = hips.part(bears_weight=False)
    leg.limb(M.ARMY, (0, 1, 3 * side), (3.5, -2, 7 * side), 2.8, 2.3)
    leg.limb(M.LACQUER, (3.5, -3, 7.4 * side), (2.5, -7, 7.6 * side), 1.7)
    leg.limb(M.LACQUER, (2.5, -7.5, 7.6 * side), (5.5, -7.2, 7.6 * side), 1.6, 1.3)


def _arm(chest: Joint, side: int, girth: float, sleeve: float, swing: float, bend: float) -> Joint:
    """Returns the hand, turned back level with the chest."""
    upper = chest.at(0.3, 9, side * (girth - 0.2)).roll(-16 * side).pitch(swing).part()
    upper.limb(M.ARMY, ORIGIN, (0, -5.2, 0), 2.3, 2.1)
    fore = upper.at(y=-5.4).pitch(bend)
    fore.cone(M.ARMY, ORIGIN, (0, -4, 0), 2.1, sleeve)
    fore.cone(M.GOLD if sleeve > 3 else M.WHITE, (0, -3.5, 0), (0, -4.4, 0), sleeve, sleeve + 0.2)
    fore.ball(M.SKIN, (0, -5.8, 0), 1.9).bold(1.4)
    return fore.at(y=-5.8).pitch(-swing - bend).roll(16 * side)


def _face(head: Joint, pose: Pose) -> None:
    head.ball(M.SKIN, ORIGIN, (6.3, 6.2, 6.5))
    head.ball(M.BLACK, (-1.5, 1.1, 0), (5.7, 5.9, 6.7))
    head.ball(M.SKIN, (6.2, -1, 0), 1.3)
    for side in SIDES:
        head.ball(M.SKIN, (0, -0.6, 6.4 * side), (1.2, 1.6, 1))
        head.yaw(26 * side).scaled(1, 1, side).eye((6.2, 0.6, 0), pose.mood)
    gape = 0.3 + 1.6 * pose.mouth
    head.ball(M.BLACK, (4.9, -3.3, 0), (1.1 + 0.5 * pose.mouth, gape, 1.9))


def _whiskers(head: Joint, material: M, pose: Pose, beard: float) -> None:
    hair = head.part(bears_weight=False)
    for side in SIDES:
        droop = [(6.3, -2.1, 0.9 * side), (5.9, -2.5, 3 * side), (5.6, -3 - beard / 3, 4.3 * side)]
        hair.strand(material, droop, 0.55, 0.35)
    drop = 1.5 * pose.mouth
    hair.limb(material, (4.6, -5.6 - drop, 0), (7, -5 - beard - drop, 0), 1.9, 0.5).bold(1.5)


def _robe(figure: Body, pose: Pose, waist: float, hem: float) -> None:
    skirt = figure.hips.pitch(7 * pose.stride * sin(pose.phase) + pose.kick / 3)
    skirt.cone(M.ARMY, (0, -5.6, 0), (0, 3, 0), hem, waist).carved(ribs=9)
    skirt.cone(M.GOLD, (0, -6.2, 0), (0, -4.6, 0), hem + 0.4, hem - 0.1)


def king(root: Joint, pose: Pose, crowned: bool = True) -> None:
    figure = body(root.scaled(1.1), pose, girth=7.2, sleeve=3.8)
    _robe(figure, pose, waist=7, hem=9.6)
    figure.hips.pitch(14).box(M.GOLD, (7.6, -3.6, 0), (0.5, 3.6, 2))
    figure.chest.ring(M.GOLD, (0.3, 2.6, 0), 6.7, 1.1).bold(1.5)
    figure.chest.cone(M.GOLD, (0, 9.4, 0), (0, 12.4, 0), 7.6, 3).carved(ribs=10)
    figure.chest.ball(M.JADE, (7.8, 2.6, 0), 1.5)
    _whiskers(figure.head, M.BLACK, pose, beard=7)
    if crowned:
        crown(figure.hat.at(y=3.6), pose)
    else:
        figure.head.ball(M.BLACK, (-1, 7.4, 0), 2.2)
    sword = figure.weapon
    sword.limb(M.GOLD, (0, -3, 0), (0, 2, 0), 0.9)
    sword.limb(M.GOLD, (-2.4, 2.4, 0), (2.4, 2.4, 0), 0.9).bold()
    sword.scaled(1, 1, 0.6).limb(M.STEEL, (0, 4, 0), (0, 18, 0), 1.4, 0.8).bold()


def crown(base: Joint, pose: Pose) -> None:
    """The mianguan: a flat board on a cap, with strings of beads before and behind."""
    base.cone(M.GOLD, ORIGIN, (0, 2.2, 0), 5.9, 5.2)
    base.cone(M.ARMY, (0, 2, 0), (0, 7.5, 0), 4.2, 3.8)
    base.ball(M.JADE, (5.5, 1.4, 0), 1.2)
    board = base.at(y=8).yaw(-32).pitch(-6).roll(-8).part()
    board.box(M.GOLD, ORIGIN, (9.6, 0.7, 4)).bold()
    swing = 1.2 * pose.stride * sin(pose.phase)
    for end in SIDES:
        for across in (-3.4, 0, 3.4):
            for bead, material in enumerate((M.WHITE, M.ARMY, M.WHITE), 1):
                board.ball(material, (9.1 * end + swing * bead / 2, -1.7 * bead, across), 0.7).bold(
                    1.6
                )


def counsellor(root: Joint, pose: Pose) -> None:
    figure = body(root.scaled(0.98, 1.04, 0.98), pose, girth=4.8, sleeve=3.7)
    _robe(figure, pose, waist=4.4, hem=6.8)
    figure.chest.ring(M.WHITE, (0.3, 2.8, 0), 4.5, 1)
    _whiskers(figure.head, M.WHITE, pose, beard=11)
    winged_cap(figure.hat.at(y=3), pose)
    fan = figure.weapon.yaw(-20)
    for spread in range(-60, 61, 20):
        leaf = fan.pitch(spread).scaled(1, 1, 0.3)
        leaf.cone(M.WHITE, (0, 1, 0), (0, 8.5, 0), 0.5, 1.8)
        leaf.cone(M.ARMY, (0, 8.5, 0), (0, 10.5, 0), 1.8, 2.1)


def winged_cap(base: Joint, pose: Pose) -> None:
    """The futou of a court official."""
    base.cone(M.LACQUER, ORIGIN, (0, 4, 0), 5.9, 4.2, flare=0.5)
    base.limb(M.LACQUER, (-1.8, 3, 0), (-1.8, 7, 0), 3.6, 3.1)
    base.ring(M.GOLD, (0, 0.5, 0), 5.5, 0.9).bold()
    base.ball(M.JADE, (5.7, 1.4, 0), 1.2).bold()
    for side in SIDES:
        # Swept round a little, so that both wings show from the side.
        wing = base.at(-2, 3.5).yaw(12).roll(-side * (8 + 9 * sin(2 * pose.phase)))
        wing.limb(M.LACQUER, ORIGIN, (0, 0, 9 * side), 0.6).bold()
        wing.ball(M.ARMY, (0, 0, 11 * side), (1.4, 1.7, 3.6)).bold()


def pawn(root: Joint, pose: Pose) -> None:
    figure = body(root.scaled(0.9), pose, girth=5.2, sleeve=2.2)
    figure.hips.cone(M.ARMY, (0, -2.2, 0), (0, 3, 0), 6.4, 4.8).carved(ribs=8)
    figure.chest.ring(M.BLACK, (0.3, 2.6, 0), 4.7, 0.9)
    straw_hat(figure.hat.roll(-6).at(y=3.9))
    spear = figure.weapon
    spear.limb(M.WOOD, (0, -11, 0), (0, 24, 0), 0.65).bold()
    spear.cone(M.ARMY, (0, 21, 0), (0, 25, 0), 2.2, 0.8).bold()
    spear.cone(M.STEEL, (0, 25, 0), (0, 32, 0), 1.8, 0.2).bold()
    shield = figure.off_hand.at(0.5, -0.5, 1.6).yaw(48)
    shield.ball(M.ARMY, ORIGIN, (1.6, 4.6, 4.6))
    shield.pitch(90).ring(M.GOLD, ORIGIN, 4.5, 0.8).bold(1.5)
    shield.ball(M.GOLD, (1.3, 0, 0), 1.6)


def straw_hat(base: Joint) -> None:
    base.cone(M.GOLD, ORIGIN, (0, 6.6, 0), 12, 0.8).carved(ribs=14).bold(1.5)
    base.cone(M.ARMY, (0, 3.6, 0), (0, 7.4, 0), 6.2, 0.4)


def general(root: Joint, pose: Pose, seated: bool = False) -> None:
    """The knight's rider, with an opera general's plumes and a crescent glaive."""
    figure = body(root.scaled(0.84), pose, girth=5.6, sleeve=2.3, seated=seated)
    figure.hips.cone(M.ARMY, (0, -2, 0), (0, 3, 0), 6.8, 5).carved(ribs=10, courses=2.5)
    figure.chest.ring(M.GOLD, (0.3, 2.6, 0), 5.1, 1)
    figure.chest.ball(M.GOLD, (5.2, 6.4, 0), (1.2, 2.4, 2.4))
    for side in SIDES:
        figure.chest.part().ball(M.GOLD, (0.2, 10, 6 * side), (3, 2, 3))
    _whiskers(figure.head, M.BLACK, pose, beard=3)
    helmet = figure.hat.at(y=3)
    helmet.cone(M.STEEL, ORIGIN, (0, 5, 0), 6.4, 0.8, flare=0.5)
    helmet.ring(M.GOLD, ORIGIN, 6.1, 0.9).bold(1.5)
    helmet.ball(M.ARMY, (-3.2, -2.6, 0), (4.2, 4.2, 6.9))
    flutter = sin(pose.phase)
    plume = [(0, 5.0, 0), (-1, 9.0, 0), (-5, 10.5, 0), (-9, 8 + flutter, 0), (-11, 4 + flutter, 0)]
    helmet.strand(M.ARMY, plume, 2, 0.9)
    glaive = figure.weapon
    glaive.limb(M.WOOD, (0, -9, 0), (0, 15, 0), 0.75).bold()
    glaive.ball(M.GOLD, (0, 14.5, 0), 1.6)
    blade = glaive.yaw(-20).scaled(1, 1, 0.35)
    blade.strand(M.STEEL, [(1, 17.5, 0), (1.6, 22, 0), (0.6, 25.5, 0), (-2.4, 29, 0)], 2.9, 0.6)


def gunner(root: Joint, pose: Pose) -> None:
    figure = body(root.scaled(0.82), pose, girth=5.8, sleeve=2.2)
    figure.chest.ring(M.GOLD, (0.3, 2, 0), 5.1, 1.1)
    _whiskers(figure.head, M.BLACK, pose, beard=0.5)
    scarf = figure.hat
    scarf.ball(M.ARMY, (-0.6, 3.9, 0), (6.2, 3.6, 6.5))
    scarf.ball(M.BLACK, (-1, 8.4, 0), 2.3)
    for droop in (1, -3):
        tail = [(-6, 3.0, 0), (-9, 3 + droop / 2, 0), (-11.5, droop + 2 + sin(pose.phase), 0)]
        scarf.strand(M.ARMY, tail, 1.2, 0.7)
    torch = figure.weapon
    torch.limb(M.WOOD, (0, -3, 0), (0, 13, 0), 0.8).bold()
    torch.limb(M.FIRE, (0, 14.5, 0), (sin(2 * pose.phase), 19, 0), 2.2, 0.4).bold()


def mandarin(root: Joint, pose: Pose, seated: bool = False) -> None:
    """The minister himself, who is small, and rides under a large parasol."""
    figure = body(root.scaled(0.58), pose, girth=6.2, sleeve=3.4, seated=seated)
    if not seated:
        _robe(figure, pose, waist=6, hem=7.6)
    _whiskers(figure.head, M.BLACK, pose, beard=3)
    figure.hat.cone(M.BLACK, (0, 3.2, 0), (0, 6, 0), 5.6, 7)
    figure.hat.ball(M.ARMY, (0, 6, 0), (5, 2.2, 5))
    parasol = figure.weapon.pitch(14).roll(10).at(y=5)
    parasol.limb(M.WOOD, (0, -7, 0), (0, 24, 0), 0.9).bold()
    parasol.cone(M.ARMY, (0, 21, 0), (0, 26.5, 0), 15, 1, flare=0.8).carved(ribs=10)
    parasol.cone(M.GOLD, (0, 19.2, 0), (0, 21, 0), 15, 15).carved(ribs=22)
    parasol.ball(M.GOLD, (0, 27.5, 0), 1.6)
