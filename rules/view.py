"""What one viewer may know. Secrets are removed here, once: no screen, printer or export sees more."""

from collections.abc import Iterable, Iterator

from rules.game import Game
from rules.model.campaign import Campaign, as_players_know
from rules.model.events import Entry
from rules.snapshot import Snapshot
from rules.snapshot.workings import Workings


def visible(entries: Iterable[Entry], gm: bool) -> Iterator[Entry]:
    return (entry for entry in entries if gm or not entry.secret)


class View(Workings):
    """A campaign to be read and not altered. Only its `snapshot` is fit to be sent to a player."""

    def __init__(self, campaign: Campaign, gm: bool = False) -> None:
        super().__init__(Game(campaign if gm else as_players_know(campaign), gm=gm))
        self.snapshot = Snapshot(self)
