"""Help for the focused pane, and every key, from the table of actions."""

from console.tui.actions import ACTIONS, GROUPS, PANE_HELP
from console.tui.dialogs.general.reading import Scrolling
from console.tui.kit import paint
from console.tui.kit.paint import Line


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
            rows += [[], [(title, "dim")]] if usable else []
            for action in usable:
                for y, text in enumerate(paint.wrap(action.help, width - 11)):
                    rows.append(
                        [paint.cell("" if y else desk.keymap.key_for(action.id), 11, "key"), (text, "text")]
                    )
        return rows
