"""Tools for whole campaigns: starting, listing, checking, backing up and handing over."""

from pathlib import Path
from typing import ClassVar

from console import founding, words
from console.cli.shell import Report, Shell, Tool
from rules.commands.ships import AddShip
from rules.refusal import Refusal
from rules.settings import Ruleset
from rules.text import clean, pick
from rules.view import View
from saves import backups, check, home
from saves.exports import whole_log


class New(Tool):
    """Start a campaign at day 1, 08:00, in space. It never overwrites one.

    --rules is d6 or traveller, --ship a preset, --hours its routine upkeep a week, and --pace daily or
    weekly. With --no-ship, the crew begins at the used-ship lot.
    """

    shell_only: ClassVar[bool] = True
    rules: str
    ship: str | None = None
    name: str | None = None
    wear: int = 1
    price: str | None = None
    hours: int | None = None
    pace: str | None = None
    upkeep: str = "1"
    seed: int | None = None
    no_ship: bool = False

    def perform(self, shell: Shell) -> Report:
        ship = AddShip(self.ship, self.name, self.wear, self.price, self.hours, self.upkeep)
        campaign = founding.blank(pick("rule set", self.rules, Ruleset), self.pace, self.seed)
        commands = [] if self.no_ship else [ship]
        with founding.found(
            shell.flags.folder, self.name or self.ship or self.rules, campaign, commands
        ) as session:
            view, folder = session.view(), clean(str(session.folder))
            lines = [f"Started a campaign in {folder}", whole_log(view, session.log()).rstrip()]
        if view.ship:
            lines += words.skip_warnings(view, "1y")
        return Report(
            "\n".join(filter(None, lines)), {"campaign": folder, "ship": view.ship and view.ship.name}
        )


class Campaigns(Tool):
    """List the campaigns that have been used here, the latest first."""

    def perform(self, shell: Shell) -> Report:
        rows = [[clean(str(folder)), founding.describe(folder)] for folder in home.known_campaigns()]
        return Report(
            words.table(rows) or "No campaigns yet.", [{"campaign": row[0], "about": row[1]} for row in rows]
        )


class Check(Tool):
    """Verify a campaign's files."""

    def perform(self, shell: Shell) -> Report:
        if problems := check.problems(shell.folder):
            more = f" {len(problems) - 3} more are like that." if len(problems) > 3 else ""
            if shell.flags.json:
                shell.show(Report("", {"ok": False, "problems": problems}))
            raise Refusal(" ".join(problems[:3]) + more)
        return Report(clean(f"{shell.folder} is sound."), {"ok": True, "problems": []})


class Backups(Tool):
    """List the good backups. `latest` follows every save; each dated one is how that day began."""

    def perform(self, shell: Shell) -> Report:
        rows = [
            [clean(name), words.now(View(each.campaign))]
            for name, each in backups.good_ones(shell.folder).items()
        ]
        return Report(
            words.table(rows) or "No good backups.", [{"name": row[0], "date": row[1]} for row in rows]
        )


class RestoreBackup(Tool):
    """Bring back a backup, by default the last good one. The file that it replaces is kept."""

    shell_only: ClassVar[bool] = True
    name: str | None = None

    def perform(self, shell: Shell) -> Report:
        name, kept = backups.restore(shell.folder, self.name)
        text = clean(f"Restored {name}." + (f" The file that it replaced is kept as {kept}" if kept else ""))
        return Report(text, {"restored": clean(name), "kept": kept and clean(str(kept))}, wrote=True)


class Archive(Tool):
    """Pack the whole campaign, secrets and all, into one file for another GM."""

    file: str

    def perform(self, shell: Shell) -> Report:
        from saves import archive

        archive.pack(shell.folder, Path(self.file).expanduser())
        name = clean(self.file)
        return Report(
            f"Wrote {name}. It holds the GM's secrets; `engineroom unpack` opens it.", {"file": name}
        )


class Unpack(Tool):
    """Make a campaign from an archive, in the folder that -c names or else a new one."""

    shell_only: ClassVar[bool] = True
    file: str

    def perform(self, shell: Shell) -> Report:
        from saves import archive

        folder = shell.flags.folder or home.fresh_folder(Path(self.file).stem)
        archive.unpack(Path(self.file), folder)
        home.remember(folder)
        return Report(clean(f"Unpacked into {folder}"), {"campaign": clean(str(folder))})
