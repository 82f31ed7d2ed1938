"""Reads the baked sheets. Each is a zip of clips, and a clip is unpacked when first asked for."""

import io
import json
import zipfile
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray

FORMAT_VERSION = 1
INDEX = "index.json"

Pixels = NDArray[np.uint8]


@dataclass(frozen=True, eq=False)
class Clip:
    """Frames of one size, with the column and row of the point on the ground that they stand on."""

    frames: Pixels
    x: int = 0
    y: int = 0
    loops: bool = False

    def __len__(self) -> int:
        return len(self.frames)

    def index_at(self, age: int) -> int:
        """The frame shown `age` poses after the start. A clip that does not loop holds its last."""
        return age % len(self) if self.loops else min(age, len(self) - 1)


class Sheet:
    def __init__(self, packed: bytes) -> None:
        self._archive = zipfile.ZipFile(io.BytesIO(packed))
        index = json.loads(self._archive.read(INDEX))
        if index["version"] != FORMAT_VERSION:
            raise ValueError(f"art sheet version {index['version']} is not {FORMAT_VERSION}")
        self._entries = index["clips"]
        # Unpacked, all the clips would take over 10 MB, so each lasts only while it is in use.
        self._clips: WeakValueDictionary[str, Clip] = WeakValueDictionary()

    @property
    def names(self) -> list[str]:
        return list(self._entries)

    def __contains__(self, name: str) -> bool:
        return name in self._entries

    def __getitem__(self, name: str) -> Clip:
        if (clip := self._clips.get(name)) is None:
            shape, x, y, loops = self._entries[name]
            frames = np.frombuffer(self._archive.read(name), np.uint8).reshape(shape)
            clip = self._clips[name] = Clip(frames, x, y, loops)
        return clip


@cache
def sheet(name: str) -> Sheet:
    return Sheet((files("rom.art") / "baked" / f"{name}.zip").read_bytes())
