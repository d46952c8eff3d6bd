"""Builds the campaign that every later release must open: `python -m tests.saves.format_one`.

It stands for the campaigns that groups already have, so it is never rebuilt once format 1 is released.
"""

import json
import shutil
from pathlib import Path
from unittest.mock import patch

from console.verbs import parser
from console.verbs.words import split
from rules.commands.market import DrawLot
from rules.commands.setup import AdoptHouseRules
from rules.hazards import faults
from saves.session import Session
from saves.storage import store
from tests.saves.campaigns import as_gm, start

FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-1"
HOUSE_RULES = {
    "settings": {"hired_rate": 40, "restock_percent": 0.25},
    "systems": {"galley": {"name": "Galley", "trade": "mechanical", "share": 1}},
}
PLAY = """
buy 1 --name 'Señorita 星'
ship Bad Penny
mark First night
advance 9d --auto
fault plant Helm --severity 2 --gm
note The broker knew. --gm
wreck add Ore barge --undamaged 2 --damaged 3
part add Spare motivator --kind electronic
damage hyperdrive heavy
assign Vessa hyperdrive
upgrade add Hot injectors --hours 20
deadline 2d pursuers
advance 20m
pay 500 a mistake
"""


def facts(session):
    """Read through the program, so that a field whose default or meaning has changed shows up."""
    view = session.view(gm=True)
    campaign = view.campaign
    return {
        "clock": campaign.clock,
        "credits": campaign.credits,
        "ships": {
            ship.name: {
                "place": f"{ship.place} {ship.port}",
                "upkeep": f"{ship.order} x {ship.rma}",
                "cache": f"{ship.cache_used} used, {ship.cache_dice} dice",
                "systems": ", ".join(f"{each.id} {each.wear} {each.damage}" for each in ship.systems),
                "parts": [part.name for part in (*ship.parts, *_held(campaign, ship))],
                "monthly": ship.mortgage and ship.mortgage.monthly,
                "hidden": [f"{each.name} {each.severity}" for each in faults.hidden(view.game, ship.id)],
            }
            for ship in campaign.ships
        },
        "people": [f"{each.name} {each.daily} {sorted(each.skills.items())}" for each in campaign.people],
        "jobs": [f"{job.title}: {job.left} of {job.work}, by {job.crew}" for job in campaign.jobs],
        "wrecks": [f"{each.name} {each.undamaged} {each.damaged}" for each in campaign.wrecks],
        "lot": [f"{each.name} {each.price}" for each in campaign.lot],
        "deadline": campaign.deadline and campaign.deadline.at,
        "house": [campaign.settings.hired_rate, campaign.settings.restock_percent, campaign.house],
        "log": [f"{each.date} {'(GM) ' * each.secret}{each.text}" for each in session.log(gm=True)],
    }


def _held(campaign, ship):
    return [part for job in campaign.jobs if job.ship == ship.id for part in job.held]


def build(folder):
    with patch.object(store, "SEAL_ROWS", 12):
        session = start(folder, "traveller")
        expected = {"founded": facts(session)}
        session.do(AdoptHouseRules(HOUSE_RULES))
        session.do(DrawLot("A", 2))
        for line in PLAY.strip().splitlines():
            command, flags = parser.parse(split(line))
            (as_gm(session) if flags.gm else session).do(command)
        expected["undone"] = session.undo()
    shutil.rmtree(folder / "backups")
    for litter in folder.glob(".*"):
        litter.unlink()
    return expected | {"now": facts(Session.read(folder))}


if __name__ == "__main__":
    shutil.rmtree(FIXTURE, ignore_errors=True)
    text = json.dumps(build(FIXTURE / "campaign"), indent=1)
    (FIXTURE / "expected.json").write_text(f"{text}\n")
