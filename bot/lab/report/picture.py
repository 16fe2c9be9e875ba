"""One moment of a game as a picture."""

from collections import Counter
from math import ceil, dist
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFont

from bot.bwapi.tables import UNITS
from bot.lab.report import story
from bot.lab.report.looks import (
    COLOURS,
    Look,
    is_trained,
    looks,
    neutral_colour,
    size_of,
    terrain_image,
)
from bot.lab.report.names import counted, name_of
from bot.lab.report.odds import verdict_text
from bot.lab.report.places import Places
from bot.outputs import whole_file
from bot.rules.clock import game_time
from bot.rules.geometry import TILE, Point
from bot.runner.recording import Recording, Truth
from bot.runner.recording.format import Flag, Squad
from bot.runner.recording.reader import RecordedUnit, Snapshot

MAP_PIXELS = 960
PANEL_PIXELS = 350
ZOOM_SPAN = 40 * TILE
FIGHT_RADIUS = 12 * TILE
_OVERSAMPLE = 2  # Pillow draws without anti-aliasing
_PNG = b"\x89PNG\r\n\x1a\n"
_ROW = 17
_FOG_ALPHA, _CREEP_ALPHA = 85, 70


class View(NamedTuple):
    left: float
    top: float
    span: float


def largest_fight(snapshot: Snapshot) -> Point | None:
    """Where the weaker side has the most within reach of the other."""
    units = [unit for unit in snapshot.units() if not unit.has(Flag.REMEMBERED)]
    ours, theirs = [u for u in units if u.own], [u for u in units if not u.own]

    def near(side: list[RecordedUnit], point: Point) -> list[RecordedUnit]:
        return [unit for unit in side if dist((unit.x, unit.y), point) <= FIGHT_RADIUS]

    def strength(side: list[RecordedUnit], point: Point) -> float:
        return sum(story.VALUE[u.type] if story.SOLDIER[u.type] else 5 for u in near(side, point))

    spots = [(unit.x, unit.y) for unit in theirs if near(ours, (unit.x, unit.y))]
    if not spots:
        return None
    spot = max(spots, key=lambda point: strength(ours, point) * strength(theirs, point))
    x, y = np.mean([np.mean([(u.x, u.y) for u in near(s, spot)], 0) for s in (ours, theirs)], 0)
    return float(x), float(y)


def lifted(recording: Recording, truth: Truth, frame: int) -> Snapshot:
    """The bot's own side as it recorded it, with the enemy's real units."""
    known, real = recording.snapshot_at(frame), truth.snapshot_at(frame)
    ours = known.table[:, known.column("flags") & int(Flag.ENEMY) == 0]
    theirs = real.table[:, real.column("flags") & int(Flag.ENEMY) > 0]
    theirs[0] = -1 - theirs[0]  # the replay's ids may be those of our units
    return Snapshot(known.frame, np.hstack([ours, theirs]), known.tactics)


def is_picture(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(_PNG)) == _PNG


def write_picture(image: Image.Image, path: Path) -> None:
    with whole_file(path) as file:
        image.save(file, "PNG")


def picture(
    recording: Recording, snapshot: Snapshot, center: Point | None = None, span: float = ZOOM_SPAN
) -> Image.Image:
    """The whole map, or `span` pixels of it around `center`."""
    width, height = recording.header.width * TILE, recording.header.height * TILE
    view = View(0, 0, max(width, height))
    if center is not None and span < view.span:
        left = max(0, min(center[0] - span / 2, width - span))
        view = View(left, max(0, min(center[1] - span / 2, height - span)), span)
    canvas = _Canvas(recording, snapshot, view)
    canvas.draw_map()
    canvas.draw_panel()
    return canvas.image.reduce(_OVERSAMPLE)


def _ink(colour: str, alpha: int = 255) -> tuple[int, ...]:
    return (*ImageColor.getrgb(colour)[:3], alpha)


class _Canvas:
    def __init__(self, recording: Recording, snapshot: Snapshot, view: View) -> None:
        self._recording, self._snapshot, self._view = recording, snapshot, view
        self._side = MAP_PIXELS * _OVERSAMPLE
        self._scale = self._side / view.span
        self._looks = looks(recording)
        self._units = {unit.id: unit for unit in snapshot.units()}
        places = Places(recording, story.buildings(recording))
        self._squads = [
            squad._replace(name=places.squad(squad.name, snapshot.frame))
            for squad in sorted(snapshot.tactics.squads, key=lambda squad: -len(squad.units))
        ]
        size = (self._side + PANEL_PIXELS * _OVERSAMPLE, self._side)
        self.image = Image.new("RGB", size, COLOURS["page"])
        self._pen = ImageDraw.Draw(self.image, "RGBA")
        self._font = ImageFont.load_default(13 * _OVERSAMPLE)
        self._small = ImageFont.load_default(10 * _OVERSAMPLE)
        self._row = 0.0
        self._labels: list[tuple[float, float, float]] = []

    def draw_map(self) -> None:
        self._draw_ground()
        gone = {d.id for d in self._recording.deaths if d.frame <= self._snapshot.frame}
        for neutral in self._recording.header.neutrals:
            if neutral.id not in gone:
                look = Look("", "box", neutral_colour(neutral.type), *size_of(neutral.type))
                self._shape(look, self._at(neutral.x, neutral.y), self._scale * 0.8, 150)
        shown = [unit for unit in self._units.values() if not unit.has(Flag.MISSING)]
        for unit in sorted(shown, key=lambda u: (not UNITS[u.type].building, UNITS[u.type].flyer)):
            self._draw_unit(unit)
        for aim in self._snapshot.tactics.aims:
            if chaser := self._units.get(aim.unit):
                end = self._at(aim.x, aim.y)
                self._pen.line([self._at(chaser.x, chaser.y), end], _ink(COLOURS["aim"], 170), 2)
                self._ring(end, 3, _ink(COLOURS["aim"]))
        for squad in self._squads:
            self._draw_squad(squad)

    def _at(self, x: float, y: float) -> Point:
        return (x - self._view.left) * self._scale, (y - self._view.top) * self._scale

    def _draw_ground(self) -> None:
        ground = terrain_image(self._recording)
        visible, creep = self._recording.sight_at(self._snapshot.frame)
        for grid, colour, alpha in ((creep, "creep", _CREEP_ALPHA), (~visible, "page", _FOG_ALPHA)):
            mask = Image.fromarray(grid.T.astype(np.uint8) * alpha)
            ground.paste(COLOURS[colour], mask=mask.resize(ground.size, Image.Resampling.BILINEAR))
        left, top, span = (length / 8 for length in self._view)
        self.image.paste(
            ground.transform(
                (self._side, self._side),
                Image.Transform.EXTENT,
                (left, top, left + span, top + span),
                Image.Resampling.BILINEAR,
                fillcolor=COLOURS["page"],
            )
        )

    def _draw_unit(self, unit: RecordedUnit) -> None:
        look, spec = self._looks["own" if unit.own else "enemy"][unit.type], UNITS[unit.type]
        x, y = at = self._at(unit.x, unit.y)
        solid = unit.has(Flag.COMPLETED) and not unit.has(Flag.BURROWED)
        alpha = (110 if spec.building else 255) * (1 if solid else 0.45)
        self._shape(look, at, self._scale, 0 if unit.has(Flag.REMEMBERED) else int(alpha))
        if self._scale < 1:
            return
        if spec.building:
            label = look.name.replace(" ", "\n")
            self._pen.text(at, label, COLOURS["text"], self._small, "mm", align="center")
        health = (unit.hp + unit.shields) / (spec.hp + spec.shields or 1)
        if 0 < health < 0.95 and unit.has(Flag.COMPLETED):
            half, y = look.width * self._scale / 2, y - look.height * self._scale / 2 - 6
            self._pen.line([(x - half, y), (x + half, y)], COLOURS["page"], 4)
            self._pen.line([(x - half, y), (x - half + 2 * half * health, y)], COLOURS["text"], 4)

    def _shape(self, look: Look, at: Point, scale: float, alpha: int) -> None:
        """With no alpha, an outline."""
        (x, y), fill = at, _ink(look.colour, alpha)
        edge = _ink(look.colour if alpha < 255 else COLOURS["page"], 220)
        if look.shape == "box":
            w, h = look.width * scale / 2, look.height * scale / 2
            self._pen.rectangle((x - w, y - h, x + w, y + h), fill, edge, 2)
            return
        r = max((look.width + look.height) * scale / 4, 6.0 if look.name != "larva" else 3.0)
        if look.shape == "dot":
            self._pen.ellipse((x - r, y - r, x + r, y + r), fill, edge, 2)
            return
        wing = [(x, y - r), (x + r, y + r * 0.8), (x, y + r * 0.35), (x - r, y + r * 0.8)]
        diamond = [(x, y - r * 1.2), (x + r * 1.2, y), (x, y + r * 1.2), (x - r * 1.2, y)]
        corners = wing if look.shape == "wing" else diamond
        self._pen.polygon(corners, fill)
        self._pen.line([*corners, corners[0]], edge, 2)

    def _ring(self, at: Point, radius: float, ink: tuple[int, ...]) -> None:
        x, y = at
        self._pen.ellipse((x - radius, y - radius, x + radius, y + radius), None, ink, 3)

    def _label(self, at: Point, text: str, colour: str) -> None:
        """Left out if it would cover an earlier one: the panel lists them all."""
        (x, y), half = at, self._font.getlength(text) / 2
        if all(
            abs(x - a) > half + h or abs(y - b) > _ROW * _OVERSAMPLE for a, b, h in self._labels
        ):
            self._labels.append((x, y, half))
            edge = COLOURS["page"]
            self._pen.text(at, text, colour, self._font, "mb", stroke_width=3, stroke_fill=edge)

    def _draw_squad(self, squad: Squad) -> None:
        members = [(u.x, u.y) for i in squad.units if (u := self._units.get(i))]
        if members:
            middle = np.median(members, 0).tolist()
            start = self._at(*min(members, key=lambda member: dist(member, middle)))
            x, y = goal = self._at(*squad.goal)
            self._pen.line([start, goal], _ink(COLOURS["goal"], 130), 2)
            self._ring(goal, 9, _ink(COLOURS["goal"]))
            self._label((x, y - 12), squad.name, COLOURS["goal"])
        for verdict in squad.verdicts:
            word = "fight" if verdict.fight else "flee"
            x, y = at = self._at(verdict.x, verdict.y)
            radius = max(2.5 * TILE * self._scale, 40)
            self._ring(at, radius, _ink(COLOURS[word], 220))
            self._label((x, y - radius - 4), verdict_text(verdict), COLOURS[word])

    def draw_panel(self) -> None:
        recording, frame, view = self._recording, self._snapshot.frame, self._view
        self._pen.rectangle((self._side, 0, *self.image.size), COLOURS["page"])
        status = recording.status_at(frame)
        self._write(f"{game_time(frame)}   frame {frame}   {status.phase}", gap=0.6)
        self._write(
            ", ".join(filter(None, (recording.header.map, story.opening_of(recording)))), "faint"
        )
        right, bottom = view.left + view.span, view.top + view.span
        self._write(f"{view.left:.0f},{view.top:.0f} to {right:.0f},{bottom:.0f}", "faint")
        supply = f"{ceil(status.supply_used / 2)}/{status.supply_total // 2}"
        self._write(f"{status.minerals} minerals, {status.gas} gas, supply {supply}")
        if not story.is_replay(recording):
            self._write(f"next: {', '.join(status.queue[:3]) or 'nothing queued'}", "faint")
        players = story.player_of(recording), recording.header.opponent
        for side, player in zip(story.SIDES, players, strict=True):
            army = story.forces(recording, self._snapshot, side).value
            self._write(f"{player or 'Enemy'}: army {army}", side, gap=0.7)
            self._write_legend(side)
        if self._squads:
            self._write("Squads", "goal", gap=0.7)
        for squad in self._squads[:8]:
            self._write(f"{squad.name}: {len(squad.units)} {squad.stance}")
            if squad.verdicts:
                self._write("; ".join(map(verdict_text, squad.verdicts)), "faint", indent=20)
        self._write("Outline: remembered. Dim: unfinished or burrowed.", "faint", gap=0.7)
        self._write("White line: a chaser's aim. Violet: a squad's goal.", "faint")

    def _write_legend(self, side: str) -> None:
        kinds = [
            unit.type
            for unit in self._units.values()
            if unit.own == (side == "own")
            and (unit.has(Flag.COMPLETED) or not is_trained(unit.type))
        ]
        side_looks = {look.name: look for look in self._looks[side].values()}
        counts = Counter(name_of(kind) for kind in kinds if not UNITS[kind].building)
        entries = [(counted(n, name), side_looks[name]) for name, n in counts.most_common(13)]
        standing = sum(UNITS[kind].building for kind in kinds)
        entries.append((counted(standing, "building"), Look("", "box", COLOURS[side], 0, 0)))
        for text, look in entries:
            y = self._write(text, indent=20)
            at = (self._side + 22 * _OVERSAMPLE, y)
            self._shape(look._replace(width=20, height=20), at, 1, 255)

    def _write(self, text: str, colour: str = "text", gap: float = 0, indent: int = 0) -> float:
        self._row += 1 + gap
        at = (self._side + (16 + indent) * _OVERSAMPLE, self._row * _ROW * _OVERSAMPLE)
        self._pen.text(at, text, COLOURS[colour], self._font, "lm")
        return at[1]
