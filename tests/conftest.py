import gc
import os
from pathlib import Path
from tempfile import mkdtemp

import pyperclip
import pytest
from hypothesis import HealthCheck, settings

from tests.console.web.chromium import CHROMIUM, HOW_TO_ADD

for name in ("NO_COLOR", "TEXTUAL_THEME"):
    os.environ.pop(name, None)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    """Kept apart, since pytest lists all its folders to number each new one."""
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def home(homes, monkeypatch):
    """No test touches the real data folder."""
    folder = mkdtemp(dir=homes)
    monkeypatch.setenv("ENGINEROOM_HOME", folder)
    return Path(folder)


@pytest.fixture(autouse=True)
def no_wait_for_the_disk(monkeypatch):
    """No test cuts the power. What is synced, and in what order, is tested in test_failures.py."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture(autouse=True)
def seldom_collect():
    """As at the program's entry point. A console lowers the threshold again, for its whole process."""
    gc.set_threshold(50_000, 10, 10)


@pytest.fixture(autouse=True)
def clipboard(monkeypatch):
    """No test touches the real clipboard. This is all that was put on it."""
    copied = [""]
    monkeypatch.setattr(pyperclip, "copy", copied.append)
    monkeypatch.setattr(pyperclip, "paste", lambda: copied[-1])
    return copied


@pytest.fixture
def empty_folder(tmp_path, monkeypatch):
    """The current folder, for the length of the test."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


def pytest_configure():
    if os.environ.get("REQUIRE_BROWSER") and not CHROMIUM:
        raise pytest.UsageError(f"REQUIRE_BROWSER is set. {HOW_TO_ADD}")


def pytest_terminal_summary(terminalreporter):
    if not CHROMIUM:
        terminalreporter.write_line(f"The test of crew stations in a browser was left out. {HOW_TO_ADD}")
