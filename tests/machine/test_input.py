import pytest

from retro.machine.events import Button, ButtonPress, Key, KeyPress
from retro.machine.input import Input
from retro.machine.joystick import Axis
from retro.machine.profile import Profile


def drain(devices, ticks=0):
    for _ in range(ticks):
        devices.tick()
    return list(iter(devices.poll, None))


def test_a_held_key_repeats_after_half_a_second_until_focus_is_lost():
    devices = Input(Profile())
    devices.keyboard.press("switch", KeyPress(Key.UP))
    assert len(drain(devices, 35)) == 1
    assert 13 <= len(drain(devices, 73)) <= 16
    devices.release_all()
    assert drain(devices, 73) == []


def test_the_buffer_keeps_the_first_fifteen_unread_keys():
    devices = Input(Profile())
    for char in "abcdefghijklmnopqrst":
        devices.post(KeyPress.typing(char))
    devices.drop_overflow()
    assert "".join(press.char for press in drain(devices)) == "abcdefghijklmno"


@pytest.mark.parametrize(("pause", "double"), [(10, True), (60, False)])
def test_two_quick_clicks_are_a_double_click(pause, double):
    devices = Input(Profile())
    for _ in range(2):
        devices.set_mouse_button(Button.LEFT, True)
        devices.set_mouse_button(Button.LEFT, False)
        events = drain(devices, pause)
    assert events[0] == ButtonPress(Button.LEFT, 160, 100, double)


@pytest.mark.parametrize("device", ["keyboard", "joystick"])
def test_a_pc_without_a_mouse_ignores_the_hosts(device):
    devices = Input(Profile(input=device))
    devices.move_mouse(5, 5)
    devices.set_mouse_button(Button.LEFT, True)
    assert drain(devices, 2) == []


def test_a_calibrated_stick_rests_at_its_centre_and_reaches_full_speed_at_its_ends():
    axis = Axis(-0.5, 0.25, 0.75)
    assert [axis.deflection(reading) for reading in (-0.5, 0.2, 0.3, 0.75, 1)] == [-1, 0, 0, 1, 1]
