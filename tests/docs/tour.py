"""The README's moving picture: screenshots of the demo, shown in turn by CSS."""

import re

from tests.console.seat import sitting

SECONDS_EACH = 3
STEPS = (
    # The keys, the title of the frame, and what it must show to deserve that title.
    ("", "The drive is out, and pursuers are closing", "PURSUERS IN"),
    ("p", "Find the missing parts", "Strip"),
    ("s enter a", "Share out the work", "enter accept"),
    ("enter", "See the chance of being done in time", "in time"),
    ("space", "The players roll their own dice", "Your total"),
    ("enter", "The log keeps the story", " vs "),
)


def screenshot(app, title=None):
    svg = app.export_screenshot(title=title, simplify=True)
    # The fonts are fetched from the web, which an image on a page may not do.
    svg = re.sub(r"\s*@font-face\s*\{.*?\}", "", svg, flags=re.S)
    return svg.replace("Fira Code,", "Fira Code, DejaVu Sans Mono, Menlo, Consolas,")


async def frames():
    shots = []
    async with sitting(start="demo") as seat:
        for keys, title, shown in STEPS:
            seat.desk.coaching &= not keys
            await seat.press(keys)
            assert shown in seat.screen, f"{title}\n{seat.screen}"
            shots.append(screenshot(seat.app, title))
    return shots


def in_turn(shots):
    """Where nothing may move, the first frame stands alone."""
    box = re.search(r'viewBox="[^"]*"', shots[0])[0]
    layers = "\n".join(
        f'<g class="frame" opacity="{int(n == 0)}" style="animation-delay: {n * SECONDS_EACH}s">{shot}</g>'
        for n, shot in enumerate(shots)
    )
    return f"""<svg {box} xmlns="http://www.w3.org/2000/svg">
<style>
@keyframes turn {{ 0% {{ opacity: 1 }} {100 / len(shots):.3f}%, 100% {{ opacity: 0 }} }}
.frame {{ animation: turn {len(shots) * SECONDS_EACH}s step-end infinite }}
@media (prefers-reduced-motion: reduce) {{ .frame {{ animation: none }} }}
</style>
{layers}
</svg>
"""


async def tour():
    return in_turn(await frames())
