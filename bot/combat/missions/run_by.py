"""Zerglings that run past static defence or a contain, for the workers behind it."""

from collections.abc import Iterator, Sequence
from math import dist
from typing import Self

from bot.bwapi.ids import UnitType
from bot.combat.enemy_bases import enemy_bases
from bot.combat.missions.mission import Briefing, Ended, Mission, Reserve
from bot.combat.sizing import defenders_of
from bot.combat.squad import Stance
from bot.rules.clock import MINUTE, SECOND
from bot.rules.geometry import TILE, Point, tile_of
from bot.world.unit import Unit, within, worth
from bot.world.world import World

SMALLEST_PACK, BYPASSING_PACK = 6, 14
ARMY_KEPT_HOME = 0.7  # of its cost, when a contain is bypassed
TOLERATED_LOSS = 0.3  # of the pack, on the way
ARRIVED = 5 * TILE
WALL_RADIUS = 5 * TILE
LONGEST_RUN, LONGEST_STAY = 50 * SECOND, 40 * SECOND
RETRY_FRAMES, REST_FRAMES = 3 * SECOND, MINUTE
_CHASERS = (UnitType.ZERGLING, UnitType.MUTALISK, UnitType.VULTURE)  # there is no running by these


class RunBy(Mission):
    def __init__(self, briefing: Briefing, pack: list[Unit]) -> None:
        super().__init__(briefing, "run by", Stance.RUN, pack[0].pos)
        self._pack = pack
        self._deadline = LONGEST_RUN

    @classmethod
    def propose(cls, briefing: Briefing, running: Sequence[Self]) -> Iterator[Self]:
        if not running and len(pack := _held_up(briefing) or _shut_in(briefing)) >= SMALLEST_PACK:
            yield cls(briefing, pack)

    def update(self, reserve: Reserve) -> list[Unit] | Ended:
        squad = self.squad
        if not squad.units:
            lines = (base.mineral_line for base in enemy_bases(self.world))
            goal = next(filter(self._is_open, lines), None)
            squad.goal = goal or squad.goal
            return self._pack if goal else Ended("it would cost too much", RETRY_FRAMES)
        pack = reserve.veterans(self)
        if not pack or self.age > self._deadline:
            return Ended("it is over" if pack else "the zerglings are dead", REST_FRAMES)
        if squad.stance is Stance.RUN and 2 * len(within(pack, squad.goal, ARRIVED)) >= len(pack):
            squad.stance, self._deadline = Stance.DEFEND, self.age + LONGEST_STAY
        elif squad.stance is Stance.RUN and _is_stuck(self.briefing, pack):
            return Ended("the way is shut", REST_FRAMES)
        return pack

    def _is_open(self, line: Point) -> bool:
        world, pack, leader = self.world, self._pack, self._pack[0]
        defenders = defenders_of(world, line)
        if any(enemy.spec.building for enemy in defenders):
            return False
        chasers = {enemy for enemy in world.enemy.soldiers() if enemy.type in _CHASERS}
        unseen = sum(world.enemy.unseen_at(world.frame).values())
        hunters = worth(chasers.union(defenders)) + unseen / 2
        if hunters > TOLERATED_LOSS * worth(pack):
            return False
        danger = world.threat.for_trips(air=False)
        path = world.threat.safest_path(leader.pos, line, air=False)
        # The threat map is painted well beyond each range.
        damage = sum(danger.item(tile_of(step)) for step in path) * TILE / leader.profile.speed / 2
        bearable = damage <= TOLERATED_LOSS * sum(unit.hp for unit in pack)
        return bool(path) and bearable and not _is_walled(world, path)


def _held_up(briefing: Briefing) -> list[Unit]:
    """The zerglings of an attack that has been stopped by nothing but static defence."""
    for skirmish in briefing.attack.skirmishes if briefing.attack else ():
        if skirmish.fleeing and not any(enemy.profile.soldier for enemy in skirmish.enemies):
            return [u for u in skirmish.units if u.type == UnitType.ZERGLING and u.visible]
    return []


def _shut_in(briefing: Briefing) -> list[Unit]:
    if not briefing.was_contained or briefing.invaded:
        return []
    pack = [unit for unit in briefing.soldiers if unit.type == UnitType.ZERGLING][:BYPASSING_PACK]
    return pack if worth(pack) <= (1 - ARMY_KEPT_HOME) * worth(briefing.soldiers) else []


def _is_walled(world: World, path: list[Point]) -> bool:
    """Several plain buildings beside a gun on the way are taken for a wall."""
    buildings = [enemy for enemy in world.units.enemy.values() if enemy.spec.building]
    plain = [b for b in buildings if not (b.profile.armed or b.spec.depot)]
    return any(
        len(within(plain, gun.pos, WALL_RADIUS)) > 1
        for gun in buildings
        if gun.profile.ground and any(dist(gun.pos, step) < gun.profile.reach for step in path)
    )


def _is_stuck(briefing: Briefing, pack: list[Unit]) -> bool:
    return 2 * sum(briefing.gate.stuck.was_stuck(unit, SECOND) for unit in pack) > len(pack)
