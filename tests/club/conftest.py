import pytest

from retro.engine.levels import FULL_STRENGTH, LEVELS


@pytest.fixture
def endless_level_8(monkeypatch):
    """Whoever queued behind it would wait for ever."""
    monkeypatch.setattr("retro.engine.engine.LEVELS", (*LEVELS[:8], FULL_STRENGTH))
