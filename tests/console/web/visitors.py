"""A served campaign, and clients that visit it over loopback."""

import asyncio
import functools
import json
from contextlib import asynccontextmanager
from itertools import count

import aiohttp

from console.web import taps
from console.web.server import Server
from saves.session import Session
from saves.stations import Seating
from tests.saves.campaigns import command_of, confide, start

TOKENS = (f"token-{number}" for number in count())


def in_a_loop(test):
    @functools.wraps(test)
    def run(*arguments, **fixtures):
        asyncio.run(asyncio.wait_for(test(*arguments, **fixtures), 60))

    return run


class Visitor:
    def __init__(self, link):
        self.link = link
        self.client = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))

    async def ask(self, method, path="", **options):
        url = path if path.startswith("http") else self.link + path
        async with self.client.request(method, url, allow_redirects=False, **options) as response:
            return response.status, await response.text(), response.headers

    async def tap(self, fields, token=None):
        form = fields | {"once": token or next(TOKENS)}
        return (await self.ask("POST", "tap", data=form, headers={"Accept": "application/json"}))[:2]

    async def listen(self):
        return Listener(await self.client.get(self.link + "events", read_bufsize=2**20))


class Listener:
    def __init__(self, response):
        self.response, self.status = response, response.status

    async def next(self):
        """The regions of the next event, or its name, or None at the end."""
        event = (await self.response.content.readuntil(b"\n\n")).decode()
        if event.startswith("data: "):
            return json.loads(event.removeprefix("data: "))
        return event.split()[1] if event else None

    async def until(self, words):
        events = [await self.next()]
        while words not in str(events[-1]):
            assert events[-1], f"The stream ended without {words}."
            events.append(await self.next())
        return events


class Served:
    def __init__(self, folder, **options):
        self.folder, self.seating, self.visitors = folder, Seating(folder), []
        self.server = Server(folder, port=0, **options)
        self.server.start()
        self.address = f"http://127.0.0.1:{self.server.serving.port}"
        self.links = self.seating.links(self.address)
        self.crew = {each.name: each.id for each in Session.read(folder).view().campaign.people}

    def gm(self, line):
        confide(self.folder, [line])

    def visitor(self, link="join"):
        self.visitors.append(Visitor(getattr(self.links, link)))
        return self.visitors[-1]

    async def seated(self, name):
        visitor = self.visitor()
        assert (await visitor.ask("POST", "seat", data={"person": self.crew[name]}))[0] == 303
        return visitor

    def offered(self, name):
        return taps.offered(Session.read(self.folder).view(), self.crew[name])

    def job_tap(self, name):
        return next(tap.fields for tap in self.offered(name) if tap.fields["verb"] == "assign")


def in_trouble(folder):
    session = start(folder)
    for line in ("damage hyperdrive light", "mend hyperdrive repair"):
        session.do(command_of(line))


@asynccontextmanager
async def served(folder, **options):
    if not (folder / "campaign.json").exists():
        in_trouble(folder)
    table = Served(folder, **options)
    try:
        yield table
    finally:
        for visitor in table.visitors:
            await visitor.client.close()
        await asyncio.to_thread(table.server.stop)
