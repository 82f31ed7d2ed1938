"""A private X server, worked by xdotool."""

import os
import subprocess
import time
from contextlib import contextmanager

from tests.support.needs import peer


def wait_until(condition, seconds=60):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return value


class XServer:
    def __init__(self, display):
        self.display = display
        self.env = os.environ | {"DISPLAY": display, "SDL_AUDIODRIVER": "dummy"}
        self.env.pop("WAYLAND_DISPLAY", None)

    def xdotool(self, *words):
        command = [peer("xdotool"), *map(str, words)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout.strip()

    def window(self, title):
        """Waits for a window, by title or class, and gives it the keyboard."""
        found = wait_until(
            lambda: self.xdotool("search", "--onlyvisible", "--name", "--class", title)
        )
        window = found.split()[0]
        self.xdotool("mousemove", "--window", window, 4, 4, "windowfocus", "--sync", window)
        return window

    def grab(self):
        """The whole screen, as a Pillow image."""
        from PIL import ImageGrab

        return ImageGrab.grab(xdisplay=self.display)


@contextmanager
def xserver(size="1280x1024"):
    peer("xdotool")
    reader, writer = os.pipe()
    command = [peer("Xvfb"), "-displayfd", str(writer), "-screen", "0", f"{size}x24"]
    server = subprocess.Popen(
        [*command, "-nolisten", "tcp", "-noreset"], pass_fds=[writer], stderr=subprocess.DEVNULL
    )
    os.close(writer)
    try:
        with os.fdopen(reader) as pipe:
            number = pipe.readline().strip()
        yield XServer(f":{number}")
    finally:
        server.terminate()
        server.wait()
