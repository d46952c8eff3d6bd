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


LISTING = """Gilded Lily
Hull\t200 tons, Streamlined\t-\t12
J-Drive\tJump 2\t15\t22.5
Systems\tCargo Crane\t3\t3
\tWorkshop\t6\t0.9
\tMedical Bay\t4\t2
\tLaboratory x2\t8\t2
Purchase Cost MCr55
"""


def test_a_listings_rooms_come_aboard_under_the_campaigns_own_edition(tmp_path):
    run("new --rules mongoose")
    (file := tmp_path / "lily.txt").write_text(LISTING)
    preview = run(f"import '{file}' --dry-run")
    assert "(mongoose, like" in preview
    assert "Systems: Workshop; Medical bay; Laboratory" in preview
    assert "Left behind: Cargo Crane" in preview
    [ship] = data(f"import '{file}' --dry-run")["ships"]
    assert [each["role"] for each in ship["systems"]] == ["machine-shop", "sickbay", "lab"]
    run(f"import '{file}'", "ship Gilded Lily", "crew add Kesh 8A9CB7 Mechanic-2")
    run("fabricate --kind mechanical")
