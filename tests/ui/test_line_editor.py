import pytest

from retro.machine.events import Key, KeyPress
from retro.ui.line_editor import LineEditor


@pytest.mark.parametrize(
    ("initial", "keys", "expected"),
    [
        ("", "a b c LEFT BACKSPACE x", "axc"),
        ("", "a b HOME DELETE END c", "bc"),
        ("", "a b c d e f", "abcde"),
        ("old", "n", "n"),
        ("old", "END n", "oldn"),
    ],
)
def test_editing(initial, keys, expected):
    editor = LineEditor(5, initial)
    for name in keys.split():
        editor.handle(KeyPress(Key[name]) if len(name) > 1 else KeyPress.typing(name))
    assert editor.text == expected
