import pytest

from retro.host.stdin import split_lines


@pytest.mark.parametrize("end", [b"\n", b"\r\n", b"\r"])
@pytest.mark.parametrize("size", [1, 2, 4, 100])
def test_lines_are_the_same_whatever_ends_them_and_however_they_arrive(end, size):
    data = end.join([b"uci", b"", b"isready", b"quit"])
    chunks = [data[start : start + size] for start in range(0, len(data), size)]
    assert list(split_lines(chunks)) == [b"uci", b"", b"isready", b"quit"]
