"""The prompt at which every character's roll stops."""

from console.present import phrases
from console.tui.desk import Desk
from console.tui.kit import paint
from console.tui.kit.dialog import Dialog, Hint
from console.tui.kit.field import Field
from console.tui.kit.paint import Line
from rules.base.refusal import Refusal
from rules.base.text import parse_total
from rules.commands.time import Roll
from rules.hazards import breakdowns
from rules.mechanics.checks import percentage
from rules.ship import upkeep
from rules.time.pending_rolls import Question

_STILL_WORK = ("undo", "redo", "ease", "fiat", "gm", "help", "command", "quit")


class RollPrompt(Dialog):
    width = 64
    role = "cool"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.total = Field("")
        rolls = desk.view.campaign.world_rolls
        self.world = rolls[0] if rolls else None
        self.title = "THE WORLD'S DICE" if self.world else "TROUBLE" if self.question.failing else "ROLL"

    @property
    def question(self) -> Question:
        assert self.desk.view.question is not None
        return self.desk.view.question

    @property
    def has_dice(self) -> bool:
        return bool(self.world or self.question.skill)

    @property
    def field(self) -> Field | None:
        return self.total if self.has_dice and not self.desk.watching else None

    def rows(self, width: int, height: int) -> list[Line]:
        rows = [[(self.world.label, "key")]] if self.world else [*self._symptom(width), *self._terms(width)]
        if self.field:
            rows += [
                [],
                [
                    (f"Your total for {self._dice()}: ", "text"),
                    *self.total.line(24),
                    (self._aside(), "dim"),
                ],
            ]
        progress = phrases.skip_progress(self.desk.view)
        return [[paint.cell(progress, width, "dim", right=True)], *rows, []]

    def _aside(self) -> str:
        if not (text := self.total.text):
            return " or enter to have it rolled"
        try:
            total = str(parse_total(text))
        except Refusal:
            return ""
        return "" if total == text else f"= {total}"

    def _dice(self) -> str:
        if self.world or not self.question.skill:
            return f"{self.world.count}d{self.world.sides}" if self.world else ""
        view = self.desk.view
        return ("2D6" if view.campaign.ruleset == "traveller" else "") + phrases.rating(
            view, self.question.skill.rating
        )

    def _symptom(self, width: int) -> list[Line]:
        question = self.question
        ship: list[Line] = [[(question.ship.name, "dim")]] if len(self.desk.view.campaign.ships) > 1 else []
        symptom = question.ship.trouble.symptom if question.failing and question.ship.trouble else ""
        return ship + ([*paint.paragraph(symptom, width, "warn"), []] if symptom else [])

    def _terms(self, width: int) -> list[Line]:
        view, question = self.desk.view, self.question
        if not question.skill:
            why = "The ship is neglected" if upkeep.is_neglected(question.ship) else "Nobody is aboard"
            return [[(question.what, "key")], [(f"{why}, so there is no roll to stop it.", "text")]]
        chance, bar = phrases.chance_of(view, question), min(width - 6, 40)
        return [
            [(question.who, "key"), (f": {question.what}", "bright")],
            [
                (f"{question.skill.name} ", "text"),
                (phrases.rating(view, question.skill.rating), "key"),
                (" against ", "text"),
                (phrases.difficulty(view, question.target), "key"),
            ],
            [
                ("■" * round(chance * bar), "cool"),
                ("·" * (bar - round(chance * bar)), "dim"),
                (f" {percentage(chance)}", "key"),
            ],
        ]

    def hints(self) -> list[Hint]:
        if self.desk.watching:
            return []
        key, view = self.desk.keymap.key_for, self.desk.view
        can_ease = (
            not self.world
            and self.question.failing
            and not breakdowns.cannot_reduce_load(view.game, self.question.ship)
        )
        enter = "take it" if self.total.text else "roll" if self.has_dice else "let it fail"
        return [
            ("enter", enter),
            *([(key("ease"), "ease the load")] if can_ease and not self.total.text else []),
            ("esc", "later"),
            (key("fiat"), "force"),
        ]

    def take(self, key: str) -> None:
        desk = self.desk
        # Once a total is begun, a letter is part of it: the u of “17 plus 4” must not undo.
        typing = self.total.text and (key.isalpha() or key == "ctrl+c")
        if desk.keymap.action_on(key) in _STILL_WORK and not typing:
            desk.control.run_key(key)
        elif key == "enter" and not desk.watching:
            desk.control.do(Roll(parse_total(self.total.text) if self.total.text else None))
        elif self.field and (self.total.text or key != "space"):
            self.total.take(key)
        elif not desk.watching:  # space is pressed by habit and must never roll a player's dice
            raise Refusal("Type a total, or press enter." if self.has_dice else "Press enter to go on.")

    def paste(self, text: str) -> None:
        if not self.field:
            super().paste(text)
        parse_total(self.total.text + text)  # so that a stray paste leaves the prompt as it was
        self.total.insert(text.strip())
