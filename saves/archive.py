"""One zip file that holds a whole campaign, secrets and all, for handing to another GM."""

import io
import zlib
from contextlib import suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from rules.refusal import Refusal
from saves import format, history
from saves.files import cause, write_atomically, write_new
from saves.format import CAMPAIGN_FILE, Damaged
from saves.store import Store, holds_campaign

MOST_BYTES = 1024**3


def pack(folder: Path, path: Path) -> None:
    store, buffer = Store.open(folder), io.BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        archive.writestr(CAMPAIGN_FILE, store.data)
        for volume in store.volumes:
            with suppress(Damaged):  # the copy has the same gap as the original
                archive.writestr(f"{history.FOLDER}/{volume.name}", history.verified(folder, volume))
    write_new(path, buffer.getvalue())


def unpack(path: Path, folder: Path) -> None:
    """Members are fetched by the names that we expect. No name in the archive becomes a path."""
    if holds_campaign(folder):
        raise Refusal(f"{folder} already holds a campaign. Choose another folder with -c.")
    try:
        with ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
                raise Refusal(f"{path} would unpack to more than 1 GB.")
            store, members = Store(folder, format.parse(archive.read(CAMPAIGN_FILE))), set(archive.namelist())
            volumes = [volume for volume in store.volumes if f"{history.FOLDER}/{volume.name}" in members]
            (folder / history.FOLDER).mkdir(parents=True, exist_ok=True)
            for volume in volumes:
                write_atomically(
                    history.path_of(folder, volume), archive.read(f"{history.FOLDER}/{volume.name}")
                )
            write_atomically(folder / CAMPAIGN_FILE, store.data)
    except (BadZipFile, KeyError, EOFError, RuntimeError, ValueError, zlib.error):
        raise Refusal(f"{path} is not an Engine Room archive, or is damaged.") from None
    except OSError as error:
        raise Refusal(f"Cannot unpack {path}: {cause(error)}.") from None
