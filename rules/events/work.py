"""Damage, and the jobs that mend it."""

from rules.events.traits import PartsUsed
from rules.model.events import Event


class AboutUpgrade(Event):
    kind = "upgraded"
    kept = ("name",)
    name: str


class Upgraded(AboutUpgrade):
    variant = ""
    hours: int
    rma: int


class FigureUpgraded(AboutUpgrade):
    variant = "figure"


class UpgradeFittedSystem(AboutUpgrade):
    variant = "system"


class UpgradeHadNoRoom(AboutUpgrade):
    variant = "no_room"
    why: str


class UpgradedFlawlessly(AboutUpgrade):
    variant = "flawless"


class UpgradeRemoved(AboutUpgrade):
    variant = "removed"
    rma: int


class Damaged(Event):
    kind = "damage"


class LightDamage(Damaged):
    variant = "light"


class HeavyDamage(Damaged):
    variant = "heavy"
    is_alarm = True


class SevereDamage(Damaged):
    variant = "severe"
    is_alarm = True


class HeavyDamageButWorking(Damaged):
    variant = "heavy_working"
    is_alarm = True


class LightDamageButOut(Damaged):
    variant = "light_out"


class DamageNoWorse(Damaged):
    variant = "no_worse"
    level: str


class ExtraSuffered(Event):
    kind = "extra"
    text: str


class DamageCleared(Event):
    kind = "cleared"


class AboutJob(Event):
    kind = "job"
    job: str


class RepairOpened(AboutJob):
    variant = ""
    work: int
    parts: int


class PlatingWanted(AboutJob):
    variant = "plating"
    price: int


class JobOpened(AboutJob):
    variant = "sourcing"
    work: int


class OneTryOpened(AboutJob):
    variant = "at_once"


class JobKept(AboutJob):
    variant = "kept"


class HandsHired(AboutJob):
    variant = "hired"
    work: int


class Shortage(Event):
    kind = "shortage"
    parts: int
    missing: int


class Supplied(Event):
    kind = "supplied"
    job: str


class ScrapFitted(Supplied):
    variant = "scrap"
    count: int


class Assigned(Event):
    kind = "assigned"
    alters = "nothing"
    job: str


class AssignedToLead(Assigned):
    variant = "lead"
    name: str


class AssignedToHelp(Assigned):
    variant = "help"
    name: str


class AssignedWhileAway(Assigned):
    variant = "away"
    name: str


class TakenOffJob(Assigned):
    variant = "off"
    name: str


class AllAssigned(Assigned):
    variant = "all"


class NobodyAssigned(Assigned):
    variant = "none"


class AssignedUnasked(Assigned):
    variant = "unasked"
    names: str


class JobCancelled(Event):
    kind = "cancelled"
    job: str


class JobNeedless(JobCancelled):
    variant = "needless"


class JobMoved(Event):
    kind = "moved"
    job: str
    where: str


class AboutPlan(Event):
    kind = "planned"
    job: str


class Planned(AboutPlan):
    variant = ""
    crew: str
    at: str


class LeftOutOfPlan(AboutPlan):
    variant = "not"
    why: str


class Repaired(PartsUsed):
    kind = "repaired"


class RepairedOverRig(Repaired):
    variant = "over_rig"


class Rigged(PartsUsed):
    kind = "rigged"
    count: int


class LightDamageRigged(Rigged):
    variant = "light"


class HeavyDamageRigged(Rigged):
    variant = "heavy"


class LightDamageRiggedAgain(Rigged):
    variant = "light_again"


class HeavyDamageRiggedAgain(Rigged):
    variant = "heavy_again"


class Failed(Event):
    kind = "failed"


class JobFailed(Failed):
    variant = ""
    job: str
    work: int


class MakingFailed(Failed):
    variant = "part"
    job: str
    work: int


class SalvageFailed(Failed):
    variant = "salvage"
    part: str


class RebuildFailed(Failed):
    variant = "rebuild"
    wear: int


class SubstandardFitted(Event):
    kind = "substandard"


class PaceChanged(Event):
    kind = "pace"
    job: str
    work: int


class TakingCare(PaceChanged):
    variant = "careful"


class Rushing(PaceChanged):
    variant = "rushed"


class AtUsualPace(PaceChanged):
    variant = "usual"
