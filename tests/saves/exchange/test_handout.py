import re

import pytest

from tests.console.cli.terminal import refused, run


@pytest.fixture(autouse=True)
def campaign():
    run("new --rules traveller --no-ship --seed 11", "crew add Ines 786A9A Engineering-2")


def test_the_handout_has_each_ship_and_its_terms():
    handout = run("offer add scout --name Marigold --discount 45 --price MCr30", "export lot")
    assert "## 1. Marigold" in handout
    for sum in ("MCr16.5", "MCr3.3 down", "Cr68,750 a month"):
        assert sum in handout


def test_even_the_gm_s_handout_has_no_secret():
    before = run("offer add scout --auction --fault none --gm", "export lot")
    run('offer edit 1 --fault "smell 9" --gm', "rival 1 1 MCr20 --gm")
    assert run("export lot") == run("export lot --gm") == before


@pytest.mark.parametrize("name", ["@everyone", "[x](y)", "**x** _y_ `z`", "<b>x</b>", "# x"])
def test_a_name_stays_text(name):
    markdown = run(["offer", "add", "scout", "--name", name, "--reason", name], "export lot")
    assert name not in re.sub(r"\\.", "", markdown)
    assert re.sub(r"\\(.)|\u200b", r"\1", markdown).count(name) == 2
    assert run("export lot --text").count(name) == 2


def test_an_empty_lot_has_no_handout():
    assert "The lot is empty" in refused("export lot")
