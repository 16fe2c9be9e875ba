"""The BWAPI client alone, for any race. None of Lurcher's play is involved.

Its loop is `for game in play():`, which runs once a frame.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from itertools import product
from math import dist

import numpy as np

from bot.bwapi.commands import NO_TARGET, UnitCommand, send_game_command, send_unit_commands
from bot.bwapi.connection import NoSuchServerError, WrongVersionError
from bot.bwapi.discovery import connect
from bot.bwapi.game import Game, read_events
from bot.bwapi.ids import Action, EventType, GameCommand, Race, UnitType
from bot.bwapi.link import LinkClosedError
from bot.bwapi.server import ServerLink
from bot.bwapi.tables import UNITS
from bot.plugins.sight import Sight
from bot.plugins.units import Place, Unit, Units, point_of, real
from bot.rules.geometry import Point, Tile, center_of, footprint_tile, tile_of
from bot.world import unit as world_unit
from bot.world import units as world_units

__all__ = ["Action", "Client", "NoSuchServerError", "Tile", "WrongVersionError", "play"]

_SITE_REACH = 12  # tiles


class Client(Sight):
    """One match. Orders go straight to the game: one that is repeated starts again, and each takes
    effect only after `latency` frames."""

    def __init__(self, game: Game) -> None:
        super().__init__(game, world_units.Units(game))
        self.won: bool | None = None  # set on the last frame

    @property
    def latency(self) -> int:
        return self._game.latency

    @property
    def map_name(self) -> str:
        return self._game.map_name

    @property
    def home(self) -> Point:
        """The middle of our start location."""
        return _start(self._game.me.start_tile)

    @property
    def starts(self) -> Sequence[Point]:
        """Every start location, with ours."""
        return list(map(_start, self._game.start_tiles))

    @property
    def mineral_patches(self) -> Units:
        """Those in sight."""
        return self.neutrals.where(lambda unit: unit.spec.mineral and unit.visible)

    def is_explored(self, place: Place) -> bool:
        x, y = tile_of(point_of(place))
        on_map = 0 <= x < self._game.width and 0 <= y < self._game.height
        return on_map and bool(self._game.explored[x, y])

    def is_idle(self, unit: Unit) -> bool:
        """Whether it is finished, and has no order and nothing in production."""
        return unit.completed and bool(self.row(unit)["isIdle"])

    def row(self, unit: Unit) -> np.void:
        """BWAPI's whole `UnitData` for a unit in sight, as in `game.row(unit)["stimTimer"]`."""
        row: np.void = self._game.units[unit.id]
        row["id"] = unit.id  # which the server leaves at 0
        return row

    def find_site(self, building: UnitType, near: Place) -> Tile | None:
        """The nearest top-left tile with room for it and a tile's gap all round, in sight, and with
        creep or without as it needs. It does not allow for power, geysers or units in the way."""
        game, spec = self._game, UNITS[building]
        free = game.buildable & game.visible & ~game.occupied
        if spec.needs_creep or spec.race != Race.ZERG:
            free &= game.creep == spec.needs_creep
        middle = footprint_tile(point_of(near), spec)
        xs, ys = (range(max(at - _SITE_REACH, 1), at + _SITE_REACH + 1) for at in middle)
        width, height = spec.tile_width + 2, spec.tile_height + 2
        for x, y in sorted(product(xs, ys), key=lambda tile: dist(tile, middle)):
            if free[x - 1 :, y - 1 :][:width, :height].sum() == width * height:
                return x, y
        return None

    def move(self, unit: Unit, to: Place) -> None:
        self.command(unit, Action.MOVE, point_of(to))

    def attack(self, unit: Unit, target: Place) -> None:
        """Attack-move to a point, or attack a unit. One out of sight stands for where it was."""
        if isinstance(target, world_unit.Unit) and target.can_be_attacked:
            self.command(unit, Action.ATTACK_UNIT, target)
        else:
            self.command(unit, Action.ATTACK_MOVE, point_of(target))

    def gather(self, worker: Unit, resource: Unit) -> None:
        self.command(worker, Action.GATHER, resource)

    def train(self, producer: Unit, kind: UnitType) -> None:
        """For Zerg, the producer is the larva, the unit or the building that morphs."""
        zerg = producer.spec.race == Race.ZERG
        self.command(producer, Action.MORPH if zerg else Action.TRAIN, extra=kind)

    def build(self, worker: Unit, building: UnitType, tile: Tile) -> None:
        self.command(worker, Action.BUILD, tile, building)

    def command(
        self, unit: Unit, action: Action, target: Place | None = None, extra: int = 0
    ) -> None:
        """Any of BWAPI's unit commands. `extra` is BWAPI's number for a unit type, a tech or an
        upgrade. `BUILD` and `LAND` take a tile where the rest take a point."""
        aim, x, y = NO_TARGET, 0, 0
        if isinstance(target, world_unit.Unit):
            aim = target.id
        elif target is not None:
            x, y = map(int, point_of(target))
        command = UnitCommand(Action(action), real(unit).id, aim, x, y, extra)
        send_unit_commands(self._game.block, [command])

    def set_speed(self, milliseconds: int) -> None:
        """A frame's length. Ladders play at 42, and 0 is as fast as the machine can go."""
        send_game_command(self._game.block, GameCommand.SET_LOCAL_SPEED, milliseconds)

    def leave(self) -> None:
        send_game_command(self._game.block, GameCommand.LEAVE_GAME)


def _start(tile: Tile) -> Point:
    hall = UNITS[UnitType.HATCHERY]  # every race's is of this size
    return center_of(tile, hall.tile_width, hall.tile_height)


def play(pid: int | None = None) -> Iterator[Client]:
    """Wait for a BWAPI 4.4.0 server, and yield the game once a frame until the server closes.

    The game waits while the loop's body runs. Each match has a new `Client`. `pid` is the server's
    process id; without it, any server that has no client is joined.
    """
    with suppress(LinkClosedError), closing(ServerLink(connect(pid))) as link:
        client = None
        while True:
            events = {event.type: event.subject for event in read_events(link.block)}
            if EventType.MATCH_START in events:
                client = Client(Game(link.block))
            if client:
                client._units.observe(client.frame)
                if EventType.MATCH_END in events:
                    client.won = bool(events[EventType.MATCH_END])
                yield client
                client = client if client.won is None else None
            link.step()
