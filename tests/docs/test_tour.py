from xml.etree import ElementTree

from console.tui import desk
from tests.console.seat import piloted
from tests.docs.tour import STEPS, tour


@piloted
async def test_the_moving_picture_has_a_frame_for_each_step_and_rests_on_the_first(monkeypatch):
    monkeypatch.setattr(desk, "ALARM_SECONDS", 3600)
    layers = ElementTree.fromstring(await tour()).findall("*[@class='frame']")
    assert [layer.get("opacity") for layer in layers] == ["1"] + ["0"] * (len(STEPS) - 1)
    for layer, (_, title, _) in zip(layers, STEPS, strict=True):
        assert title in "".join(layer.itertext()).replace("\xa0", " ")
