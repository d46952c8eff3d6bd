"""Whole files: read as text, and written so that a crash leaves either the old or the new."""

import codecs
import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from io import BufferedIOBase
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from rules.base import limits
from rules.base.refusal import Refusal
from rules.base.text import quoted

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

T = TypeVar("T")

_PATIENCE = 1.0
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


class NotSaved(Refusal):
    """The commit did not happen, on disk or in memory."""


def write_atomically(path: Path, data: bytes, *, durably: bool = True) -> None:
    temporary = path.with_name(f".{path.name}.tmp")
    try:
        temporary.unlink(missing_ok=True)  # a shared folder could hold a link of that name
        with temporary.open("xb") as file:
            file.write(data)
            if durably:
                file.flush()
                _sync(file.fileno())
        _patiently(lambda: temporary.replace(path))
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise
    if durably:
        _sync_folder(path.parent)


def read(path: Path) -> bytes:
    return _patiently(path.read_bytes)


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        folder.mkdir(parents=True, exist_ok=True)
        _sync_folder(folder.parent)


def _patiently(action: Callable[[], T]) -> T:
    """Windows will not replace a file that is being read, nor open one that is being replaced."""
    give_up = time.monotonic() + _PATIENCE
    while True:
        try:
            return action()
        except PermissionError:
            if time.monotonic() > give_up:
                raise
            time.sleep(0.02)


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":  # where fsync leaves the data in the drive's cache
        import fcntl

        with suppress(OSError):  # network volumes have only fsync
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    # The new file is already in place, so failing here cannot mean "not saved". Windows cannot open folders.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def cause(error: OSError | ValueError) -> str:
    """A ValueError is what a path with a null in it raises."""
    return (getattr(error, "strerror", None) or str(error)).lower()


def write_new(path: Path, data: bytes) -> None:
    """A file for the user, which must not take the place of one that they have."""
    try:
        if path.exists():
            raise Refusal(f"{path} already exists. Choose another name.")
        write_atomically(path, data)
    except (OSError, ValueError) as error:
        raise Refusal(f"Cannot write {path}: {cause(error)}.") from None


def text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(limits.FILE_BYTES + 1)
        check_size(len(content))
        return str(_as_text(content, quoted(path.name)))
    except OSError as error:
        raise Refusal(f"Cannot read {quoted(path.name or str(path))}: {error.strerror}.") from None
    except ValueError:
        raise Refusal(f"{quoted(str(path))} cannot be the name of a file.") from None


def lines_of(stream: BufferedIOBase, name: str) -> Iterator[str]:
    """Each as soon as it comes, since the writer may be waiting for its answer."""
    decoder, content, begun = None, b"", ""
    while (more := stream.read1(limits.FILE_BYTES)) or content:
        check_size(len(content := content + more) + len(begun))
        if more and not content.endswith((b"\n", b"\n\0")):  # the middle of a line, perhaps of a character
            continue
        if decoder is None and not content.isascii():  # plain ASCII does not yet show which encoding it is
            decoder = codecs.getincrementaldecoder(_as_text(content, name).encoding)()
        try:
            text = decoder.decode(content, not more) if decoder else content.decode()
        except UnicodeDecodeError:
            raise Refusal(f"{name} changes its encoding part of the way through.") from None
        *lines, begun = re.split(r"\r\n?|\n", begun + text.removeprefix("\ufeff"))
        yield from lines
        content = b""
    yield begun


def _as_text(content: bytes, name: str) -> "CharsetMatch":
    from charset_normalizer import from_bytes  # slow to import

    # The first that fits, and not the likeliest, which for a short line of UTF-8 can be Windows-1252.
    fitting = from_bytes(content, cp_isolation=_ENCODINGS, threshold=inf)
    match = min(fitting, key=lambda each: _ENCODINGS.index(each.encoding), default=None)
    if match is None or "\0" in str(match):
        raise Refusal(f"{name} is not text in UTF-8, UTF-16 or Windows-1252. Save it as plain text or CSV.")
    return match


def check_size(size: int) -> None:
    if size > limits.FILE_BYTES:
        raise Refusal(f"That is too large to read. The limit is {limits.FILE_BYTES:,} bytes.")
