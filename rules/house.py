"""House rules: checking them, and laying them over the campaign's own."""

import re
from typing import Any, get_args, get_origin

import msgspec
from msgspec.structs import fields

from rules import upkeep, voice
from rules.game import Game
from rules.refusal import Refusal
from rules.rulebook import (
    FaultRow,
    Lines,
    LotWords,
    Method,
    Preset,
    Rulebook,
    SystemRow,
    rulebook,
    stock_table,
)
from rules.settings import Settings
from rules.text import choose, clean_within, nearest, parse_switch, quoted, slug, unknown

_ROWS: dict[str, Any] = {
    "systems": SystemRow,
    "presets": Preset,
    "repairs": Method,
    "faults": FaultRow,
    "symptoms": Lines,
    "voice": Lines,
}
SECTIONS = ("settings", *_ROWS, "more_symptoms", "more_voice", "lot")


def descriptions() -> dict[str, str]:
    return {field.name: get_args(field.type)[1].description for field in fields(Settings)}


def choices(name: str) -> tuple[str, ...]:
    """The words that a setting can take, where there are only a few."""
    kind = _kind_of(name)
    return ("on", "off") if kind is bool else () if get_origin(kind) is tuple else get_args(kind)


def spelled(value: object) -> str:
    if isinstance(value, tuple):
        return " ".join(map(str, value))
    return ("on" if value else "off") if isinstance(value, bool) else str(value).removesuffix(".0")


def parse_setting(word: str, text: str) -> tuple[str, object]:
    name = choose("setting", word, descriptions())
    if _kind_of(name) is bool:
        return name, parse_switch(text)
    if words := choices(name):
        return name, choose(f"choice of {name}", text, words)
    try:
        numbers = [
            msgspec.json.decode(each, type=int | float) for each in re.split(r"[ ,]+", text.strip(" %"))
        ]
    except (msgspec.DecodeError, UnicodeError):
        raise Refusal(
            f"{name} takes {'six numbers' if name == 'ladder' else 'a number'}, not {quoted(text)}."
        ) from None
    return name, numbers if name == "ladder" or len(numbers) > 1 else numbers[0]


def configure(game: Game, changes: dict[str, Any]) -> None:
    settings = _convert(msgspec.to_builtins(game.settings) | changes, Settings, "settings")
    if list(settings.ladder) != sorted(settings.ladder):
        raise Refusal("settings.ladder: expected targets that rise from step to step.")
    reshaped = settings.week_days != game.settings.week_days
    game.campaign.settings = game.settings = settings
    for ship in game.campaign.ships if reshaped else ():
        upkeep.assume_kept(game, ship, upkeep.multiple(ship))


def adopt(game: Game, document: dict[str, Any]) -> None:
    document = clean_within(document)
    for section, table in document.items():
        if section not in SECTIONS:
            raise unknown("section", section, list(SECTIONS))
        if not isinstance(table, dict):
            raise Refusal(f"{section}: expected a table, headed [{section}].")
    tables = {section: table for section, table in document.items() if table and section != "settings"}
    for section in ("more_symptoms", "more_voice"):
        for key, lines in tables.get(section, {}).items():
            _convert(lines, Lines, f"{section}.{key}")
    _check_tables(Rulebook(game.campaign.ruleset, tables), tables)
    configure(game, document.get("settings", {}))
    game.campaign.house, game.book = tables, rulebook(game.campaign.ruleset, tables)


def _kind_of(name: str) -> Any:
    return next(get_args(field.type)[0] for field in fields(Settings) if field.name == name)


def _check_tables(book: Rulebook, tables: dict[str, Any]) -> None:
    for section, shape in _ROWS.items():
        for key, row in tables.get(section, {}).items():
            if row is False and key not in stock_table(section):
                raise unknown(f"row of {section}", key, list(stock_table(section)))
            if row is not False and shape is Lines:
                _convert(row, Lines, f"{section}.{key}")
        for key, row in book.raw_table(section).items():
            _convert(row, shape, f"{section}.{key}")
            if section in ("systems", "presets") and key != slug(key):
                raise Refusal(
                    f"{section}.{key}: expected a key in lower case, such as {slug(key) or 'my-row'}."
                )
    for section in ("repairs", "voice"):
        _same_keys(section, book.raw_table(section))
    _convert(book.raw_table("lot"), LotWords, "lot")
    _same_keys("lot.reasons", book.lot.reasons, stock_table("lot")["reasons"])
    _check_references(book)
    _check_slots(book)


def _same_keys(section: str, table: dict[str, Any], stock: dict[str, Any] | None = None) -> None:
    stock = stock or stock_table(section)
    for key in sorted(table.keys() - stock.keys()):
        raise unknown(f"key in {section}", key, list(stock))
    for key in sorted(stock.keys() - table.keys()):
        raise Refusal(f"{section}.{key}: it can be changed, but not left out.")


def _check_references(book: Rulebook) -> None:
    systems = [*book.raw_table("systems")]
    known = {*systems, *stock_table("systems"), "other"}
    named = [(f"faults.{id}.system", row.system) for id, row in book.faults.items()]
    named += [
        (f"presets.{id}", each) for id, row in book.presets.items() for each in (*row.without, *row.rooms)
    ]
    named += [("symptoms", id) for id in book.symptoms]
    for where, id in named:
        if id not in known:
            raise Refusal(f"{where}: {unknown('system', id, systems)}")
    if not book.presets or "other" not in book.symptoms:
        raise Refusal(
            "symptoms.other: it cannot be left out." if book.presets else "presets: expected at least one."
        )


def _check_slots(book: Rulebook) -> None:
    for key, lines in book.voice.items():
        allowed = {"{ship}", "{system}"} | {
            slot[0] for line in stock_table("voice")[key] for slot in voice.SLOT.finditer(line)
        }
        for slot in (slot[0] for line in lines for slot in voice.SLOT.finditer(line)):
            if slot not in allowed:
                raise Refusal(
                    f"voice.{key}: {slot} is not known here. Expected any of {', '.join(sorted(allowed))}."
                )


def _convert(value: object, shape: Any, where: str) -> Any:
    """Validate, and on a mistake name the key and what was expected."""
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        problem, _, path = str(error).partition(" - at `$")
        where += path.rstrip("`")
        if stray := re.fullmatch("Object contains unknown field `(.*)`", problem):
            known = [field.name for field in fields(shape)] if not path else []
            guess = nearest(stray[1], known)
            hint = (
                f" Did you mean {guess}?" if guess else f" Expected any of: {', '.join(known)}." * bool(known)
            )
            raise Refusal(f"{where}.{stray[1]}: unknown key.{hint}") from None
        if problem.startswith("Invalid enum value"):
            problem = f"{problem.replace('Invalid enum value', 'not')}; {_expected(shape, path)}"
        for jargon, plain in _PLAIN_WORDS.items():
            problem = problem.replace(jargon, plain)
        raise Refusal(f"{where}: {problem[0].lower()}{problem[1:]}.") from None


def _expected(shape: Any, path: str) -> str:
    from msgspec import inspect  # slow to import, and only a mistake needs it

    info: Any = inspect.type_info(shape)
    for name in [*re.findall(r"\.(\w+)", path), None]:
        while inner := getattr(info, "type", None) or getattr(info, "item_type", None):
            info = inner
        info = next(field for field in info.fields if field.name == name) if name else info
    values = [value for each in getattr(info, "types", [info]) for value in getattr(each, "values", ())]
    return f"expected one of: {', '.join(filter(None, values))}"


_PLAIN_WORDS = {
    "Object missing required field": "expected the key",
    "`int`": "a whole number",
    "`float`": "a number",
    "`str`": "text",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "a table",
}
