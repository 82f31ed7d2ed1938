import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the real profile and saves."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CHESS2_HOME", str(folder))
    return folder
