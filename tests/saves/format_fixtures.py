"""Making and reading the campaigns in tests/fixtures that fix each save format."""

import json
import shutil
from pathlib import Path
from unittest.mock import patch

from console.verbs import parser
from console.verbs.dispatch import dispatch
from console.verbs.seat import Seat
from console.verbs.words import split
from rules.hazards import faults
from saves.session import Session
from saves.storage import store
from tests.saves.campaigns import GM, start

FIXTURES = Path(__file__).parents[1] / "fixtures"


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


def run(session, script):
    usual = session.actor
    for line in script.strip().splitlines():
        command, flags = parser.parse(split(line))
        session.actor = GM if flags.gm else usual
        dispatch(Seat(session, flags), command)
    session.actor = usual


def build(fixture, ruleset, play, read):
    """The last step of the play is left undone."""
    shutil.rmtree(fixture, ignore_errors=True)
    folder = fixture / "campaign"
    with patch.object(store, "SEAL_ROWS", 12):
        session = start(folder, ruleset)
        expected = {"founded": read(session)}
        play(session)
        expected["undone"] = session.undo().label
    shutil.rmtree(folder / "backups")
    for litter in folder.glob(".*"):
        litter.unlink()
    expected["now"] = read(Session.read(folder))
    (fixture / "expected.json").write_text(f"{json.dumps(expected, indent=1)}\n")


def expected_of(fixture):
    return json.loads((fixture / "expected.json").read_text())


def open_copy(fixture, folder):
    shutil.copytree(fixture / "campaign", folder)
    return Session.open(folder)
