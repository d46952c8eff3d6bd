"""The product's own tables, which are TOML files beside the code."""

from pathlib import Path
from typing import Any

import tomli


def read(path: Path) -> dict[str, Any]:
    return tomli.loads(path.read_text(encoding="utf-8"))
