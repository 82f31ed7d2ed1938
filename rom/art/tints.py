"""What can befall a figure, as tables from one pixel code to another."""

from collections.abc import Callable

import numpy as np

from rom.art.materials import Material, Shade, code
from rom.art.sheets import Pixels

Recipe = Callable[[Material, Shade], int]


def _table(recipe: Recipe) -> Pixels:
    table = np.zeros(256, np.uint8)
    for material in Material:
        for shade in Shade:
            table[code(material, shade)] = recipe(material, shade)
    return table


def _turned_to(substance: Material) -> Recipe:
    return lambda material, shade: code(material if material is Material.EYE else substance, shade)


def _charred(material: Material, shade: Shade) -> int:
    return code(material, Shade.GLINT) if material is Material.EYE else code(Material.SOOT, shade)


def _shocked(material: Material, shade: Shade) -> int:
    line = shade in (Shade.OUTLINE, Shade.CREASE, Shade.SEAM) or material is Material.EYE
    return code(Material.WHITE, Shade.GLINT) if line else code(Material.BLACK, Shade.DARK)


TINTS = {
    "none": _table(code),
    "char": _table(_charred),
    "stone": _table(_turned_to(Material.STONE)),
    "ice": _table(_turned_to(Material.ICE)),
    "ghost": _table(_turned_to(Material.WHITE)),
    "bones": _table(_shocked),
}
