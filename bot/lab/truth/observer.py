"""Following a replay with both sides in full view, and noting what happens."""

from math import dist

import numpy as np

from bot.bwapi.game import Player, read_events
from bot.bwapi.ids import EventType, UnitType
from bot.bwapi.layout import Block
from bot.bwapi.tables import UNITS
from bot.lab.truth.engine import ReplayError
from bot.lab.truth.research import ResearchLog
from bot.lab.truth.reserves import ReserveLog
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE
from bot.runner.recording import Truth, capture
from bot.runner.recording.format import Birth, Death, Flag, PlayerStatus
from bot.runner.recording.samples import Snapshot

SAMPLE_PERIOD = SECOND

_ARRIVALS = frozenset({EventType.UNIT_CREATE, EventType.UNIT_MORPH, EventType.UNIT_RENEGADE})
# The game destroys the drone that starts an extractor, and one of two templar that merge.
_USED_UP_BY: dict[int, int] = {
    UnitType.DRONE: UnitType.EXTRACTOR,
    UnitType.HIGH_TEMPLAR: UnitType.ARCHON,
    UnitType.DARK_TEMPLAR: UnitType.DARK_ARCHON,
}
_USED_UP_WITHIN = 3 * TILE
_USED_UP_FRAMES = 4


def game_frame(block: Block) -> int:
    """As the players counted: OpenBW shows the first state twice in a game, once in a replay."""
    frame = int(block["frameCount"])
    return frame and frame + 1


def players_of(block: Block) -> list[Player]:
    """The two who play, on frame 0."""
    ids = [event.subject for event in read_events(block) if event.type == EventType.UNIT_CREATE]
    owners = sorted(set(block["units"]["player"][ids].tolist()))
    players = [Player(block, owner) for owner in owners if owner >= 0]
    players = [p for p in players if p.row["isParticipating"] and not p.row["isNeutral"]]
    if len(players) != 2:
        raise ReplayError(f"only a game between two players can be read; this has {len(players)}.")
    return players


class Observer:
    def __init__(self, block: Block, own: Player, enemy: Player, start: int = 0) -> None:
        """`start` is the clock on the first frame, for a game that began from a position."""
        self.truth = Truth([], {"own": [], "enemy": []})
        self._start = start
        self._reserves = ReserveLog(block, self.truth)
        self._block, self._units = block, block["units"]
        self._players = {"own": own, "enemy": enemy}
        self._sides = {own.id: "own", enemy.id: "enemy"}
        self._research = [ResearchLog(*item, self.truth.research) for item in self._players.items()]
        self._alive: dict[int, str] = {}  # each unit's side
        self._side_flags = np.zeros(len(self._units), np.int16)
        self._completed = self._units["isCompleted"]
        self._latest_birth: dict[int, int] = {}  # by unit, as an index
        self._unfinished: set[int] = set()
        self._has_been: set[tuple[int, str, int]] = set()  # a unit, a side and a finished type

    @property
    def frame(self) -> int:
        return self._start + game_frame(self._block)

    def observe(self) -> None:
        """Call it on every frame."""
        frame, events = self.frame, read_events(self._block)
        for event in events:
            if event.type in _ARRIVALS:
                self._arrive(event.subject, frame)
            elif event.type == EventType.PLAYER_LEFT and event.subject in self._sides:
                self.truth.ended = self.truth.ended or frame
        for event in events:
            if event.type == EventType.UNIT_DESTROY:
                self._destroy(event.subject, frame)
        self._finish(frame)
        if frame % SAMPLE_PERIOD == 0 or frame == self._start:
            self.truth.snapshots.append(self.snapshot())
            for side, player in self._players.items():
                self.truth.statuses[side].append(_status(frame, player))
            for log in self._research:
                log.update(frame)
            self._reserves.update(frame, self._alive)

    def snapshot(self) -> Snapshot:
        table = capture.table_of(self._units, list(self._alive))
        table[-1] |= self._side_flags[table[0]]
        return Snapshot(self.frame, table)

    def _read(self, unit: int) -> tuple[str | None, int, int, int]:
        if unit >= len(self._units):
            raise ReplayError(f"it has more units than the {len(self._units)} that BWAPI can show.")
        row = self._units[unit]
        side = self._sides.get(int(row["player"]))
        return side, int(row["type"]), int(row["positionX"]), int(row["positionY"])

    def _arrive(self, unit: int, frame: int) -> None:
        side, kind, x, y = self._read(unit)
        if side is None:
            # A refinery is not destroyed: it turns back into a geyser.
            if self._alive.pop(unit, None) and unit in self._latest_birth:
                birth = self.truth.births[self._latest_birth[unit]]
                if UNITS[birth.type].refinery:
                    self.truth.deaths.append(Death(frame, *birth[1:6], birth.finished is not None))
                self._unfinished.discard(unit)
            return
        self._alive[unit] = side
        self._side_flags[unit] = Flag.ENEMY if side == "enemy" else 0
        if kind == UnitType.SIEGED_TANK:
            kind = UnitType.SIEGE_TANK
        if (unit, side, kind) in self._has_been:  # a cancelled morph, or a tank that changes mode
            self._unfinished.discard(unit)
        elif _is_real(kind):
            birth = Birth(frame, side, unit, kind, x, y, None)
            # Taking a geyser gives two events, since its type and its owner both change.
            if unit not in self._unfinished or self.truth.births[self._latest_birth[unit]] != birth:
                self._latest_birth[unit] = len(self.truth.births)
                self._unfinished.add(unit)
                self.truth.births.append(birth)

    def _finish(self, frame: int) -> None:
        units = list(self._unfinished)
        for unit, done in zip(units, self._completed[units].tolist(), strict=True):
            if done:
                self._unfinished.remove(unit)
                birth = self.truth.births[self._latest_birth[unit]]
                self.truth.births[self._latest_birth[unit]] = birth._replace(finished=frame)
                if not UNITS[birth.type].refinery:  # which can be built again on the same unit
                    self._has_been.add((unit, birth.side, birth.type))

    def _destroy(self, unit: int, frame: int) -> None:
        """The row still holds the unit's last frame."""
        side = self._alive.pop(unit, "neutral")
        self._unfinished.discard(unit)
        _, kind, x, y = self._read(unit)
        death = Death(frame, side, unit, kind, x, y, bool(self._completed[unit]))
        if _is_real(kind) and not self._used_up(death):
            self.truth.deaths.append(death)

    def _used_up(self, death: Death) -> bool:
        product = _USED_UP_BY.get(death.type)
        for birth in reversed(self.truth.births):
            if birth.frame < death.frame - _USED_UP_FRAMES:
                break
            near = dist((birth.x, birth.y), (death.x, death.y)) <= _USED_UP_WITHIN
            if near and (birth.side, birth.type) == (death.side, product):
                return True
        return False


def _is_real(kind: int) -> bool:
    """Spells are units to the game, and BWAPI takes a scarab for dead while it is loaded."""
    return not UNITS[kind].spell and kind != UnitType.SCARAB


def _status(frame: int, player: Player) -> PlayerStatus:
    bank = player.minerals, player.gas, player.gathered_minerals, player.gathered_gas
    # There is a supply for each race, and a player's own has by far the most.
    race = int((player.row["supplyTotal"] + player.row["supplyUsed"]).argmax())
    supply = int(player.row["supplyUsed"][race]), int(player.row["supplyTotal"][race])
    return PlayerStatus(frame, *bank, *supply)
