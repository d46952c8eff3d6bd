"""Stations on loopback: how soon a tap is seen, and how the server bears a crowd."""

import asyncio
import secrets
import shutil
from contextlib import AsyncExitStack, asynccontextmanager, redirect_stdout
from io import StringIO
from statistics import median
from time import perf_counter

from aiohttp import ClientSession, CookieJar

from console.web import taps
from saves.session import Session
from saves.stations import Seating
from tests.benchmarks import product
from tests.benchmarks.terminal import megabytes
from tests.console.seat import shell
from tests.console.web.chromium import Served

HOUR = 360
"""Steps, at one every ten seconds."""


class Station:
    def __init__(self, client, link, person):
        self._client, self._link, self.person = client, link, person
        self.heard = asyncio.Queue()

    async def listen(self):
        async with self._client.get(f"{self._link}events", read_bufsize=1 << 20) as stream:
            async for line in stream.content:
                if line.startswith(b"data: {"):
                    self.heard.put_nowait(perf_counter())

    async def post(self, route, fields):
        headers = {"Accept": "application/json"} if route == "tap" else {}
        async with self._client.post(self._link + route, data=fields, headers=headers) as answer:
            await answer.read()


@asynccontextmanager
async def _seated(folder, server):
    """A station for each of the crew."""
    async with AsyncExitStack() as held:
        stations = []
        for person in Session.read(folder).view().snapshot.people:
            client = ClientSession(cookie_jar=CookieJar(unsafe=True), raise_for_status=True)
            station = Station(await held.enter_async_context(client), server.join, person)
            await station.post("seat", {"person": person})
            held.callback(asyncio.create_task(station.listen()).cancel)
            await station.heard.get()
            stations.append(station)
        await asyncio.sleep(0.5)
        yield stations


def _campaign(scratch, hands):
    folder = scratch / "stations"
    shutil.rmtree(folder, ignore_errors=True)
    Seating(folder).forget()
    with redirect_stdout(StringIO()):
        return shell(
            folder,
            "new --rules d6 --wear 3 --seed 5",
            *(f"crew add Hand{n} {2 + n % 4}D" for n in range(hands)),
            *(f"damage {system} light" for system in ("sensors", "sublight", "comms")),
            "deadline 9h pursuers",
        )


async def _tap(folder, stations, turn, console):
    """Someone joins a job or leaves it. Milliseconds until the last station has it, and the console."""
    station = stations[turn % 4]
    offered = taps.offered(Session.read(folder).view(), station.person)
    fields = next(tap for tap in offered if tap.place == "job").fields
    for each in stations:
        while not each.heard.empty():
            each.heard.get_nowait()
    console.send("")
    drawn, began = asyncio.to_thread(console.settle, 0.02), perf_counter()
    async with asyncio.timeout(10):
        drawn, _, *heard = await asyncio.gather(
            drawn,
            station.post("tap", fields | {"once": secrets.token_hex(8)}),
            *(each.heard.get() for each in stations),
        )
    return (max(heard) - began) * 1000, drawn


def _keys(console):
    cursor = median(console.press(key, 0.03) for key in ["down", "up"] * 10)
    return cursor, median(console.press("2", 0.05) for _ in range(10))


async def _play(scratch, hands, steps):
    folder = _campaign(scratch, hands)
    with product.console(folder) as console:
        alone = _keys(console)
        with Served(folder) as server:
            async with _seated(folder, server) as stations:
                console.settle(patience=0.2)
                times, sizes = [], []
                for turn in range(steps):
                    times.append(await _tap(folder, stations, turn, console))
                    sizes.append(megabytes(server.process.pid))
                crowded = await asyncio.to_thread(_keys, console)
    heard, drawn = zip(*times, strict=True)
    return {
        "Steps": steps,
        "A tap reaches every station, ms": median(heard),
        "The same, slowest, ms": max(heard),
        "A tap reaches the console, ms": median(drawn),
        "The same, at its slowest, ms": max(drawn),
        "Server after a quarter of the steps, MB": sizes[steps // 4],
        "Server at the end, MB": sizes[-1],
        "Cursor key, not serving, ms": alone[0],
        "Cursor key, serving, ms": crowded[0],
        "Assign key, not serving, ms": alone[1],
        "Assign key, serving, ms": crowded[1],
    }


def measure(hands, scratch):
    return asyncio.run(_play(scratch, hands, HOUR if hands > 8 else 40))
