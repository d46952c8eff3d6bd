import os

import pytest
from hypothesis import HealthCheck, settings

from tests.console.web.chromium import CHROMIUM, HOW_TO_ADD

for name in ("NO_COLOR", "TEXTUAL_THEME"):
    os.environ.pop(name, None)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the real data folder."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("ENGINEROOM_HOME", str(folder))
    return folder


def pytest_configure():
    if os.environ.get("REQUIRE_BROWSER") and not CHROMIUM:
        raise pytest.UsageError(f"REQUIRE_BROWSER is set. {HOW_TO_ADD}")


def pytest_terminal_summary(terminalreporter):
    if not CHROMIUM:
        terminalreporter.write_line(f"The test of crew stations in a browser was left out. {HOW_TO_ADD}")
