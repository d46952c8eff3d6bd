import os

import pytest
from hypothesis import HealthCheck, settings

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
