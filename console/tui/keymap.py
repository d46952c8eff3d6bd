"""Which key runs which action, with the user's remappings."""

from textual.keys import Keys

from console.tui.actions import ACTIONS
from rules.base.refusal import Refusal
from rules.base.text import quoted, unknown

DIGITS = tuple("123456789")


class Keymap:
    def __init__(self, remapped: dict[str, list[str]] | None = None) -> None:
        remapped = remapped or {}
        for id in remapped.keys() - ACTIONS.keys():
            raise Refusal(f"config.toml: {unknown('action', id, list(ACTIONS))}")
        self.keys = {id: remapped.get(id, action.keys.split()) for id, action in ACTIONS.items()}
        self._actions = dict.fromkeys(DIGITS, "assign")
        for id, keys in self.keys.items():
            for key in keys:
                if id in remapped and not _is_a_key(key):
                    raise Refusal(f"config.toml: {quoted(key)}, given for {id}, is not a key.")
                if self._actions.setdefault(key, id) != id:
                    raise Refusal(f"config.toml: {key} is given to both {self._actions[key]} and {id}.")

    def key_for(self, id: str) -> str:
        return next(iter(self.keys[id]), "(no key)")

    def label(self, id: str) -> str:
        return ACTIONS[id].label

    def action_on(self, key: str) -> str | None:
        return self._actions.get(key)


def _is_a_key(key: str) -> bool:
    return (len(key) == 1 and key.isprintable() and key != " ") or key in {each.value for each in Keys}
