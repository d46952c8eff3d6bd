"""The range that gives this crew, with this damage and the usual plan, a chosen chance of getting away."""

from bisect import bisect_left
from functools import lru_cache
from typing import NamedTuple

from msgspec import msgpack

from rules.base.chance import percentage
from rules.base.refusal import Refusal
from rules.commands.work import Plan
from rules.game import Game
from rules.model.calendar import HOUR
from rules.model.campaign import Deadline, unpacked
from rules.model.time_range import TENSIONS, TimeRange
from rules.predict import deadline_odds
from rules.predict.dry_run import HORIZON, DryRun, Sandbox
from rules.ship import condition
from rules.stores import filling, fuel
from rules.work import countdowns, sourcing

PURSUERS = "pursuers"
"""The name of a countdown that was asked for by its tension alone."""
_WIDTH = 2
"""A range ends about this many times as far off as it begins."""
_FIRST_GUESS = TimeRange(90, _WIDTH * 90)
_LOOK_AHEAD = 8
"""The work is followed for this many times as long as it would take with no miss."""
_CLOSE_ENOUGH = 0.04
_USUAL_TRIES = 3
_NEAR_ENOUGH = 0.08
"""A miss by more than this is worth more tries than usual."""
_MOST_TRIES = 6
_TOO_FAR = 0.1
_ROUNDINGS = ((12 * HOUR, HOUR), (4 * HOUR, 15), (HOUR, 5), (0, 1))
"""From each length of time up, the minutes to which it is rounded."""

Times = dict[int, float]
"""By minutes from now, the chance that the ship is first able to leave then."""


class Pick(NamedTuple):
    times: TimeRange
    chance: float


def pick(game: Game, tension: str, label: str = PURSUERS) -> Pick:
    """A plan answers to its deadline, so each range that is tried is planned for afresh."""
    ship = game.ship
    if ship.place == "jump":
        raise Refusal(f"{ship.name} is in jump already, and has got away. Give a time like 2-4h.")
    if condition.can_get_away(ship):
        drive = condition.drive_in_use(ship)
        how = " on the backup drive" if drive and drive.backup else ""
        raise Refusal(f"Nothing stops {ship.name} leaving{how}. Record the damage, or give a time like 2-4h.")
    if lack := filling.lacks_jump_fuel(game, ship):
        raise Refusal(f"{ship.name} could not jump even if she were mended. {lack}")
    wanted = TENSIONS[tension]
    saved = msgpack.encode(Sandbox(game).game().campaign)
    house = msgpack.encode(game.campaign.house)
    tried: list[Pick] = []
    times: TimeRange | None = _FIRST_GUESS
    while times and (leaving := _times(saved, house, label, times)):
        tried.append(Pick(times, _chance(leaving, times)))
        times = _next_try(tried, leaving, wanted)
    if not any(each.chance for each in tried):
        when = "before the leak takes her fuel" if fuel.leak(ship) else "as things stand"
        raise Refusal(f"The crew cannot mend {ship.name} {when}.")
    most = max(each.chance for each in tried)
    if most < wanted - _TOO_FAR:
        raise Refusal(f"Even with time to spare, {ship.name} gets away only {percentage(most)} of the time.")
    return min(tried, key=lambda each: abs(each.chance - wanted))


def _next_try(tried: list[Pick], leaving: Times, wanted: float) -> TimeRange | None:
    """What would suit the last plan, or if that is already ruled out, the middle of what is not."""
    miss = min(abs(each.chance - wanted) for each in tried)
    if miss <= _CLOSE_ENOUGH or len(tried) >= (_MOST_TRIES if miss > _NEAR_ENOUGH else _USUAL_TRIES):
        return None
    too_short = max((each.times.latest for each in tried if each.chance < wanted), default=0)
    too_long = min((each.times.latest for each in tried if each.chance > wanted), default=_WIDTH * HORIZON)
    times = _fitted(leaving, wanted)
    if too_short < too_long and not too_short < times.latest < too_long:
        middle = min((too_short + too_long) // 2, 2 * too_short or too_long // 2)
        times = _in_round_figures(middle // _WIDTH)[0]
    return None if any(each.times == times for each in tried) else times


@lru_cache(maxsize=16)
def _times(saved: bytes, house: bytes, label: str, times: TimeRange) -> Times:
    """When the ship could leave, on the plan that would be made for this range."""
    campaign = unpacked(saved)
    campaign.house = msgpack.decode(house)
    game = Game(campaign)
    now = campaign.clock
    countdowns.start(game, times.countdown(label, now))
    if not campaign.jobs or all(person.away for person in campaign.people):
        return {}
    _strip_for_what_is_short(game)
    Plan().run(game)
    dry_run = DryRun(Sandbox(game).game())
    ship = dry_run.game.ship
    dry_run.run(lambda: condition.can_get_away(ship))
    if not condition.can_get_away(ship):
        return {}
    far = min(_LOOK_AHEAD * max(dry_run.campaign.clock - now, HOUR), HORIZON)
    campaign.set_countdowns([Deadline(label, now + far)])
    leaving = deadline_odds.times_of_getting_away(game, game.ship)
    return {clock - now: chance for clock, chance in leaving.items()}


def _strip_for_what_is_short(game: Game) -> None:
    """A crew that lacks the parts to get away is taken to strip what it would least miss."""
    ship = game.ship
    holding_back = {each.id for role in condition.roles_holding_back(ship) for each in ship.with_role(role)}
    for job in game.jobs_of(ship):
        if job.system in holding_back and sourcing.still_short(game, job) > 0:
            need = sourcing.need_of(game, job)
            for donor in sourcing.donors(game, need)[:1]:
                sourcing.strip(game, need, donor)


def _chance(leaving: Times, times: TimeRange) -> float:
    countdown = times.countdown("", 0)
    return sum(chance * countdown.chance_of_lasting(0, minutes) for minutes, chance in leaving.items())


def _fitted(leaving: Times, wanted: float) -> TimeRange:
    """The range, in round figures, that comes nearest to this chance."""

    def chance_from(soonest: int) -> float:
        return _chance(leaving, TimeRange(soonest, _WIDTH * soonest))

    exact = bisect_left(range(max(leaving) + 1), wanted, lo=1, key=chance_from)
    return min(_in_round_figures(exact), key=lambda each: round(abs(_chance(leaving, each) - wanted), 2))


def _in_round_figures(exact: int) -> list[TimeRange]:
    """The ranges that begin about then, the plainest first."""
    step = next(step for least, step in _ROUNDINGS if exact >= least)
    soonest = max(round(exact / step), 1) * step
    ends = [_WIDTH * soonest + steps * step for steps in (0, 1, -1, 2, -2)]
    return [TimeRange(soonest, latest) for latest in ends if latest > soonest]
