"""The position at one time of a recorded game, as far as a map can hold it."""

from collections import Counter, defaultdict
from dataclasses import replace
from math import dist

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.lab.knowledge import knowledge_at
from bot.lab.moments.exchange import exchange
from bot.lab.moments.model import Moment, Piece, Pixels, Side
from bot.lab.moments.reading import CANNOT_BE_PLACED
from bot.lab.report.story import tally
from bot.rules.clock import frame_at, game_time
from bot.rules.geometry import WALK_CELL
from bot.runner.recording import Recording, Truth
from bot.runner.recording.format import Birth, Flag
from bot.runner.recording.samples import RecordedUnit
from bot.userfiles import UserError

_SHELLS: dict[int, int] = {
    UnitType.EGG: UnitType.LARVA,
    UnitType.LURKER_EGG: UnitType.HYDRALISK,
    UnitType.COCOON: UnitType.MUTALISK,
}
"""What goes into each kind of egg."""
_NEVER_KEPT = "orders, cooldowns, spells in effect, and all that the opponent knew"
_MOST_NAMED = 6


def cut(recording: Recording, frame: int, length: int, map_name: str, opponent: str) -> Moment:
    """At the truth's last snapshot by that frame."""
    truth = recording.truth
    if truth is None:
        raise UserError("it has no truth, which a gauntlet adds to the games that it keeps")
    first, last = truth.snapshots[0].frame, truth.ended or recording.last_frame
    if not first <= frame <= last:
        raise UserError(f"the game runs from {game_time(first)} to {game_time(last)}")
    cutter = _Cutter(recording, truth, truth.snapshot_at(frame).frame)
    now = cutter.frame
    ours, theirs = cutter.side("own"), cutter.side("enemy")
    if not (ours.pieces and theirs.pieces):
        raise UserError(f"at {game_time(now)} one side has nothing left")
    clock = frame_at(game_time(now)) or 0  # as the file will give it
    return Moment(
        map=map_name,
        ours=ours,
        theirs=theirs,
        frame=clock,
        length=length,
        opponent=opponent,
        neutrals=cutter.neutrals(),
        known=replace(knowledge_at(recording, now), frame=clock),
        original=exchange(truth, now, now + length),
        left_out=cutter.left_out(),
    )


class _Cutter:
    def __init__(self, recording: Recording, truth: Truth, frame: int) -> None:
        self.frame, self._recording, self._truth = frame, recording, truth
        self._energy = {entry.id: entry.energy for entry in truth.energy if entry.frame <= frame}
        self._births: defaultdict[int, list[Birth]] = defaultdict(list)
        for birth in truth.births:
            self._births[birth.id].append(birth)
        self._changes: defaultdict[str, list[int]] = defaultdict(list)  # unit types, by what befell
        self._refunds: Counter[tuple[str, str]] = Counter()

    def side(self, side: str) -> Side:
        truth, frame = self._truth, self.frame
        units = (u for u in truth.snapshot_at(frame).units() if u.own == (side == "own"))
        pieces = [piece for unit in units for piece in self._pieces(unit, side)]
        # The game gives each finished hatchery a larva of its own.
        halls = sum(UNITS[piece.kind].depot for piece in pieces)
        for larva in [piece for piece in pieces if piece.kind == UnitType.LARVA][:halls]:
            pieces.remove(larva)
        done, status = truth.research_at(frame, side), truth.status_at(frame, side)
        return Side(
            tuple(pieces),
            self._start(side),
            status.minerals + self._refunds[side, "minerals"],
            status.gas + self._refunds[side, "gas"],
            frozenset(item.id for item in done if item.kind == "tech"),
            {item.id: item.level for item in done if item.kind == "upgrade"},
        )

    def neutrals(self) -> dict[Pixels, int | None]:
        deposits = [each for each in self._truth.deposits if each.frame <= self.frame]
        mined = (each for each in deposits if each.frame > deposits[0].frame)
        gone = (
            death
            for death in self._truth.deaths
            if death.side == "neutral" and death.frame <= self.frame
        )
        left: dict[Pixels, int | None] = {(each.x, each.y): each.left for each in mined}
        # Not critters, which die away from where the map has them.
        fixed = {(neutral.x, neutral.y) for neutral in self._recording.header.neutrals}
        return left | dict.fromkeys(fixed.intersection((death.x, death.y) for death in gone))

    def left_out(self) -> tuple[str, ...]:
        notes = [f"{what}: {tally(kinds, _MOST_NAMED)}" for what, kinds in self._changes.items()]
        if any(r.frame <= self.frame < (r.finished or 0) for r in self._truth.research):
            notes.append("research under way")
        if not self._truth.deposits:
            notes.append("energy, and what was left in each patch, which this recording lacks")
        return *notes, _NEVER_KEPT

    def _start(self, side: str) -> Pixels | None:
        header = self._recording.header
        if side == "own":
            return header.start
        first = self._truth.snapshots[0].units()
        halls = [(unit.x, unit.y) for unit in first if not unit.own and UNITS[unit.type].depot]
        starts = [start for start, _ in header.naturals if start != header.start]
        pairs = [(dist(start, hall), start) for start in starts for hall in halls]
        return min(pairs)[1] if pairs else None

    def _pieces(self, unit: RecordedUnit, side: str) -> list[Piece]:
        spec, place = UNITS[unit.type], (unit.x, unit.y)
        walkable = self._recording.ground[unit.x // WALK_CELL, unit.y // WALK_CELL] & 1
        if spec.spell:
            return []
        if unit.has(Flag.LIFTED) or not (walkable or spec.flyer or spec.refinery):
            return self._without("in the air", unit.type)
        if unit.type in _SHELLS or (
            not unit.has(Flag.COMPLETED) and unit.type not in CANNOT_BE_PLACED
        ):
            return [Piece(kind, place) for kind in self._unfinished(unit, side, bool(walkable))]
        if unit.type in CANNOT_BE_PLACED:
            return self._without("ammunition", unit.type)
        if unit.has(Flag.BURROWED):
            self._changes["above ground, though burrowed"].append(unit.type)
        return [
            Piece(
                unit.type,
                place,
                hp=max(1, unit.hp) if unit.hp < spec.hp else None,
                shields=unit.shields if unit.shields < spec.shields else None,
                energy=self._energy.get(unit.id) if spec.energy else None,
            )
        ]

    def _without(self, why: str, kind: int) -> list[Piece]:
        self._changes[why].append(kind)
        return []

    def _unfinished(self, unit: RecordedUnit, side: str, walkable: bool) -> list[int]:
        """A map holds no work in progress, so it is finished or undone, whichever is nearer."""
        births = self._births[unit.id]
        begun = next((b for b in reversed(births) if b.frame <= self.frame), None)
        kind = unit.type
        if kind in _SHELLS:
            hatched = next((b.type for b in births if b.frame > self.frame), _SHELLS[kind])
            if hatched == _SHELLS[kind] or hatched in _SHELLS:
                return [_SHELLS[kind]]
            kind = hatched
        spec = UNITS[kind]
        hatching = unit.type not in _SHELLS and spec.producer in _SHELLS.values()
        if hatching or begun is None or 2 * (self.frame - begun.frame) >= spec.frames:
            kinds = [kind] * (2 if spec.twin and not hatching else 1)
            self._changes["finished early"] += kinds
            return kinds
        self._changes["undone and refunded"].append(kind)
        self._refunds.update({(side, "minerals"): spec.minerals, (side, "gas"): spec.gas})
        morphed = UNITS[spec.producer].name.startswith("Zerg_")
        return [spec.producer] * (morphed and walkable)
