import numpy as np
import pytest

from retro.host.ring import TARGET_SAMPLES, Ring

TONE = np.full(683, 1000, np.int16)


@pytest.mark.parametrize("drift", [0.999, 1.001])
def test_a_device_whose_clock_drifts_hears_no_gap_in_five_minutes(drift):
    ring, owed, heard = Ring(), 0.0, []
    for _ in range(22_000):
        ring.put(TONE)
        owed += len(TONE) * drift
        if owed >= 1024:
            owed -= 1024
            heard.append(ring.take(1024).min())
    assert min(heard[TARGET_SAMPLES // 1024 + 1 :]) == 1000
    assert ring.underruns == 0


def test_a_short_sound_after_a_long_silence_is_heard_whole():
    ring, heard = Ring(), 0
    for samples in [0 * TONE] * 200 + [TONE] + [0 * TONE] * 20:
        ring.put(samples)
        heard += np.count_nonzero(ring.take(len(TONE)))
    assert heard == pytest.approx(len(TONE), abs=15)
    assert ring.underruns == 0


def test_running_dry_is_counted_once():
    ring = Ring()
    for _ in range(8):
        ring.put(TONE)
    for _ in range(20):
        ring.take(1000)
    assert ring.underruns == 1
