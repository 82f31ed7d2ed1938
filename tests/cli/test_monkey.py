import pytest

from tools.monkey import torment


@pytest.mark.parametrize("program", ["chess2", "setup", "warsea"])
@pytest.mark.parametrize("seed", range(4))
def test_random_input_raises_nothing_and_leaves_a_legal_position(program, seed):
    assert torment(program, 600, 1000 + seed) >= 1
