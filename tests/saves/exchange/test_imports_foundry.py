"""What Foundry VTT actors say, field by field."""

import json

import pytest

from rules.base.refusal import Refusal
from saves.exchange.imports import read_text


def actor(kind: str, system: object, **more: object) -> str:
    return json.dumps({"name": "Heron", "type": kind, "system": system, **more})


def component(name: str, subtype: str, status: str = "operational") -> object:
    return {"name": name, "type": "component", "system": {"subtype": subtype, "status": status}}


@pytest.mark.parametrize(
    ("value", "price"),
    [
        ("35.928", 35_928_000),
        ("2,768.145", 2_768_145_000),
        (35.92799999999999, 35_928_000),
        (40, 40_000_000),
        ("0", None),
        ("", None),
    ],
)
def test_a_twodsix_price_is_in_megacredits(value: object, price: int | None) -> None:
    assert read_text(actor("ship", {"shipValue": value})).ships[0].price == price


def test_a_bare_od6s_starship_lacks_a_price_and_systems() -> None:
    found = read_text(actor("starship", {"cost": {"value": 0}, "interstellar_drive": {"value": 0}}))
    assert (found.ships[0].price, found.ships[0].without) == (None, ("hyperdrive", "shields", "weapons"))
    assert found.notes == ["Heron gives no price, so its new price is needed."]


def test_components_count_and_their_damage_is_read() -> None:
    items = [component("Jump Drive A", "Drive ", "damaged"), component("Stateroom", "accommodations")]
    found = read_text(actor("ship", {"shipValue": "30"}, items=items))
    assert found.ships[0].without == ("weapons",)
    assert [(each.role, each.damage) for each in found.ships[0].systems] == [("hyperdrive", "light")]
    assert found.ships[0].left_behind == ("Stateroom",)


def test_a_list_of_actors_gives_those_that_can_be_read() -> None:
    found = read_text(f"[{actor('ship', {'shipValue': '30'})}, {actor('vehicle', {})}]")
    assert (len(found.ships), len(found.notes)) == (1, 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            actor("traveller", {"characteristics": {"wits": {"value": 9}}}),
            "no system.characteristics.intelligence",
        ),
        (actor("character", {"attributes": {"hp": 9}}), "no system.attributes.tec"),
        (actor("starship", {"cost": {"value": 9}}, _stats={"systemId": "other"}), "system .other., and only"),
        (actor("npc", {"attributes": {"tec": {"base": 93}}}), "Heron is left out: The dice in technical"),
        (actor("npc", {"attributes": {"tec": {"base": "3D"}}}), "tec.base should be a whole number"),
        (actor("traveller", {"characteristics": {"intelligence": {"value": 34}}}), "from 0 to 33"),
        (actor("ship", {"shipValue": [30]}), "shipValue should hold one value"),
        (actor("spacecraft", {"spacecraft": {"cost": "n/a"}}), "cost should be a price in MCr"),
        (actor("ship", {"shipValue": "30"}, items="none"), "items should be a list"),
    ],
)
def test_a_refusal_names_the_system_or_the_field(text: str, cause: str) -> None:
    with pytest.raises(Refusal, match=cause):
        read_text(text)
