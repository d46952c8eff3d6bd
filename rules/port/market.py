"""The used-ship lot: what is offered, and buying and selling."""

from rules.base.money import percent
from rules.base.refusal import Refusal
from rules.finance import mortgage, purse
from rules.game import Game
from rules.hazards import faults
from rules.model.offer import Offer
from rules.model.rulebook import Preset
from rules.model.ship import IMPERIAL, STELLAR, Ship
from rules.ship import ships
from rules.work import sourcing

ORIGINS = {"scout": "scout", "navy": "navy", "merchant": "civilian", "seeker": "civilian"}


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
    return 6 if port == IMPERIAL else 4 if port == STELLAR else 3


def draw_lot(game: Game, port: int, kinds: list[str], count: int, *, auction: bool) -> None:
    campaign = game.campaign
    for offer in campaign.lot:
        campaign.secrets.faults.pop(offer.id, None)
    campaign.lot = []
    presets = sorted(id for id, preset in game.book.presets.items() if preset.sold_as in kinds)
    for _ in range(count if presets else 0):
        id = ships.next_id(game)
        offer = roll_offer(game, id, presets[game.roll(("preset", id), 1, len(presets)) - 1], port)
        offer.auction = auction
        campaign.lot.append(offer)
    line = "lot.empty" if not campaign.lot else "lot.auction" if auction else "lot"
    game.tell(
        line, count=len(campaign.lot), port=game.book.port_name(port), least=game.book.port_name(STELLAR)
    )


def roll_offer(game: Game, id: int, preset_id: str, port: int) -> Offer:
    preset = game.book.presets[preset_id]
    origin = ORIGINS[preset.sold_as]
    discount = game.roll(("discount", id), 2, ask=f"Discount on a {preset.name}") * 5 + 10
    reasons = game.book.lot.reasons[preset.sold_as]
    offer = Offer(
        id,
        _fresh_name(game, id),
        preset_id,
        preset.name,
        origin,
        reasons[game.roll(("reason", id), 1, len(reasons)) - 1],
        preset.price,
        discount,
        percent(preset.price, 100 - discount),
        max(discount // 10 - faults.SEVERITY_RELIEF.get(origin, 0), 1),
        port,
        armed=origin == "navy" or game.roll(("armed", id), 1, 2) == 2,
    )
    has = [*ships.fitted(game, preset, _lacks(offer)), *["legs"] * preset.legs]
    game.campaign.secrets.faults[id] = {}
    for fault in faults.roll_faults(game, id, discount // 10, has, origin, preset.price):
        faults.hide(game, id, fault)
    return offer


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


def buy(game: Game, offer: Offer, name: str, price: int, *, cash: bool, traded: int, order: int) -> Ship:
    """`traded` is the worth of ship shares and gear, which count toward what is due today."""
    down = price if cash else mortgage.deposit(price)
    down = max(down, min(traded, price))
    ship = ships.build(game, offer.id, preset_of(game, offer), name, offer.wear, _lacks(offer))
    ship.price, ship.place, ship.port = offer.book_price, "port", offer.port
    ship.overhaul_due, ship.order = game.campaign.clock, order
    purse.spend(
        game,
        max(down - traded, 0),
        f"{'Price of' if cash else 'Deposit on'} {name}",
        ship,
        category="purchase",
    )
    game.campaign.lot.remove(offer)
    game.tell("bought.auction" if offer.auction else "bought", ship, price=price, traded=traded)
    ships.commission(game, ship)
    if down < price:
        mortgage.take_out(game, ship, price, down)
    for fault in offer.faults:
        faults.take_on(game, ship, fault)
    return ship


def part_with(game: Game, ship: Ship) -> None:
    """Take a ship out of the campaign. Its people become hands for any ship."""
    campaign = game.campaign
    for wreck in sourcing.wrecks_near(game, ship):
        sourcing.leave_wreck(game, wreck)
    campaign.jobs = [job for job in campaign.jobs if job.ship != ship.id]
    campaign.ships.remove(ship)
    campaign.secrets.faults.pop(ship.id, None)
    for person in campaign.people:
        if person.ship == ship.id:
            person.ship = None
    if campaign.current == ship.id:
        campaign.current = campaign.ships[0].id if campaign.ships else None
