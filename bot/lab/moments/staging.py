"""From a moment to all that a worker needs to play it."""

from dataclasses import replace
from functools import cached_property
from math import dist
from pathlib import Path

from bot.bwapi.game import Game, Grid
from bot.bwapi.ids import UnitType
from bot.lab.gauntlet.plan import Plan, Stage
from bot.lab.moments import chk
from bot.lab.moments.model import MOST_UNITS, Landmark, Moment, Pixels
from bot.lab.moments.placing import Board
from bot.lab.moments.scenario import neutral_units, scenario, standing_neutrals, start_locations
from bot.lab.truth.engine import Engine, first_frame
from bot.rules.geometry import TILE, WALK_CELL
from bot.runner.log import printable as as_recorded
from bot.userfiles import UserError, name_key, printable, suggestion
from bot.world.terrain import Terrain, analyse

_WITH_TURRETS = (UnitType.SIEGE_TANK, UnitType.SIEGED_TANK, UnitType.GOLIATH)
_SAME_START = 4 * TILE


class RealMap:
    """Each part is worked out only if it is needed."""

    def __init__(self, path: Path, engine: Engine) -> None:
        self.path, self._engine = path, engine

    @cached_property
    def scenario(self) -> bytes:
        return chk.unpack(self.path)

    @cached_property
    def sections(self) -> chk.Sections:
        return chk.split(self.scenario)

    @cached_property
    def walkable(self) -> Grid:
        with first_frame(self.path, self._engine) as block:
            return Game(block).walkable.copy()

    @cached_property
    def terrain(self) -> Terrain:
        with first_frame(self.path, self._engine) as block:
            return analyse(Game(block.copy()))


class Atlas:
    """The maps of a gauntlet file."""

    def __init__(self, plan: Plan) -> None:
        engine = Engine(plan.client_launcher, plan.data)
        self._maps = [RealMap(path, engine) for path in plan.maps]

    def find(self, name: str) -> RealMap:
        """By its file's name, with or without the `(4)`, or else by the title in the game."""
        wanted = _key(name)
        for is_it in (
            lambda each: name in (each.path.stem, each.path.name),
            lambda each: wanted in (_key(each.path.stem), _key(each.path.name)),
            lambda each: (
                wanted == _key(as_recorded(chk.title(each.sections).decode(errors="replace")))
            ),
        ):
            if found := next(filter(is_it, self._maps), None):
                return found
        stems = [each.path.stem for each in self._maps]
        hint = suggestion(name, stems, f". There are: {', '.join(stems)}")
        raise UserError(printable(f"the gauntlet file has no map named {name!r}{hint}"))


def _key(name: str) -> str:
    return "".join(name_key(name).rpartition(")")[2].split()) or name


def stage(name: str, moment: Moment, real: RealMap) -> Stage:
    starts = _starts(moment, real)
    if strays := moment.neutrals.keys() - {unit.place for unit in neutral_units(real.sections)}:
        raise UserError("under 'neutrals', this map has nothing at {},{}".format(*min(strays)))
    neutrals = standing_neutrals(real.sections, moment)
    pieces = moment.ours.pieces + moment.theirs.pieces
    count = len(neutrals) + sum(1 + (piece.kind in _WITH_TURRETS) for piece in pieces)
    if count > MOST_UNITS:
        raise UserError(
            f"with the map's own, and turrets, it has {count:,} units; "
            f"the engine holds {MOST_UNITS:,}"
        )
    board = Board(real.walkable, neutrals, lambda mark: _locate(mark, real, starts))
    placed, ours = board.place_all(pieces), len(moment.ours.pieces)
    fitted = replace(
        moment,
        ours=replace(moment.ours, pieces=tuple(placed[:ours])),
        theirs=replace(moment.theirs, pieces=tuple(placed[ours:])),
    )
    # With only two starts, the opponent too knows where to find its enemy, as it would have.
    shown = starts[:2] if moment.known.enemy_start else starts
    content = chk.join(scenario(real.sections, fitted, shown))
    return Stage(
        name=name,
        map_file=chk.pack(content),
        hashes=(chk.map_hash(real.scenario), chk.map_hash(content)),
        knowledge=moment.known.to_json(),
        frame=moment.frame,
        length=moment.length,
    )


def _starts(moment: Moment, real: RealMap) -> list[Pixels]:
    """Ours, theirs and the rest. One that is not given is the nearest to that side's first unit."""
    free = start_locations(real.sections)
    if len(free) < 2:
        raise UserError(printable(f"{real.path.name} has no two start locations"))
    sides, chosen = (moment.ours, moment.theirs), {}
    for index, side in sorted(enumerate(sides), key=lambda item: item[1].start is None):
        first = side.pieces[0].place
        wanted = side.start or (free[0] if isinstance(first, Landmark) else first)
        chosen[index] = nearest = min(free, key=lambda start: dist(start, wanted))
        if side.start and dist(nearest, wanted) > _SAME_START:
            listed = "; ".join(f"{x},{y}" for x, y in free)
            raise UserError(
                f"no free start location is at {wanted[0]},{wanted[1]}: there are {listed}"
            )
        free.remove(nearest)
    return [chosen[0], chosen[1], *free]


def _locate(mark: Landmark, real: RealMap, starts: list[Pixels]) -> Pixels:
    if mark is Landmark.CENTER:
        width, height = (cells * WALK_CELL // 2 for cells in real.walkable.shape)
        return width, height
    start = starts[mark in (Landmark.THEIR_MAIN, Landmark.THEIR_NATURAL)]
    if mark in (Landmark.OUR_MAIN, Landmark.THEIR_MAIN):
        return start
    main = min(real.terrain.starts, key=lambda base: dist(base.center, start))
    if (natural := real.terrain.natural(main)) is None:
        raise UserError(f"on this map there is no '{mark}'")
    return int(natural.center[0]), int(natural.center[1])
