import ast
import re
from itertools import product
from pathlib import Path

import pytest

import rules
from rules import narration
from rules.commands.gm import Fail, Finish
from rules.commands.rolls import Roll
from rules.commands.ship.damage import Damage
from rules.model.events import Event
from rules.model.tables.stock import stock_table
from tests.rules.table import Table

VOICE = stock_table("voice")
FREQUENT = ("quiet", "averted", "breakdown", "repaired", "rigged", "nursed", "restocked", "place")
VARIED = [key for key in VOICE if key.partition(".")[0] in FREQUENT]
VARIED += ["failed", "damage.light", "damage.heavy", "damage.severe"]

# What the variable after each of these beginnings of a key can hold.
ENDINGS = {
    "assigned.": ["away", "lead", "help"],
    "breakdown.": ["minor", "major"],
    "crew.": ["away", "pushing", "auto_roll"],
    "damage.": ["light", "heavy", "severe"],
    "made.": ["adapt", "fabricate", "remanufacture"],
    "occasion.": ["docking", "combat", "burn"],
    "part.": ["mechanical", "electronic"],
    "place.": ["port", "ground", "space", "jump"],
    "rigged.": ["light", "heavy"],
}


def endings(beginning):
    return ENDINGS.get(beginning) or [
        key.removeprefix(beginning) for key in VOICE if key.startswith(beginning)
    ]


def keys_in(node, function):
    """Every string that this expression can be."""
    match node:
        case ast.Constant(value):
            return [value]
        case ast.IfExp(_, body, orelse):
            return keys_in(body, function) + keys_in(orelse, function)
        case ast.JoinedStr(pieces):
            choices = [keys_in(piece, function) or endings(pieces[0].value) for piece in pieces]
            return ["".join(each) for each in product(*choices)]
        case ast.FormattedValue(ast.IfExp() as choice) | ast.FormattedValue(ast.Name("line") as choice):
            return keys_in(choice, function)
        case ast.Name(name):
            assigned = [each for each in ast.walk(function) if isinstance(each, ast.Assign)]
            values = [each.value for each in assigned if ast.unparse(each.targets[0]) == name]
            return [key for value in values for key in keys_in(value, function)]
    return []


def uses():
    """Each key in the source, with the facts that go with it, or None where they cannot be read off."""
    for file in Path(rules.__file__).parent.rglob("*.py"):
        for function in ast.walk(ast.parse(file.read_text("utf-8"))):
            for node in ast.walk(function) if isinstance(function, ast.FunctionDef) else ():
                match node:
                    case ast.Call(
                        ast.Attribute(attr="tell" | "tell_gm") | ast.Name("tell"),
                        [line, *_],
                        named,
                    ):
                        facts = {each.arg for each in named}
                    case ast.Call(ast.Name("Event"), [line, *_]) | ast.Subscript(
                        ast.Attribute(attr="voice"), line
                    ):
                        facts = {None}
                    case _:
                        continue
                yield from ((key, None if None in facts else facts) for key in keys_in(line, function))


def test_the_code_and_the_voice_have_the_same_keys():
    assert {key for key, _ in uses()} == VOICE.keys()


def test_every_slot_is_a_fact_of_its_event():
    for key, facts in uses():
        slots = {name for line in VOICE[key] for name, _ in narration.SLOT.findall(line)}
        assert facts is None or slots <= facts | {"ship", "system"}, key


@pytest.mark.parametrize("key", VARIED)
def test_a_frequent_event_has_short_variants_that_all_keep_its_facts(key):
    lines, table = VOICE[key], Table.aboard("traveller")
    assert 6 <= len(set(lines)) == len(lines) <= 10
    assert len({frozenset(name for name, _ in narration.SLOT.findall(line)) for line in lines}) == 1
    facts = {"time": 99_999, "owed": 1501, "work": 150, "count": 12, "port": "Landing Field"}
    facts["job"] = "Repair Manoeuvre drive"
    events = [Event(key, clock, table.ship, table.system("sublight"), facts) for clock in range(200)]
    texts = {narration.put_into_words(table.game, event).text for event in events}
    assert len(texts) == len(lines)
    assert [text for text in texts if len(text) > 62] == []


def test_no_verb_or_pronoun_agrees_with_a_systems_name():
    agreeing = re.compile(
        r"\{system\} (is|was|has|are|were|have|\w+[^s\W]s)\b|\{system\}.*\b([Ii]ts?|[Tt]hey)\b"
    )
    assert [line for lines in VOICE.values() for line in lines if agreeing.search(line)] == []


def test_the_ship_counts_its_rigs_and_still_mentions_the_wear():
    table = Table.aboard()
    text = table.do(*[Damage("sublight", "heavy"), Finish("sublight")] * 3)[-1].text
    assert ("3" in text, "+1" in text) == (True, True)


def test_a_symptom_does_not_repeat_until_all_have_been_heard():
    table = Table.aboard()
    symptoms = [table.do(Fail("hyperdrive"), Roll(succeed=True))[1].text for _ in range(16)]
    assert len(set(symptoms)) == 16
