import pytest

from saves.storage import store
from tests.saves.campaigns import start


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "campaign"


@pytest.fixture
def session(folder):
    return start(folder)


@pytest.fixture
def thin_volumes(monkeypatch):
    monkeypatch.setattr(store, "SEAL_ROWS", 5)
