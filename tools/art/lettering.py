"""The title's letters, as tapering brush strokes on a grid 10 wide and 14 high."""

from rom.art.materials import Material
from tools.art.solids import Joint

# Each letter's width, then its strokes as x y pairs from where the brush lands.
LETTERS = {
    "A": (11, "5.5 14 3.5 7 0 0, 5.5 14 7.5 6 11 0, 2 4.5 9 5.2"),
    "C": (9.5, "8.5 13 5 14 1.5 11 0.5 6.5 2 2 5 0 9.5 1.5"),
    "E": (9, "1 14 1 0, 1 13.4 8.6 14.2, 1 7 7 7.6, 1 0 9 0.6"),
    "I": (3, "1.5 14 1.5 6 1.2 -0.5"),
    "L": (8.5, "1 14 1 0, 1 0 9 0.6"),
    "R": (10.5, "1 14 1 -0.5, 1 13.6 6 14 8.5 11 6.5 7.6 2 7, 4 7 7 2.5 11 -0.5"),
    "S": (9, "8 13 4.5 14 1.2 11.6 2.4 8.4 6.6 5.8 8 2.6 4.5 0 0 1.2"),
    "T": (10, "0 13.4 10.4 14.2, 5 13.5 5 6 4.7 -0.5"),
    "V": (10.5, "0.5 14 2.5 7 5 0, 10 14 7.5 6 5 0"),
}
LETTER_GAP = 3.4


def word(root: Joint, text: str) -> None:
    x = -(sum(LETTERS[letter][0] + LETTER_GAP for letter in text) - LETTER_GAP) / 2
    for letter in text:
        width, strokes = LETTERS[letter]
        for stroke in strokes.split(","):
            numbers = [float(number) for number in stroke.split()]
            points = [(a, b, 0.0) for a, b in zip(numbers[::2], numbers[1::2], strict=True)]
            root.at(x).strand(Material.GOLD, points, 1.8, 0.95)
            root.at(x + 0.6, -1, -4).strand(Material.RED, points, 2.2, 1.4)
        x += width + LETTER_GAP
