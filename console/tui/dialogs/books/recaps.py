"""Copying the recap of a game night."""

from functools import partial

from console.tui.desk import Desk
from console.tui.dialogs.general.verb_form import VerbForm
from console.tui.kit.dialog import Dialog
from console.tui.kit.form import Prompt
from console.tui.kit.menu import Menu, Option
from console.tui.kit.page import Page
from console.tui.text.field import Field
from rules.commands.books.notes import Mark
from saves.exchange.exports import recap


class Recaps(Menu):
    title = "Recap"
    width = 66

    def list_options(self) -> list[Option]:
        desk = self.desk
        return [
            Option("r", "Copy tonight's recap", partial(copy, desk)),
            Option("n", "Copy the recap of an earlier night…", partial(Nights, desk)),
            Option("t", "Give tonight's game a title…", partial(titling, desk)),
            Option("m", "Start a new game night, and its recap…", partial(VerbForm, desk, "mark")),
        ]


class Nights(Menu):
    title = "Which night?"
    width = 66

    def list_options(self) -> list[Option]:
        return [
            Option("", night.title, partial(copy, self.desk, night.name), (night.name, night.date))
            for night in reversed(self.desk.campaign_open.nights())
        ]


def titling(desk: Desk) -> Dialog:
    def give(title: str) -> None:
        desk.control.do(Mark(title, title_only=True))

    about = "It heads tonight's recap, whenever in the night you give it."
    return Prompt(desk, "Tonight's title", Field("Title"), give, about, public=True)


def copy(desk: Desk, night: str | None = None) -> Dialog:
    """Offer the recap. It is always the players', since the clipboard's next stop is their chat."""
    text = recap(*desk.campaign_open.night(night, gm=False))
    desk.close_all()
    command = "export recap" + ("" if night is None else f" --night {night}")
    desk.copy(text, "The recap", otherwise=command)
    return Page(desk, "Recap", text.splitlines(), gaps=False, width=100)
