"""The shell's preview of an import."""

from tests.console.cli.terminal import FIXTURES, data, run, start

EXPORT = f"'{FIXTURES / 'imports' / 'twodsix_ship.json'}'"


def test_the_preview_shows_all_that_would_come_aboard():
    text = run(f"import {EXPORT} --dry-run")
    assert all(each in text for each in ("Tons 400", "Beam laser light", "242,188 a month"))
    [ship] = data(f"import {EXPORT} --dry-run")["ships"]
    assert (ship["figures"]["jump"], ship["mortgage"]["payment"]) == ("1", 242_188)


def test_a_ship_that_is_paid_off_comes_without_its_mortgage():
    start(rules="traveller")
    assert "mortgage" not in run(f"import {EXPORT} --paid-off").lower()
