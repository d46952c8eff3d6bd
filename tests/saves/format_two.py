"""Builds the campaign that fixes format 2: `python -m tests.saves.format_two`.

It stands for the campaigns that groups already have, so it is never rebuilt once format 2 is released.
"""

from rules.actors import Actor
from rules.commands.work import Assign
from saves.session import Session
from saves.storage.store import Store
from saves.undo import journal
from tests.saves import format_fixtures
from tests.saves.campaigns import state
from tests.saves.format_fixtures import FIXTURES, build, run

FIXTURE = FIXTURES / "format-2"
PLAY = """
mark First night
port stellar
offer add light-freighter --name 'Señorita 星' --discount 45 --fault none --gm
offer add light-freighter --name Magpie --discount 45 --auction --gm
rival Magpie 1 90,000 --gm
bid Magpie
haggle Señorita --who Dorn
roll 25
system add Spare drive --role hyperdrive --backup
figure add Pods 3
regular pay 300 insurance --every month
regular earn 1,400 freight --every port
loan take 20,000 --from Orsk --due 3w --interest 10
loan take 5,000 --from Guild --due 6mo --interest 2 --monthly
pay 200 a fine
amend 4 --sum 250
crew edit Vessa --cp 3 --fp 1
damage sensors light
assign Vessa sensors
advance
roll 3 --hold
cp 6+6+3
jump Tessaly --takes 30h --port stellar
advance 20m
hit 2
damage lifters heavy
pace lifters careful
modifier add Dorn -1D wounded --for 3d
deadline 2d pursuers
deadline 4d rendezvous
deadline 5d bomb --gm
"""
KEPT = {
    "voyage": "destination port origin route left arrives multiplier drive awaits_check misjump routine",
    "system": "id role backup struck",
    "alteration": "figure operation amount cause system",
    "figure": "id name system unit normal",
    "person": "name digit character_points force_points",
    "job": "id pace",
    "place": "name port routes",
    "countdown": "label at ship",
    "modifier": "on subject reason amount until",
    "regular": "id amount reason every span due ship person at_best_port category free_days usual",
    "loan": "id lender owed due monthly_percent grows called",
    "offer": "name auction prepared",
    "deal": "haggler off bid leader out won",
    "orders": "budget port_every port_days port flies",
    "step": "label by person gm hidden",
}


def _lines(kind, records):
    return [", ".join(f"{name} {getattr(each, name)}" for name in KEPT[kind].split()) for each in records]


def facts(session):
    """Those of format 1, and what format 2 adds."""
    campaign = state(session)
    ship = campaign.ships[0]
    records = {
        "voyage": filter(None, [ship.voyage]),
        "system": ship.systems,
        "alteration": [each for system in ship.systems for each in system.alterations],
        "figure": ship.figures,
        "person": campaign.people,
        "job": campaign.jobs,
        "place": campaign.places,
        "countdown": [*campaign.countdowns, *campaign.secrets.countdowns.values()],
        "modifier": campaign.modifiers,
        "regular": campaign.accounts.regular,
        "loan": campaign.accounts.loans,
        "offer": campaign.lot,
        "deal": campaign.deals.values(),
        "orders": [campaign.orders],
        "step": [step for _, step in journal.steps(Store.open(session.folder))],
    }
    added = {kind: _lines(kind, each) for kind, each in records.items()}
    return format_fixtures.facts(session) | {"added": added, "limits": str(campaign.secrets.limits)}


def play(session):
    run(session, PLAY)
    job = next(job for job in state(session).jobs if job.system == "lifters")
    Session.open(session.folder, Actor("Dorn", "player", 2)).do(Assign("2", str(job.id)))
    session.catch_up()
    run(session, "pay 500 a mistake")


if __name__ == "__main__":
    build(FIXTURE, "d6", play, facts)
