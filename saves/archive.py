"""One zip file that holds a whole campaign, secrets and all, for handing to another GM."""

import io
import zlib
from contextlib import suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from rules.refusal import Refusal
from saves import backups, format, history
from saves.files import cause, make_folder, write_atomically, write_new
from saves.format import CAMPAIGN_FILE, Damaged, Volume
from saves.lock import Lock
from saves.store import Store, holds_campaign

MOST_BYTES = 1024**3


def pack(folder: Path, path: Path) -> None:
    store, buffer = Store.open(folder), io.BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        archive.writestr(CAMPAIGN_FILE, store.data)
        for volume in store.volumes:
            with suppress(Damaged):  # the copy has the same gap as the original
                archive.writestr(_member(volume), history.verified(folder, volume))
    write_new(path, buffer.getvalue())


def unpack(path: Path, folder: Path) -> None:
    try:
        store, volumes = _read(path, folder)
        make_folder(folder)
        with Lock(folder, "an unpack"):
            if holds_campaign(folder):
                raise Refusal(f"{folder} already holds a campaign. Choose another folder with -c.")
            for volume, data in volumes.items():
                make_folder(folder / history.FOLDER)
                write_atomically(history.path_of(folder, volume), data)
            write_atomically(folder / CAMPAIGN_FILE, store.data)
            backups.keep(folder, b"", store.data)
    except OSError as error:
        raise Refusal(f"Cannot unpack {path}: {cause(error)}.") from None


def _member(volume: Volume) -> str:
    return f"{history.FOLDER}/{volume.name}"


def _read(path: Path, folder: Path) -> tuple[Store, dict[Volume, bytes]]:
    """Members are fetched by the names that we expect. No name in the archive becomes a path."""
    try:
        with ZipFile(path) as archive:
            members = {member.filename: member for member in archive.infolist()}
            if any(each.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for each in members.values()):
                raise BadZipFile
            if sum(member.file_size for member in members.values()) > MOST_BYTES:
                raise Refusal(f"{path} would unpack to more than 1 GB.")
            store = Store(folder, format.parse(archive.read(CAMPAIGN_FILE)))
            present = [volume for volume in store.volumes if _member(volume) in members]
            return store, {volume: archive.read(_member(volume)) for volume in present}
    except (BadZipFile, KeyError, EOFError, RuntimeError, ValueError, zlib.error):
        raise Refusal(f"{path} is not an Engine Room archive, or is damaged.") from None
