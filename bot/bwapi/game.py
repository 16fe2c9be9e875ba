"""Typed reading of the `GameData` block."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.bwapi.ids import EventType, Race
from bot.bwapi.layout import GAME_DATA, Block, offset_of

Grid = NDArray[np.bool_]
"""Indexed `[x, y]`, like every grid in the bot."""

WALK_CELLS_PER_TILE = 4

_OBSERVER = 9  # of BWAPI's player types
_NO_TILE = (1000, 1001)
_FRAME, _LATENCY, _EVENT_COUNT, _FIRST_EVENT = (
    offset_of(GAME_DATA, name) // 4
    for name in ("frameCount", "remainingLatencyFrames", "eventCount", "events")
)


class Event(NamedTuple):
    type: int
    subject: int  # a unit or a player; for MATCH_END, whether we won
    extra: int


def _text(raw: bytes) -> str:
    # What follows the terminator is left over from an earlier, longer name.
    return raw.partition(b"\0")[0].decode("utf-8", "backslashreplace")


class Player:
    """A live view of one player's row. An enemy's resources and counts are not filled in."""

    def __init__(self, block: Block, index: int) -> None:
        self.id = index
        self.row = block["players"][index]
        race = int(self.row["race"])  # there is a supply for each of the three
        self._supply = race if Race.ZERG <= race <= Race.PROTOSS else Race.ZERG

    @property
    def raw_name(self) -> bytes:
        return bytes(self.row["name"]).partition(b"\0")[0]

    @property
    def name(self) -> str:
        return _text(self.raw_name)

    @property
    def race(self) -> Race:
        return Race(int(self.row["race"]))

    @property
    def start_tile(self) -> tuple[int, int]:
        return int(self.row["startLocationX"]), int(self.row["startLocationY"])

    @property
    def minerals(self) -> int:
        return int(self.row["minerals"])

    @property
    def gas(self) -> int:
        return int(self.row["gas"])

    @property
    def gathered_minerals(self) -> int:
        return int(self.row["gatheredMinerals"])

    @property
    def gathered_gas(self) -> int:
        return int(self.row["gatheredGas"])

    @property
    def supply_used(self) -> int:
        return int(self.row["supplyUsed"][self._supply])

    @property
    def supply_total(self) -> int:
        return int(self.row["supplyTotal"][self._supply])

    @property
    def left(self) -> bool:
        return bool(self.row["leftGame"])

    @property
    def defeated(self) -> bool:
        return bool(self.row["isDefeated"])

    @property
    def victorious(self) -> bool:
        return bool(self.row["isVictorious"])

    @property
    def participating(self) -> bool:
        return bool(self.row["isParticipating"])

    def upgrade_levels(self) -> list[int]:
        levels: list[int] = self.row["upgradeLevel"].tolist()
        return levels

    def has_researched(self, tech: int) -> bool:
        return bool(self.row["hasResearched"][tech])

    def is_researching(self, tech: int) -> bool:
        return bool(self.row["isResearching"][tech])

    def is_upgrading(self, upgrade: int) -> bool:
        return bool(self.row["isUpgrading"][upgrade])


def read_events(block: Block) -> list[Event]:
    return [Event(*row) for row in block["events"][: int(block["eventCount"])].tolist()]


def _likeliest_enemies(block: Block, hostile: frozenset[int]) -> list[Player]:
    """BWAPI's `enemy` is the last hostile slot, and an observer passes for a player there if the
    map gives it a unit. So players are ranked by every sign there is, BWAPI's choice first."""

    def signs(player: Player) -> tuple[bool, ...]:
        force = _text(block["forces"]["name"][player.row["force"]])
        return (
            player.participating and int(player.row["type"]) != _OBSERVER,
            player.id in hostile,
            not (player.left or player.defeated),
            player.start_tile != _NO_TILE,
            "observer" not in force.casefold(),
        )

    players = [Player(block, i) for i in dict.fromkeys([int(block["enemy"]), *sorted(hostile)])]
    best = max(map(signs, players))
    return [player for player in players if signs(player) == best]


class Game:
    """One match. Make it on the frame of MATCH_START, when the block has the map and players."""

    def __init__(self, block: Block, first_frame: int = 0) -> None:
        """A match that plays on from a position keeps the clock of the game that it came from."""
        self.block = block
        self.first_frame = first_frame
        # For what is read on every frame, so that a frame of rest needs no call into numpy.
        self._words = block.reshape(1).view(np.int32).data
        self.me = Player(block, int(block["self"]))
        self.enemy_ids = frozenset(np.flatnonzero(self.me.row["isEnemy"]).tolist())
        self._possible_enemies = _likeliest_enemies(block, self.enemy_ids)
        self.enemy = self._possible_enemies[0]
        self.map_name = _text(block["mapName"].item())
        self.map_file = _text(block["mapFileName"].item())
        self.width = int(block["mapWidth"])
        self.height = int(block["mapHeight"])
        starts = block["startLocations"][: int(block["startLocationCount"])]
        self.start_tiles: list[tuple[int, int]] = starts.tolist()

        self.units = block["units"]  # a unit's id is its index: BWAPI leaves the `id` field at 0
        self.bullets = block["bullets"]
        tiles = np.s_[: self.width, : self.height]
        cells = np.s_[: self.width * WALK_CELLS_PER_TILE, : self.height * WALK_CELLS_PER_TILE]
        self.walkable: Grid = block["isWalkable"][cells]
        self.buildable: Grid = block["isBuildable"][tiles]
        self.ground_height: NDArray[np.int32] = block["getGroundHeight"][tiles]
        self.visible: Grid = block["isVisible"][tiles]
        self.explored: Grid = block["isExplored"][tiles]
        self.creep: Grid = block["hasCreep"][tiles]
        self.occupied: Grid = block["isOccupied"][tiles]

    @property
    def enemy_is_certain(self) -> bool:
        return len(self._possible_enemies) == 1

    @property
    def enemy_race(self) -> Race:
        """Unknown for a Random enemy, and while players of several races could be the enemy."""
        races = {player.race for player in self._possible_enemies}
        return races.pop() if len(races) == 1 else Race.UNKNOWN

    def saw_unit_of(self, owner: int) -> None:
        """Of several who could be the enemy, it is the first who shows a unit."""
        for player in self._possible_enemies:
            if player.id == owner:
                self.enemy, self._possible_enemies = player, [player]

    @property
    def frame(self) -> int:
        return self.first_frame + self._words[_FRAME]

    @property
    def latency(self) -> int:
        """Frames until a command given now takes effect."""
        return self._words[_LATENCY]

    @property
    def has_news(self) -> bool:
        """Whether there is any event but the frame itself."""
        return self._words[_EVENT_COUNT] > (self._words[_FIRST_EVENT] == EventType.MATCH_FRAME)

    def news(self) -> list[Event]:
        """The frame's events, or none if the frame itself is the only one."""
        return self.events() if self.has_news else []

    def events(self) -> list[Event]:
        return read_events(self.block)
