"""Every verb of the shell, once, with the example from its help. A refusal stops the benchmark."""

import shutil
import subprocess
from contextlib import chdir, contextmanager
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from console.verbs.table import VERBS
from console.verbs.words import split
from saves.session import Session
from saves.stations import Seating
from saves.storage import spares
from tests.benchmarks.campaigns import fresh_copy
from tests.benchmarks.product import ENGINEROOM, FIRST_FRAME, first_frame
from tests.console.cli.terminal import attempt, run

SLOWEST = 6
SCREENS = {"demo": FIRST_FRAME, "watch": FIRST_FRAME, "serve": ("Ctrl+C",)}
"""These do not end, and are timed until they have drawn this."""
ARGUMENTS = {
    "serve": "--port 0",
    "before": "--force-point",
    "crew add": "Orla 4D",
    "wreck add": "Old tug --undamaged 2",
    "seats remove": "Kesh",
    "seats move": "Kesh",
    "unpack": "../kept.zip",
}
"""Where the example will not do."""
IN_AN_EMPTY_FOLDER = ("new", "unpack", "aid", "refuel")
FILES = {"ship.txt": "Craft: Mudlark\nCost: 70,000\nHull: 4D\n", "week.txt": "note A week\nadvance 1w --auto"}

IF_NEEDED = (
    "deadline lift pursuers",
    "wreck leave Ore barge",
    "ship add --name 'Bad Penny'",
    "crew add Vessa 5D+2",
)
SCENE = (
    "ship add --name 'Lame Duck' --wear 4",
    "crew edit Vessa --post all",
    "crew add Kesh 4D",
    "earn 20,000,000 prize",
    "port imperial",
    "damage sensors light",
    "set used 40",
    "damage hyperdrive light",
    "set parts 3 hyperdrive",
)
"""A ship in port, with one job that can start and one that is short of parts."""
_TROUBLE, _OFFER = "fail thrusters", "offer add light-freighter"
FIRST = {
    ("resume", "halt"): ("assign Kesh sensors", "advance 9d", "roll 40"),
    ("roll", "before", "reduce"): (_TROUBLE,),
    ("cp",): (_TROUBLE, "roll 4 --hold"),
    ("aid",): (
        "new --rules traveller",
        *(f"crew add {name} 777777 Engineering-1, Mechanical-1" for name in ("Ines", "Bo")),
        _TROUBLE,
    ),
    ("quirk",): (
        "assign Kesh sensors",
        "set target 8 sensors",
        "set work 1m sensors",
        "move sensors first",
        "advance",
        "roll 7",
    ),
    ("reroll",): ("damage comms light",),
    ("deadline lift",): ("deadline 3h pursuers",),
    ("deadline reveal",): ("deadline 3h bomb --gm",),
    ("carry drop",): ("carry grain --tons 1 --to Orrin",),
    ("redo",): ("undo",),
    ("figure set", "figure remove"): ("figure add Escape-pods 2",),
    ("upgrade remove",): ("upgrade add Hot injectors", "finish Fit Hot injectors"),
    ("salvage", "wreck leave"): ("wreck add Ore barge --undamaged 2",),
    ("request accept", "request decline"): ("request strip weapons hyperdrive Kesh",),
    ("fabricate", "remanufacture"): ("system add machine-shop",),
    ("part fit",): ("part add Scrap --substandard",),
    ("part drop",): ("restock", "part add Spare motivator"),
    ("replace",): ("damage comms severe",),
    ("refuel",): ("new --rules traveller", "earn 9,000 freight", "port B", "set fuel 1"),
    ("resupply",): ("set consumables 5",),
    ("rebuild",): ("set wear 5 hyperdrive",),
    ("restore",): ("damage hull severe",),
    ("layup",): ("layup",),
    ("ship remove",): ("ship add --name 'Red Two'",),
    ("modifier remove",): ("modifier add Kesh -2 wounded",),
    ("offer edit", "offer remove", "inspect", "haggle", "buy"): (_OFFER, _OFFER),
    ("bid", "rival"): (_OFFER, f"{_OFFER} --auction"),
    ("payoff",): ("mortgage --paid 120",),
    ("fix",): ("fault plant corrosion --gm", "fault reveal corrosion --gm"),
    ("fault edit", "fault reveal", "fault remove"): ("fault plant gravity --gm",),
    ("regular skip", "regular stop"): ("regular pay 300 insurance --every month",),
    ("loan repay", "loan extend", "loan forgive"): ("loan take 20,000 --from Orsk --due 1w",),
    ("arm edit", "arm fire", "arm remove"): ("arm --say Hello --gm",),
    ("rules load",): ("rules starter house.toml",),
}
"""What some examples need to have happened."""


def set_scene(campaign):
    """Gives it the names that the examples use."""
    with chdir(campaign):
        for line in IF_NEEDED:
            attempt(line)
        Path("../kept.zip").unlink(missing_ok=True)
        run(*SCENE, "archive ../kept.zip")
    return campaign


@contextmanager
def ready_for(verb, campaign):
    """Gives the verb's words, in a folder of their own with a copy of the campaign."""
    place = campaign.parent / "verb"
    folder = place / "campaign"
    shutil.rmtree(place, ignore_errors=True)
    place.mkdir()
    Seating(folder).forget()
    spares.forget(folder)
    if verb.name not in IN_AN_EMPTY_FOLDER:
        shutil.copytree(campaign, folder)
    if verb.name in ("seats remove", "seats move"):
        for _ in ("a seat", "a request for it"):
            Seating(folder).sit(Session.read(folder).view().campaign.people[-1].id, or_ask=True)
    with chdir(place):
        for name, text in FILES.items():
            Path(name).write_text(text)
        for line in next((lines for names, lines in FIRST.items() if verb.name in names), ()):
            run(f"-c campaign {line}")
        yield split(f"-c campaign {verb.name} {ARGUMENTS.get(verb.name, verb.example)}")


def _timed(verb, campaign):
    with ready_for(verb, campaign) as words:
        if verb.name in SCREENS:
            return first_frame([ENGINEROOM, *words], SCREENS[verb.name])
        began = perf_counter()
        subprocess.run([ENGINEROOM, *words], check=True, stdout=subprocess.DEVNULL)
        return (perf_counter() - began) * 1000


def measure(name, scratch):
    campaign = set_scene(fresh_copy(name, scratch))
    times = {verb.name: _timed(verb, campaign) for verb in VERBS.values()}
    slowest = sorted(times, key=times.get, reverse=True)[:SLOWEST]
    return {
        f"The median of all {len(times)}": median(times.values()),
        "Nine in ten are within": quantiles(times.values(), n=10)[-1],
        "The slowest": ", ".join(f"`{name}` {times[name]:,.0f}" for name in slowest),
    }
