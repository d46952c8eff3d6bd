"""What belongs to the person and not the campaign: the console's look, and remapped keys."""

from contextlib import suppress

import msgspec
from msgspec import Struct

from rules.base.refusal import Refusal
from saves import paths
from saves.storage.files import write_atomically


class Look(Struct, frozen=True):
    theme: str = "amber"
    ascii: bool = False


class Config(Struct, forbid_unknown_fields=True):
    keys: dict[str, str | list[str]] = {}


def look() -> Look:
    try:
        return msgspec.json.decode(paths.data_file("look.json").read_bytes(), type=Look)
    except (OSError, ValueError):
        return Look()


def remember_look(chosen: Look) -> None:
    path = paths.data_file("look.json")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, msgspec.json.encode(chosen), durably=False)


def remapped_keys() -> dict[str, list[str]]:
    path = paths.config_file()
    if not path.exists():
        return {}
    from saves.exchange import toml_file  # most consoles start without it

    try:
        config = msgspec.convert(toml_file.read(path), Config)
    except msgspec.ValidationError as error:
        raise Refusal(f"{path.name}: {error}.") from None
    return {action: [keys] if isinstance(keys, str) else keys for action, keys in config.keys.items()}
