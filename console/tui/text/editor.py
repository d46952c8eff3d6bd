"""Textual's Input, which does the editing for every field.

There is one, mounted once, and never shown or focused. Keys reach it by a plain call from the screen's single
handler, so they stay in order, and the text is drawn with the rest of its dialog.
"""

from textual import actions
from textual.binding import Binding
from textual.widgets import Input
from textual.widgets.input import Selection

from console.tui.textual_private import running_app

EDITS = {
    binding.key: binding.action
    for binding in Binding.make_bindings(Input.BINDINGS)
    if binding.action != "submit"
} | dict.fromkeys(("ctrl+backspace", "alt+backspace"), "delete_left_word")  # Input's own take the next word
"""The action of each editing key."""


class Editor(Input, can_focus=False, inherit_css=False, inherit_bindings=False):
    def __init__(self) -> None:
        super().__init__(id="editor", validate_on=())
        self.disable_messages(Input.Changed)

    @classmethod
    def holding(cls, text: str, selection: Selection) -> "Editor":
        editor = running_app().screen.get_child_by_id("editor", cls)
        editor.value = text
        editor.selection = selection
        return editor

    def perform(self, action: str) -> None:
        """Run an editing action at once, where `run_action` would have to be awaited."""
        _, name, arguments = actions.parse(action)
        getattr(self, f"action_{name}")(*arguments)
