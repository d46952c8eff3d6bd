"""Small files that would be costly to read are refused before the cost is paid."""

import tomllib
import tracemalloc
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from rules.base import limits
from rules.base.refusal import Refusal
from saves import paths, preferences
from saves.exchange import toml_file
from saves.storage import archive


@pytest.mark.parametrize(
    "text",
    [
        "a." * 20_000 + "a = 1",
        '"a" . ' * 20_000 + "a = 1",
        f"[{'a.' * 20_000}a]",
        f"a = {'[' * 20_000}",
        f"a = {'{a=' * 20_000}",
    ],
    ids=["key", "quoted key", "heading", "list", "table"],
)
def test_deep_toml_is_refused_by_its_limit(text, read_toml):
    with pytest.raises(Refusal, match="The limit is 8 levels"):
        read_toml(text)


@pytest.fixture
def read_toml(tmp_path):
    def read(text):
        (path := tmp_path / "house.toml").write_bytes(text.encode())
        return toml_file.read(path)

    return read


def test_long_toml_is_refused_by_its_limit(read_toml):
    with pytest.raises(Refusal, match="200,000 characters"):
        read_toml("#" * (limits.TOML_LENGTH + 1))


def test_dots_and_brackets_in_text_are_not_depth(read_toml):
    noise = ". [" * 20 + "." * 20
    text = f"# {noise}\na = \"\\\"{noise}\"\nb = '{noise}'\nc = '''\n'{noise}'''\nd = [{'1.5, ' * 20}]"
    for each in (
        text,
        *(path.read_text("utf-8") for path in Path(limits.__file__).parents[1].glob("**/*.toml")),
    ):
        assert read_toml(each) == tomllib.loads(each)


def test_the_keys_file_has_the_same_limits():
    paths.config_file().parent.mkdir(parents=True, exist_ok=True)
    paths.config_file().write_text("a." * 100 + "a = 1")
    with pytest.raises(Refusal, match="nested too deeply"):
        preferences.remapped_keys()


@pytest.mark.parametrize(
    ("megabytes", "declared", "cause"),
    [(51, None, "50 MB in one file"), (20, None, "200 times its size"), (20, 1000, "is damaged")],
)
def test_a_padded_archive_is_refused_without_being_inflated(tmp_path, megabytes, declared, cause):
    with ZipFile(tmp_path / "padded.zip", "w", ZIP_DEFLATED) as zipped:
        zipped.writestr("campaign.json", b" " * megabytes * 10**6)
        if declared:
            zipped.getinfo("campaign.json").file_size = declared
    tracemalloc.start()
    try:
        with pytest.raises(Refusal, match=cause):
            archive.unpack(tmp_path / "padded.zip", tmp_path / "copy")
        assert tracemalloc.get_traced_memory()[1] < 2 * 10**6
    finally:
        tracemalloc.stop()
    assert not (tmp_path / "copy").exists()


def test_no_archive_is_written_that_could_not_be_unpacked(session, folder, tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "MOST_BYTES_A_FILE", 100)
    with pytest.raises(Refusal, match="copy of its folder"):
        archive.pack(folder, tmp_path / "big.zip")
    assert not (tmp_path / "big.zip").exists()
