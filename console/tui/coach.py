"""The demo's next step, read off the state of the ship, so it follows whatever the user does."""

from functools import lru_cache

from console.tui.desk import Desk
from rules.events.prep import Narrated
from rules.events.quirks import QuirkGained
from rules.events.time import CountdownRanOut, Escaped
from rules.model.calendar import DAY
from rules.model.events import Event
from rules.snapshot import Snapshot
from rules.snapshot.ship import ShipFacts
from saves.session import Session

_LESSON_ENDS = 14 * DAY


def advice(desk: Desk) -> str:
    snapshot = desk.snapshot
    key = desk.keymap.key_for
    if not desk.coaching or not (ship := snapshot.ship) or snapshot.now.clock > _LESSON_ENDS:
        return ""
    if desk.dialog:
        return _in_a_dialog(desk, ship)
    own = f"{key('campaigns')} starts a campaign of your own"
    if _has_happened(desk, Narrated):
        return f"The rest of that scene is yours to run. You know all five keys, and {own}."
    if snapshot.roll:
        return f"A roll is waiting. Press {key('run')} to see it."
    if ship.place == "jump" or _has_happened(desk, Escaped):
        return _the_hook(desk)
    if _has_happened(desk, CountdownRanOut):
        return f"They have caught you. Press {key('undo')} to go back and try another way, or {own}."
    return _the_race(desk, ship)


def _has_happened(desk: Desk, event: type[Event]) -> bool:
    return _is_in_the_log(desk.campaign_open, desk.snapshot, event)


@lru_cache(maxsize=4)
def _is_in_the_log(session: Session, moment: Snapshot, event: type[Event]) -> bool:
    """The answer is kept until there is a new snapshot, since every key asks."""
    return any(entry.tells_of(event) for entry in session.log())


def _the_race(desk: Desk, ship: ShipFacts) -> str:
    key = desk.keymap.key_for
    jobs = desk.snapshot.jobs
    if "out" not in (ship.readiness.get("jump"), ship.readiness.get("fly")):
        return f"She can get away! Press {key('palette')} and say what you want, such as “jump away”."
    if any(job.wants_parts for job in jobs):
        return f"They are closing, and the drive lacks parts. Press {key('act')} to see what can be done."
    if any(not job.assigned for job in jobs):
        return f"They are closing, and nobody is at work. Press {key('act')} to see what can be done."
    if _has_happened(desk, QuirkGained):
        return f"Press {key('run')} to run on. If you regret a step, {key('undo')} undoes it, dice and all."
    return f"Press {key('run')} to run the clock until somebody must roll."


def _the_hook(desk: Desk) -> str:
    key = desk.keymap.key_for
    armed = desk.campaign_open.view(gm=True).campaign.secrets.armed.values()
    if not armed:
        return f"Away! Now for the next scene. Press {key('help')} for the menu, and find Prep a night."
    if desk.gm:
        return f"Press {key('gm')} to hide your secrets, so that the players may look."
    if any(each.trigger.moment == "cue" for each in armed):
        return f"The players see no sign of it. Press {key('cue')} to give the cue."
    return f"The players see no sign of it. Press {key('run')} until it goes off."


def _in_a_dialog(desk: Desk, ship: ShipFacts) -> str:
    """A dialog is known by its class's name, so that the first frame need import none of them."""
    dialog = desk.dialog
    is_away = ship.place == "jump"
    match type(dialog).__name__:
        case "ThingMenu" if not is_away:
            return "Enter acts on whatever is under the cursor. Press enter again for the first row."
        case "WaysOut" if any(job.wants_parts for job in desk.snapshot.jobs):
            return "Only one way is quick and sure. Press s to strip the guns."
        case "RollPrompt" if not is_away:
            return _at_the_roll(desk, ship)
        case "QuirkPrompt":
            return "There is no time to start again. Press y, and she has a quirk to remember this by."
        case "JumpForm":
            return "Type any place, and press enter."
        case "MainMenu" if is_away:
            return f"It is all here. Go to Prep a night, or press its key, {desk.keymap.key_for('faults')}."
        case "Prep":
            return _at_the_prep_page(desk)
    return ""


def _at_the_roll(desk: Desk, ship: ShipFacts) -> str:
    roll = desk.snapshot.roll
    drive = ship.systems.get("hyperdrive")
    if not (roll and drive) or roll.miss:
        return ""
    matters = "This is the roll that matters. " if drive.name in roll.what else ""
    if _has_happened(desk, QuirkGained) or not roll.what.startswith("Rig"):
        return f"{matters}Throw real dice and type the total, or press enter to have it rolled."
    return f"{matters}Players throw their own dice. To see a near miss, type {roll.target - 1} and enter."


def _at_the_prep_page(desk: Desk) -> str:
    from console.tui.kit.menu import Menu  # the first frame does without it

    if desk.view.campaign.secrets.armed:
        return "It is armed. Press escape."
    page = desk.dialog
    assert isinstance(page, Menu)
    when = page.options[page.index].columns[-1]
    if when.endswith(("into jump", "cue")):
        return "These hooks come from this ship's own story. Press enter to arm this one."
    return "These hooks come from this ship's own story. Press x until one is for this jump."


def next_steps(desk: Desk) -> str:
    """What a group that has just got its ship will want first."""
    key = desk.keymap.key_for
    crew = "" if desk.snapshot.people else f"{key('crew')} adds the crew, "
    return (
        f"Next: {crew}{key('jump')} jumps, {key('hit')} records a hit, {key('deadline')} sets a deadline, "
        f"and {key('help')} shows the rest."
    )
