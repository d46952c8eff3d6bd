"""Tools that only look."""

from itertools import islice
from typing import TYPE_CHECKING, Any

import msgspec

from console.cli.shell import Report, Shell, Tool
from console.present import phrases
from rules import lookup
from rules.base import limits
from rules.base.money import credits
from rules.base.text import capital, choose, counted
from rules.hazards import breakdowns
from rules.mechanics.checks import percentage
from rules.model import calendar
from rules.model.job import Job
from rules.model.person import Person
from rules.model.ship import Ship
from rules.port import travel
from rules.ship import condition, upkeep
from rules.view import View
from rules.work import jobs, parts

if TYPE_CHECKING:
    from console.present.quotes import Choice


def _ship_data(view: View, ship: Ship) -> dict[str, Any]:
    game = view.game
    return {
        "name": ship.name,
        "model": ship.model,
        "price": ship.price,
        "wear": upkeep.wear(ship),
        "effective_wear": upkeep.effective_wear(game, ship),
        "next_check": breakdowns.next_check_chance(game, ship),
        "where": travel.whereabouts(game, ship),
        "rma": ship.rma,
        "upkeep": upkeep.order_word(ship.order) if ship.order < 0 else ship.order,
        "neglected": upkeep.is_neglected(ship),
        "foolproof_hours": upkeep.foolproof_multiple(game, ship) * ship.rma,
        "strain": ship.strain,
        "cache_used": ship.cache_used,
        "systems": [
            {"id": each.id, "name": each.name, "wear": each.wear, "damage": each.damage}
            | {
                "effective_wear": upkeep.effective_wear(game, ship, each),
                "state": condition.condition(ship, each).word,
            }
            for each in ship.systems
        ],
        "reminders": [text for _, text in condition.reminders(ship)],
        "mortgage": ship.mortgage,
    }


def _job_data(view: View, job: Job) -> dict[str, Any]:
    lead = jobs.lead(view.game, job)
    return {
        "id": job.id,
        "title": job.title,
        "system": job.system or None,
        "minutes_left": job.left,
        "parts_missing": job.missing,
        "crew": [person.name for person in jobs.crew(view.game, job)],
        "chance": jobs.chance(view.game, job, lead) if lead else None,
        "ready": view.timeline.ready.get(job.id),
        "by_deadline": view.in_time.get(job.id),
    }


def _person_data(person: Person) -> dict[str, Any]:
    return {
        "id": person.id,
        "name": person.name,
        "skills": person.skills,
        "minutes_a_day": person.daily,
        "away": person.away,
    }


def _ship_lines(view: View, ship: Ship) -> list[str]:
    game, data = view.game, _ship_data(view, ship)
    ailing = [each for each in condition.by_urgency(ship) if condition.condition(ship, each).grade != "sound"]
    loan = ship.mortgage
    return [
        f"{ship.name}, {ship.model}: {data['where']}, {phrases.now(view)}",
        f"Wear {data['wear']}, effective {data['effective_wear']}; "
        f"next check {percentage(data['next_check'])}. "
        f"Strain {ship.strain % breakdowns.STRAIN_LIMIT}/10. "
        f"Overhaul due {calendar.date(ship.overhaul_due, game.settings)}.",
        f"Upkeep {upkeep.order_name(ship.order)}: {upkeep.week_done(ship) // 60:,} h this week"
        f"{', NEGLECTED' * data['neglected']}; routine {ship.rma}, foolproof {data['foolproof_hours']:,}.",
        f"Cache {ship.cache_dice}D, {ship.cache_used} used, {percentage(parts.stock_chance(ship))} in stock; "
        f"{counted(len(ship.parts), 'named part')}.",
        *(
            [f"Mortgage {credits(loan.monthly)} a month, next {phrases.when(view, loan.due)}."]
            if loan
            else []
        ),
        ", ".join(f"{each.name} {condition.condition(ship, each).word}" for each in ailing)
        or "All systems sound.",
        *(f"{name}: {text}" for name, text in condition.reminders(ship)),
    ]


class Status(Tool):
    """Show the ship at a glance."""

    def perform(self, shell: Shell) -> Report:
        view = shell.view
        campaign, ship = view.campaign, view.ship
        lines = _ship_lines(view, ship) if ship else [f"No ship yet; {phrases.now(view)}."]
        lines.append(
            f"Purse {credits(campaign.credits)}. Crew: "
            f"{', '.join(each.name for each in campaign.people) or 'none'}."
        )
        if deadline := campaign.deadline:
            lines.append(f"{capital(deadline.label)} in {calendar.span(deadline.at - campaign.clock)}.")
        rows = [
            [
                f"  {job.id}",
                job.title,
                calendar.hours(job.left),
                ", ".join(person.name for person in jobs.crew(view.game, job)),
                phrases.job_odds(view, job),
                phrases.job_due(view, job),
                f"in time {percentage(view.in_time[job.id])}" if deadline else "",
            ]
            for job in view.jobs
        ]
        lines += [
            *(["Jobs:", phrases.table(rows)] if rows else []),
            view.upkeep_notice[0],
            *phrases.what_next(view),
        ]
        data = {
            "clock": campaign.clock,
            "date": phrases.now(view),
            "rules": campaign.ruleset,
            "credits": campaign.credits,
            "ship": _ship_data(view, ship) if ship else None,
            "jobs": [_job_data(view, job) for job in view.jobs],
            "crew": list(map(_person_data, campaign.people)),
            "deadline": campaign.deadline,
            "waiting": phrases.waiting_data(view),
        }
        return Report("\n".join(filter(None, lines)), data)


class Fleet(Tool):
    """List the campaign's ships."""

    def perform(self, shell: Shell) -> Report:
        view = shell.view
        data = [_ship_data(view, ship) for ship in view.campaign.ships]
        rows = [
            ["*" if ship is view.ship else "", ship.name, ship.model, f"wear {each['wear']}", each["where"]]
            for ship, each in zip(view.campaign.ships, data, strict=True)
        ]
        return Report(phrases.table(rows) or "No ships yet.", data)


class Crew(Tool):
    """List the people, with their digits, hours and skills."""

    def perform(self, shell: Shell) -> Report:
        from rules.mechanics.stat_lines import crew_line

        view = shell.view
        rows = [
            [
                str(each.id),
                view.game.ship_with(each.ship).name if each.ship else "all ships",
                "away" if each.away else f"{calendar.hours(each.daily)} a day",
                crew_line(view.campaign.ruleset, each.name, each.attributes, each.skills),
            ]
            for each in view.campaign.people
        ]
        return Report(phrases.table(rows) or "No crew yet.", list(map(_person_data, view.campaign.people)))


class Log(Tool):
    """Show the log, oldest first, less what was undone."""

    search: str = ""
    kind: str | None = None
    last: int | None = None

    def perform(self, shell: Shell) -> Report:
        from console.verbs.suggestions import log_kinds
        from console.verbs.tools.steps import entry_data
        from saves.exchange.exports import whole_log

        kind = self.kind and choose("kind of entry", self.kind, log_kinds(shell.view))
        found = (
            entry
            for entry in shell.reader.log(shell.flags.gm)
            if kind in (None, entry.kind) and phrases.mentions(entry, self.search)
        )
        entries = list(
            islice(found, None if self.last is None else limits.within("--last", self.last, 1, 10**9))
        )
        if shell.flags.json:
            return Report("", [entry_data(entry) for entry in reversed(entries)])
        return Report(whole_log(shell.view, entries) or "Nothing in the log matches.", None)


class Explain(Tool):
    """Say how a figure comes about: wear, system, parts, job or upkeep; of the system or job named."""

    topic: str
    of: str | None = None

    def perform(self, shell: Shell) -> Report:
        from console.present import explain

        view, topic = shell.view, choose("topic", self.topic, ["wear", "system", "parts", "job", "upkeep"])
        if topic == "job":
            paragraphs = explain.job_terms(view, lookup.job(view.game, self.of))
        elif topic in ("wear", "system"):
            worst = max(view.game.ship.systems, key=lambda system: upkeep.burden(view.game, system))
            system = lookup.system(view.game, self.of) if self.of else worst
            paragraphs = (explain.wear if topic == "wear" else explain.system_state)(view, system)
        else:
            paragraphs = (explain.spares if topic == "parts" else explain.upkeep_order)(view)
        return Report("\n".join(paragraphs), paragraphs)


def _choices(choices: list["Choice"]) -> Report:
    rows = [[each.label, each.time, each.odds, each.cost, each.why_not or each.note] for each in choices]
    keys = ("label", "time", "odds", "cost", "why_not")
    return Report(phrases.table(rows), [{key: getattr(each, key) for key in keys} for each in choices])


class Parts(Tool):
    """Show the cache and named parts, and the ways out for each job that is short."""

    def perform(self, shell: Shell) -> Report:
        from console.present import explain, quotes
        from rules.work import sourcing

        view = shell.view
        ship, lines, ways = view.game.ship, explain.spares(view), {}
        for job in view.jobs:
            if sourcing.still_short(view.game, job) > 0:
                report = _choices(quotes.ways_out(view, sourcing.need_of(view.game, job)))
                lines += ["", f"{job.title} is short of {counted(job.missing, 'part')}:", report.text]
                ways[job.id] = report.data
        data = {
            "cache_used": ship.cache_used,
            "in_stock": parts.stock_chance(ship),
            "parts": ship.parts,
            "ways_out": ways,
        }
        return Report("\n".join(lines), data)


class Yard(Tool):
    """Quote all that a yard could do here, with rebuilds to this --wear."""

    wear: int | None = None

    def perform(self, shell: Shell) -> Report:
        from console.present import quotes

        goal = quotes.usual_goal(shell.view) if self.wear is None else limits.within("Wear", self.wear, 1, 10)
        return _choices(quotes.yard_work(shell.view, goal))


class Figures(Tool):
    """List what `set` can change."""

    def perform(self, shell: Shell) -> Report:
        from rules.editable import FIGURES

        rows = [[figure.scope, figure.name, figure.help] for figure in FIGURES]
        return Report(
            phrases.table(rows), [dict(zip(("of", "name", "help"), row, strict=True)) for row in rows]
        )


class Forecast(Tool):
    """Compare the present course with more upkeep, an overhaul and rebuilds, over a trip or a season.

    Each figure is a mean, with the range of eight runs in ten. `rules set crew_hour` prices the crew's time.
    """

    span: str = "12w"
    runs: int = 200

    def perform(self, shell: Shell) -> Report:
        from console import forecasting
        from rules.predict import forecast

        view = shell.view
        span = calendar.parse_span(self.span, view.campaign.settings)
        *_, results = forecasting.results(view, span, limits.within("--runs", self.runs, 1, 10_000))
        verdict = forecast.verdict(results, view.campaign.settings.crew_hour)
        spreads = forecast.SPREADS
        rows = [["", "no trouble", *spreads, ""]] + [
            [
                each.label,
                percentage(each.no_breakdown),
                *(str(getattr(each, name)) for name in spreads),
                each.remark,
            ]
            for each in results
        ]
        options = [
            msgspec.to_builtins(each)
            | {name: getattr(each, name).mean for name in spreads}
            | {"spread": {name: [getattr(each, name).low, getattr(each, name).high] for name in spreads}}
            for each in results
        ]
        text = f"{calendar.span(span)}, {self.runs} runs of each\n{phrases.table(rows)}\n{verdict}"
        return Report(text, {"runs": self.runs, "options": options, "verdict": verdict})
