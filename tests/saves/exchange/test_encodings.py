"""Short texts are where a guess at the encoding goes wrong."""

import pytest

from saves.exchange.user_text import text_of


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["note A beacon –gm", "René", "note “x” ±±±", "Engineering–2", "plain"])
def test_a_short_line_reads_the_same_in_every_encoding(tmp_path, text, encoding):
    (file := tmp_path / "line.txt").write_bytes(text.encode(encoding))
    assert text_of(file) == text
