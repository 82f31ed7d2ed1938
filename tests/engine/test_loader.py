import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import retro.engine
from retro.engine import cache
from retro.engine.loader import CompileError, Loader


@pytest.fixture
def cache_in(monkeypatch):
    def use(folder):
        monkeypatch.setenv(cache.CACHE_VARIABLE, str(folder))
        cache.location.cache_clear()
        return cache.location()

    yield use
    cache.location.cache_clear()


def test_a_warm_start_never_imports_numba(engine):
    code = "import sys, retro.engine.loader as m; assert m.Loader().poll(); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "retro.engine.engine" in modules and "numba" not in modules


def test_a_cold_start_does_not_wait_for_the_compile(cache_in, tmp_path):
    cache_in(tmp_path / "not" / "there" / "yet")
    loader = Loader()
    assert not loader.warm and loader.poll() is None
    loader.close()


def test_a_change_to_any_kernel_source_changes_the_name(tmp_path):
    package = Path(shutil.copytree(Path(retro.engine.__file__).parent, tmp_path / "engine"))
    names = [cache.fingerprint(package)]
    assert names == [cache.fingerprint()]
    for source in [package / "layout.py", package / "geometry.py", *package.glob("kernels/*.py")]:
        source.write_bytes(source.read_bytes() + b"\n")
        names.append(cache.fingerprint(package))
    assert len(set(names)) == len(names)


def test_a_damaged_file_is_never_run(cache_in, tmp_path):
    path = cache_in(tmp_path)
    cache.write(path, b"machine code")
    assert Loader().warm
    path.write_bytes(path.read_bytes()[:-1])
    assert not Loader().warm


def test_a_cache_that_cannot_be_written_gives_way_to_a_temporary_one(cache_in, tmp_path):
    (tmp_path / "file").touch()
    path = cache_in(tmp_path / "file" / "cache")
    cache.write(path, b"machine code")
    assert cache.read(path) == b"machine code" and tmp_path not in path.parents


def test_a_failed_compile_names_its_cause(cache_in, tmp_path, monkeypatch):
    cache_in(tmp_path)
    (tmp_path / "numba.py").write_text("raise ImportError('Numba is broken')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    loader = Loader()
    loader.start()
    with pytest.raises(CompileError, match="Numba is broken"):
        loader.wait()
