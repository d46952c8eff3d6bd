"""Writing a note in the log."""

from console.tui.desk import Desk
from console.tui.kit.dialog import Dialog
from console.tui.kit.form import Prompt
from console.tui.text.field import Field
from rules.commands.books.notes import Note


def prompt(desk: Desk) -> Dialog:
    title = "Private note, for the GM alone" if desk.gm else "Note"
    return Prompt(desk, title, Field("Note"), lambda text: desk.control.do(Note(text)))
