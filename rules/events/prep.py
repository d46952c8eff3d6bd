"""Armed events and hooks, and a used ship's past."""

from rules.model.events import Event


class Narrated(Event):
    """The GM's words, as an armed event fires."""

    kind = "narrated"
    is_alarm = True
    words: str


class Foreboding(Event):
    """All that the players are told when a secret countdown falls due."""

    kind = "foreboding"
    is_alarm = True


class AboutPrep(Event):
    """These are told to the GM alone."""

    kind = "prep"
    alters = "nothing"
    name: str


class EventArmed(AboutPrep):
    variant = "armed"
    number: int
    when: str


class EventRemoved(AboutPrep):
    variant = "removed"


class EventFired(AboutPrep):
    variant = "fired"
    kept = ("name", "notes")
    notes: str


class EventFailed(AboutPrep):
    variant = "failed"
    is_alarm = True
    why: str


class EventPutOff(AboutPrep):
    variant = "put_off"


class PlaceUnknown(AboutPrep):
    variant = "new_place"
    is_alarm = True


class HookDismissed(AboutPrep):
    variant = "dismissed"


class AboutPast(Event):
    kind = "past"
    alters = "nothing"


class LastOwnerKnown(AboutPast):
    variant = "owner"
    owner: str
    who: str


class FaultExplained(AboutPast):
    variant = "fault"
    cause: str
