"""Reference material that belongs to others, and so is read in place rather than shipped."""

import json
import os
import zlib
from pathlib import Path

import numpy as np
import pytest

from bot.bwapi.layout import GAME_DATA

SHARED = Path(os.environ.get("LURCHER_SHARED", Path(__file__).parents[2] / "shared"))
CAPTURES = sorted((SHARED / "bwapi" / "captures").glob("*.zlib"))

needs_shared = pytest.mark.skipif(
    not SHARED.is_dir(), reason="no reference data: set LURCHER_SHARED to its folder"
)


def reference_json(name):
    return json.loads((SHARED / "bwapi" / name).read_text(encoding="utf-8"))


def load_capture(path):
    """Frame 0 of a map as retail StarCraft wrote it, as a writable block."""
    return np.ndarray((), GAME_DATA, bytearray(zlib.decompress(path.read_bytes())))
