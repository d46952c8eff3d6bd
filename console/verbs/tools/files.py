"""Tools that read or write the user's own files: imports, exports and house rules."""

from itertools import chain
from typing import TYPE_CHECKING, Annotated

from msgspec.structs import replace

from console.present import phrases
from console.verbs.seat import Report, Seat, Tool
from console.verbs.stepping import take
from console.verbs.words import path_of
from rules import house_rules
from rules.base import limits
from rules.base.money import parse_credits
from rules.base.refusal import Refusal
from rules.base.text import choose, clean, find
from rules.commands.fields import File, Label, Sum, UpkeepOrder, one_of
from rules.commands.setup import AdoptHouseRules, Import
from rules.mechanics.registry import mechanic_of
from rules.mechanics.stat_lines import CrewSheet, ShipSheet
from rules.quotes import person_sheet, ship_sheet
from rules.quotes.sheet_doubts import misgivings
from rules.quotes.sheets import edition_of, to_scale
from saves.exchange.exports import EXPORTS
from saves.exchange.exports.handout import handout
from saves.exchange.user_text import text_of
from saves.storage.files import write_new

if TYPE_CHECKING:
    from rules.view import View
    from saves.exchange.imports import Found


def preview(found: "Found", view: "View | None" = None) -> list[str]:
    lines = []
    for ship in found.ships:
        terms = ", ".join(ship_sheet.terms(ship))
        lines.append(f"Ship: {ship.name} ({edition_of(view, ship)}, like a {ship.preset}), {terms}")
        scaled = to_scale(view, ship) if view else ship
        lines += [f"  {line}" for line in (*ship_sheet.details(scaled), *misgivings(ship))]
    for each in found.crew:
        lines.append(f"Crew: {person_sheet.summary(each)}")
        remarks = person_sheet.remarks(view, each, found.ships)
        lines += [f"  {line}" for line in (*person_sheet.lines(view, each), *remarks, *misgivings(each))]
    return [*lines, *found.notes]


def _person(sheet: CrewSheet, view: "View | None", found: "Found") -> dict[str, object]:
    return {
        "name": sheet.name,
        "skills": _skills(sheet),
        "droid": sheet.droid,
        "character_points": sheet.character_points,
        "force_points": sheet.force_points,
        "updates": person_sheet.data(view, sheet),
        "doubts": person_sheet.remarks(view, sheet, found.ships),
        "not_understood": sheet.unread,
    }


def _skills(sheet: CrewSheet) -> dict[str, str | int]:
    return {name: mechanic_of(sheet.ruleset).on_sheet(value) for name, value in sheet.skills.items()}


def _keep_only(found: "Found", name: str) -> None:
    sheets: list[ShipSheet | CrewSheet] = [*found.ships, *found.crew]
    sheet = find("entry", name, sheets, lambda each: [each.name])
    found.ships = [each for each in found.ships if each is sheet]
    found.crew = [each for each in found.crew if each is sheet]
    found.notes = [note for note in found.notes if sheet.name in note]


def _put_price(found: "Found", price: int) -> None:
    from saves.exchange.imports.entries import asks_for_price

    meant = [each for each in found.ships if each.price is None] or found.ships
    if not meant:
        raise Refusal("--price is for a ship, and there is none here.")
    if len(meant) > 1:
        raise Refusal(f"--price is for one ship, and could mean {len(meant)} here. Pick one with --only.")
    priced = replace(meant[0], price=limits.within("A ship's price", price, 1, limits.CREDITS))
    found.ships = [priced if each is meant[0] else each for each in found.ships]
    found.notes = [note for note in found.notes if not asks_for_price(note, priced)]


def read_file(file: str, only: str | None, price: str | None = None) -> "Found":
    from saves.exchange import imports

    found = imports.read_text(text_of(path_of(file)))
    if only:
        _keep_only(found, only)
    if price is not None:
        _put_price(found, parse_credits(price))
    return found


class ImportFile(Tool):
    """Bring in ships and people from text, CSV or a Foundry export. --dry-run only shows what was read.

    --price supplies a new price that the file lacks, and --only picks one entry by name.
    --paid-off leaves a ship's mortgage behind.
    """

    file: File
    dry_run: bool = False
    price: Sum | None = None
    only: str | None = None
    wear: int = 1
    upkeep: UpkeepOrder = "steady"
    paid_off: bool = False

    def perform(self, seat: Seat) -> Report:
        found = read_file(self.file, self.only, self.price)
        if self.paid_off:
            found.ships = [replace(each, mortgage=None) for each in found.ships]
        view = seat.in_play()
        data = {
            "ships": [ship_sheet.data(each) for each in found.ships],
            "crew": [_person(each, view, found) for each in found.crew],
            "notes": found.notes,
        }
        lines = preview(found, view)
        if not self.dry_run:
            command = Import(
                ships=tuple(found.ships), crew=tuple(found.crew), wear=self.wear, upkeep=self.upkeep
            )
            lines.append(take(seat, command).text)
        return Report("\n".join(lines), data, wrote=not self.dry_run)


class Export(Tool):
    """Write tonight's recap (Markdown), the ledger (CSV), the ship's sheet, the log or the lot.

    It goes to standard output, or to a new file with --to. It is safe for players unless --gm is given.
    --night gives an earlier recap: 1 is the first night that was marked, and `--night list` names them all.
    The lot is the dealer's handout, in Markdown, or as plain --text.
    """

    what: Annotated[str, one_of("recap", "ledger", "sheet", "log", "lot")]
    to: Annotated[File, Label("To file")] | None = None
    night: str | None = None
    text: bool = False

    def perform(self, seat: Seat) -> Report:
        what = choose("export", self.what, EXPORTS)
        if self.night is not None and what != "recap":
            raise Refusal(f"--night is for a recap, and not for the {what}.")
        if self.night == "list" and self.to is not None:
            raise Refusal("--to is for a recap, and not for the list of nights.")
        if self.text and what != "lot":
            raise Refusal(f"--text is for the lot, and not for the {what}.")
        plain = what == "lot" and (self.text or (self.to or "").lower().endswith(".txt"))
        if self.night == "list":
            return _nights(seat)
        if what == "recap":
            view, log = seat.session.night(self.night)
        elif what == "ledger":
            view = seat.view
            log = chain.from_iterable(seat.session.sums())
        else:
            view = seat.view
            log = seat.log()
        text = handout(view, markdown=False) if plain else EXPORTS[what](view, log)
        if self.to is None:
            return Report(text, {"export": what, "text": text})
        write_new(path_of(self.to), text.encode())
        return Report(f"Wrote {clean(self.to)}.", {"export": what, "file": clean(self.to)})


def _nights(seat: Seat) -> Report:
    nights = seat.session.nights()
    rows = [[night.name, night.date, night.title] for night in nights]
    return Report(phrases.table([["Night", "From", "Title"], *rows]), [night._asdict() for night in nights])


class ShowRules(Tool):
    """List the house-rule settings."""

    def perform(self, seat: Seat) -> Report:
        campaign = seat.view.campaign
        rows = [
            [name, house_rules.spelled(getattr(campaign.settings, name)), about]
            for name, about in house_rules.offered(seat.view.book).items()
        ]
        tables = f"\nHouse tables: {', '.join(campaign.house)}" if campaign.house else ""
        return Report(phrases.table(rows) + tables, {"settings": campaign.settings, "tables": campaign.house})


class WriteStarter(Tool):
    """Write a commented house-rules file to edit."""

    file: File = "house-rules.toml"

    def perform(self, seat: Seat) -> Report:
        from saves.exchange import house_file

        campaign = seat.view.campaign
        write_new(path_of(self.file), house_file.starter(campaign.ruleset, campaign.settings).encode())
        name = clean(self.file)
        return Report(f"Wrote {name}. Edit it, and then use `rules load`.", {"file": name})


class LoadRules(Tool):
    """Copy a house-rules file into the campaign. Its tables take the place of any earlier file's."""

    file: File

    def perform(self, seat: Seat) -> Report:
        from console.verbs import arming
        from saves.exchange import toml_file

        document = toml_file.read(path_of(self.file))
        arming.check_house_hooks(document)
        return take(seat, AdoptHouseRules(document))
