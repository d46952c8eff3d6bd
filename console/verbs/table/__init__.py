"""Every verb of the shell, of scripts, of the `:` line and of the palette.

Each module here is a section of the help. To add a verb, add its line to the one for its subject.
"""

from console.verbs.table import (
    books,
    fight,
    files,
    fleet,
    gm,
    looking,
    lot,
    parts,
    places,
    starting,
    stations,
    time,
    work,
)
from console.verbs.verb import Verb

SECTIONS: dict[str, list[Verb]] = {
    each.TITLE: each.VERBS
    for each in (starting, looking, time, fight, work, parts, places, fleet, lot, books, gm, stations, files)
}
VERBS = {verb.name: verb for verbs in SECTIONS.values() for verb in verbs}


def second_words(first: str) -> list[str]:
    return [name.removeprefix(f"{first} ") for name in VERBS if name.startswith(f"{first} ")]
