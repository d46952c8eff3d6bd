"""Tools for whole campaigns: starting, listing, checking, backing up and handing over."""

from pathlib import Path
from typing import Annotated, ClassVar, get_args

from msgspec.structs import replace

from console import founding
from console.present import phrases
from console.verbs.seat import Report, Seat, Tool
from console.verbs.words import path_of
from rules import house_edition
from rules.base.refusal import Refusal
from rules.base.text import clean, pick
from rules.commands import Command
from rules.commands.fields import File, Hours, OneOf, RulesetName, StockPresetName, Sum, UpkeepOrder
from rules.commands.setup import AdoptHouseRules, Configure
from rules.commands.ship.ships import AddShip
from rules.commands.time import SetOrders
from rules.model.settings import Pace, Ruleset
from rules.quotes import misgivings, new_campaign
from rules.view import View
from saves import paths, verify
from saves.exchange.exports import whole_log
from saves.storage import backups
from saves.storage.store import holds_campaign

_UNPACKING = (
    "A zip from “Back up now” or `archive` is opened with `engineroom unpack FILE`, as a new campaign."
)


class New(Tool):
    """Start a campaign at day 1, 08:00, in space. It never overwrites one.

    --rules is d6, traveller, mongoose, or a house-rules file (.toml) that derives an edition. --ship is a
    preset, --hours its routine upkeep a week, and --pace daily, weekly or story. Downtime calls at a port
    every 14 days, or as --port-every says (0 for never). With --no-ship, the crew begins at the used-ship
    lot.
    """

    shell_only: ClassVar[bool] = True
    rules: RulesetName
    ship: StockPresetName | None = None
    name: str | None = None
    wear: int = 1
    price: Sum | None = None
    hours: Hours | None = None
    pace: Annotated[str, OneOf(get_args(Pace))] | None = None
    upkeep: UpkeepOrder = "steady"
    port_every: int | None = None
    seed: int | None = None
    no_ship: bool = False

    def perform(self, seat: Seat) -> Report:
        ship = AddShip(
            preset=self.ship,
            name=self.name,
            wear=self.wear,
            price=self.price,
            hours=self.hours,
            upkeep=self.upkeep,
        )
        ruleset, commands = self._edition()
        campaign = founding.blank(ruleset, self.pace, self.seed)
        if self.no_ship and replace(ship, name=None) != AddShip():
            raise Refusal("With --no-ship, leave out --ship, --wear, --price, --hours and --upkeep.")
        if not self.no_ship:
            commands.append(ship)
        if self.port_every is not None:
            commands.append(SetOrders(port_every=self.port_every))
        name = self.name or self.ship or Path(self.rules).stem
        session = founding.found(seat.flags.folder, name, campaign, commands, seat.actor)
        view = session.view()
        folder = clean(str(session.folder))
        lines = [f"Started a campaign in {folder}", whole_log(view, session.log()).rstrip()]
        seat.move_to(session.folder)
        if self.port_every is None:
            lines.append(f"Downtime calls at a port every {campaign.orders.port_every} days; see `orders`.")
        lines.append(misgivings.terms_of_tows(view))
        lines += new_campaign.advice(view)
        return Report(
            "\n".join(filter(None, lines)),
            {"campaign": folder, "ship": view.ship and view.ship.name},
            wrote=True,
        )

    def _edition(self) -> tuple[Ruleset, list[Command]]:
        """The stock edition, and the steps that make it the one asked for."""
        if not self.rules.lower().endswith(".toml"):
            return pick("rule set", self.rules, Ruleset), []
        from saves.exchange import toml_file

        document = toml_file.read(path_of(self.rules))
        pace = [Configure("pace", self.pace)] if self.pace else []
        return house_edition.base_of(document), [AdoptHouseRules(document), *pace]


class ListCampaigns(Tool):
    """List the campaigns that have been used here, the latest first."""

    def perform(self, seat: Seat) -> Report:
        rows = [[clean(str(folder)), founding.describe(folder)] for folder in paths.known_campaigns()]
        return Report(
            phrases.table(rows) or "No campaigns yet.",
            [{"campaign": row[0], "about": row[1]} for row in rows],
        )


class CheckFiles(Tool):
    """Verify a campaign's files."""

    def perform(self, seat: Seat) -> Report:
        if problems := verify.problems(seat.folder):
            more = f" {len(problems) - 3} more are like that." if len(problems) > 3 else ""
            if seat.flags.json:
                seat.show(Report("", {"ok": False, "problems": problems}))
            raise Refusal(" ".join(problems[:3]) + more)
        return Report(clean(f"{seat.folder} is sound."), {"ok": True, "problems": []})


class Backups(Tool):
    """List the good backups. `latest` follows every save; each dated one is how that day began."""

    def perform(self, seat: Seat) -> Report:
        rows = [
            [clean(name), phrases.now(View(each.campaign))]
            for name, each in backups.good_ones(seat.folder).items()
        ]
        if not (rows or holds_campaign(seat.folder)):
            raise Refusal(f"There is no campaign in {seat.folder}, and no backup of one.")
        listed = phrases.table(rows) or "No good backups."
        return Report(f"{listed}\n{_UNPACKING}", [{"name": row[0], "date": row[1]} for row in rows])


class RestoreBackup(Tool):
    """Bring back a backup: by default any play that the campaign lacks, or else the last good one.

    The file that it replaces is kept. --stay sets that play aside instead, and goes on without it.
    """

    shell_only: ClassVar[bool] = True
    name: str | None = None
    stay: bool = False

    def perform(self, seat: Seat) -> Report:
        if self.stay:
            return self._stay(seat)
        if self.name and self.name.lower().endswith(".zip"):
            raise Refusal(_UNPACKING)
        name, kept = backups.restore(seat.folder, self.name)
        text = f"Restored {name}."
        if kept:
            text += f" The file that it replaced is kept as {kept}"
        return Report(clean(text), {"restored": clean(name), "kept": kept and clean(str(kept))}, wrote=True)

    def _stay(self, seat: Seat) -> Report:
        if self.name:
            raise Refusal("--stay brings nothing back, so it takes no name.")
        kept = [path.stem for path in backups.stay(seat.folder)]
        text = f"The campaign stays as it is. The other play is kept as {', '.join(kept)}."
        return Report(text, {"set_aside": kept}, wrote=True)


class Archive(Tool):
    """Pack the whole campaign, secrets and all, into one file for another GM."""

    file: File

    def perform(self, seat: Seat) -> Report:
        from saves.storage import archive

        archive.pack(seat.folder, path_of(self.file))
        name = clean(self.file)
        return Report(
            f"Wrote {name}. It holds the GM's secrets; `engineroom unpack` opens it.", {"file": name}
        )


class Unpack(Tool):
    """Make a campaign from an archive, in the folder that -c names or else a new one."""

    shell_only: ClassVar[bool] = True
    file: File

    def perform(self, seat: Seat) -> Report:
        folder = founding.unpack(path_of(self.file), seat.flags.folder)
        seat.move_to(folder)
        return Report(clean(f"Unpacked into {folder}"), {"campaign": clean(str(folder))}, wrote=True)
