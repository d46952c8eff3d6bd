"""The actions that act at once, with no dialog. Commands are imported on use, to keep start-up short."""

from console.tui.desk import Desk
from console.tui.dialogs import lazy
from rules.base.refusal import Refusal
from rules.commands.time import Advance, ReduceLoad, Resume

_PAGE = 6


def run(desk: Desk) -> None:
    if desk.roll_waits:
        desk.control.show_roll()
    elif desk.escape_waits:
        desk.open(lazy.countdown_form.escape(desk, desk.snapshot.jumped_from))
    else:
        desk.control.do(Resume() if desk.snapshot.skip else Advance())


def undo(desk: Desk) -> None:
    from console.verbs.tools.steps import Undo

    desk.control.do(Undo())


def redo(desk: Desk) -> None:
    from console.verbs.tools.steps import Redo

    desk.control.do(Redo())


def toggle_person(desk: Desk, digit: int) -> None:
    from rules.commands.work import Assign

    job = desk.cursor.selected_job(desk.view)
    assert job is not None
    if not (person := next((each for each in desk.view.campaign.people if each.digit == digit), None)):
        raise Refusal(f"Nobody has the digit {digit}. {desk.keymap.key_for('crew')} adds crew.")
    desk.control.do(Assign(digit, job.id, off=person.id in job.crew))


def _move(desk: Desk, where: str) -> None:
    from rules.commands.work import Move

    desk.control.do(Move(desk.cursor.job or "upkeep", where))


def earlier(desk: Desk) -> None:
    _move(desk, "up")


def later(desk: Desk) -> None:
    _move(desk, "down")


def cancel(desk: Desk) -> None:
    from rules.commands.work import Cancel

    desk.control.do(Cancel(desk.cursor.job))


def end_fight(desk: Desk) -> None:
    from rules.commands.ship.damage import EndFight

    desk.control.do(EndFight())


def cue(desk: Desk) -> None:
    from rules.commands.prep.arming import FireArmed

    desk.control.do(FireArmed())


def ease(desk: Desk) -> None:
    desk.control.do(ReduceLoad())


def accept(desk: Desk) -> None:
    from rules.commands.parts import AcceptRequest

    if desk.claims:
        lazy.stations.answer_claim(desk, accept=True)
        return
    request = desk.snapshot.requests[0]
    desk.control.do(AcceptRequest(str(request.job), request.donor))


def decline(desk: Desk) -> None:
    from rules.commands.parts import DeclineRequest

    if desk.claims:
        lazy.stations.answer_claim(desk, accept=False)
        return
    request = desk.snapshot.requests[0]
    desk.control.do(DeclineRequest(str(request.job), request.donor))


def _turn_to_ship(desk: Desk, by: int) -> None:
    from rules.commands.ship.ships import ChooseShip

    ships = desk.view.campaign.ships
    desk.control.do(ChooseShip(ships[(ships.index(desk.view.the_ship) + by) % len(ships)].name))


def next_ship(desk: Desk) -> None:
    _turn_to_ship(desk, 1)


def previous_ship(desk: Desk) -> None:
    _turn_to_ship(desk, -1)


def toggle_gm(desk: Desk) -> None:
    desk.set_gm(not desk.gm)
    if desk.gm:
        load_prep(desk)


def load_prep(desk: Desk) -> None:
    view = desk.view
    desk.host.in_background(lambda: lazy.prep.get_ready(view))


def up(desk: Desk) -> None:
    desk.cursor.move(desk.view, -1)


def down(desk: Desk) -> None:
    desk.cursor.move(desk.view, 1)


def _page(desk: Desk, by: int) -> None:
    if desk.cursor.pane == "schedule":
        desk.cursor.scroll["crew"] = max(desk.cursor.scroll["crew"] + by * 3, 0)
    else:
        desk.cursor.move(desk.view, by * _PAGE)


def page_up(desk: Desk) -> None:
    _page(desk, -1)


def page_down(desk: Desk) -> None:
    _page(desk, 1)


def next_pane(desk: Desk) -> None:
    desk.cursor.turn(1)


def previous_pane(desk: Desk) -> None:
    desk.cursor.turn(-1)


def zoom(desk: Desk) -> None:
    desk.cursor.zoomed = not desk.cursor.zoomed


def back(desk: Desk) -> None:
    if desk.cursor.zoomed:
        desk.cursor.zoomed = False
    elif desk.view.campaign.skip and not desk.watching:
        desk.open(lazy.skip.end_skip(desk))


def leave(desk: Desk) -> None:
    desk.host.leave()
