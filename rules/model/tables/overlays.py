"""Laying one table over another: an edition over its base, or house rules over the stock."""

from typing import Any


def overlay(stock: dict[str, Any], house: dict[str, Any], more: dict[str, list[str]]) -> dict[str, Any]:
    """A house row amends the stock row of its name, or is new; `false` removes one; `more` adds lines."""
    table = dict(stock)
    for key, row in house.items():
        if row is False:
            table.pop(key, None)
        else:
            amends = isinstance(row, dict) and isinstance(table.get(key), dict)
            table[key] = table[key] | row if amends else row
    return table | {key: [*table.get(key, []), *lines] for key, lines in more.items()}


def merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Tables are amended at every depth. `false` removes anything but a switch."""
    table = dict(base)
    for key, value in changes.items():
        if isinstance(value, dict) and isinstance(base.get(key), dict):
            table[key] = merged(base[key], value)
        elif value is False and not isinstance(base.get(key, False), bool):
            del table[key]
        else:
            table[key] = value
    return table


def house_spellings(changes: dict[str, Any]) -> dict[str, list[str]]:
    """A house-rules file spells its skills in plain words, which add to the stock patterns."""
    words = {skill: [skill, *more] for skill, more in changes.get("spellings", {}).items()}
    for skill, name in changes.get("skill_names", {}).items():
        words.setdefault(skill, []).append(name)
    return {skill: [" ".join(word.lower().split()) for word in each] for skill, each in words.items()}
