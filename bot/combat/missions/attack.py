"""The main attack, on the enemy's army if that is in the field, and else on its weakest base."""

from collections.abc import Iterator, Sequence
from math import dist
from typing import Self

from bot.combat.battles import TRIFLE
from bot.combat.enemy_bases import enemy_bases, enemy_buildings, targeted, weakest_base
from bot.combat.judgement import pitched
from bot.combat.missions.mission import Briefing, Ended, Mission, Reserve
from bot.combat.squad import Stance
from bot.control.directives import Target
from bot.rules.geometry import TILE, Point, centroid
from bot.world.enemy.tech import RAIDERS
from bot.world.terrain import Base
from bot.world.unit import Unit, nearest, worth

TURN_BACK = 1.5  # times the way that is left to the target
PERSISTENCE = 1.2  # by which that is eased once the hunt is on
SAME_PLACE = 5 * TILE


class MainAttack(Mission):
    is_main_army = True

    def __init__(self, briefing: Briefing) -> None:
        super().__init__(briefing, "attack", Stance.ATTACK, briefing.points.rally)
        self._base: Base | None = None
        self._named: Base | None = None
        self._hunting = False

    @classmethod
    def propose(cls, briefing: Briefing, running: Sequence[Self]) -> Iterator[Self]:
        if briefing.objectives.attacking:
            yield cls(briefing)

    def update(self, reserve: Reserve) -> list[Unit] | Ended:
        briefing, army = self.briefing, reserve.free
        briefing.attack, briefing.out_of_reach = None, []
        if not briefing.objectives.attacking:
            return Ended("it is called off")
        center = centroid([unit.pos for unit in army]) if army else briefing.points.rally
        self.squad.price = briefing.objectives.price
        if goal := self._on_foot(center):
            self.squad.goal = (
                self._as_told(center) or self._army_in_the_field(army, center, goal) or goal
            )
            briefing.attack = self.squad
            return army
        buildings = enemy_buildings(self.world)
        briefing.out_of_reach = [building for building in buildings if not building.flying]
        building = nearest(buildings, center)
        if building is None:
            return Ended("nothing is left in sight")
        self.squad.goal = building.pos
        return [unit for unit in army if unit.flying or (building.flying and unit.profile.air)]

    def _as_told(self, origin: Point) -> Point | None:
        """The target that the opening or plan names, for as long as one is known."""
        world, target = self.world, self.briefing.directives.target
        if target is Target.ARMY:
            seen = [e for e in world.enemy.soldiers() if not (e.flying or e.missing)]
            middle = nearest(seen, centroid([enemy.pos for enemy in seen])) if seen else None
            return middle.pos if middle and self._can_reach(middle.pos) else None
        bases = [
            b for b in targeted(world, enemy_bases(world), target) if self._can_reach(b.center)
        ]
        self._named = base = weakest_base(world, bases, origin, self._named)
        return self._open_the_way(base.center) if base else None

    def _army_in_the_field(self, army: list[Unit], center: Point, target: Point) -> Point | None:
        """An army that was marched past would be at our bases before we were at its."""
        enemy, begun = self.briefing.field_army, self._hunting
        self._hunting, persistence = False, PERSISTENCE if begun else 1
        if not enemy or worth(enemy.units) < TRIFLE * worth(army):
            return None
        too_far = dist(center, enemy.middle) > persistence * TURN_BACK * dist(center, target)
        runs_away = 2 * worth(e for e in enemy.units if e.type in RAIDERS) > worth(enemy.units)
        if (
            too_far
            or runs_away
            or not self.briefing.judge.pays(pitched(army, enemy.units), begun=begun)
        ):
            return None
        self._hunting = True
        return self.squad.goal if dist(self.squad.goal, enemy.middle) < SAME_PLACE else enemy.middle

    def _on_foot(self, origin: Point) -> Point | None:
        """The weakest base, or else any building that can be walked to."""
        world, territory = self.world, self.world.territory
        home, grounded = territory.main.center, [b for b in enemy_buildings(world) if not b.flying]
        proxy = nearest(grounded, home)
        near = proxy and dist(proxy.pos, home) < dist(proxy.pos, territory.enemy_home) / 2
        if proxy and near and world.terrain.connected(home, proxy.pos):
            return proxy.pos
        bases = [base for base in enemy_bases(world) if self._can_reach(base.center)]
        self._base = weakest_base(world, bases, origin, self._base)
        places = [self._base.center] if self._base else [building.pos for building in grounded]
        places.sort(key=lambda place: dist(place, origin))
        place = next(filter(self._can_reach, places), None)
        return place and self._open_the_way(place)

    def _can_reach(self, place: Point) -> bool:
        terrain, home = self.world.terrain, self.world.territory.main.center
        return terrain.connected(home, place) or bool(terrain.blockers_between(home, place))

    def _open_the_way(self, place: Point) -> Point:
        """The place itself, or the first thing in the way. Minerals are left to a drone."""
        blockers = self.world.terrain.blockers_between(self.world.territory.main.center, place)
        if blockers and blockers[0].is_mineral:
            self.briefing.directives.minerals_to_clear |= {blockers[0].id}
        return blockers[0].center if blockers else place
