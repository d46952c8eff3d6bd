import pytest

from console.tui import desk, following
from tests.console.seat import shell


@pytest.fixture(autouse=True)
def patient_alarms(monkeypatch):
    """No test races the timer that rests an alarm."""
    monkeypatch.setattr(desk, "ALARM_SECONDS", 3600)


@pytest.fixture(autouse=True)
def quick_eyes(monkeypatch):
    """No test races the time that a person needs to notice a change."""
    monkeypatch.setattr(following, "REACTION_SECONDS", 0)


@pytest.fixture
def freighter(tmp_path):
    return shell(
        tmp_path / "freighter",
        'new --rules d6 --name "Bad Penny" --wear 3 --seed 5',
        "crew add Vessa 5D+2",
        "crew add Dorn 4D, machinist 5D",
        "crew add Pell 2D",
        "crew add R4 4D droid",
        "earn 20,000 savings",
    )
