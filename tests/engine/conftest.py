import pytest

from retro.engine.loader import Loader


@pytest.fixture(scope="session")
def engine():
    return Loader().wait()
