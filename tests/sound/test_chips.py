import numpy as np
import pytest

from sound.opl2 import OPL2
from sound.sn76496 import SN76496
from sound.speaker import Speaker, divisor_for
from tests.support.listening import level_at, loudest_hz, spectrum


def run(chip, ticks=73):
    return np.concatenate([chip.render(683) for _ in range(ticks)])


def speaker_at(divisor):
    speaker = Speaker()
    speaker.divisor, speaker.gate = divisor, True
    return speaker


def tandy_with(*writes):
    chip = SN76496()
    for byte in writes:
        chip.write(byte)
    return chip


@pytest.mark.parametrize("divisor", [200, 201, 1193, 2712, 9121])
def test_speaker_sounds_the_pitch_of_its_divisor(divisor):
    assert loudest_hz(run(speaker_at(divisor))) == pytest.approx(1_193_182 / divisor, abs=0.1)


def test_divisor_is_the_nearest_that_fits_sixteen_bits():
    assert [divisor_for(hz) for hz in (440, 1000, 5)] == [2712, 1193, 65535]


@pytest.mark.parametrize(
    ("chip", "pitch"),
    [(speaker_at(338), 1_193_182 / 338), (tandy_with(0x8F, 0x01, 0x90), 3_579_545 / 32 / 31)],
)
def test_high_square_wave_has_no_audible_alias(chip, pitch):
    hz, levels = spectrum(run(chip)[5000:])
    off_harmonic = np.abs(hz / pitch - np.round(hz / pitch)) * pitch > 50
    assert levels[off_harmonic & (hz < 20_000)].max() < levels.max() - 60


def test_speaker_falls_silent_when_its_gate_closes():
    speaker = speaker_at(2712)
    run(speaker, 3)
    speaker.gate = False
    assert np.abs(run(speaker, 4)[-683:]).max() < 1e-6


@pytest.mark.parametrize("channel", range(3))
def test_tandy_tone_takes_ten_bits_from_two_bytes(channel):
    chip = tandy_with(0x8E | channel << 5, 0x2F, 0x90 | channel << 5)
    assert loudest_hz(run(chip)) == pytest.approx(3_579_545 / 32 / 0x2FE, abs=0.1)


def test_tandy_volume_falls_two_decibels_a_step_and_fifteen_is_off():
    levels = [level_at(run(tandy_with(0x8E, 0x0F, 0x90 | step), 9), 440) for step in range(16)]
    assert np.diff(levels[:15]) == pytest.approx([-2] * 14, abs=0.01)
    assert levels[15] < -200


def test_tandy_periodic_noise_repeats_every_fifteen_shifts():
    hz, levels = spectrum(run(tandy_with(0xE0, 0xF0)))
    assert hz[levels[hz < 700].argmax()] == pytest.approx(3_579_545 / 512 / 15, abs=0.1)


def test_tandy_white_noise_has_no_pitch_and_follows_the_last_tone():
    bright, dull = (run(tandy_with(0xC0, high, 0xE7, 0xF0)) for high in (0x01, 0x20))
    hz, levels = spectrum(bright)
    assert levels.max() < np.median(levels[hz < 3000]) + 20
    assert np.abs(np.diff(dull)).sum() < np.abs(np.diff(bright)).sum() / 8


def test_opl2_sounds_the_pitch_of_its_f_number():
    chip = OPL2()
    for register, value in {0x40: 63, 0x23: 0x21, 0x63: 0xF0, 0xA0: 0x44, 0xB0: 0x32}.items():
        chip.write(register, value)
    assert loudest_hz(run(chip)) == pytest.approx(0x244 * 49_716 / 2**16, abs=0.1)
