"""Odds need no campaign."""

from console.verbs.seat import Report, Seat, Tool
from rules.base.refusal import Refusal
from rules.base.text import quoted
from rules.game import Game
from rules.mechanics.checks import Check, Skill
from rules.mechanics.registry import MECHANICS, mechanic_of
from rules.model.campaign import Campaign, Secrets
from rules.model.rulebook import all_editions, rulebook
from rules.work import jobs


class Odds(Tool):
    """Give the exact chance that a die code (5D+2) or Traveller DM (+2) meets a difficulty or number.

    With -c, that campaign's house rules apply.
    """

    skill: str
    difficulty: str

    def perform(self, seat: Seat) -> Report:
        names = [each.family[0] for each in all_editions()]
        if not (ruleset := next((name for name in names if mechanic_of(name).resembles(self.skill)), None)):
            examples = ", nor ".join(mechanic.example for mechanic in MECHANICS.values())
            raise Refusal(f"{quoted(self.skill)} is neither {examples}.")
        rating = mechanic_of(ruleset).parse(self.skill)
        game = Game(Campaign(ruleset, rulebook(ruleset).settings, Secrets()))
        if seat.names_a_campaign and seat.view.game.mechanic is game.mechanic:
            game = seat.view.game
        step, target = jobs.parse_difficulty(game, self.difficulty)
        target = target or game.target(step)
        chance = game.chance(Check(Skill(self.skill, rating), target))
        text = f"{game.mechanic.code(rating)} against {target}: {chance:.1%}"
        return Report(text, {"chance": chance, "target": target})
