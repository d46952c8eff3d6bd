"""Colours for each role, and the plain ASCII stand-ins for each mark. Red is for alarms alone."""

from functools import cache

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from console.tui.text.paint import Line, width_of
from saves.preferences import Look

_COLOURS = ("back", "panel", "band", "text", "dim", "border", "bright", "good", "warn", "cool", "alarm", "gm")
_PALETTES = {
    "amber": (
        "#130d05 #241909 #4d3510 #e6ad4c #a07c3f #6b4d1b #ffe9bd #9fd88a #ffe14d #7cc7e0 #ff6152 #e08cff"
    ),
    "green": (
        "#04110a #0a2214 #144a2a #5fdc8a #44a066 #226b3e #d8ffe4 #a8f0a0 #ffe14d #7cd6f0 #ff6152 #e08cff"
    ),
    "contrast": (
        "#000000 #000000 #0a2a80 #ffffff #d0d0d0 #b0b0b0 #ffffff #55ff55 #ffff00 #55ffff #ff6060 #ff80ff"
    ),
    "light": (
        "#faf6ec #efe6d0 #dccb9e #35302a #6e6655 #a89c80 #000000 #1c6b2a #8a5a00 #0b5f8a #c01c10 #8a1fb0"
    ),
    "terminal": "default default default default default default default green yellow cyan red magenta",
}
THEMES = tuple(_PALETTES)

_PLAIN = str.maketrans(
    "─━═│┃║╭╮╰╯┌┐└┘├┤┬┴┏┓┗┛╔╗╚╝╱╲▸◂▼▲■·×−–…░◆“”‘’←→↑↓▁▂▃▄▅▆▇█┈┆",
    "-==|||++++++++++++####++++/\\><v^#.x--~:*\"\"''<>^v__--==##-!",
)


@cache
def _role(theme: str, role: str) -> Style:
    colours = dict(zip(_COLOURS, _PALETTES.get(theme, _PALETTES["amber"]).split(), strict=True))
    own = theme == "terminal"
    special = {
        "": Style(color=colours["text"], bgcolor=colours["back"]),
        "panel": Style(bgcolor=colours["panel"]),
        "cursor": Style(reverse=True) if own else Style(bgcolor=colours["band"], bold=True),
        "paper": Style(color="#000000", bgcolor="#ffffff"),  # a QR code must be dark on light in any theme
        "flag": Style(reverse=True, bold=True),
        "key": Style(color=colours["bright"], bold=True),
        "alarm": Style(color=colours["alarm"], bold=True),
    }
    return (
        special[role]
        if role in special
        else Style(color=colours[role], dim=(own and role in ("dim", "border")) or None)
    )


@cache
def _style(theme: str, ground: str, roles: str) -> Style:
    return Style.combine(_role(theme, role) for role in ("", ground, *roles.split()))


def strip(line: Line, look: Look, ground: str = "") -> Strip:
    if look.ascii:
        line = [(text.translate(_PLAIN), roles) for text, roles in line]
    segments = [Segment(text, _style(look.theme, ground, roles)) for text, roles in line if text]
    return Strip(segments, width_of(line))
