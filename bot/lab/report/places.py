"""Names for places on the map, and for the squads that are sent to them."""

import re
from bisect import bisect_right
from math import atan2, dist, hypot, tau

from bot.bwapi.tables import UNITS
from bot.lab.report.story import HALL_REACH, Building
from bot.rules.geometry import TILE, Point
from bot.runner.recording import Recording

BASE_REACH = 16 * TILE
MIDDLE = 0.15  # of the map's width and height, from its centre
_BY_TILE = re.compile(r"(.+) (\d{1,3}), (\d{1,3})")  # how the bot tells squads of one kind apart


class Places:
    def __init__(self, recording: Recording, built: list[Building]) -> None:
        header = recording.header
        self._bases = header.bases
        self._size = header.width * TILE, header.height * TILE
        births = recording.truth.births if recording.truth else []
        real = [
            Building(birth.frame, birth.side, birth.type, (birth.x, birth.y)) for birth in births
        ]
        self._halls = [building for building in real or built if UNITS[building.type].depot]
        self._hall_frames = sorted(hall.frame for hall in self._halls)
        self._squads: dict[tuple[str, int], str] = {}
        naturals = dict(header.naturals)
        self._names = {header.start: "our main", naturals.get(header.start): "our natural"}
        starts = [start for start in naturals if start != header.start]
        theirs = [building.place for building in built if building.side == "enemy"]
        if recording.truth:
            theirs = [(u.x, u.y) for u in recording.truth.snapshots[0].units() if not u.own]
        if starts and (theirs or len(starts) == 1):
            home = max(
                starts,
                key=lambda start: sum(
                    min(dist(start, p), dist(naturals[start], p)) < BASE_REACH for p in theirs
                ),
            )
            self._names |= {home: "their main", naturals[home]: "their natural"}

    def name(self, point: Point, frame: int) -> str:
        base = min(self._bases, key=lambda base: dist(base, point))
        distance = dist(base, point)
        held = [
            h.side for h in self._halls if h.frame <= frame and dist(h.place, base) <= HALL_REACH
        ]
        if distance > BASE_REACH * (2 if held or base in self._names else 1):
            hour = self._hour(point)
            return f"open ground at {hour}" if hour else "the middle"
        owner = ("our" if held[-1] == "own" else "their") if held else "the"
        name = self._names.get(base) or f"{owner} {self._hour(base) or 'middle'} base"
        return name if distance <= BASE_REACH else f"the way to {name}"

    def squad(self, name: str, frame: int) -> str:
        """Such as `hold our natural` for `hold 31, 112`."""
        key = name, bisect_right(self._hall_frames, frame)  # only a new hall renames a place
        if key not in self._squads:
            if found := _BY_TILE.fullmatch(name):
                x, y = ((int(tile) + 0.5) * TILE for tile in found.group(2, 3))
                name = f"{found[1]} {self.name((x, y), frame)}"
            self._squads[key] = name
        return self._squads[key]

    def _hour(self, point: Point) -> str | None:
        """As players give a position, with the map for a clock's face. The middle has none."""
        right, down = (at / length - 0.5 for at, length in zip(point, self._size, strict=True))
        if hypot(right, down) <= MIDDLE:
            return None
        return f"{round(12 * atan2(right, -down) / tau) % 12 or 12} o'clock"
