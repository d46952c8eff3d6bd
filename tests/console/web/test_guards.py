"""Without a key there is nothing, and with one there are limits."""

import asyncio

import pytest

from console.web import limits
from console.web.address import Address
from rules.base.refusal import Refusal
from tests.console.web.visitors import in_a_loop, served
from tests.saves.campaigns import saved

PATHS = ["", "events", "static/station.css", "seat", "tap"]


@in_a_loop
async def test_a_wrong_key_gets_one_answer_and_no_key_is_logged(tmp_path, capfd, caplog):
    async with served(tmp_path) as table:
        visitor, key, answers = table.visitor(), table.seating.keys().join, set()
        for wrong in ("", key[:-1], key + "x", key.swapcase(), "é"):
            for path in PATHS:
                for method in ("GET", "POST"):
                    answers.add((await visitor.ask(method, f"{table.address}/{wrong}/{path}"))[:2])
        [(status, text)] = answers
        assert status == 404 and "Ask the GM" in text
        status, text, _ = await visitor.ask("GET", "x" * 20_000)
        assert status == 400 and key not in text
        assert key not in (await visitor.ask("GET"))[1]
    assert key not in "".join(capfd.readouterr()) + caplog.text


@in_a_loop
async def test_pages_and_refusals_carry_the_policies(tmp_path):
    async with served(tmp_path) as table:
        for path in ("", "static/station.css", "nowhere", table.address):
            headers = (await table.visitor().ask("GET", path))[2]
            assert "default-src 'none'" in headers["Content-Security-Policy"]
            assert (headers["Referrer-Policy"], headers["Cache-Control"]) == ("strict-origin", "no-store")


@in_a_loop
async def test_only_our_own_hosts_and_origins_are_answered(tmp_path):
    async with served(tmp_path, url="https://Ship.example/") as table:
        assert table.server.links.join.startswith("https://ship.example/")
        for headers, status in [
            ({"Host": "other.example"}, 403),
            ({"Host": "ship.example.other.example"}, 403),
            ({"Origin": "https://other.example"}, 403),
            ({"Origin": "http://127.0.0.1:1"}, 403),
            ({"Origin": "null"}, 403),
            ({"Origin": table.address}, 303),
            ({"Origin": "https://ship.example"}, 303),
            ({"Origin": "https://ship.example", "Host": "ship.example"}, 303),
        ]:
            assert (await table.visitor().ask("POST", "seat", headers=headers))[0] == status, headers


def test_only_lan_opens_it_to_the_network():
    assert Address().interface == Address(url="https://ship.example").interface == "127.0.0.1"
    assert Address(lan=True).interface == "0.0.0.0"
    assert Address(lan=True).answers_to("192.168.1.9:8377")
    assert not Address().answers_to("192.168.1.9:8377")
    assert not Address(lan=True).answers_to("other.example")


@pytest.mark.parametrize("url", ["", "ship.example", "ftp://ship.example", "https://ship.example/path"])
def test_a_tunnel_is_named_by_its_address_alone(url):
    with pytest.raises(Refusal, match="not a tunnel's address"):
        Address.checked(False, 0, url)


@in_a_loop
async def test_the_table_screen_and_the_unseated_change_nothing(tmp_path):
    async with served(tmp_path) as table:
        before, screen, vessa = saved(tmp_path), table.visitor("table"), await table.seated("Vessa")
        cookie = {"Cookie": f"seat={next(iter(vessa.client.cookie_jar)).value}"}
        form = table.job_tap("Vessa") | {"once": "one", "person": table.crew["Dorn"]}
        for path in ("seat", "tap"):
            assert (await screen.ask("POST", path, data=form, headers=cookie))[0] == 403
        assert (await table.visitor().tap(form))[0] == 403
        assert saved(tmp_path) == before and list(table.seating.seated().values()) == ["Vessa"]


@in_a_loop
async def test_a_large_form_is_refused_however_it_is_sent(tmp_path):
    async def in_pieces():
        for _ in range(5):
            yield b"x" * 1000

    async with served(tmp_path) as table:
        for data in (b"x" * 5000, in_pieces()):
            headers = {"Content-Type": "application/x-www-form-urlencoded"}
            status, text, _ = await table.visitor().ask("POST", "tap", data=data, headers=headers)
            assert status == 413 and "4,096 bytes" in text


@in_a_loop
async def test_a_hasty_seat_slows_no_other(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "TAPS", limits.Rate(0, 3))
    async with served(tmp_path) as table:
        vessa, dorn = await table.seated("Vessa"), await table.seated("Dorn")
        assert [(await vessa.tap({}))[0] for _ in range(4)] == [409, 409, 409, 429]
        assert (await dorn.tap(table.job_tap("Dorn")))[0] == 200


@in_a_loop
async def test_requests_are_counted_for_each_link(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS", limits.Rate(0, 2))
    async with served(tmp_path) as table:
        screen = table.visitor("table")
        assert [(await screen.ask("GET"))[0] for _ in range(3)] == [200, 200, 429]
        assert (await table.visitor().ask("GET"))[0] == 200


@in_a_loop
async def test_streams_are_limited_and_a_closed_one_makes_room(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "STREAMS", 3)
    monkeypatch.setattr(limits, "STREAMS_OF_A_SEAT", 2)
    async with served(tmp_path) as table:
        vessa, screen = await table.seated("Vessa"), table.visitor("table")
        streams = [await each.listen() for each in (vessa, vessa, vessa, screen, screen)]
        assert [each.status for each in streams] == [200, 200, 503, 200, 503]
        streams[0].response.close()
        while (await screen.listen()).status != 200:
            await asyncio.sleep(0.01)


@in_a_loop
async def test_idle_connections_make_room_for_those_with_a_key(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 2)
    async with served(tmp_path) as table:
        idle = [await asyncio.open_connection("127.0.0.1", table.server.serving.port) for _ in range(2)]
        streams = [await table.visitor().listen() for _ in range(2)]
        assert [each.status for each in streams] == [200, 200]
        for reader, writer in idle:
            assert await reader.read() == b""
            writer.close()
        status, text, _ = await table.visitor().ask("GET")
        assert status == 503 and "too many connections" in text
