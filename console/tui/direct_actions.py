"""The actions that act at once, with no dialog."""

from console.tui.desk import Desk
from console.tui.dialogs import lazy
from rules.base.refusal import Refusal
from rules.commands.time import Advance, ReduceLoad, Resume

_PAGE = 6


def run(desk: Desk) -> None:
    view = desk.view
    if view.campaign.world_rolls or view.question:
        desk.control.show_roll()
    elif skip := view.campaign.skip:
        lazy.skip.pass_time(desk, Resume(), skip.until - view.campaign.clock)
    else:
        desk.control.do(Advance())


def undo(desk: Desk) -> None:
    _after_travel(desk, f"Undone: {desk.campaign_open.undo(desk.gm)}")


def redo(desk: Desk) -> None:
    _after_travel(desk, f"Redone: {desk.campaign_open.redo(desk.gm)}")


def _after_travel(desk: Desk, message: str) -> None:
    desk.close_all()
    desk.refresh()
    desk.control.show_roll()
    desk.say(message)


def toggle_person(desk: Desk, id: int) -> None:
    from rules.commands.work import Assign

    job = desk.cursor.selected_job(desk.view)
    assert job is not None
    if not any(person.id == id for person in desk.view.campaign.people):
        raise Refusal(f"Nobody has the digit {id}. {desk.keymap.key_for('crew')} adds crew.")
    desk.control.do(Assign(str(id), str(job.id), off=id in job.crew))


def _move(desk: Desk, where: str) -> None:
    from rules.commands.work import Move

    desk.control.do(Move(str(desk.cursor.job or "upkeep"), where))


def earlier(desk: Desk) -> None:
    _move(desk, "up")


def later(desk: Desk) -> None:
    _move(desk, "down")


def cancel(desk: Desk) -> None:
    from rules.commands.work import Cancel

    desk.control.do(Cancel(str(desk.cursor.job)))


def ease(desk: Desk) -> None:
    desk.control.do(ReduceLoad())


def _turn_to_ship(desk: Desk, by: int) -> None:
    from rules.commands.ships import ChooseShip

    ships = desk.view.campaign.ships
    desk.control.do(ChooseShip(ships[(ships.index(desk.view.game.ship) + by) % len(ships)].name))


def next_ship(desk: Desk) -> None:
    _turn_to_ship(desk, 1)


def previous_ship(desk: Desk) -> None:
    _turn_to_ship(desk, -1)


def toggle_gm(desk: Desk) -> None:
    desk.set_gm(not desk.gm)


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
