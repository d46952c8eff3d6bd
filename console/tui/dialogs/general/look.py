"""Themes, and plain ASCII."""

from functools import partial

from console.tui.kit.menu import Menu, Option
from console.tui.text import themes
from saves import preferences
from saves.preferences import Look


class Looks(Menu):
    title = "Look"
    width = 46
    veils = False

    def list_options(self) -> list[Option]:
        look = self.desk.look
        names = {"contrast": "High contrast", "terminal": "The terminal's own colours"}
        options = [
            Option(
                theme[0],
                names.get(theme, theme.capitalize()),
                partial(self._wear, Look(theme, look.ascii)),
                (("in use" if theme == look.theme else ""),),
            )
            for theme in themes.THEMES
        ]
        return [
            *options,
            Option(
                "p",
                "Plain ASCII",
                partial(self._wear, Look(look.theme, not look.ascii)),
                ("on" if look.ascii else "off",),
            ),
        ]

    def _wear(self, look: Look) -> None:
        self.desk.look = look
        preferences.remember_look(look)
        self.relist()
