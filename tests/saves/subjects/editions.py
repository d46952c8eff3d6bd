from rules.commands.rolls import HelpRoll, SpendPoint
from rules.work import effects


def lacks(game):
    has = {SpendPoint: game.mechanic.most_points, HelpRoll: effects.rules_of(game).help}
    return [kind for kind in has if not has[kind]]
