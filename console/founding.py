"""Starting a campaign, from the shell or from the console's first screen."""

import os
from collections.abc import Sequence
from pathlib import Path

from console import words
from rules import engine, limits
from rules.commands import Command
from rules.refusal import Refusal
from rules.settings import Pace, Ruleset
from rules.state import Campaign
from rules.text import pick
from saves import home
from saves.session import Session


def blank(ruleset: Ruleset, pace: str | None = None, seed: int | None = None) -> Campaign:
    seed = int.from_bytes(os.urandom(7)) if seed is None else limits.within("A seed", seed, -(10**18), 10**18)
    return engine.new_campaign(ruleset, seed, **({} if pace is None else {"pace": pick("pace", pace, Pace)}))


def found(
    folder: Path | None,
    name: str,
    campaign: Campaign,
    commands: Sequence[Command],
    holder: str = "a shell command",
) -> Session:
    session = Session.create(folder or home.fresh_folder(name), campaign, commands, holder=holder)
    home.remember(session.folder)
    return session


def describe(folder: Path) -> str:
    try:
        view = Session.read(folder).view()
    except Refusal:
        return "cannot be read"
    return f"{view.ship.name if view.ship else 'no ship'}, {view.campaign.ruleset}, {words.now(view)}"
