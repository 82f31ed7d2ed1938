"""Frames as image files."""

import io
from typing import TYPE_CHECKING

from videomodes.adapter import Frame

if TYPE_CHECKING:
    from PIL.Image import Image


def to_image(frame: Frame, scale: int | None = None) -> "Image":
    """An indexed image: unscaled, or 4:3 at 320 × `scale` pixels wide."""
    # Pillow is slow to import, and most runs never need it.
    from PIL import Image

    image = Image.fromarray(frame.indices)
    image.putpalette(frame.palette.tobytes())
    if scale is None:
        return image
    return image.resize((320 * scale, 240 * scale), Image.Resampling.NEAREST)


def to_png(frame: Frame, scale: int | None = None) -> bytes:
    file = io.BytesIO()
    to_image(frame, scale).save(file, "PNG")
    return file.getvalue()
