"""Notes, and the marks between game nights."""

from rules.base.refusal import Refusal
from rules.base.text import parse_note
from rules.commands import Command
from rules.events.books import NightMarked, NightTitled, Noted
from rules.game import Game

UNTITLED = "Game night"


class Note(Command):
    """Write a line in the log. One written in the GM view, or with --gm, is private unless it is --public."""

    text: str
    public: bool = False

    def run(self, game: Game) -> None:
        tell = game.tell_gm if game.gm and not self.public else game.tell
        if not (text := parse_note(self.text)):
            raise Refusal("The note is blank.")
        tell(Noted(text=text))


class Mark(Command):
    """Mark the start of a game night, and give it a title. A recap then runs from one mark to the next.

    --title-only starts nothing, and gives the title to the night that is being played.
    """

    title: str = ""
    title_only: bool = False

    def run(self, game: Game) -> None:
        title = parse_note(self.title)
        if not self.title_only:
            game.tell(NightMarked(title=title or UNTITLED))
        elif title:
            game.tell(NightTitled(title=title))
        else:
            raise Refusal("The title is blank.")
