"""Finds peer programs and shared data. A missing one fails in CI and skips elsewhere."""

import csv
import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SHARED_DATA = ROOT.parent / "shared" / "data"


def missing(reason):
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason, allow_module_level=True)


def peer(name):
    """The path of a peer program."""
    folders = os.pathsep.join([os.environ.get("PATH", ""), "/usr/games", "/usr/sbin"])
    return shutil.which(name, path=folders) or missing(f"{name} is not installed")


def shared(name):
    """The path of a file or folder of the shared test data."""
    path = SHARED_DATA / name
    return path if path.exists() else missing(f"the shared test data has no {name}")


def shared_table(name):
    """The rows of a shared tab-separated table, as dictionaries."""
    with shared(name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
