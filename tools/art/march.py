"""The ray marcher. Each solid is marched alone, inside its own box, into a depth buffer."""

import math
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from tools.art.solids import BALL, BOX, CONE, LIMB

OVERSAMPLE = 3
FAR = -1e9
MAX_STEPS = 90
TOUCH = 0.012
LIGHT_X, LIGHT_Y, LIGHT_Z = 0.36, 0.68, 0.64

SOLID = np.dtype(
    [
        ("shape", "i4"),
        ("material", "i4"),
        ("ribs", "i4"),
        ("courses", "f8"),
        ("boldness", "f8"),
        ("from_samples", "f8", (3, 4)),
        ("from_camera", "f8", (3, 3)),
        ("low", "f8", 3),
        ("high", "f8", 3),
        ("sizes", "f8", 5),
        ("window", "i4", 4),
    ],
    align=True,
)

Floats = NDArray[np.float64]
Ints = NDArray[np.int32]
Triple = tuple[float, float, float]
Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    return cast(Function, numba.njit(cache=True, fastmath=True, error_model="numpy")(function))


@kernel
def cone_distance(solid: Any, x: float, y: float, z: float) -> float:
    length, base, tip, flare, sides = solid.sizes
    out = math.sqrt(x * x + z * z)
    if sides:
        sector = 2 * math.pi / sides
        out *= math.cos((math.atan2(z, x) + sector / 2) % sector - sector / 2)
    rest = 1 - min(max(y / length, 0.0), 1.0)
    radius = tip + (base - tip) * (rest if flare == 1 else rest**flare)
    slope = max(flare, 1.0) * (base - tip) / length
    return float(max((out - radius) / math.sqrt(1 + slope * slope), -y, y - length))


@kernel
def distance(solid: Any, x: float, y: float, z: float) -> float:
    first, second, third = solid.sizes[0], solid.sizes[1], solid.sizes[2]
    if solid.shape == BALL:
        return math.sqrt(x * x + y * y + z * z) - 1
    if solid.shape == LIMB:
        along = min(max(y / first, 0.0), 1.0)
        gap = y - along * first
        return float(math.sqrt(x * x + gap * gap + z * z) - second - (third - second) * along)
    if solid.shape == CONE:
        return cone_distance(solid, x, y, z)
    if solid.shape == BOX:
        return float(max(abs(x) - first, abs(y) - second, abs(z) - third))
    out = math.sqrt(x * x + z * z) - first
    return float(math.sqrt(out * out + y * y) - second)


@kernel
def brightness(solid: Any, x: float, y: float, z: float) -> float:
    """From -1, facing away from the light, to 1."""
    nudge = 0.02
    here = distance(solid, x, y, z)
    gx = distance(solid, x + nudge, y, z) - here
    gy = distance(solid, x, y + nudge, z) - here
    gz = distance(solid, x, y, z + nudge) - here
    matrix = solid.from_camera
    nx = gx * matrix[0, 0] + gy * matrix[1, 0] + gz * matrix[2, 0]
    ny = gx * matrix[0, 1] + gy * matrix[1, 1] + gz * matrix[2, 1]
    nz = gx * matrix[0, 2] + gy * matrix[1, 2] + gz * matrix[2, 2]
    size = math.sqrt(nx * nx + ny * ny + nz * nz) + 1e-12
    light = (nx * LIGHT_X + ny * LIGHT_Y + nz * LIGHT_Z) / size
    if solid.ribs:
        stagger = math.pi * math.floor(y / solid.courses) if solid.courses else 0.0
        light -= 0.42 * (math.cos(math.atan2(z, x) * solid.ribs + stagger) > 0.65)
    if solid.courses:
        light -= 0.42 * (y / solid.courses % 1 < 0.24)
    return float(light)


@kernel
def local_point(solid: Any, column: float, row: float, depth: float) -> Triple:
    matrix = solid.from_samples
    return (
        matrix[0, 0] * column + matrix[0, 1] * row + matrix[0, 2] * depth + matrix[0, 3],
        matrix[1, 0] * column + matrix[1, 1] * row + matrix[1, 2] * depth + matrix[1, 3],
        matrix[2, 0] * column + matrix[2, 1] * row + matrix[2, 2] * depth + matrix[2, 3],
    )


@kernel
def hit_depth(solid: Any, column: float, row: float, hidden_below: float) -> float:
    start = local_point(solid, column, row, 0.0)
    near, far, pace = -FAR, hidden_below, 0.0
    for axis in range(3):
        heading = solid.from_samples[axis, 2]
        heading = heading if abs(heading) > 1e-9 else 1e-9
        one = (solid.low[axis] - start[axis]) / heading
        other = (solid.high[axis] - start[axis]) / heading
        near, far = min(near, max(one, other)), max(far, min(one, other))
        pace += heading * heading
    pace = math.sqrt(pace)
    for _ in range(MAX_STEPS):
        if near < far:
            break
        x, y, z = local_point(solid, column, row, near)
        gap = distance(solid, x, y, z)
        if gap < TOUCH:
            return near
        near -= gap / pace
    return FAR


@kernel
def march(solids: Any, owner: Ints, depth: Floats, light: Floats) -> None:
    """Fills in, for each sample, the nearest solid, its depth and its light."""
    for index in range(len(solids)):
        solid = solids[index]
        left, top, right, bottom = solid.window
        for row in range(top, bottom):
            for column in range(left, right):
                found = hit_depth(solid, column + 0.5, row + 0.5, depth[row, column])
                if found > depth[row, column]:
                    x, y, z = local_point(solid, column + 0.5, row + 0.5, found)
                    owner[row, column], depth[row, column] = index, found
                    light[row, column] = brightness(solid, x, y, z)


@kernel
def reduce(solids: Any, owner: Ints, depth: Floats, light: Floats) -> tuple[Ints, Floats, Floats]:
    """A pixel goes to the material that most of its samples vote for, which keeps edges hard."""
    shape = owner.shape[0] // OVERSAMPLE, owner.shape[1] // OVERSAMPLE
    winners = np.full(shape, -1, np.int32)
    depths, lights = np.full(shape, FAR), np.zeros(shape)
    votes = np.zeros(32)
    for y in range(shape[0]):
        for x in range(shape[1]):
            rows = range(y * OVERSAMPLE, (y + 1) * OVERSAMPLE)
            columns = range(x * OVERSAMPLE, (x + 1) * OVERSAMPLE)
            votes[:] = 0
            for row in rows:
                for column in columns:
                    if owner[row, column] >= 0:
                        voter = solids[owner[row, column]]
                        votes[voter.material] += voter.boldness
            if votes.sum() < OVERSAMPLE * OVERSAMPLE / 2:
                continue
            material, count = votes.argmax(), 0
            for row in rows:
                for column in columns:
                    if owner[row, column] >= 0 and solids[owner[row, column]].material == material:
                        count += 1
                        lights[y, x] += light[row, column]
                        if depth[row, column] > depths[y, x]:
                            winners[y, x], depths[y, x] = owner[row, column], depth[row, column]
            lights[y, x] /= count
    return winners, depths, lights
