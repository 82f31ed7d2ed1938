"""The mouse pointer's shapes."""

import numpy as np

from videomodes import Ink, Pointer

_INKS = {"#": Ink.BLACK, "o": Ink.WHITE, "r": Ink.ILLEGAL}


def _shape(picture: str, hot_x: int = 0, hot_y: int = 0) -> Pointer:
    dots = np.array([list(row) for row in picture.split()])
    return Pointer(tuple((dots == char, ink) for char, ink in _INKS.items()), hot_x, hot_y)


ARROW = _shape("""
    ##.......
    #o#......
    #oo#.....
    #ooo#....
    #oooo#...
    #ooooo#..
    #oooooo#.
    #ooo#####
    #o#oo#...
    ##.#oo#..
    ....###..
""")

CHECK = _shape("""
    ####.............
    #ooo###########..
    #oooooooooooooo#.
    .#oorrrrrrrrrroo#
    .#orrrrooorrrrro#
    .#orrrrooorrrrro#
    .#orrrrooorrrrro#
    .#orrrrooorrrrro#
    .#orrrrrorrrrrro#
    .#oorrrrrrrrrroo#
    ..#oorrooorrroo#.
    ...#oorooorroo#..
    ....#oorrrroo#...
    .....#oooooo#....
    ......######.....
""")
