from console.verbs.verb import ON_OFF, Verb

TITLE = "Ships and people"
VERBS = [
    Verb("ship", "ship.ships.ChooseShip", "name…", "Bad Penny", suggests={"name": "own ship"}),
    Verb("ship list", "tools.reports.ListShips"),
    Verb("ship add", "ship.ships.AddShip", "preset", 'starfighter --name "Red Two" --wear 2'),
    Verb("ship remove", "ship.ships.RemoveShip", "name…", "Red Two", suggests={"name": "own ship"}),
    Verb(
        "system add",
        "ship.ships.AddSystem",
        "name…",
        "machine-shop",
        suggests={"name": "missing system"},
        explains={
            "name": "Any name, such as Dorsal turret, or a stock system that the ship lacks.",
            "role": "The stock system whose work it does. Blank for none, or for a stock name.",
            "backup": "A backup is used only while the others in its role are out.",
            "trade": "The kind of skill that mends it. Blank for its role's, or mechanical.",
            "weight": "How often it is what breaks down: most are 1, a drive 8, and 0 is never.",
            "share": "Its percent of the ship's price, for yard bills. Blank to go by its role.",
            "room": "A room never wears or breaks down. Only damage harms it.",
        },
    ),
    Verb("system remove", "ship.ships.RemoveSystem", "system…", "shields"),
    Verb("crew add", "crew.AddCrew", "line…", '"Vessa 5D+2"'),
    Verb("crew list", "tools.reports.Crew"),
    Verb(
        "crew edit",
        "crew.EditCrew",
        "person…",
        "Vessa --hours 6 --auto-roll on",
        suggests={"away": ON_OFF, "push": ON_OFF, "auto_roll": ON_OFF},
    ),
    Verb("crew remove", "crew.RemoveCrew", "person…", "Vessa"),
    Verb("crew hangar", "crew.HireHangarCrew"),
    Verb("modifier add", "modifiers.AddModifier", "who amount reason…", "Vessa -2 wounded --for 3d"),
    Verb("modifier list", "tools.modifiers.ListModifiers"),
    Verb("modifier remove", "modifiers.RemoveModifier", "which…", "wounded"),
]
