"""How things are drawn, in the picture and on the page alike."""

from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.lab.report.names import name_of
from bot.lab.report.story import SOLDIER
from bot.runner.recording import Recording
from bot.runner.recording.format import Flag

COLOURS = {
    "page": "#0e1116",
    "text": "#e6eaf0",
    "faint": "#9aa5b4",
    "own": "#4fd6a8",
    "enemy": "#ff6b5e",
    "belief": "#ffb86b",
    "mineral": "#6cb8f0",
    "geyser": "#8fbf5a",
    "neutral": "#8a8578",
    "creep": "#7a4a9a",
    "fight": "#ffd24a",
    "flee": "#7cc4ff",
    "goal": "#c9a6ff",
    "aim": "#ffffff",
    "mark": "#ff4dff",
}
# Each side has its own family of hues, and its types differ in shade and shape.
_SHADES = {
    "own": ("#4fd6a8", "#b4f06a", "#4fd0f0", "#e0fff0", "#7f9cff"),
    "enemy": ("#ff6b5e", "#ffa94d", "#ff7ac6", "#ffd9c9", "#e0405f"),
}
_WORKERS = {"own": "#4a9484", "enemy": "#b07a72"}
_LEVELS = np.array([(56, 66, 80), (76, 89, 100), (100, 113, 120)], np.uint8)
_UNWALKABLE = (19, 24, 32)
_WING_SIZE = 32
_EGGS = (UnitType.LARVA, UnitType.EGG, UnitType.LURKER_EGG, UnitType.COCOON)


class Look(NamedTuple):
    name: str
    shape: str  # box, dot, diamond or wing
    colour: str
    width: int
    height: int


def looks(recording: Recording) -> dict[str, dict[int, Look]]:
    """For each side, every type that it had in the game. The commonest get the clearest shades."""
    counts = np.zeros((2, len(UNITS)), np.int64)
    for snapshot in recording.snapshots + (recording.truth.snapshots if recording.truth else []):
        enemy = (snapshot.column("flags") & int(Flag.ENEMY) > 0).astype(np.intp)
        cells = enemy * len(UNITS) + snapshot.column("type")
        counts += np.bincount(cells, minlength=counts.size).reshape(counts.shape)
    return {
        side: _side_looks(side, [k for k in np.argsort(-row, kind="stable").tolist() if row[k]])
        for side, row in zip(_SHADES, counts, strict=True)
    }


def _side_looks(side: str, kinds: list[int]) -> dict[int, Look]:
    shades = _SHADES[side]
    soldiers = list(dict.fromkeys(name_of(kind) for kind in kinds if SOLDIER[kind]))
    result = {}
    for kind in kinds:
        spec, name = UNITS[kind], name_of(kind)
        rank = soldiers.index(name) if name in soldiers else None
        colour = _WORKERS[side] if rank is None else shades[rank % len(shades)]
        if spec.building:
            shape, colour = "box", COLOURS[side]
        elif spec.flyer:
            shape = "wing"
        elif kind in _EGGS:
            shape, colour = "dot", COLOURS["neutral"]
        else:
            shape = "diamond" if rank is not None and rank % 2 else "dot"
        # Flyers stack, and at full size would hide what is under them.
        size = (_WING_SIZE, _WING_SIZE) if shape == "wing" else size_of(kind)
        result[kind] = Look(name, shape, colour, *map(min, size, size_of(kind)))
    return result


def is_trained(kind: int) -> bool:
    """Whether an unfinished one is still inside the building that makes it."""
    return not UNITS[kind].building and kind not in _EGGS


def size_of(kind: int) -> tuple[int, int]:
    spec = UNITS[kind]
    return spec.left + spec.right + 1, spec.up + spec.down + 1


def neutral_colour(kind: int) -> str:
    geyser = kind == UnitType.VESPENE_GEYSER
    return COLOURS["mineral" if UNITS[kind].mineral else "geyser" if geyser else "neutral"]


def terrain_image(recording: Recording) -> Image.Image:
    """A pixel for each walk cell. Higher ground is lighter."""
    cells = recording.ground.T
    walkable = cells & 1 > 0
    # The game counts two heights to a level: bare, and with a doodad on it.
    levels = Image.fromarray(_LEVELS[np.minimum(cells >> 2, len(_LEVELS) - 1)])
    pixels = np.array(levels.filter(ImageFilter.BoxBlur(2)))
    inland = np.array(Image.fromarray(walkable).convert("L").filter(ImageFilter.MinFilter(3))) > 0
    pixels[walkable & ~inland] += 14
    pixels[~walkable] = _UNWALKABLE
    return Image.fromarray(pixels)
