"""A station in a real Chromium: its first load, and each kind of tap until the page has drawn it."""

import asyncio
from pathlib import Path
from statistics import median

from console.verbs.table import VERBS
from console.web import taps
from rules.quotes import station
from saves.session import Session
from tests.benchmarks.campaigns import fresh_copy
from tests.benchmarks.verbs import ready_for, set_scene
from tests.console.cli.terminal import run
from tests.console.web.chromium import PHONE, Served, launched

TIMES = 3
REST = 1.3
"""Seconds in which a page catches up with the GM, and is ready for another tap."""
_LOADED = "() => performance.getEntriesByType('navigation')[0].loadEventEnd"
_TAPPED = """(button) => new Promise((shown) => {
  const began = performance.now();
  const regions = [...document.querySelectorAll("#roll, #undo")];  // #jobs changes as odds come, too
  const read = () => regions.map((region) => region.textContent).join();
  const before = read();
  const watcher = new MutationObserver(() => {
    if (read() !== before) requestAnimationFrame(() => shown(performance.now() - began));
  });
  for (const region of regions)
    watcher.observe(region, { subtree: true, childList: true, characterData: true });
  button.click();
})"""


def _who_may(verb, folder):
    view = Session.read(folder).view()
    here = [id for id, each in view.people.items() if station.ship_of(view, each) == view.ship.id]
    return next(id for id in here if any(tap.fields["verb"] == verb for tap in taps.offered(view, id)))


async def _tap(page, verb):
    await asyncio.sleep(REST)
    button = page.locator(f"form:has([name=verb][value='{verb}']) button:not([aria-pressed=true])")
    button = button.and_(page.locator(":not(.field button)"))
    taken = await asyncio.wait_for(button.first.evaluate(_TAPPED), 10)
    await page.wait_for_selector("body:not([data-waiting])")
    return taken


async def _visit(browser, verb, folder):
    """Each visit has a new server, and a browser with nothing in its cache."""
    run(["-c", str(folder), "deadline", "9h", "pursuers"])  # which brings the slowest odds
    with Served(folder) as server:
        page = await browser.new_page(viewport=PHONE)
        await page.goto(server.join)
        loads = {"First load": await page.evaluate(_LOADED)}
        async with page.expect_navigation():
            await page.locator(f"form[data-key='{_who_may(verb, folder)}'] button").click()
        loads["Take a seat"] = await page.evaluate(_LOADED)
        times, undoing = [], []
        for _ in range(TIMES):
            times.append(await _tap(page, verb))
            if verb == "assign":
                undoing.append(await _tap(page, "undo"))
            else:
                run(["-c", str(folder), "undo"])
        await page.close()
    return loads, {f"`{verb}`": times} | ({"`undo`": undoing} if undoing else {})


async def _play(campaign):
    loads, tapped = [], {}
    async with launched() as browser:
        for verb in taps.VERBS:
            with ready_for(VERBS[verb], campaign):
                loaded, times = await _visit(browser, verb, Path("campaign").resolve())
            loads.append(loaded)
            tapped |= times
    found = {what: [each[what] for each in loads] for what in loads[0]} | tapped
    slowest = max(map(max, tapped.values()))
    return {what: median(times) for what, times in found.items()} | {"The slowest tap of all": slowest}


def measure(name, scratch):
    return asyncio.run(_play(set_scene(fresh_copy(name, scratch))))
