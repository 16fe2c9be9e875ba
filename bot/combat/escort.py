"""Overlords that reveal what is cloaked or burrowed: where it was seen, and ahead of the army."""

from math import dist

from bot.bwapi.ids import UnitType
from bot.combat.squad import LONERS, Squad, Stance
from bot.control.gate import Gate
from bot.control.roster import Role, Roster
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE, Point, centroid, towards
from bot.world.threat import still_there
from bot.world.unit import Unit, nearest
from bot.world.world import World

MOST_ESCORTS = 4
ARMY_ESCORTS = 2
SMALLEST_ESCORTED = 6
SIGHTING_FRAMES = 8 * SECOND
DETECTION_RADIUS = 7 * TILE
LONGEST_FLIGHT = 80 * SECOND
HANG_BACK = 4 * TILE


class Escort:
    def __init__(self, world: World, gate: Gate, roster: Roster) -> None:
        self._world, self._gate, self._roster = world, gate, roster
        self._escorts: list[Unit] = []

    def update(self, squads: list[Squad]) -> None:
        world = self._world
        for escort in self._escorts:
            self._roster.release(escort, Role.ESCORT)
        self._escorts = []
        free = [o for o in world.units.mine(UnitType.OVERLORD) if o.completed]
        for post in (self._sightings(squads) + self._vanguard(squads))[:MOST_ESCORTS]:
            overlord = nearest(free, post)
            if overlord and dist(overlord.pos, post) < LONGEST_FLIGHT * overlord.profile.speed:
                free.remove(overlord)
                self._roster.claim(overlord, Role.ESCORT)
                self._escorts.append(overlord)
                if world.threat.at(post, air=True):
                    post = towards(post, world.territory.front.center, HANG_BACK)
                self._gate.move(overlord, post)

    def _sightings(self, squads: list[Squad]) -> list[Point]:
        """Hidden enemies that are in our bases or in our way."""
        world, posts = self._world, list[Point]()
        met = {enemy for squad in squads for fight in squad.skirmishes for enemy in fight.enemies}
        for enemy in world.units.enemy.values():
            hidden = enemy.spec.cloaked or enemy.burrowed or not enemy.detected
            if (
                hidden
                and enemy.profile.armed
                and still_there(enemy, world.frame, SIGHTING_FRAMES)
                and (enemy in met or world.territory.own_base_at(enemy.pos))
                and all(dist(post, enemy.pos) > DETECTION_RADIUS for post in posts)
            ):
                posts.append(enemy.pos)
        return posts

    def _vanguard(self, squads: list[Squad]) -> list[Point]:
        bodies = (squad for squad in squads if squad.stance not in LONERS)
        army = max(bodies, key=lambda s: (s.stance is Stance.ATTACK, len(s.units)), default=None)
        if not (army and self._world.enemy.may_cloak and len(army.units) >= SMALLEST_ESCORTED):
            return []
        foremost = sorted(army.units, key=lambda unit: dist(unit.pos, army.goal))
        return [centroid([unit.pos for unit in foremost[:SMALLEST_ESCORTED]])] * ARMY_ESCORTS
