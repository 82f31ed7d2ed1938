"""A pose is a set of joint angles, and a motion is a few key poses."""

from dataclasses import dataclass, fields, replace
from itertools import pairwise
from typing import Any


@dataclass(frozen=True)
class Pose:
    """Every model reads the joints that it has. A rider's are the same as a walker's."""

    tip: float = 0  # The whole figure, over backwards.
    twist: float = 0  # The whole figure, about the vertical.
    squash: float = 0
    swell: float = 0  # A belly, or a barrel.
    lift: float = 0
    shift: float = 0
    phase: float = 0  # Degrees round the cycle of a gait, a flutter or an effect.
    stride: float = 0  # How much of the gait shows, from 0 to 1.
    lean: float = 0
    nod: float = 0
    look: float = 0
    arm: float = 20  # 0 hangs down, 90 points ahead and 180 up.
    elbow: float = 60
    aim: float = 90  # The weapon: 0 is level and 90 upright.
    off_arm: float = -10
    off_elbow: float = 50
    lunge: float = 0
    kick: float = 0
    hat: float = 0
    mouth: float = 0
    rear: float = 0  # A beast up on its hind legs, or a barrel raised.
    neck: float = 0  # A beast's head or trunk, raised.
    mood: str = "calm"


JOINTS = [joint.name for joint in fields(Pose) if joint.name != "mood"]


@dataclass(frozen=True)
class Motion:
    """Key poses by frame number, each as its changes from the figure's pose at rest.

    A loop's last key is where it starts again, and is not shown twice.
    """

    keys: dict[int, dict[str, Any]]
    loops: bool = False

    def poses(self, rest: Pose) -> list[Pose]:
        keys = [(frame, replace(rest, **changes)) for frame, changes in self.keys.items()]
        poses = [
            _between(start, end, step / (last - first))
            for (first, start), (last, end) in pairwise(keys)
            for step in range(last - first)
        ]
        return poses if self.loops else [*poses, keys[-1][1]]


def _between(start: Pose, end: Pose, part: float) -> Pose:
    angles = {
        name: getattr(start, name) * (1 - part) + getattr(end, name) * part for name in JOINTS
    }
    return Pose(**angles, mood=(start if part < 0.5 else end).mood)
