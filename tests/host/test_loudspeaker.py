import os
import subprocess
import sys

CLOSE_DURING_A_DRAIN = """
import threading, time
from retro.host.ring import Ring
from retro.host.window.loudspeaker import loudspeaker

draining, take = threading.Event(), Ring.take

def slow_take(ring, count):
    draining.set()
    time.sleep(0.5)
    return take(ring, count)

Ring.take = slow_take
for _ in range(2):
    draining.clear()
    with loudspeaker():
        print(draining.wait(20))
"""


def test_the_device_closes_while_a_drain_is_waiting_for_the_interpreter():
    result = subprocess.run(
        [sys.executable, "-c", CLOSE_DURING_A_DRAIN],
        env=os.environ | {"SDL_AUDIODRIVER": "dummy"},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (result.returncode, result.stdout.split(), result.stderr) == (0, ["True", "True"], "")
