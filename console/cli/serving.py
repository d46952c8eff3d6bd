"""Serving the stations from a shell, until it is interrupted."""

import signal
import time
from contextlib import suppress

from console.verbs.seat import Report, Seat
from console.web.address import DEFAULT_PORT
from console.web.stations import Stations


def serve(seat: Seat, lan: bool, port: int | None, url: str | None) -> None:
    stations = Stations(seat.folder, lan, DEFAULT_PORT if port is None else port, url)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        stations.start()
        try:
            seat.show(Report("" if seat.flags.json else _invitation(stations), stations.links._asdict()))
            while True:
                time.sleep(3600)
        finally:
            stations.stop()


def _invitation(stations: Stations) -> str:
    import io

    import segno

    links, serving, code = stations.links, stations.serving, io.StringIO()
    segno.make_qr(links.join).terminal(code, compact=True)
    if serving.lan:
        reach = "Anyone on this network who has a link can open it. Use only a network that you trust."
    elif serving.url:
        reach = f"Point the tunnel at http://127.0.0.1:{serving.port}."
    else:
        reach = "Only this machine can open these. For phones, serve with --lan, or with a tunnel's --url."
    return f"{code.getvalue()}\nPlayers join at  {links.join}\nTable screen at  {links.table}\n\n{reach}\nCtrl+C stops."
