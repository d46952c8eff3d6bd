"""The open streams of server-sent events. Each event holds the regions of a page that have changed."""

import asyncio
import traceback
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web
from msgspec import json

from console.web import limits
from console.web.audience import Audience, Ticket, Viewer
from rules.base.refusal import Refusal

_POLL = 0.02
_PING_EVERY = 15.0
_PING, _RELOAD = b"event: ping\ndata: .\n\n", b"event: reload\ndata: .\n\n"


class _Stream:
    """It holds only the latest regions, so a slow reader skips some and costs no memory."""

    def __init__(self, ticket: Ticket, viewer: Viewer) -> None:
        self.ticket, self.viewer = ticket, viewer
        self.latest: dict[str, str] = {}
        self.last_words: bytes | None = None
        self.woken = asyncio.Event()

    def end(self, last_words: bytes) -> None:
        self.last_words = last_words
        self.woken.set()

    async def send_to(self, response: web.StreamResponse) -> None:
        sent: dict[str, str] = {}
        now = asyncio.get_running_loop().time
        ping_at = now() + _PING_EVERY
        while self.last_words is None:
            self.woken.clear()
            changed = {id: html for id, html in self.latest.items() if sent.get(id) != html}
            sent = self.latest
            if changed:
                await _write(response, b"data: " + json.encode(changed) + b"\n\n")
            try:
                async with asyncio.timeout_at(ping_at):
                    await self.woken.wait()
            except TimeoutError:
                ping_at = now() + _PING_EVERY
                await _write(response, _PING)
        await _write(response, self.last_words)


async def _write(response: web.StreamResponse, data: bytes) -> None:
    async with asyncio.timeout(limits.PATIENCE):
        await response.write(data)


class Streams:
    def __init__(self, audience: Audience, announce: Callable[[frozenset[int]], None]) -> None:
        self._audience, self._announce = audience, announce
        self._open: list[_Stream] = []
        self._nudged = asyncio.Event()
        self._moment = 0
        self._connected: frozenset[int] = frozenset()

    def nudge(self) -> None:
        """Look now, and not at the next poll."""
        self._nudged.set()

    async def serve(self, request: web.Request, ticket: Ticket, viewer: Viewer) -> web.StreamResponse:
        own = [each for each in self._open if viewer.kind == "station" and each.viewer == viewer]
        if len(self._open) >= limits.STREAMS or len(own) >= limits.STREAMS_OF_A_SEAT:
            raise web.HTTPServiceUnavailable(text="Too many screens are open. Close one, and try again.")
        stream = _Stream(ticket, viewer)
        response = web.StreamResponse(
            headers={"Content-Type": "text/event-stream", "X-Accel-Buffering": "no"}
        )
        self._open.append(stream)
        self.nudge()
        try:
            await response.prepare(request)
            await stream.send_to(response)
        except (TimeoutError, ConnectionError):
            if request.transport:
                request.transport.abort()
        finally:
            self._open.remove(stream)
        return response

    def end_all(self) -> None:
        for stream in self._open:
            stream.end(b"")

    async def follow(self) -> None:
        while True:
            self._nudged.clear()
            await self._pass_on_changes()
            with suppress(TimeoutError):
                async with asyncio.timeout(_POLL if self._open else 10 * _POLL):
                    await self._nudged.wait()

    async def _pass_on_changes(self) -> None:
        streams = [each for each in self._open if each.last_words is None]
        for stream, regions in await self._audience.run(self._redrawn, streams):
            if regions is None:
                stream.end(_RELOAD)
            else:
                stream.latest = regions
                stream.woken.set()

    def _redrawn(self, streams: list[_Stream]) -> list[tuple[_Stream, dict[str, str] | None]]:
        """No regions means that the stream's ticket no longer opens its page."""
        audience = self._audience
        try:
            connected = frozenset(each.viewer.person for each in streams if each.viewer.person is not None)
            if connected != self._connected:
                self._announce(connected)
                self._connected = connected
            before, self._moment = self._moment, audience.catch_up()
            due = [each for each in streams if before != self._moment or not each.latest]
            viewers = {ticket: audience.viewer(ticket) for ticket in {each.ticket for each in due}}
            return [
                (each, audience.regions(each.viewer) if viewers[each.ticket] == each.viewer else None)
                for each in due
            ]
        except Refusal:  # a damaged file is tried again
            self._moment = 0
            return []
        except Exception:  # the pages will say that something is wrong, and the next change may mend it
            traceback.print_exc()
            return [(each, None) for each in streams]
