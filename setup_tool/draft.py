"""The profile that SETUP is making."""

from dataclasses import replace
from typing import Any

from retro.machine.machine import Machine
from retro.machine.profile import Profile

_SHOWN_AT_ONCE = {"video", "monitor", "scanlines", "sound", "volume"}


class Draft:
    """Kept apart from the running PC's profile, so that a flag is never saved."""

    def __init__(self, machine: Machine, profile: Profile) -> None:
        self.profile = profile
        self._machine = machine

    def change(self, **settings: Any) -> None:
        self.profile = replace(self.profile, **settings)
        self.try_out(*settings.keys() & _SHOWN_AT_ONCE)

    def try_out(self, *settings: str) -> None:
        """Fits the running PC with the draft's choice for these settings."""
        chosen = {setting: getattr(self.profile, setting) for setting in settings}
        self._machine.install(replace(self._machine.profile, **chosen))

    def take_devices_of(self, other: Profile) -> None:
        self.change(video=other.video, sound=other.sound, input=other.input)
