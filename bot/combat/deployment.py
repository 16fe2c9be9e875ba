"""Sharing the army out among squads, the most pressing first."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from math import dist

from bot.bwapi.ids import Race, UnitType
from bot.combat.objectives import Objectives
from bot.combat.routes import Routes
from bot.combat.squad import Squad, Stance
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE, Point, centroid
from bot.world.enemy.beliefs import RUSHES
from bot.world.enemy.questions import Question, Topic
from bot.world.terrain import Base
from bot.world.threat import still_there
from bot.world.unit import Unit, nearest, within, worth
from bot.world.world import World

INTRUDER_MEMORY = 4 * SECOND
ALARM_RADIUS = 18 * TILE
SAME_ARMY = 8 * TILE
DEFENCE_MARGIN = 2.5  # defenders sent, by value, for each intruder
DEFENCE_MINIMUM = 100
SCOUT_KILLERS = 2
FLOCK_SIZE = 5  # mutalisks enough to kill a worker in one volley
ARMY_FOR_WATCHERS = (2, 10, 22, 36)  # soldiers that it takes to spare each further zergling
DEADLY_POST_FRAMES = 40 * SECOND  # a post at which a watcher died is left alone so long
SEARCH_PARTY = 3
MOST_SEARCH_PARTIES = 8


class Deployment:
    def __init__(self, world: World, routes: Routes, objectives: Objectives) -> None:
        self._world, self._routes, self._objectives = world, routes, objectives
        self._free: list[Unit] = []
        self._deadly: dict[str, int] = {}  # until when, by the watcher's name
        self._previous: dict[str, Squad] = {}

    def squads(self, soldiers: list[Unit]) -> list[Squad]:
        self._free = list(soldiers)
        intruders = self._intruders()
        squads = list(
            self._watchers(needed_at_home=any(len(found) > 1 for found in intruders.values()))
        )
        defences = list(self._defence(intruders))
        squads += [*defences, *self._scout_killers(intruders), self._scourge(), *self._flock()]
        if defences and not self._objectives.attacking:
            self._reinforce(defences[0])
        squads += self._army()
        self._previous = {squad.name: squad for squad in squads if squad.units}
        return list(self._previous.values())

    def _take(self, wanted: Callable[[Unit], bool]) -> list[Unit]:
        taken = list(filter(wanted, self._free))
        self._free = [unit for unit in self._free if not wanted(unit)]
        return taken

    def _take_zerglings(self, name: str, goal: Point, count: int) -> list[Unit]:
        """Those that had the job already, or else the nearest."""
        veterans = self._previous[name].units if name in self._previous else []
        lings = [unit for unit in self._free if unit.type == UnitType.ZERGLING]
        lings.sort(key=lambda unit: (unit not in veterans, dist(unit.pos, goal)))
        return self._take(set(lings[:count]).__contains__)

    def _intruders(self) -> dict[Base, list[Unit]]:
        world, territory = self._world, self._world.territory
        found = defaultdict(list)
        for enemy in world.units.enemy.values():
            harmless = enemy.type in (UnitType.OVERLORD, UnitType.OBSERVER) or enemy.spec.spell
            if harmless or not still_there(enemy, world.frame, INTRUDER_MEMORY):
                continue
            base = min(territory.halls, key=lambda b: dist(b.center, enemy.pos), default=None)
            if base and (
                world.terrain.in_area(base, enemy.pos)
                or (dist(base.center, enemy.pos) < ALARM_RADIUS and enemy.profile.soldier)
                or territory.is_inside(base, enemy.pos)
            ):
                found[base].append(enemy)
        return _one_for_each_army(found)

    def _defence(self, intruders: dict[Base, list[Unit]]) -> Iterator[Squad]:
        for base, enemies in sorted(intruders.items(), key=lambda pair: -worth(pair[1])):
            if len(enemies) == 1 and enemies[0].spec.worker:
                continue
            soldiers = [enemy for enemy in enemies if enemy.profile.soldier] or enemies
            goal = (nearest(soldiers, base.center) or soldiers[0]).pos
            in_air = any(enemy.flying for enemy in enemies)
            dogfight = any(enemy.flying and enemy.profile.air for enemy in enemies)
            on_ground = not all(enemy.flying for enemy in enemies)
            able = [
                unit
                for unit in self._free
                if unit.type != UnitType.SCOURGE
                and ((in_air and unit.profile.air) or (on_ground and unit.profile.ground))
            ]
            able.sort(key=lambda unit: dist(unit.pos, goal) / unit.profile.speed)
            needed, drafted = DEFENCE_MARGIN * worth(enemies) + DEFENCE_MINIMUM, set()
            for unit in able:
                # In a dogfight, a part of the flock would only be picked off.
                if needed > 0 or (dogfight and unit.flying):
                    drafted.add(unit)
                    needed -= unit.profile.value
            name = f"defence {self._world.terrain.bases.index(base)}"
            yield Squad(name, Stance.DEFEND, goal, self._take(drafted.__contains__))

    def _reinforce(self, defence: Squad) -> None:
        """A defence on the ground that has taken most of the army takes it all.

        Two squads in one crowd get in each other's way, as one turns to fight and the other to run.
        """
        on_foot = not all(
            e.flying for e in within(self._world.units.enemy.values(), defence.goal, TILE)
        )
        if on_foot and worth(u for u in defence.units if not u.flying) > worth(self._free):
            defence.units += self._free
            self._free = []

    def _scout_killers(self, intruders: dict[Base, list[Unit]]) -> Iterator[Squad]:
        scouts = [found[0] for found in intruders.values() if len(found) == 1]
        for scout in [scout for scout in scouts if scout.spec.worker][:1]:
            lings = self._take_zerglings("scout killers", scout.pos, SCOUT_KILLERS)
            lings = self._keep_near(lings, scout.pos)
            yield Squad("scout killers", Stance.DEFEND, scout.pos, lings)

    def _keep_near(self, units: list[Unit], point: Point) -> list[Unit]:
        """An attack is not called back for the sake of one worker."""
        self._free += [unit for unit in units if dist(unit.pos, point) > 2 * ALARM_RADIUS]
        return [unit for unit in units if dist(unit.pos, point) <= 2 * ALARM_RADIUS]

    def _watchers(self, *, needed_at_home: bool) -> Iterator[Squad]:
        """Zerglings go to answer the enemy model's questions, the most valuable first."""
        world, size = self._world, len(self._free)
        for name, squad in self._previous.items():
            if squad.stance is Stance.WATCH and squad.units[0].id not in world.units.own:
                self._deadly[name] = world.frame + DEADLY_POST_FRAMES
        spare = sum(size >= army for army in ARMY_FOR_WATCHERS)
        if spare and (needed_at_home or not RUSHES.isdisjoint(world.enemy.beliefs)):
            spare -= 1
        for question in world.enemy.questions:
            name = "watch {}, {}".format(*(int(value) // TILE for value in question.place))
            if spare and self._deadly.get(name, 0) <= world.frame and self._can_answer(question):
                spare -= 1
                yield Squad(
                    name,
                    Stance.WATCH,
                    question.place,
                    self._take_zerglings(name, question.place, 1),
                )

    def _can_answer(self, question: Question) -> bool:
        world = self._world
        if question.topic in (Topic.START, Topic.ARMY):
            return not self._objectives.attacking  # the army sees that for itself
        reachable = world.terrain.connected(question.place, world.territory.main.center)
        may_enter = self._objectives.may_raid and len(world.territory.enemy_halls) < 2
        allowed = may_enter or question.topic is not Topic.TECH
        return reachable and allowed and not world.threat.at(question.place, air=False)

    def _scourge(self) -> Squad:
        world = self._world
        scourge = self._take(lambda unit: unit.type == UnitType.SCOURGE)
        flock = self._previous.get("flock") or self._previous.get("army")
        post = flock.units[0].pos if flock else self._routes.rally
        flyers = [e for e in world.units.visible_enemies if e.flying and not e.spec.building]
        prey = nearest((e for e in flyers if e.type != UnitType.OVERLORD and e.detected), post)
        # Over our own ground they are part of the defence, and can count on the rest of it.
        stance = Stance.DEFEND if prey and world.territory.own_base_at(prey.pos) else Stance.HARASS
        return Squad("scourge", stance, prey.pos if prey else post, scourge)

    def _flock(self) -> Iterator[Squad]:
        mutalisks = [unit for unit in self._free if unit.type == UnitType.MUTALISK]
        # Zerg without a spire has little that shoots up, so even one mutalisk is worth sending.
        spire = self._world.units.theirs(UnitType.SPIRE, UnitType.MUTALISK, UnitType.SCOURGE)
        unopposed = self._world.enemy_race == Race.ZERG and not spire
        if len(mutalisks) < (1 if unopposed else FLOCK_SIZE):
            return
        previous = self._previous.get("flock")
        repelled = bool(previous and any(not verdict.fight for verdict in previous.verdicts))
        if self._objectives.may_raid and (goal := self._objectives.raid(mutalisks, repelled)):
            yield Squad("flock", Stance.HARASS, goal, self._take(set(mutalisks).__contains__))

    def _army(self) -> Iterator[Squad]:
        objectives = self._objectives
        if not self._free:
            return
        center = centroid([unit.pos for unit in self._free])
        if not objectives.attacking:
            yield Squad("army", Stance.HOLD, self._routes.rally, self._free)
        elif goal := objectives.ground_target(center):
            yield Squad("army", Stance.ATTACK, goal, self._free, objectives.daring)
        else:
            flyers = self._take(lambda unit: unit.flying)
            if goal := objectives.air_target(center):
                gunners = self._take(lambda unit: unit.profile.air is not None)
                yield Squad("army", Stance.ATTACK, goal, flyers + gunners)
            else:
                yield from self._search(flyers, air=True)
            yield from self._search(self._free, air=False)

    def _search(self, units: list[Unit], *, air: bool) -> Iterator[Squad]:
        if not units:
            return
        places = self._objectives.hiding_places(air=air)
        parties = min(len(units) // (1 if air else SEARCH_PARTY) + 1, MOST_SEARCH_PARTIES)
        options = places[: 4 * parties]
        for index in range(min(parties, len(units), len(options))):
            party, name = units[index::parties], f"{'air' if air else 'ground'} search {index}"
            previous = self._previous.get(name)
            origin = previous.goal if previous else party[0].pos
            goal = min(options, key=lambda place: dist(place, origin))
            options.remove(goal)
            yield Squad(name, Stance.DEFEND, goal, party)


def _one_for_each_army(intruders: dict[Base, list[Unit]]) -> dict[Base, list[Unit]]:
    """An army that stands between two bases is met by one defence."""
    armies: dict[Base, list[Unit]] = {}
    for base, group in sorted(intruders.items(), key=lambda pair: -worth(pair[1])):
        near = (b for b in armies if any(within(armies[b], e.pos, SAME_ARMY) for e in group))
        armies.setdefault(next(near, base), []).extend(group)
    return armies
