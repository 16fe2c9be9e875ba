"""The bot's state, as the payloads of records."""

from collections import defaultdict
from collections.abc import Iterator
from enum import Enum
from math import dist

import numpy as np
from numpy.typing import NDArray
from pydantic_core import to_json

from bot.brain import Brain
from bot.bwapi.game import WALK_CELLS_PER_TILE, Game
from bot.bwapi.layout import UNIT, offset_of
from bot.rules.geometry import Point
from bot.runner.log import Event, printable
from bot.runner.recording.format import COLUMNS, Death, Flag, Header, Neutral, Status
from bot.runner.recording.samples import Column
from bot.world.casualties import casualties
from bot.world.terrain import Terrain
from bot.world.unit import Unit
from bot.world.world import World


def _offsets(names: str) -> list[int]:
    return [offset_of(UNIT, name) for name in names.split()]


_WORDS = (
    np.array(
        _offsets(
            "id type positionX positionY hitPoints shields order targetPositionX targetPositionY"
        )
    )
    // 4
)
_BYTES = np.array(_offsets("isCompleted isDetected isBurrowed isLifted"))
_BITS = np.array([Flag.COMPLETED, Flag.DETECTED, Flag.BURROWED, Flag.LIFTED], np.uint8)
# As plain numbers, since arithmetic on an IntFlag is slow.
_ENEMY, _BURROWED, _MISSING = int(Flag.ENEMY), int(Flag.BURROWED), int(Flag.MISSING)
_REMEMBERED = int(Flag.ENEMY | Flag.REMEMBERED | Flag.DETECTED)


def _whole(point: Point) -> tuple[int, int]:
    return int(point[0]), int(point[1])


def header(game: Game, terrain: Terrain) -> Header:
    naturals = ((start, terrain.natural(start)) for start in terrain.starts)
    ours = min(terrain.starts, key=lambda base: dist(base.tile, game.me.start_tile))
    return Header(
        map=printable(game.map_name),
        opponent=printable(game.enemy.name),
        width=game.width,
        height=game.height,
        start=_whole(ours.center),
        bases=[_whole(base.center) for base in terrain.bases],
        naturals=[(_whole(a.center), _whole(b.center)) for a, b in naturals if b],
        neutrals=[Neutral(n.id, n.spec.id, *_whole(n.center)) for n in terrain.neutrals],
    )


def ground(game: Game) -> bytes:
    heights = game.ground_height.repeat(WALK_CELLS_PER_TILE, 0).repeat(WALK_CELLS_PER_TILE, 1)
    return bytes((heights * 2 + game.walkable).astype(np.uint8).tobytes())


def sight(game: Game) -> bytes:
    return np.packbits([game.visible, game.creep]).tobytes()


def table_of(rows: NDArray[np.void], ids: list[int]) -> Column:
    """These rows of the game's units, with no flag for their side."""
    words = rows.view(np.int32).reshape(len(rows), -1).take(ids, axis=0)
    table = np.empty((len(COLUMNS), len(ids)), "<i2")
    table[:-1] = words.take(_WORDS, axis=1).T
    table[0] = ids
    table[-1] = words.view(np.uint8).take(_BYTES, axis=1) @ _BITS
    return table


def units(world: World) -> bytes:
    known = world.units
    table = table_of(world.game.units, [*known.own, *[unit.id for unit in known.visible_enemies]])
    table[-1, len(known.own) :] |= _ENEMY
    if remembered := [_remembered(unit) for unit in known.enemy.values() if not unit.visible]:
        table = np.hstack([table, np.array(remembered).astype("<i2").T])
    return table.tobytes()


def _remembered(unit: Unit) -> tuple[float, ...]:
    x, y = unit.pos
    flags = _REMEMBERED + unit.completed + _BURROWED * unit.burrowed + _MISSING * unit.missing
    return unit.id, unit.type, x, y, unit.hp, unit.shields, unit.order, x, y, flags


def tactics(brain: Brain) -> bytes:
    squads = [
        (
            squad.name,
            squad.stance.value,
            _whole(squad.goal),
            [unit.id for unit in squad.units],
            [(*_whole(v.center), bool(v.fight), round(float(v.edge), 4)) for v in squad.verdicts],
        )
        for squad in brain.commander.squads
        if squad.units
    ]
    aims = [(unit_id, int(x), int(y)) for unit_id, (x, y) in brain.commander.aims.items()]
    behaviours, last = defaultdict(list), brain.commander.behaviours
    for unit in (unit for squad in brain.commander.squads for unit in squad.units):
        if unit.id in last:
            behaviours[last[unit.id]].append(unit.id)
    return to_json((squads, aims, behaviours))


def status(brain: Brain) -> bytes:
    me = brain.world.game.me
    queue = [str(item) for item in brain.production.queue]
    bank = me.minerals, me.gas, me.gathered_minerals, me.gathered_gas
    supply = me.supply_used, me.supply_total
    return to_json(Status(brain.world.frame, *bank, *supply, brain.phase, queue))


def deaths(world: World) -> Iterator[bytes]:
    game = world.game
    for unit in casualties(world.units):
        ours = unit.owner == game.me.id
        side = "own" if ours else "enemy" if unit.owner in game.enemy_ids else "neutral"
        place = _whole(unit.pos)
        yield to_json(Death(world.frame, side, unit.id, unit.type, *place, unit.completed))


def event(fields: Event) -> bytes:
    named = {k: v.name.lower() if isinstance(v, Enum) else v for k, v in fields.items()}
    return to_json(named, fallback=str, inf_nan_mode="null")
