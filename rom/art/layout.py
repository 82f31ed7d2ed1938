"""Where the board and the fighting ground lie in the baked scenery, and how clips are named."""

WIDTH, HEIGHT = 320, 190

# By row from the nearest. The far rows are spaced wider than true perspective, to stay clear.
ROW_Y = (177, 160, 144, 129, 115, 98, 85, 72, 60, 48)
NEAR_FILE_GAP, FAR_FILE_GAP = 33.5, 25.5
RIVER_TOP, RIVER_BOTTOM = 102, 112

FIGURE_ZOOMS = (0.88, 0.82, 0.76, 0.70)
# How far a walking figure is turned towards the viewer. It heads left by being mirrored.
HEADINGS = (-90, -45, 0, 45, 90)

STAGE_ZOOM = 2.1
STAGE_GROUND = 172


def file_gap(y: float) -> float:
    depth = (ROW_Y[0] - y) / (ROW_Y[0] - ROW_Y[-1])
    return NEAR_FILE_GAP + (FAR_FILE_GAP - NEAR_FILE_GAP) * depth


def project(column: float, row: float) -> tuple[int, int]:
    """The pixel of a place on the board, counted from the near left point."""
    below = min(max(int(row), 0), len(ROW_Y) - 2)
    y = ROW_Y[below] + (ROW_Y[below + 1] - ROW_Y[below]) * (row - below)
    return round(WIDTH / 2 + (column - 4) * file_gap(y)), round(y)


def size_at(row: float) -> int:
    return min(max(int((row + 0.5) * len(FIGURE_ZOOMS) / len(ROW_Y)), 0), len(FIGURE_ZOOMS) - 1)


def board_clip(size: int, action: str, heading: int | None = None) -> str:
    return f"board/{size}/{action}" + ("" if heading is None else f"/{heading}")
