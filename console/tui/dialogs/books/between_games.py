"""Between games: notes, corrections, exports and house rules."""

from functools import partial

from console.tui.desk import Desk
from console.tui.dialogs.books import importing
from console.tui.dialogs.general.reading import Page
from console.tui.dialogs.general.verb_form import VerbForm, form_for
from console.tui.kit.dialog import Dialog
from console.tui.kit.form import Prompt
from console.tui.kit.menu import Menu, Option
from console.tui.text.field import Field
from rules import house_rules
from rules.commands.notes import Note
from rules.commands.setup import Configure
from saves.exchange.exports import EXPORTS


def note(desk: Desk) -> Dialog:
    title = "Private note, for the GM alone" if desk.gm else "Note"
    return Prompt(desk, title, Field("Note"), lambda text: desk.control.do(Note(text)))


class BetweenGames(Menu):
    title = "Between games"
    width = 66

    def list_options(self) -> list[Option]:
        desk = self.desk

        def export(what: str, file: str) -> Dialog:
            return VerbForm(
                desk,
                "export",
                f"Export{', with secrets' * desk.gm}",
                "It is written to a new file.",
                what=what,
                to=file,
                text=None,
            )

        return [
            Option("m", "Mark the start of a game night…", partial(VerbForm, desk, "mark")),
            Option("r", "Copy a recap since the last mark", partial(_recap, desk)),
            Option("n", "Copy the recap of an earlier night…", partial(Nights, desk)),
            Option("e", "Earn…", partial(VerbForm, desk, "earn")),
            Option("p", "Pay…", partial(VerbForm, desk, "pay")),
            Option(
                "c",
                "Correct money, parts, wear, breakdowns or the date…",
                partial(VerbForm, desk, "adjust", what="money"),
            ),
            Option("l", "Export the ledger…", partial(export, "ledger", "ledger.csv")),
            Option("s", "Export the ship's sheet…", partial(export, "sheet", "ship.txt")),
            Option("w", "Export the whole log…", partial(export, "log", "log.txt")),
            Option("i", "Import a ship or people…", partial(importing.FromFile, desk)),
            Option(
                "a",
                "Archive the campaign for another GM…",
                partial(VerbForm, desk, "archive", file="campaign.zip"),
            ),
            Option("b", "List the backups", partial(form_for, desk, "backup list")),
        ]


class Nights(Menu):
    title = "Which night?"
    width = 66

    def list_options(self) -> list[Option]:
        marks = self.desk.campaign_open.marks()
        nights = [
            Option(
                "",
                f"{number}. {mark.facts.get('title', mark.text)}",
                partial(_recap, self.desk, number),
                (mark.date,),
            )
            for number, mark in enumerate(marks, 1)
        ]
        first = "Before the first mark" if marks else "All so far: no night is marked"
        return [*reversed(nights), Option("", first, partial(_recap, self.desk, 0))]


def _recap(desk: Desk, night: int | None = None) -> Dialog:
    """Always the players' recap, since the clipboard's next stop is their chat."""
    session = desk.campaign_open
    known = (
        (session.view(gm=False), session.log(gm=False)) if night is None else session.night(night, gm=False)
    )
    text = EXPORTS["recap"](*known)
    desk.host.copy_to_clipboard(text)
    desk.close()
    command = "engineroom export recap" + ("" if night is None else f" --night {night}")
    desk.say(f"Sent to the clipboard. If your terminal does not allow that, use: {command}")
    return Page(desk, "Recap", text.splitlines(), gaps=False, width=100)


class HouseRules(Menu):
    title = "House rules"
    stays_open = True
    verb = "change"

    def list_options(self) -> list[Option]:
        desk, options = self.desk, []
        for name, about in house_rules.offered(desk.view.game.book).items():
            value, choices = (
                house_rules.spelled(getattr(desk.view.campaign.settings, name)),
                house_rules.choices(name),
            )
            label = name.replace("_", " ").capitalize()
            if choices:
                options.append(
                    Option(
                        "",
                        label,
                        Configure(name, choices[(choices.index(value) + 1) % len(choices)]),
                        (value,),
                        note=about,
                    )
                )
            else:
                options.append(
                    Option("", label, partial(self._typed, name, label, value, about), (value,), note=about)
                )
        return [
            *options,
            Option(
                "w",
                "Write a starter file…",
                partial(VerbForm, desk, "rules starter"),
                note="For presets, systems, tables and lines.",
            ),
            Option(
                "l",
                "Load a file…",
                partial(VerbForm, desk, "rules load", file="house-rules.toml"),
                note="It is copied into the campaign.",
            ),
        ]

    def _typed(self, name: str, label: str, value: str, about: str) -> Dialog:
        return Prompt(
            self.desk,
            "House rule",
            Field(label, value),
            lambda text: self.desk.control.do(Configure(name, text)),
            about,
            public=True,
        )
