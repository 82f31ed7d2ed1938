"""Bakes the sheets in rom/art/baked: python -m tools.art.bake [SHEET ...]"""

import argparse
import io
import json
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np

import rom.art
from rom.art.colours import Look
from rom.art.layout import FIGURE_ZOOMS, HEADINGS, STAGE_ZOOM, board_clip
from rom.art.sheets import FORMAT_VERSION, INDEX, Clip
from tools.art import scenery
from tools.art.camera import Camera, photograph
from tools.art.cast import EXTRAS, PIECES, PROPS, Figure
from tools.art.motions import FIDGETS, WALKS
from tools.art.pose import Motion
from tools.art.solids import Model

BAKED = Path(rom.art.__file__).parent / "baked"
BOARD_ELEVATION, STAGE_ELEVATION = 18, 10
# Dead ahead or astern an animal is a blob, and side-on a face is lost.
WALKING_TURNS = {-90: -58, -45: -26, 0: 10, 45: 38, 90: 64}
BOARD_PROPS = {"splash": 0.6}  # With their sizes beside a figure's.

Clips = Iterator[tuple[str, Clip]]


def film(models: list[Model], camera: Camera, loops: bool) -> Clip:
    """Photographs each model, and trims the frames to the one box that holds them all."""
    photos = [photograph(model, camera) for model in models]
    reach = max(
        max(*photo.pixels.shape, photo.x, photo.y) + abs(min(photo.x, photo.y, 0))
        for photo in photos
    )
    frames = np.zeros((len(photos), 2 * reach, 2 * reach), np.uint8)
    for frame, photo in zip(frames, photos, strict=True):
        height, width = photo.pixels.shape
        frame[reach - photo.y :, reach - photo.x :][:height, :width] = photo.pixels
    rows, columns = np.nonzero(frames.any(axis=0))
    top, left = int(rows.min()), int(columns.min())
    trimmed = frames[:, top : rows.max() + 1, left : columns.max() + 1]
    return Clip(trimmed, reach - left, reach - top, loops)


def _models(figure: Figure, motion: Motion) -> list[Model]:
    return [figure.model(pose) for pose in motion.poses(figure.rest)]


def _on_stage(figure: Figure, motion: Motion) -> Clip:
    camera = Camera(STAGE_ZOOM, STAGE_ELEVATION, figure.stage_turn)
    return film(_models(figure, motion), camera, motion.loops)


def figure_clips(name: str) -> Clips:
    figure = (PIECES | EXTRAS)[name]
    for move, motion in figure.moves.items():
        yield move, _on_stage(figure, motion)
    if name not in PIECES:
        return
    standing = [figure.model(figure.rest)]
    fidgeting, walking = _models(figure, FIDGETS[name]), _models(figure, WALKS[name])
    for size, zoom in enumerate(FIGURE_ZOOMS):
        at_ease = Camera(zoom, BOARD_ELEVATION, figure.board_turn)
        yield board_clip(size, "stand"), film(standing, at_ease, loops=True)
        yield board_clip(size, "fidget"), film(fidgeting, at_ease, loops=False)
        for heading in HEADINGS:
            camera = Camera(zoom, BOARD_ELEVATION, WALKING_TURNS[heading])
            yield board_clip(size, "walk", heading), film(walking, camera, loops=True)


def prop_clips() -> Clips:
    for name, prop in PROPS.items():
        motion = prop.moves["stand"]
        yield name, _on_stage(prop, motion)
        for size, zoom in enumerate(FIGURE_ZOOMS if name in BOARD_PROPS else ()):
            camera = Camera(zoom * BOARD_PROPS[name], BOARD_ELEVATION, 0)
            yield board_clip(size, name), film(_models(prop, motion), camera, motion.loops)


def scenery_clips(look: Look) -> Clips:
    for paint in (scenery.board, scenery.bank, scenery.title):
        yield paint.__name__, Clip(paint(look), loops=True)


SHEETS: dict[str, Callable[[], Clips]] = {
    **{name: partial(figure_clips, name) for name in PIECES | EXTRAS},
    "props": prop_clips,
    **{look.value: partial(scenery_clips, look) for look in Look},
}


def pack(clips: Clips) -> bytes:
    """The same clips always give the same bytes, so an unchanged sheet makes no change in git."""
    packed, entries = io.BytesIO(), {}
    with zipfile.ZipFile(packed, "w") as archive:
        store = partial(archive.writestr, compress_type=zipfile.ZIP_DEFLATED, compresslevel=9)
        for name, clip in clips:
            store(zipfile.ZipInfo(name), clip.frames.tobytes())
            entries[name] = [clip.frames.shape, clip.x, clip.y, clip.loops]
        store(zipfile.ZipInfo(INDEX), json.dumps({"version": FORMAT_VERSION, "clips": entries}))
    return packed.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sheets", nargs="*", metavar="SHEET", help=f"of {', '.join(SHEETS)}")
    names = parser.parse_args().sheets or list(SHEETS)
    if unknown := [name for name in names if name not in SHEETS]:
        parser.error(f"no sheet is called {unknown[0]}; there are {', '.join(SHEETS)}")
    for name in names:
        packed = pack(SHEETS[name]())
        fresh = BAKED / f"{name}.tmp"
        fresh.write_bytes(packed)
        fresh.replace(BAKED / f"{name}.zip")
        print(f"{name}: {len(packed) // 1024} KB", flush=True)


if __name__ == "__main__":
    main()
