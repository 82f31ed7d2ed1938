"""The profile: which devices this PC has."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from retro.machine.joystick import Axis
from retro.machine.uart import FASTEST_BAUD, SLOWEST_BAUD
from videomodes.adapter import ADAPTERS
from videomodes.monitor import PHOSPHORS

VIDEO = tuple(ADAPTERS)
MONITORS = tuple(PHOSPHORS)
SOUND = ("off", "speaker", "tandy", "adlib")
INPUT = ("keyboard", "mouse", "joystick")
ANSWER = ("ask", "local", "network")
BAUDS = range(SLOWEST_BAUD, FASTEST_BAUD + 1)
VOLUMES = range(11)
DEFAULT_TCP_PORT = 5551


@dataclass(frozen=True)
class Profile:
    """The defaults are the best choice."""

    video: str = "vga"
    monitor: str = "colour"
    scanlines: bool = False
    sound: str = "adlib"
    volume: int = 10
    input: str = "mouse"
    joystick_x: Axis = field(default_factory=Axis)
    joystick_y: Axis = field(default_factory=Axis)
    port: str = "modem"
    baud: int = 300
    answer: str = "ask"
    listen_port: int = DEFAULT_TCP_PORT
    telnet: bool = False
    phone_book: Mapping[str, str] = field(
        default_factory=lambda: {"555-1212": f"127.0.0.1:{DEFAULT_TCP_PORT}"}
    )
    auto_answer: bool = False


SAFE = Profile(video="cga", sound="speaker", input="keyboard")
