import pytest

from console.cli import main
from console.verbs.words import split
from tests.console.seat import piloted, shell, sitting

STAT_BLOCK = "Craft: Moth Hauler\nScale: Starfighter\nSkill: Space transports\nCost: 80,000 (new)\nHull: 4D"


@piloted
async def test_a_pasted_ship_can_be_put_up_for_sale(freighter):
    async with sitting(freighter) as seat:
        await seat.paste(STAT_BLOCK)
        await seat.press("o '25 enter")
        [offer] = seat.campaign.lot
        assert (offer.name, offer.price, len(seat.campaign.ships)) == ("Moth Hauler", 60_000, 1)


def test_a_ship_from_a_file_is_bought_with_its_figures(tmp_path, capsys):
    (file := tmp_path / "moth.txt").write_text(STAT_BLOCK.replace("4D", "5D+2"))
    folder = shell(tmp_path / "c", "new --rules d6", "earn 90,000", f"offer add --file {file}", "buy Moth")
    capsys.readouterr()
    main(["-c", str(folder), "export", "sheet"])
    assert "5D+2" in capsys.readouterr().out


@pytest.mark.parametrize("ruleset", ["d6", "traveller", "mongoose"])
def test_players_cannot_tell_which_faults_were_chosen(tmp_path, capsys, ruleset):
    add = f"offer add {'gunship' if ruleset == 'd6' else 'scout'} --discount 45 --name Mine --reason old --gm"
    looks = ["log", "market --json", "fault list --ship 1", "export recap", "export lot", "reroll", "undo"]
    seen = []
    for twin, chosen in enumerate(["", "--fault none", "--fault 'gravity 2, corrosion'"]):
        folder = shell(tmp_path / str(twin) / "c", f"new --rules {ruleset} --seed 1", f"{add} {chosen}")
        if chosen:
            shell(folder, "offer edit Mine --fault 'helm 9' --gm")
        capsys.readouterr()
        statuses = [main(["-c", str(folder), *split(line)]) for line in looks]
        seen.append((statuses, *(text.replace(str(folder), "") for text in capsys.readouterr())))
    assert seen[0] == seen[1] == seen[2]
    assert "Mine" in seen[0][1]


def test_a_ship_on_the_lot_cannot_be_named_like_another_ships_place(tmp_path, capsys):
    folder = shell(tmp_path / "c", "new --rules traveller", "offer add scout", "offer add scout --name 1138")
    capsys.readouterr()
    assert main(["-c", str(folder), *split("offer edit 1138 --name 1")])
    assert "mistaken for a place" in capsys.readouterr().err
