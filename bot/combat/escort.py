"""Overlords that go with the army, to see what is cloaked or burrowed."""

from math import dist

from bot.bwapi.ids import UnitType
from bot.combat.squad import Squad, Stance
from bot.control.directives import Directives
from bot.control.gate import Gate
from bot.control.roster import Role, Roster
from bot.rules.geometry import TILE, centroid, towards
from bot.world.unit import Unit, nearest
from bot.world.world import World

MOST_ESCORTS = 2
SMALLEST_ESCORTED = 6
FAST = 2.0
SLOW_RANGE = 30 * TILE  # without the speed upgrade, an overlord is no use further off
HANG_BACK = 3 * TILE


class Escort:
    def __init__(self, world: World, gate: Gate, roster: Roster, directives: Directives) -> None:
        self._world, self._gate, self._roster, self._directives = world, gate, roster, directives
        self._escorts: list[Unit] = []

    def update(self, squads: list[Squad]) -> None:
        world = self._world
        for escort in self._escorts:
            self._roster.release(escort, Role.ESCORT)
        self._escorts = []
        free = [o for o in world.units.mine(UnitType.OVERLORD) if o.completed]
        for squad in self._escorted(squads):
            leading = squad.skirmishes[0].units if squad.skirmishes else []
            front = centroid([unit.pos for unit in leading or squad.units])
            hidden = nearest((e for e in world.units.visible_enemies if not e.detected), front)
            post = hidden.pos if hidden and dist(hidden.pos, front) < SLOW_RANGE / 2 else front
            overlord = nearest(free, post)
            if overlord is None:
                return
            if overlord.profile.speed < FAST and dist(overlord.pos, post) > SLOW_RANGE:
                continue
            free.remove(overlord)
            self._roster.claim(overlord, Role.ESCORT)
            self._escorts.append(overlord)
            if world.threat.at(post, air=True):
                post = towards(post, world.territory.front.center, HANG_BACK)
            self._gate.move(overlord, post)

    def _escorted(self, squads: list[Squad]) -> list[Squad]:
        if not self._directives.expect_cloak:
            return []
        defending = [squad for squad in squads if squad.stance is Stance.DEFEND]
        armies = [s for s in squads if s.name == "army" and len(s.units) >= SMALLEST_ESCORTED]
        return (defending + armies * MOST_ESCORTS)[: MOST_ESCORTS + 1]
