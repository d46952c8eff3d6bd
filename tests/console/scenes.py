"""Every screen and dialog, and the keys that reach it: for snapshots, and for the manual's pictures."""

from typing import NamedTuple

from console.tui.app import EngineRoom
from tests.console.seat import DESK, TV, Seat, shell

CALM = (
    'new --rules d6 --name "Bad Penny" --wear 3 --seed 5',
    "crew add Vessa 5D+2",
    "crew add Dorn 4D, machinist 5D",
    "crew add Pell 2D",
    "crew add R4 4D droid",
    "earn 20,000 Ore run",
)
ROUTINE = (f"{CALM[0]} --upkeep 1", *CALM[1:])
SEASON = (
    *CALM,
    "port standard",
    "advance 4w --auto",
    "pay 350 Docking fees",
    "note Left the customs cutter behind",
)
LOT = (
    "new --rules traveller --no-ship --seed 11",
    "crew add Ines 786A9A Engineering-2, Electronics-1",
    "crew add Bo 777877 Pilot-2, Mechanical-1",
    "earn MCr6 Mustering out",
    "market --port A --scout-base --mining",
    "inspect 1 --thorough",
    "inspect 2 --thorough",
)
PREPARED = (
    *LOT[:4],
    'offer add scout --name Marigold --discount 45 --fault "gravity 2, corrosion 3, thrusters 7" --gm',
    'offer add scout --name "Second Wind" --discount 50 --auction --fault "smell 2" --gm',
    "rival 2 1 MCr18 --gm",
)
FLEET = (
    'new --rules d6 --ship starfighter --name "Red One" --seed 2',
    *(
        f'ship add starfighter --name "Red {n}" --wear {wear}'
        for wear, n in enumerate(("Two", "Three", "Four", "Five", "Six"), 1)
    ),
    "crew add Chief 6D --post all",
    "crew hangar",
    "damage shields heavy",
    "ship Red Two",
    "damage sublight light",
    "damage weapons heavy",
    "plan",
)
GUNSHIP = (
    'new --rules d6 --ship gunship --name "Long Patience" --wear 4 --seed 4',
    *(f"crew add Hand{n} {2 + n % 4}D+{n % 3}" for n in range(1, 31)),
    "port standard",
    *(f"damage {system} heavy" for system in ("power", "weapons", "sensors")),
    "extra rough-landing",
    "plan",
)
_TRAVELLERS = (
    "crew add Ines 786A9A Engineering-3, Electronics-1, Mechanical-1",
    "crew add Bo 777877 Pilot-2, Mechanical-1",
    "earn 200,000 Mustering out",
)
TRADERS = {
    "d6": CALM,
    "traveller": ('new --rules traveller --name "Far Margin" --wear 3 --seed 5', *_TRAVELLERS),
    "mongoose": (
        'new --rules mongoose --name "Far Margin" --wear 3 --seed 5',
        "crew add Ines 786A9A Engineer (j-drive) 3, Engineer (power) 2, Mechanic 1",
        "crew add Bo 777877 Pilot 2, Mechanic 1",
        _TRAVELLERS[-1],
    ),
}
IN_JUMP = (*CALM, "jump Tessaly --takes 30h --port stellar")
ADRIFT = (*IN_JUMP, "advance 9h", "damage power heavy")
TRADING = (
    *CALM,
    "regular pay 50 Berth --every port-day",
    "regular pay 2,400 Wages --every month",
    "regular earn 2,200 Freight --every port",
    "advance 16w --auto",
)
STAT_BLOCK = (
    "Craft: Moth Hauler\nSkill: Space transports\nCost: 9,000 (used)\nHyperdrive: x2\nHull: "
    "4D\n\nOrla Finch\nTECHNICAL 3D Space transports repair 5D"
)
PLANNED = "p s enter a enter"
D6_ROLL = (*CALM, "damage hyperdrive heavy", "assign Vessa 1", "modifier add Vessa -1D wounded", "advance")
MONGOOSE_ROLL = (
    'new --rules mongoose --name "Far Margin" --seed 5',
    "crew add Ines 786A9A Engineer (j-drive) 2",
    "crew add Bo 777877 Engineer (j-drive) 1",
    "damage hyperdrive light",
    "assign Ines 1",
    "advance",
)


class Scene(NamedTuple):
    keys: str = ""
    campaign: tuple[str, ...] | None = None
    """The commands that make it, or None for the demo."""
    size: tuple[int, int] = TV
    start: str = "open"
    paste: str = ""

    def app(self, folder):
        if self.campaign is None:
            return EngineRoom(start="demo")
        return EngineRoom(shell(folder / "bad-penny", *self.campaign), self.start)

    async def play(self, pilot):
        seat = Seat(pilot)
        await seat.settle()
        seat.desk.coaching &= not self.keys
        if self.paste:
            await seat.paste(self.paste)
        await seat.press(self.keys)
        await seat.settle(in_full=True)


SCENES = {
    "console-80": Scene(PLANNED),
    "console-120": Scene(f"{PLANNED} space space enter", size=DESK),
    "console-60": Scene(f"{PLANNED} tab tab tab", size=(60, 18)),
    "console-200": Scene(PLANNED, size=(200, 55)),
    "demo": Scene(),
    "first": Scene("", ()),
    "which-ship": Scene("2", ()),
    "adopt": Scene("1 s 'Bad_Penny tab tab tab tab tab 'Vessa_5D+2 enter 'Pell_2D", ()),
    "calm": Scene("", CALM),
    "fleet": Scene("", FLEET, DESK),
    "gunship": Scene("", GUNSHIP, DESK),
    "gunship-zoomed": Scene("tab tab tab z", GUNSHIP, DESK),
    "log-zoomed": Scene("shift+tab z", SEASON),
    "used-ship": Scene("", (*LOT, "buy 1 --shares MCr9"), DESK),
    "watch": Scene("", (*CALM, "damage power heavy", "plan", "advance"), start="watch"),
    "gm-view": Scene("g", (*CALM, "fault plant gravity --gm", "note The passenger is a spy --gm")),
    "alarm": Scene("d h h", CALM),
    "roll": Scene("1 3 space 1 7"),
    "roll-points": Scene("", (*D6_ROLL, "crew edit Vessa --cp 5 --fp 1")),
    "roll-missed": Scene("'12 c enter", D6_ROLL),
    "roll-boon": Scene("b d '+1 enter '11", MONGOOSE_ROLL),
    "roll-helpers": Scene("h", MONGOOSE_ROLL),
    "modifiers": Scene("escape M", D6_ROLL),
    "modifier-add": Scene("M 1 '-1D tab 'wounded", CALM),
    "trouble": Scene("t '9d enter", ROUTINE),
    "world-dice": Scene("d h h", (*CALM, "rules set typed_dice on")),
    "hit": Scene("d"),
    "hit-level": Scene("d l"),
    "fight-margin": Scene("H '7 tab '1", CALM),
    "fight-count": Scene("H '2 tab '4_9", (CALM[0].replace("d6", "traveller"),)),
    "fight-place": Scene("H m 2 H", MONGOOSE_ROLL[:3]),
    "fight-severity": Scene("H m 2 H m", MONGOOSE_ROLL[:3]),
    "fight-fatal": Scene("H '16 enter", CALM),
    "fight-after": Scene("", (*CALM, "hit 7 --dice 1", "hit light --dice 6", "hit 2", "hit 2"), DESK),
    "extra-offered": Scene("d l h"),
    "extras": Scene("d x"),
    "reminders": Scene("d x 3 d x 4 i"),
    "mend": Scene("down down r"),
    "mend-fault": Scene("r", (*LOT, "buy 1 --shares MCr9")),
    "parts": Scene("p s"),
    "plan": Scene("p s enter a"),
    "assign": Scene("0", GUNSHIP),
    "end-skip": Scene("t '9d enter escape escape", ROUTINE),
    "skip": Scene("t '9d", CALM),
    "downtime": Scene("T '6w", CALM),
    "ruin": Scene("T '1y enter", ROUTINE),
    "digest": Scene("T '6w enter", CALM),
    "deadline": Scene("D 'pursuers_in_3h", CALM),
    "upkeep": Scene("m", CALM),
    "forecast": Scene("f down", (*CALM, "set wear 5", "orders --port-every 14")),
    "where": Scene("w"),
    "jump": Scene("G right", (*IN_JUMP, "advance 3d --auto", "jump Orn --takes 6h", "advance 1d --auto")),
    "jump-check": Scene("G 'Tessaly enter", TRADERS["traveller"]),
    "in-jump": Scene("", IN_JUMP),
    "dropped-out": Scene("a enter", ADRIFT),
    "countdowns": Scene("g D down", (*ADRIFT, "deadline 2d pursuers", "deadline 20h bomb --gm")),
    "statement": Scene("l s", TRADING),
    "yard": Scene("w 5 y r", CALM),
    "overrule": Scene("y o enter", CALM),
    "lot": Scene("b", LOT),
    "lot-120": Scene("g b right", LOT, DESK),
    "lot-draw": Scene("b", CALM),
    "lot-buy": Scene("b b tab '2", LOT),
    "lot-add": Scene("g b a 'scout tab '45", PREPARED),
    "lot-own-dice": Scene("b d", PREPARED),
    "lot-flight": Scene("b t", PREPARED),
    "lot-haggle": Scene("b i h", PREPARED),
    "lot-auction": Scene("g b 2 b enter", PREPARED),
    "lot-watch": Scene(
        "", (*PREPARED, "inspect 1 --thorough", "haggle 1", "roll 12", "bid 2"), start="watch"
    ),
    "crew": Scene("c"),
    "person": Scene("c 1"),
    "ships": Scene("s", FLEET),
    "set": Scene("= 6"),
    "figures": Scene("= tab"),
    "fiat": Scene("1 space !"),
    "faults": Scene("g F", (*LOT, "buy 1 --shares MCr9")),
    "prep": Scene(
        "g P", (*CALM, "loan take 39,930 --from Orsk --due 2w", "arm 'leak 25' --when landing --gm")
    ),
    "arm": Scene("g P a a a a tab tab s", CALM),
    "explain": Scene("tab enter"),
    "note": Scene("n 'Owe_the_dockmaster_a_favour"),
    "ledger": Scene("l", SEASON),
    "search": Scene("/ 'thrusters", SEASON),
    "between-games": Scene("o", SEASON),
    "correction": Scene("l c", SEASON),
    "recap": Scene("o r", SEASON),
    "import": Scene("", CALM, paste=STAT_BLOCK),
    "import-again": Scene("", CALM, paste="Dorn\nTECHNICAL 3D+1 Space transports repair 5D, machinist 6D"),
    "crew-typed": Scene("c a 'Bo_777877_Pilot-2,_Steward-1", TRADERS["traveller"][:2]),
    "house-rules": Scene("h"),
    "campaigns": Scene("O", CALM),
    "stations-reach": Scene("S down"),
    "command-line": Scene(": 'damage_s"),
    "palette": Scene(". 'rebu"),
    "help": Scene("tab tab tab ?"),
    "look": Scene("v"),
    "theme-green": Scene(f"{PLANNED} v g escape"),
    "theme-contrast": Scene(f"{PLANNED} v c escape"),
    "theme-light": Scene(f"{PLANNED} v l escape"),
    "theme-terminal": Scene(f"{PLANNED} v t escape"),
    "ascii": Scene(f"{PLANNED} v p escape", size=DESK),
}
