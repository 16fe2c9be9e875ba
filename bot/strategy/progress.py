"""How far a plan has come, and what it asks for now."""

from collections import Counter
from collections.abc import Iterable

from bot.bwapi.ids import UnitType, Upgrade
from bot.control.directives import Target
from bot.production.conditions import NEVER, Count, Time
from bot.production.items import Item, Make
from bot.rules.clock import MINUTE
from bot.rules.recipes import Recipe, recipe_for
from bot.strategy.planner.army import SOLDIERS
from bot.strategy.planner.snapshot import Targets, TechGoal
from bot.strategy.plans.model import DRONES_PER_BASE, Plan, Stage
from bot.tuning import Tuning
from bot.world.world import World

DRONES_AFTER_OPENING = 30
LATEST_ARMY = 4 * MINUTE
_TRANSPORT = [recipe_for(Upgrade.PNEUMATIZED_CARAPACE), recipe_for(Upgrade.VENTRAL_SACS)]


class Progress:
    def __init__(self, world: World, plan: Plan, tuning: Tuning) -> None:
        self._world, self.plan, self._tuning = world, plan, tuning
        self._bases_at_start = max(len(world.territory.halls), 1)
        self._ended: set[int] = set()
        self._attacked: set[int] = set()
        self._dropped: set[int] = set()
        self._past_drops = 0
        self.stage = -1
        self.holds_army = False
        self.over = False  # only an all-in ever is
        self.targets = self._targets()
        self.target: Target | None = None  # of attacks
        world.log.info("plan.written", plan=plan.name, stages=[s.written() for s in plan.stages])

    @property
    def drops_asked(self) -> int:
        return len(self._dropped) - self._past_drops

    @property
    def is_committed(self) -> bool:
        """An all-in's attack has gone. It is not called off, since waiting can only lose."""
        return self.plan.ends and self.stage in self._attacked

    def resume(self, stage: int | None, *, attacking: bool) -> None:
        """Go to a stage, counted from 1, or else to the last one whose tech we have.

        An attack or a drop whose moment has come is taken to have been made.
        """
        stages, count = self.plan.stages, self._world.holdings.count
        reached = [
            number
            for number, each in enumerate(stages, 1)
            if each.tech and self._applies(each) and all(count[recipe] for recipe in each.tech)
        ]
        index = min(stage or max(reached, default=1), len(stages)) - 1
        self._ended = set(range(index))
        self.stage = index - 1
        if attacking and stages[index].attack not in (None, NEVER):
            self._attacked.add(index)
        self.update()
        self._past_drops = len(self._dropped)

    def update(self) -> bool:
        """Whether the moment for a push has just come."""
        world, stages, before, go = self._world, self.plan.stages, self.stage, False
        self.holds_army = False
        for index, stage in enumerate(stages):
            if index in self._ended or not self._applies(stage):
                continue
            self.stage = index
            if stage.attack and index not in self._attacked:
                self.holds_army = not stage.attack.holds(world)
                if not self.holds_army:
                    self._attacked.add(index)
                    go = not (self.plan.ends and stage.until)  # which goes for just as long
            if stage.drop and stage.drop.holds(world):
                self._dropped.add(index)
            if self.plan.is_final(index) or not self._is_over(stage):
                break
            self._ended.add(index)
            self.holds_army = False
        else:
            self.over = self.plan.ends
        self.targets = self._targets()
        self.target = next((s.target for s in reversed(self._so_far()) if s.target), None)
        if self.stage != before:
            world.log.info("strategy.stage", plan=self.plan.name, stage=self.stage + 1)
        return go

    def _applies(self, stage: Stage) -> bool:
        return stage.when is None or stage.when.holds(self._world)

    def _so_far(self) -> list[Stage]:
        return list(filter(self._applies, self.plan.stages[: self.stage + 1]))

    def _is_over(self, stage: Stage) -> bool:
        world, count = self._world, self._world.holdings.count
        if stage.until:
            return stage.until.holds(world)
        return (
            not (self.holds_army and stage.attack is not NEVER)
            and count[recipe_for(UnitType.DRONE)] >= (stage.drones or 0)
            and len(world.territory.halls) >= (stage.bases or 0)
            and all(count[recipe] for recipe in stage.tech)
        )

    def _targets(self) -> Targets:
        drones, bases, hatcheries, extractors = 0, self._bases_at_start, 0, 0
        sunkens = spores = 0
        army: dict[UnitType, float] = {}
        tech: list[TechGoal] = []
        for stage in self._so_far():
            tech += self._paced(stage, drones)
            drones, bases = stage.drones or drones, stage.bases or bases
            hatcheries = stage.hatcheries or hatcheries
            extractors = stage.extractors or extractors
            sunkens = sunkens if stage.sunkens is None else stage.sunkens
            spores = spores if stage.spores is None else stage.spores
            army = dict(stage.army) or army
        if not army and self._world.frame > LATEST_ARMY:
            # A first stage that cannot be finished must not leave us without tech for good.
            later = (dict(stage.army) for stage in filter(self._applies, self.plan.stages))
            army = next(filter(None, later), army)
        ahead = filter(self._applies, self.plan.stages[self.stage + 1 :])
        current = self.plan.stages[self.stage]
        until, ends = current.until, not self.plan.is_final(self.stage)
        terms = list(until.terms()) if until else []
        counts = {term.recipe: term.number for term in terms if isinstance(term, Count)}
        soldiers: dict[Recipe, int] = {r: n for r, n in counts.items() if r.unit in SOLDIERS}
        return Targets(
            soldiers=soldiers if counts or not until else None,
            ends_by=min((term.frame for term in terms if isinstance(term, Time)), default=None),
            timing_attack=current.attack not in (None, NEVER) and (ends or self.holds_army),
            next_drones=next((stage.drones for stage in ahead if stage.drones), 0),
            drones=drones or DRONES_PER_BASE * bases,
            bases=bases,
            hatcheries=hatcheries,
            extractors=extractors,
            army={recipe_for(kind): share for kind, share in army.items()},
            tech=tech,
            sunkens=sunkens,
            spores=spores,
        )

    def _paced(self, stage: Stage, drones_before: int) -> list[TechGoal]:
        """A stage's tech is spread over the making of its drones."""
        last = self._tuning.tech_pace * (stage.drones or drones_before)
        first = min(self._tuning.tech_pace * drones_before, last)
        tech = [*stage.tech, *_TRANSPORT * (stage.drop not in (None, NEVER))]
        between = (last - first) / max(len(tech) - 1, 1)
        return [TechGoal(r, round(first + n * between)) for n, r in enumerate(tech)]


def opening_targets(world: World, queue: Iterable[Item]) -> Targets:
    """The rest of an opening, as if it were a stage, so that the planner can see where it leads."""
    count = world.holdings.count.copy()
    drone, bases = recipe_for(UnitType.DRONE), len(world.territory.halls)
    army: Counter[Recipe] = Counter()
    tech = []
    for item in queue:
        if isinstance(item, Make) and item.step is not None:
            recipe = item.recipe
            count[recipe] += recipe.yields
            bases += item.expands
            if recipe.unit in SOLDIERS:
                army[recipe] += recipe.cost
            elif recipe.gas or recipe.unit in (UnitType.SPAWNING_POOL, UnitType.EVOLUTION_CHAMBER):
                tech.append(TechGoal(recipe, count[drone]))
    return Targets(
        drones=count[drone],
        bases=bases,
        hatcheries=count[recipe_for(UnitType.HATCHERY)],
        extractors=count[recipe_for(UnitType.EXTRACTOR)],
        army=dict(army),
        tech=tech,
        soldiers={recipe: count[recipe] for recipe in army},
        next_drones=DRONES_AFTER_OPENING,
    )
