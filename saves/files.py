"""Whole files: read as text, and written so that a crash leaves either the old or the new."""

import os
import time
from contextlib import suppress
from pathlib import Path

from rules import limits
from rules.refusal import Refusal
from rules.text import quoted

_PATIENCE = 1.0


def write_atomically(path: Path, data: bytes, *, durably: bool = True) -> None:
    temporary = path.with_name(f".{path.name}.tmp")
    try:
        temporary.unlink(missing_ok=True)  # a shared folder could hold a link of that name
        with temporary.open("xb") as file:
            file.write(data)
            if durably:
                file.flush()
                os.fsync(file.fileno())
        _replace(temporary, path)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise
    if durably:
        _sync_folder(path.parent)


def _replace(source: Path, target: Path) -> None:
    """Windows will not replace a file that a reader has open, and readers are quick."""
    give_up = time.monotonic() + _PATIENCE
    while True:
        try:
            source.replace(target)
        except PermissionError:
            if time.monotonic() > give_up:
                raise
            time.sleep(0.02)
        else:
            return


def _sync_folder(folder: Path) -> None:
    # The new file is already in place, so failing here cannot mean "not saved". Windows cannot open folders.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def write_new(path: Path, data: bytes) -> None:
    """A file for the user, which must not take the place of one that they have."""
    try:
        if path.exists():
            raise Refusal(f"{path} already exists. Choose another name.")
        write_atomically(path, data)
    except OSError as error:
        raise Refusal(f"Cannot write {path}: {cause(error)}.") from None


def text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(limits.FILE_BYTES + 1)
        check_size(len(content))
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal(f"{quoted(path.name)} is not UTF-8 text. Save it as UTF-8 and try again.") from None
    except OSError as error:
        raise Refusal(f"Cannot read {quoted(path.name or str(path))}: {error.strerror}.") from None
    except ValueError:
        raise Refusal(f"{quoted(str(path))} cannot be the name of a file.") from None


def check_size(size: int) -> None:
    if size > limits.FILE_BYTES:
        raise Refusal(f"That is too large to read. The limit is {limits.FILE_BYTES:,} bytes.")
