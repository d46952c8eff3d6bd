"""The used-ship lot: what is offered, and the ship that each offer would become."""

from copy import deepcopy

from rules.base import limits
from rules.base.money import percent
from rules.base.refusal import Refusal
from rules.base.text import find, slug
from rules.events.lot import AuctionLotDrawn, LotDrawn, LotEmpty, LotKept
from rules.game import Game
from rules.hazards import faults
from rules.model.offer import Offer
from rules.model.ship import IMPERIAL, STELLAR, Fault, Ship, ShipClass
from rules.model.tables.rows import Preset
from rules.ship import ships, weak_spots
from rules.stores import hold
from rules.work import jobs, sourcing

ORIGINS = {"scout": "scout", "navy": "navy", "merchant": "civilian", "seeker": "civilian"}
LEAST_DISCOUNT = 10
DISCOUNT_A_PIP = 5
"""In "Starships for Sale", a used ship is 2D6 × 5% + 10% off its new price."""
DISCOUNT_A_FAULT = 10
"""It has one fault for each full 10% of that."""
BEST_SYSTEM_RELIEF = 3
"""No system's wear is further below that count, or a dealer would give more for the ship than she cost."""
_LOT_SIZES = {IMPERIAL: 6, STELLAR: 4}
_LESSER_LOT = 3


def has_standing(game: Game) -> bool:
    standing = game.settings.navy_standing
    return any(person.attributes.get("soc", -1) >= standing for person in game.campaign.people)


def kinds_on_sale(game: Game, port: int, *, scout_base: bool, mining: bool, navy: bool) -> list[str]:
    offered = {
        "scout": scout_base,
        "merchant": port >= STELLAR,
        "seeker": mining,
        "navy": navy or has_standing(game),
    }
    return [kind for kind, is_offered in offered.items() if is_offered]


def usual_count(port: int) -> int:
    return _LOT_SIZES.get(port, _LESSER_LOT)


def usual_port(game: Game) -> int:
    """Where the lot is, unless the GM says."""
    if lot := game.campaign.lot:
        return lot[0].port
    return game.ship.port if game.campaign.ships and game.ship.in_port() else IMPERIAL


def sold_as(game: Game, kinds: list[str]) -> list[str]:
    return sorted(id for id, preset in game.book.presets.items() if preset.sold_as in kinds)


def of_kind(game: Game, word: str) -> list[str]:
    """The presets with this word in their name, or else those of this kind, or else the one it begins."""
    presets = game.book.presets
    wanted = f"-{slug(word).removesuffix('s')}-"
    if named := [id for id in presets if wanted in f"-{id}-" or wanted in f"-{slug(presets[id].name)}-"]:
        return named
    choices = {kind: sold_as(game, [kind]) for kind in ORIGINS} | {id: [id] for id in presets}
    choices.setdefault("trader", choices["merchant"])
    return choices[find("kind of ship", word, choices, lambda each: [each])]


def draw_lot(game: Game, port: int, presets: list[str], count: int, *, auction: bool) -> None:
    """Ships that are still on the lot come along to the new port."""
    campaign = game.campaign
    for offer in campaign.lot:
        offer.port = port
    kept = len(campaign.lot)
    for _ in range(count if presets else 0):
        id = ships.next_id(game)
        preset = presets[game.roll(("preset", id), 1, len(presets)) - 1]
        offer = roll_offer(game, id, preset, port)
        offer.armed = offer.origin == "navy" or game.roll(("armed", id), 1, 2) == 2
        offer.auction = auction
        offer.drawn = campaign.clock
        roll_faults(game, offer)
        campaign.lot.append(offer)
    drawn = len(campaign.lot) - kept
    if drawn or not kept:
        on_show = AuctionLotDrawn if auction else LotDrawn
        event = on_show if drawn else LotEmpty
        game.tell(event(count=drawn, port=game.book.port_name(port), least=game.book.port_name(STELLAR)))
    if kept:
        game.tell(LotKept(count=kept))


def put_up(game: Game, offer: Offer) -> None:
    """Add one of the GM's own ships to the lot."""
    own = sum(each.prepared for each in game.campaign.lot)
    limits.room_for("prepared ships on the lot", own + 1, limits.LOT)
    offer.prepared = True
    game.campaign.lot.append(offer)


def roll_offer(game: Game, id: int, preset_id: str, port: int, discount: int | None = None) -> Offer:
    """A used ship as its preset has it, and as yet with no faults."""
    preset = game.book.presets[preset_id]
    origin = ORIGINS[preset.sold_as]
    if discount is None:
        pips = game.roll(("discount", id), 2, ask=f"Discount on a {preset.name}")
        discount = pips * DISCOUNT_A_PIP + LEAST_DISCOUNT
    reasons = game.book.lot.reasons[preset.sold_as]
    wear = discount // DISCOUNT_A_FAULT - faults.SEVERITY_RELIEF.get(origin, 0)
    return Offer(
        id=id,
        name=_fresh_name(game, id),
        preset=preset_id,
        model=preset.name,
        origin=origin,
        reason=reasons[game.roll(("reason", id), 1, len(reasons)) - 1],
        book_price=preset.price,
        discount=discount,
        price=percent(preset.price, 100 - discount),
        wear=max(wear, 1),
        port=port,
        armed=True,
    )


def fittings(game: Game, offer: Offer) -> dict[str, str]:
    """What it has for a fault to be in or to need: for each role, the id of its first system."""
    ship = ship_of(game, offer, offer.name)
    roles = {role: homes[0].id for role in game.book.systems if (homes := ship.with_role(role))}
    return roles | ({"legs": "hull"} if ship.legs else {})


def roll_faults(game: Game, offer: Offer) -> None:
    has = fittings(game, offer)
    count = offer.discount // DISCOUNT_A_FAULT
    set_faults(game, offer, faults.roll_faults(game, offer.id, count, has, offer.origin, offer.book_price))


def set_faults(game: Game, offer: Offer, hidden: list[Fault]) -> None:
    has = fittings(game, offer)
    game.campaign.secrets.faults[offer.id] = {}
    for fault in hidden:
        fault.system = has[fault.system]
        faults.hide(game, offer.id, fault)


def _lacks(offer: Offer) -> tuple[str, ...]:
    return () if offer.armed else ("weapons",)


def _fresh_name(game: Game, id: int) -> str:
    taken = {ship.name for ship in game.campaign.ships} | {offer.name for offer in game.campaign.lot}
    names = [name for name in game.book.lot.names if name not in taken] or [f"Hull {id}"]
    return names[game.roll(("name", id), 1, len(names)) - 1]


def preset_of(game: Game, offer: Offer) -> Preset:
    if not (preset := game.book.presets.get(offer.preset)):
        raise Refusal(f"The house rules no longer have a {offer.model}. Draw a new lot.")
    return preset


def hull_of(game: Game, offer: Offer) -> ShipClass:
    return (offer.imported or preset_of(game, offer)).ship_class


def deck_of(game: Game, offer: Offer) -> str:
    """Empty if the house rules no longer have its preset."""
    source = offer.imported or game.book.presets.get(offer.preset)
    return source.deck if source else ""


def ship_of(game: Game, offer: Offer, name: str) -> Ship:
    """The ship that its buyer would get, not yet in play. Its overhaul is due."""
    if offer.imported:
        ship = deepcopy(offer.imported)
        ship.name = name
    else:
        ship = ships.build(game, offer.id, preset_of(game, offer), name, offer.wear, _lacks(offer))
    least = offer.discount // DISCOUNT_A_FAULT - BEST_SYSTEM_RELIEF
    weak_spots.give_wear(game, ship, offer.wear, mark=offer.preset, least=least)
    ship.price = offer.book_price
    ship.place = "port"
    ship.port = offer.port
    ship.overhaul_due = game.campaign.clock
    return ship


def call_off_work(game: Game, ship: Ship) -> None:
    for job in game.jobs_of(ship):
        jobs.cancel(game, job)


def part_with(game: Game, ship: Ship) -> None:
    """Take a ship out of the campaign. Its people become hands for any ship."""
    campaign = game.campaign
    hold.clear(game, ship)
    call_off_work(game, ship)
    for wreck in sourcing.wrecks_near(game, ship):
        sourcing.leave_wreck(game, wreck)
    campaign.ships.remove(ship)
    campaign.secrets.faults.pop(ship.id, None)
    for person in campaign.people:
        if person.ship == ship.id:
            person.ship = None
    if campaign.current == ship.id:
        campaign.current = campaign.ships[0].id if campaign.ships else None
