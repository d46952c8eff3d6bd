"""Where the server listens, and the names that it answers to."""

import errno
import os
import re
import socket
from contextlib import suppress
from ipaddress import ip_address

from msgspec import Struct

from rules.base.refusal import Refusal
from rules.base.text import quoted

PORT = 8377
_LOOPBACK = "127.0.0.1"
_HOST = r"(?P<name>[a-z0-9._-]+|\[[0-9a-f:]+\])(?::\d{1,5})?"


class Address(Struct, frozen=True):
    lan: bool = False
    port: int = PORT
    url: str | None = None
    """A tunnel's address, written as a browser writes an origin."""

    @classmethod
    def checked(cls, lan: bool, port: int, url: str | None) -> "Address":
        if not 0 <= port <= 65535:
            raise Refusal("A port is a number from 1 to 65535, or 0 for any free one.")
        return cls(lan, port, None if url is None else _origin(url))

    @property
    def interface(self) -> str:
        return "0.0.0.0" if self.lan else _LOOPBACK

    def listen(self) -> socket.socket:
        try:
            return socket.create_server((self.interface, self.port))
        except OSError as error:
            why = "it is in use" if error.errno == errno.EADDRINUSE else os.strerror(error.errno or 0).lower()
            raise Refusal(f"Cannot listen on port {self.port}: {why}. Choose another with --port.") from None

    def for_links(self, port: int) -> str:
        return self.url or f"http://{_on_the_network() if self.lan else _LOOPBACK}:{port}"

    def answers_to(self, host: str) -> bool:
        """Any other name could be a stranger's, pointed at this machine so that their page may read ours."""
        if not (found := re.fullmatch(_HOST, host.lower())):
            return False
        name, tunnel = found["name"], re.fullmatch(f"https?://{_HOST}", self.url or "")
        if name in ("localhost", _LOOPBACK) or (tunnel and name == tunnel["name"]):
            return True
        with suppress(ValueError):
            return self.lan and ip_address(name).version == 4
        return False

    def is_own(self, origin: str, host: str) -> bool:
        return origin.lower() in (f"http://{host.lower()}", self.url)


def _origin(url: str) -> str:
    origin = url.strip().lower().rstrip("/")
    if not re.fullmatch(f"https?://{_HOST}", origin):
        raise Refusal(f"{quoted(url)} is not a tunnel's address. Give one such as https://ship.example.com.")
    return origin.removesuffix(":443" if origin.startswith("https") else ":80")


def _on_the_network() -> str:
    """Connecting a datagram socket sends nothing. It only has the system choose the way out."""
    try:
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.connect(("192.0.2.1", 9))
            return str(probe.getsockname()[0])
    except OSError:
        raise Refusal("Cannot find this machine's address on a network. Name it with --url.") from None
