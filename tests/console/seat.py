"""A seat at the console, for Pilot tests: press keys, and read the screen as a person would."""

import asyncio
from contextlib import asynccontextmanager
from functools import wraps

from textual import events
from textual._xterm_parser import XTermParser

from console import cli
from console.tui.app import EngineRoom
from console.tui.dialogs.books.new_ship import NewShip
from console.verbs.words import split

TV, DESK = (80, 24), (120, 36)


def piloted(test):
    @wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


def shell(folder, *lines):
    """Set a campaign up by its commands."""
    for line in lines:
        assert cli.main(["-c", str(folder), *split(line)]) == 0, line
    return folder


def keys_in(script):
    """Key names split by spaces. 'text is typed out, with _ for a space."""
    for word in script.split():
        if word.startswith("'"):
            yield from ("space" if letter == "_" else letter for letter in word[1:])
        else:
            yield word


class Seat:
    def __init__(self, pilot):
        self.pilot, self.app, self.desk = pilot, pilot.app, pilot.app.desk

    def send(self, key):
        """As the terminal would, with no wait between keys."""
        self.app.post_message(events.Key(key, key if len(key) == 1 else None))

    async def press(self, script):
        for key in keys_in(script):
            self.send(key)
        await self.settle()

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def receive(self, *reads):
        """What the terminal sends, as the driver would read it."""
        parser = XTermParser()
        for data in reads:
            for event in parser.feed(data):
                self.app.post_message(event)
        await self.pilot.pause()
        while self.app.screen._burst:
            await self.pilot.pause(0.01)
        await self.settle()

    async def sees(self, text):
        """Wait for what another seat did to reach the screen."""
        for _ in range(250):
            if text in self.screen:
                return
            await self.pilot.pause(0.02)
        raise AssertionError(self.screen)

    async def settle(self, *, in_full=False):
        """Until no worker runs and no message waits. Pilot's own pause sleeps, to see if the CPU is idle.

        The form for a new ship plays many years after each change, which is waited for only `in_full`.
        """
        quiet_rounds = 0
        while quiet_rounds < 2:
            working = not all(worker.is_finished for worker in self.app.workers)
            working &= in_full or not isinstance(self.desk.dialog, NewShip)
            await self.pilot.pause(0.005 if working else 0)
            pumps = [self.app, *self.app.screen.walk_children(with_self=True)]
            busy = working or any(pump.message_queue_size for pump in pumps)
            quiet_rounds = 0 if busy and self.app.is_running else quiet_rounds + 1

    @property
    def screen(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    @property
    def campaign(self):
        return self.desk.view.campaign

    @property
    def ship(self):
        return self.desk.view.ship

    @property
    def log(self):
        return list(self.desk.session.log())[::-1]


@asynccontextmanager
async def sitting(folder=None, start="open", size=TV, demo_rules="d6"):
    async with EngineRoom(folder, start, demo_rules).run_test(size=size) as pilot:
        seat = Seat(pilot)
        await seat.settle()
        yield seat
