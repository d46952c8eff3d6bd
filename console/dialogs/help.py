"""Help, the palette and the look. The first two are made from the tables of actions and verbs."""

from functools import partial

from console import paint, themes
from console.actions import ACTIONS, GROUPS, PANE_HELP, Action
from console.desk import Desk
from console.dialogs import STEPS, Dialog, Hint
from console.dialogs.form import Field
from console.dialogs.menu import Menu, Option
from console.dialogs.reading import Scrolling
from console.paint import Line
from console.verbs import VERBS
from saves import preferences
from saves.preferences import Look


class Help(Scrolling):
    width = 90

    def all_rows(self, width: int) -> list[Line]:
        desk, pane = self.desk, self.desk.cursor.pane
        self.title = f"Help: {pane.capitalize()}"
        groups = {
            "Here": [action for action in ACTIONS.values() if action.pane == pane or action.id == "explain"]
        }
        rows = paint.paragraph(PANE_HELP[pane], width)
        for title, actions in (groups | GROUPS).items():
            usable = [action for action in actions if action.looks_only or not desk.watching]
            rows += [[], [(title, "dim")]] * bool(usable)
            for action in usable:
                for y, text in enumerate(paint.wrap(action.help, width - 11)):
                    rows.append(
                        [paint.cell("" if y else desk.keymap.key_for(action.id), 11, "key"), (text, "text")]
                    )
        return rows


class Palette(Menu):
    title = "Palette"
    width = 90

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.sought = Field("")

    def intro(self, width: int) -> list[Line]:
        return [[("Find ", "dim"), *self.sought.line(width - 5)], []]

    def rows(self, width: int, height: int) -> list[Line]:
        rows = super().rows(width, depth := min(height, 18))
        return rows + [[]] * (depth - len(rows))

    def list_options(self) -> list[Option]:
        desk, sought = self.desk, self.sought.text.casefold().split()
        options = [
            Option(
                "",
                action.label,
                partial(self._run, action),
                (desk.keymap.key_for(action.id), action.help),
                action.obstacle(desk),
            )
            for action in ACTIONS.values()
        ]
        if sought and not desk.watching:  # describing the verbs imports them all
            verbs = [verb for verb in VERBS.values() if not getattr(verb.struct, "shell_only", False)]
            options += [
                Option("", verb.name, partial(self._fill_in, verb.name), (":", verb.summary))
                for verb in verbs
            ]
        found = [
            each
            for each in options
            if all(word in f"{each.label} {each.columns[1]}".casefold() for word in sought)
        ]
        return sorted(found, key=lambda each: not each.label.casefold().startswith(" ".join(sought)))

    def _run(self, action: Action) -> None:
        self.desk.close()
        action.run(self.desk)

    def _fill_in(self, name: str) -> Dialog | None:
        from console.dialogs.verb_form import form_for

        self.desk.close()
        return form_for(self.desk, name)

    def hints(self) -> list[Hint]:
        return [("type", "to find"), ("enter", "do it"), ("esc", "back")]

    def take(self, key: str) -> None:
        if key in STEPS or key == "enter":
            super().take(key)
        else:
            self.sought.take(key)
            self.index = 0
            self.relist()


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
                ("in use" * (theme == look.theme),),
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
