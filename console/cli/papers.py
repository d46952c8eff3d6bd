"""Tools that read or write the user's own files: imports, exports and house rules."""

from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from console import words
from console.cli.shell import Report, Shell, Tool
from rules import checks, house
from rules.commands.books import AdoptHouseRules, Import
from rules.money import credits, parse_credits
from rules.refusal import Refusal
from rules.sheets import CrewSheet, crew_line
from rules.text import choose, clean, find
from saves.exports import EXPORTS
from saves.files import write_new

if TYPE_CHECKING:
    from saves.imports import Found


def preview(found: "Found") -> list[str]:
    ships = [
        f"Ship: {ship.name} ({ship.ruleset}, like a {ship.preset}), "
        f"{credits(ship.price) if ship.price else 'no new price'}"
        + "".join(f", no {id}" for id in ship.without)
        for ship in found.ships
    ]
    crew = [
        f"Crew: {crew_line(each.ruleset, each.name, each.attributes, each.skills)}" for each in found.crew
    ]
    return [*ships, *crew, *found.notes]


def _skills(sheet: CrewSheet) -> dict[str, str | int]:
    return {
        name: checks.code("d6", value) if sheet.ruleset == "d6" else value
        for name, value in sheet.skills.items()
    }


class ImportFile(Tool):
    """Bring in ships and people from a stat block or a Foundry export. --dry-run only shows what was read.

    --price supplies a new price that the file lacks, and --only picks one entry by name.
    """

    file: str
    dry_run: bool = False
    price: str | None = None
    only: str | None = None
    wear: int = 1

    def perform(self, shell: Shell) -> Report:
        from saves import imports

        found = imports.read_text(shell.text_of(self.file))
        if self.only:
            sheet = find("entry", self.only, [*found.ships, *found.crew], lambda each: [each.name])  # type: ignore[attr-defined]
            found.ships, found.crew = (
                [each for each in found.ships if each is sheet],
                [each for each in found.crew if each is sheet],
            )
        if self.price is not None:
            unpriced = [each for each in found.ships if each.price is None] or found.ships
            if len(unpriced) != 1:
                raise Refusal(
                    f"--price is for one ship, and could mean {len(unpriced)} here. Pick one with --only."
                )
            price = parse_credits(self.price)
            found.ships = [
                replace(each, price=price) if each is unpriced[0] else each for each in found.ships
            ]
        data = {
            "ships": [
                {"name": each.name, "price": each.price, "rules": each.ruleset, "without": each.without}
                for each in found.ships
            ],
            "crew": [{"name": each.name, "skills": _skills(each)} for each in found.crew],
            "notes": found.notes,
        }
        lines = preview(found)
        if not self.dry_run:
            lines.append(shell.do(Import(tuple(found.ships), tuple(found.crew), self.wear)).text)
        return Report("\n".join(lines), data, wrote=not self.dry_run)


class Export(Tool):
    """Write a recap (Markdown, since the last mark), the ledger (CSV), the ship's sheet or the whole log.

    It goes to standard output, or to a new file with --to. It is safe for players unless --gm is given.
    """

    what: str
    to: str | None = None

    def perform(self, shell: Shell) -> Report:
        what = choose("export", self.what, EXPORTS)
        text = EXPORTS[what](shell.view, shell.reader.log(shell.flags.gm))
        if self.to is None:
            return Report(text, {"export": what, "text": text})
        write_new(Path(self.to).expanduser(), text.encode())
        return Report(f"Wrote {clean(self.to)}.", {"export": what, "file": clean(self.to)})


class ShowRules(Tool):
    """List the house-rule settings."""

    def perform(self, shell: Shell) -> Report:
        campaign = shell.view.campaign
        rows = [
            [name, house.spelled(getattr(campaign.settings, name)), about]
            for name, about in house.descriptions().items()
        ]
        tables = f"\nHouse tables: {', '.join(campaign.house)}" if campaign.house else ""
        return Report(words.table(rows) + tables, {"settings": campaign.settings, "tables": campaign.house})


class WriteStarter(Tool):
    """Write a commented house-rules file to edit."""

    file: str = "house-rules.toml"

    def perform(self, shell: Shell) -> Report:
        from saves import house_rules

        campaign = shell.view.campaign
        write_new(
            Path(self.file).expanduser(), house_rules.starter(campaign.ruleset, campaign.settings).encode()
        )
        name = clean(self.file)
        return Report(f"Wrote {name}. Edit it, and then use `rules load`.", {"file": name})


class LoadRules(Tool):
    """Copy a house-rules file into the campaign. Its tables take the place of any earlier file's."""

    file: str

    def perform(self, shell: Shell) -> Report:
        from saves import house_rules

        return shell.do(AdoptHouseRules(house_rules.parse_toml(shell.text_of(self.file), self.file)))
