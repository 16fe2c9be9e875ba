"""Taking the planner's snapshot of the game."""

from collections import Counter
from math import dist

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.production.forecast import Cause
from bot.production.items import Item, Make, Place, Urgency
from bot.production.production import Production
from bot.rules.clock import MINUTE, SECOND
from bot.rules.geometry import TILE
from bot.rules.recipes import STANDS_FOR, UNIT_RECIPES, Recipe, recipe_for
from bot.settings import Settings
from bot.strategy.planner.snapshot import (
    FORECAST_STEP,
    BaseState,
    Course,
    EnemyForecast,
    Force,
    OpeningState,
    Snapshot,
    Targets,
)
from bot.strategy.planner.spending import LEAD
from bot.strategy.tools import tools_that_pay
from bot.world.enemy.approach import field_army, threatened_outpost
from bot.world.enemy.beliefs import Belief, proxied
from bot.world.enemy.model import FORESIGHT
from bot.world.enemy.tech import RAIDERS, usual_form
from bot.world.terrain import Base
from bot.world.territory import HALLS, working
from bot.world.threat import still_there
from bot.world.unit import Unit, within, worth
from bot.world.world import World

POSITION_MEMORY = 40 * SECOND
WALK_STEP = 300  # enemies within this many pixels of walk arrive together
UNSEEN_PROXY = 0.4  # of the walk from the enemy's main
COLONY_RADIUS = 10 * TILE
DWINDLING = 300  # minerals in a patch, which two drones mine in under three minutes
OVERRUN_RADIUS = 9 * TILE
OVERRUN = 75  # enemies in the base, beyond our defenders, that would kill a builder
STEPS_FORESEEN = 5
NEVER = 60 * MINUTE  # JSON has no infinity
FIRST_RAIDER = 75
TECH_FRAMES = 45 * SECOND  # for a stargate or starport
_EARNERS = (UnitType.DRONE, UnitType.HATCHERY, UnitType.EXTRACTOR)
_RAIDERS_ON_FOOT = [kind for kind in RAIDERS if not UNITS[kind].flyer]


class Survey:
    def __init__(self, world: World, production: Production, settings: Settings) -> None:
        self._world, self._production, self._settings = world, production, settings
        self._tools: list[Recipe] = []
        self._forecast = EnemyForecast(
            forces=[], flyers={}, workers=0, beliefs=[], raiders=False, out_of_reach=False
        )
        self._can_expand = True
        self._approached: Base | None = None

    def review(self) -> None:
        """The parts that are too slow to take for every snapshot."""
        world, enemy = self._world, self._world.enemy
        soon = enemy.army_at(world.frame + MINUTE)
        walk = self._walk_from_production()
        later = [enemy.unseen_at(world.frame + f) for f in range(0, int(FORESIGHT), FORECAST_STEP)]
        kinds = dict.fromkeys(kind for army in later for kind in army)
        self._forecast = EnemyForecast(
            forces=self._forces(walk),
            unseen={kind: [round(army.get(kind, 0)) for army in later] for kind in kinds},
            walk=round(walk),
            flyers={kind: round(cost) for kind, cost in soon.items() if _is_fighter(kind)},
            workers=round(enemy.workers),
            beliefs=enemy.beliefs,
            raiders=sum(soon.get(kind, 0) for kind in _RAIDERS_ON_FOOT) >= FIRST_RAIDER,
            tech_is_unknown=world.frame > enemy.evidence.looked_at_main + TECH_FRAMES,
            out_of_reach=_out_of_reach(world),
        )
        self._approached = threatened_outpost(world, field_army(world))
        self._tools = tools_that_pay(world, self._production, self._settings)
        self._can_expand = self._has_room(Make(recipe_for(UnitType.HATCHERY), Place.EXPO))

    def snapshot(self, targets: Targets, course: Course, *, bent: bool) -> Snapshot:
        world, production = self._world, self._production
        holdings, me = world.holdings, world.game.me
        minerals, gas = production.accounts.flows()
        count = production.expected()
        queued, steps = list[Recipe](), list[Recipe]()
        for item in production.queue:
            if isinstance(item, Make):
                (queued if item.step is None else steps).append(item.recipe)
        for recipe in steps:
            count[recipe] -= recipe.yields
        building = [job.item for job in production.construction.jobs]
        asked = (item for item in production.queue if item.step is None)
        unpaid = queued + [item.recipe for item in building]
        finished = Counter(
            UNIT_RECIPES.get(u.type) for u in world.units.own.values() if u.completed
        )
        finished[recipe_for(UnitType.HATCHERY)] = sum(map(working, world.units.mine(*HALLS)))
        overlord = recipe_for(UnitType.OVERLORD)
        overlords_to_come = count[overlord] - finished[overlord]
        return Snapshot(
            frame=world.frame,
            minerals=round(minerals.bank) - sum(recipe.minerals for recipe in unpaid),
            gas=round(gas.bank) - sum(recipe.gas for recipe in unpaid),
            mineral_rate=round(minerals.rate, 3),
            gas_rate=round(gas.rate, 3),
            larvae=len(world.units.mine(UnitType.LARVA)),
            supply_used=me.supply_used + sum(max(recipe.supply, 0) for recipe in queued),
            supply_total=me.supply_total
            + overlords_to_come * UNITS[UnitType.OVERLORD].supply_provided,
            count=+count,
            placed=+holdings.count,
            finished={recipe: number for recipe, number in finished.items() if recipe},
            ready_in={recipe: round(frames) for recipe, frames in holdings.ready_in.items()},
            idle=self._idle_buildings(),
            queued=queued,
            drones_rushed=sum(is_queued_drone(Urgency.EMERGENCY, i) for i in production.queue),
            bases=[self._base(base, hall) for base, hall in world.territory.halls.items()],
            can_expand=self._can_expand,
            has_room=self._has_room(Make(recipe_for(UnitType.HATCHERY), Place.MACRO)),
            kills_lead=round(world.army_killed - world.army_lost),
            enemy=self._forecast,
            targets=targets,
            tools=self._tools,
            opening=self._opening(steps, bent) if production.in_opening else None,
            growing=[(r, frames) for r, frames in holdings.unfinished if r.unit in _EARNERS],
            expanding=sum(isinstance(i, Make) and i.expands for i in (*asked, *building)),
            course=course,
        )

    def _opening(self, steps: list[Recipe], bent: bool) -> OpeningState:
        held_up = self._production.held_up
        return OpeningState(
            adaptive=self._production.commands.adaptive,
            bent=bent,
            next_items=steps[:STEPS_FORESEEN],
            held_up_by=held_up.cause if held_up else Cause.NOTHING,
            held_up_frames=round(min(held_up.frames, NEVER)) if held_up else 0,
        )

    def _forces(self, from_home: float) -> list[Force]:
        world, territory = self._world, self._world.territory
        seen: Counter[tuple[UnitType, int]] = Counter()
        for enemy in world.enemy.soldiers():
            walk = from_home
            # One that has stepped back into the fog has not gone home.
            if still_there(enemy, world.frame) or world.frame - enemy.last_seen < POSITION_MEMORY:
                walk = min(
                    dist(enemy.pos, base.center) for base in territory.halls or [territory.main]
                )
                if not enemy.flying and walk > COLONY_RADIUS:
                    walk = max(walk, min(self._walk_to_us(enemy), 1.5 * walk))
            seen[usual_form(enemy.type), round(walk / WALK_STEP) * WALK_STEP] += round(
                enemy.profile.value
            )
        return [Force(kind, cost, walk, True) for (kind, walk), cost in seen.items()]

    def _walk_to_us(self, enemy: Unit) -> float:
        return self._world.terrain.distance(enemy.pos, self._world.territory.front.center)

    def _walk_from_production(self) -> float:
        world, home = self._world, self._world.territory.enemy_home
        front = world.territory.front.center
        walk = min(world.terrain.distance(home, front), 2 * dist(home, front))
        if Belief.PROXY not in world.enemy.beliefs:
            return walk
        return min(walk, *map(self._walk_to_us, proxied(world)), UNSEEN_PROXY * walk)

    def _base(self, base: Base, hall: Unit) -> BaseState:
        territory, units = self._world.territory, self._world.units
        attack = worth(
            e
            for e in within(units.visible_enemies, base.center, OVERRUN_RADIUS)
            if e.profile.soldier and not e.flying
        )
        guards = within(units.own.values(), base.center, 2 * OVERRUN_RADIUS) if attack else []
        cover = worth(unit for unit in guards if unit.profile.armed and not unit.spec.worker)
        overrun = attack > cover + OVERRUN
        colony = Make(recipe_for(UnitType.CREEP_COLONY), near=base.tile)
        return BaseState(
            tile=base.tile,
            is_main=base is territory.main,
            is_front=base is territory.front,
            working=working(hall),
            opens_in=0 if working(hall) else hall.build_frames_left,
            patches=len(territory.patches(base)),
            dwindling=sum(0 < amount < DWINDLING for amount in territory.amounts_in_sight(base)),
            free_geysers=len(territory.free_geysers(base)),
            sunkens=len(within(units.mine(UnitType.SUNKEN_COLONY), base.center, COLONY_RADIUS)),
            spores=len(within(units.mine(UnitType.SPORE_COLONY), base.center, COLONY_RADIUS)),
            can_build=not overrun and self._has_room(colony),
            overrun=overrun,
            approached=base is self._approached,
        )

    def _has_room(self, building: Make) -> bool:
        construction = self._production.construction
        return construction.sites.base_for(building, construction.planned) is not None

    def _idle_buildings(self) -> list[Recipe]:
        kinds = [
            kind
            for unit in self._world.units.own.values()
            if unit.spec.building and unit.build_frames_left + unit.research_frames_left <= LEAD
            for kind in (unit.type, *STANDS_FOR.get(unit.type, ()))
        ]
        return [UNIT_RECIPES[kind] for kind in dict.fromkeys(kinds) if kind in UNIT_RECIPES]


def is_queued_drone(urgency: Urgency, item: Item) -> bool:
    """One of the boss's own."""
    if not isinstance(item, Make) or item.step is not None:
        return False
    return item.recipe.unit == UnitType.DRONE and item.urgency is urgency


def _is_fighter(kind: UnitType) -> bool:
    return UNITS[kind].flyer and kind not in (UnitType.SCIENCE_VESSEL, UnitType.QUEEN)


def _out_of_reach(world: World) -> bool:
    territory = world.territory
    if any(territory.last_seen[start] < 0 for start in territory.possible_enemy_starts):
        return False
    return not any(
        enemy.spec.building
        and not enemy.flying
        and world.terrain.connected(territory.main.center, enemy.pos)
        for enemy in world.units.enemy.values()
    )
