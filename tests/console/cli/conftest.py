import pytest


@pytest.fixture(autouse=True)
def in_an_empty_folder(empty_folder):
    """The shell looks in the current folder for a campaign, and writes its files there."""
