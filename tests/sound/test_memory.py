"""A chip's library can leak where Python's own tracing does not see it."""

import subprocess
import sys

import pytest

PLAY = """
import sys
from pathlib import Path
from sound.player import Player

player = Player(sys.argv[1])
for _ in range(2):
    for _ in range(1500):
        if not player.tune_playing:
            player.play_tune("king")
            player.play_effect("dial-tone")
        player.tick(True)
    print(Path("/proc/self/status").read_text().split("RssAnon:")[1].split()[0])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads the resident size from /proc")
@pytest.mark.parametrize("board", ["speaker", "tandy", "adlib", "blaster", "gameblaster"])
def test_twenty_more_seconds_of_music_take_no_more_memory(board):
    told = subprocess.check_output([sys.executable, "-c", PLAY, board])
    kilobytes_before, kilobytes_after = map(int, told.split())
    assert kilobytes_after - kilobytes_before < 1000
