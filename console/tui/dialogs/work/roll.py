"""The prompt at which every character's roll stops."""

from console.tui.desk import Desk
from console.tui.kit.dialog import Dialog, Hint
from console.tui.text import paint
from console.tui.text.field import Field
from console.tui.text.paint import Line
from rules.base.chance import percentage
from rules.base.refusal import Refusal
from rules.base.text import parse_total
from rules.commands.time import Roll, waiting_id
from rules.ship import upkeep
from rules.snapshot.rolls import WaitingRoll
from rules.time.pending_rolls import Question

LINGER_SECONDS = 1.5
_OVERTAKEN = "This roll is no longer waiting: another seat has answered or changed it."
_STILL_WORK = ("undo", "redo", "ease", "fiat", "gm", "help", "command", "quit")


class RollPrompt(Dialog):
    width = 64
    role = "cool"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.total = Field("")
        self.view = desk.view
        """It goes on showing the roll that it was opened for, whatever other seats do."""
        self.roll_id = waiting_id(self.view.game)
        self.world = self.view.snapshot.world_dice
        self.title = "THE WORLD'S DICE" if self.world else "TROUBLE" if self.question.failing else "ROLL"

    @property
    def question(self) -> Question:
        assert self.view.question is not None
        return self.view.question

    @property
    def terms(self) -> WaitingRoll:
        assert self.view.snapshot.roll is not None
        return self.view.snapshot.roll

    @property
    def overtaken(self) -> bool:
        return waiting_id(self.desk.view.game) != self.roll_id

    def caught_up(self) -> None:
        if self.overtaken:
            self.desk.host.soon(self._give_way, 0 if self.desk.watching else LINGER_SECONDS)

    def _give_way(self) -> None:
        """It lingers first, or a total that was on its way would go to the panes, or to the next roll."""
        if self.desk.dialog is self and self.overtaken and not self.total.text:
            self._move_on()

    def _move_on(self) -> None:
        self.desk.close()
        self.desk.control.show_roll()

    @property
    def has_dice(self) -> bool:
        return bool(self.world or self.question.check)

    @property
    def field(self) -> Field | None:
        return self.total if self.has_dice and not self.desk.watching else None

    def rows(self, width: int, height: int) -> list[Line]:
        rows = [[(self.world.what, "key")]] if self.world else [*self._symptom(width), *self._terms(width)]
        if self.field:
            rows += [
                [],
                [
                    (f"Your total for {self._dice()}: ", "text"),
                    *self.total.line(24),
                    (self._aside(), "dim"),
                ],
            ]
        if self.overtaken:
            rows += [[], *paint.paragraph(_OVERTAKEN, width, "warn")]
        progress = self.view.snapshot.skip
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
        if self.world:
            return self.world.dice
        return self.view.game.mechanic.dice(self.question.check.rating) if self.question.check else ""

    def _symptom(self, width: int) -> list[Line]:
        question = self.question
        ship: list[Line] = [[(question.ship.name, "dim")]] if len(self.view.campaign.ships) > 1 else []
        symptom = question.ship.trouble.symptom if question.failing and question.ship.trouble else ""
        return ship + ([*paint.paragraph(symptom, width, "warn"), []] if symptom else [])

    def _terms(self, width: int) -> list[Line]:
        terms, question = self.terms, self.question
        if not question.check:
            why = "The ship is neglected" if upkeep.is_neglected(question.ship) else "Nobody is aboard"
            return [[(question.what, "key")], [(f"{why}, so there is no roll to stop it.", "text")]]
        chance, bar = terms.chance, min(width - 6, 40)
        return [
            [(question.who, "key"), (f": {question.what}", "bright")],
            [
                (f"{question.check.skill.name} ", "text"),
                (terms.skill or "", "key"),
                (" against ", "text"),
                (terms.difficulty, "key"),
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
        if self.overtaken:
            return [("esc", "back")]
        key = self.desk.keymap.key_for
        can_ease = not self.world and self.terms.can_reduce_load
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
        elif key == "space" and self.overtaken and not self.total.text:
            self._move_on()
        elif key == "enter" and self.overtaken:
            raise Refusal("Nothing was entered. Escape goes back.")
        elif key == "enter" and not desk.watching:
            total = parse_total(self.total.text) if self.total.text else None
            desk.control.do(Roll(total, answers=self.roll_id))
        elif self.field and (self.total.text or key != "space"):
            self.total.take(key)
        elif not desk.watching:  # space is pressed by habit and must never roll a player's dice
            raise Refusal("Type a total, or press enter." if self.has_dice else "Press enter to go on.")

    def paste(self, text: str) -> None:
        if not self.field:
            super().paste(text)
        parse_total(self.total.text + text)  # so that a stray paste leaves the prompt as it was
        self.total.insert(text.strip())
