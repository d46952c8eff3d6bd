"""Odds need no campaign."""

import re

from console.cli.shell import Report, Shell, Tool
from rules.base import limits
from rules.base.refusal import Refusal
from rules.base.text import parse_whole, quoted
from rules.game import Game
from rules.mechanics import checks
from rules.model.campaign import Campaign, Secrets
from rules.model.rulebook import rulebook
from rules.model.settings import Ruleset
from rules.work import jobs


class Odds(Tool):
    """Give the exact chance that a die code (5D+2) or Traveller DM (+2) meets a difficulty or number.

    With -c, that campaign's house rules apply.
    """

    skill: str
    difficulty: str

    def perform(self, shell: Shell) -> Report:
        ruleset: Ruleset = "d6" if "d" in self.skill.lower() else "traveller"
        if ruleset == "d6":
            rating = checks.parse_code(self.skill)
        elif re.fullmatch(r"[-−+]?[0-9]+", self.skill):
            rating = limits.within("A DM", parse_whole(self.skill), -limits.TARGET, limits.TARGET)
        else:
            raise Refusal(f"{quoted(self.skill)} is neither a die code, such as 5D+2, nor a DM, such as +2.")
        game = Game(Campaign(ruleset, rulebook(ruleset).settings, Secrets()))
        if shell.names_a_campaign and shell.view.campaign.ruleset == ruleset:
            game = shell.view.game
        step, target = jobs.parse_difficulty(game, self.difficulty)
        target = target or game.target(step)
        chance = game.chance(rating, target)
        text = f"{checks.code(ruleset, rating)} against {target}: {chance:.1%}"
        return Report(text, {"chance": chance, "target": target})
