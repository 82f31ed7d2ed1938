"""The modelling kit: joints that carry simple solids.

A model faces +x, with y up and its right hand towards +z. One unit is a pixel's width on the
board's nearest rank. Angles are in degrees.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from rom.art.materials import Material

Vector = tuple[float, float, float]
Matrix = NDArray[np.float64]

BALL, LIMB, CONE, BOX, RING = range(5)
ORIGIN: Vector = (0, 0, 0)


@dataclass
class Solid:
    shape: int
    material: Material
    matrix: Matrix
    low: Vector
    high: Vector
    sizes: tuple[float, ...]
    part: int
    bears_weight: bool
    boldness: float = 1
    ribs: int = 0
    courses: float = 0

    def bold(self, boldness: float = 2.2) -> "Solid":
        """Keeps a thin solid from vanishing when the picture is reduced."""
        self.boldness = boldness
        return self

    def carved(self, ribs: int = 0, courses: float = 0) -> "Solid":
        """Adds folds or tiles round the solid's axis, and joints `courses` units apart along it."""
        self.ribs, self.courses = ribs, courses
        return self

    def lowest(self) -> float:
        across, along, deep, centre = (float(value) for value in self.matrix[1])
        if self.shape in (LIMB, CONE):
            length, start, end = self.sizes[:3]
            spread = math.hypot(across, deep, along if self.shape == LIMB else 0)
            return centre + min(-start * spread, along * length - end * spread)
        x, y, z = across * self.high[0], along * self.high[1], deep * self.high[2]
        return centre - (abs(x) + abs(y) + abs(z) if self.shape == BOX else math.hypot(x, y, z))


@dataclass
class Eye:
    """Eyes are too small to model, so they are stamped on the reduced picture."""

    matrix: Matrix
    mood: str


@dataclass
class Model:
    solids: list[Solid] = field(default_factory=list)
    eyes: list[Eye] = field(default_factory=list)
    parts: int = 0

    def root(self) -> "Joint":
        return Joint(self, np.eye(4))

    def rest_on_ground(self, lift: float) -> None:
        rise = lift - min(solid.lowest() for solid in self.solids if solid.bears_weight)
        for matrix in [solid.matrix for solid in self.solids] + [eye.matrix for eye in self.eyes]:
            matrix[1, 3] += rise


def rotation(first: int, second: int, degrees: float) -> Matrix:
    """Turns the axis `first` towards the axis `second`."""
    matrix = np.eye(4)
    matrix[first, first] = matrix[second, second] = cos(degrees)
    matrix[second, first], matrix[first, second] = sin(degrees), -sin(degrees)
    return matrix


def sin(degrees: float) -> float:
    return math.sin(math.radians(degrees))


def cos(degrees: float) -> float:
    return math.cos(math.radians(degrees))


@dataclass(frozen=True)
class Joint:
    model: Model
    matrix: Matrix
    part_number: int = 0
    bears_weight: bool = True

    def _then(self, matrix: Matrix) -> "Joint":
        return Joint(self.model, self.matrix @ matrix, self.part_number, self.bears_weight)

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> "Joint":
        matrix = np.eye(4)
        matrix[:3, 3] = x, y, z
        return self._then(matrix)

    def pitch(self, degrees: float) -> "Joint":
        """Raises the nose, which swings a hanging limb forward."""
        return self._then(rotation(0, 1, degrees))

    def yaw(self, degrees: float) -> "Joint":
        """Turns to the model's right."""
        return self._then(rotation(0, 2, degrees))

    def roll(self, degrees: float) -> "Joint":
        """Leans to the model's right."""
        return self._then(rotation(1, 2, degrees))

    def scaled(self, x: float, y: float | None = None, z: float | None = None) -> "Joint":
        return self._then(np.diag([x, x if y is None else y, x if z is None else z, 1.0]))

    def part(self, bears_weight: bool = True) -> "Joint":
        """Starts a part, which gets a crease where it overlaps another."""
        self.model.parts += 1
        return Joint(self.model, self.matrix, self.model.parts, bears_weight and self.bears_weight)

    def ball(self, material: Material, centre: Vector, radii: float | Vector) -> Solid:
        scale = radii if isinstance(radii, tuple) else (radii, radii, radii)
        return self.at(*centre).scaled(*scale)._add(BALL, material, (-1, -1, -1), (1, 1, 1), ())

    def box(self, material: Material, centre: Vector, half: Vector) -> Solid:
        low = (-half[0], -half[1], -half[2])
        return self.at(*centre)._add(BOX, material, low, half, half)

    def ring(self, material: Material, centre: Vector, radius: float, tube: float) -> Solid:
        """A ring round the y axis."""
        out = radius + tube
        low, high = (-out, -tube, -out), (out, tube, out)
        return self.at(*centre)._add(RING, material, low, high, (radius, tube))

    def limb(
        self, material: Material, start: Vector, end: Vector, radius: float, tip: float = -1
    ) -> Solid:
        """A rod with round ends, tapering to the radius `tip` if that is given."""
        tip = radius if tip < 0 else tip
        joint, length = self._along(start, end)
        out = max(radius, tip)
        low, high = (-out, -out, -out), (out, length + out, out)
        return joint._add(LIMB, material, low, high, (length, radius, tip))

    def cone(
        self,
        material: Material,
        start: Vector,
        end: Vector,
        radius: float,
        tip: float = 0,
        flare: float = 1,
        sides: int = 0,
    ) -> Solid:
        """A cone with flat ends. A flare above 1 sweeps it inward like a temple roof."""
        joint, length = self._along(start, end)
        out = max(radius, tip) * (1.42 if sides else 1)
        sizes = (length, radius, tip, flare, sides)
        return joint._add(CONE, material, (-out, 0, -out), (out, length, out), sizes)

    def strand(
        self, material: Material, points: Sequence[Vector], radius: float, tip: float
    ) -> None:
        """A tapering curve: a whisker, a plume or a tail."""
        step = (tip - radius) / (len(points) - 1)
        for index, (start, end) in enumerate(pairwise(points)):
            self.limb(
                material, start, end, radius + step * index, radius + step * (index + 1)
            ).bold()

    def eye(self, centre: Vector, mood: str) -> None:
        self.model.eyes.append(Eye(self.at(*centre).matrix, mood))

    def _along(self, start: Vector, end: Vector) -> tuple["Joint", float]:
        x, y, z = (b - a for a, b in zip(start, end, strict=True))
        joint = self.at(*start).yaw(math.degrees(math.atan2(z, x)))
        tilt = math.degrees(math.atan2(math.hypot(x, z), y))
        return joint.pitch(-tilt), max(math.hypot(x, y, z), 1e-3)

    def _add(
        self, shape: int, material: Material, low: Vector, high: Vector, sizes: tuple[float, ...]
    ) -> Solid:
        matrix = self.matrix.copy()
        solid = Solid(
            shape, material, matrix, low, high, sizes, self.part_number, self.bears_weight
        )
        self.model.solids.append(solid)
        return solid
