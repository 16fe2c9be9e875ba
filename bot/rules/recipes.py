"""The Zerg tech tree: everything that can be made, at what price, where and after what."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from bot.bwapi.ids import Race, Tech, UnitType, Upgrade
from bot.bwapi.tables import TECHS, UNITS, UPGRADES, ResearchSpec

MAX_SUPPLY = 400
LARVA_FRAMES = 342  # between one larva and the next at a hatchery
MAX_LARVAE = 3  # with so many, a hatchery's clock stands still until one is used

STANDS_FOR: Mapping[int, tuple[UnitType, ...]] = {
    UnitType.LAIR: (UnitType.HATCHERY,),
    UnitType.HIVE: (UnitType.HATCHERY, UnitType.LAIR),
    UnitType.GREATER_SPIRE: (UnitType.SPIRE,),
}
"""The earlier forms whose requirements a building meets, even while it is still morphing."""

_NEVER_ORDERED = frozenset({UnitType.LARVA, UnitType.EGG, UnitType.COCOON, UnitType.LURKER_EGG})


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Recipe:
    """A unit, a building, a tech or one level of an upgrade. There is one object for each."""

    name: str
    minerals: int
    gas: int
    frames: int
    producer: UnitType  # LARVA, DRONE, or what morphs or researches it
    requires: tuple["Recipe", ...]  # all must be finished; the producer is not among them
    supply: int = 0  # doubled, and net of what the producer held: negative when a drone is used up
    unit: UnitType | None = None
    yields: int = 1  # two zerglings or scourge hatch from one egg
    upgrade: Upgrade | None = None
    level: int = 0
    tech: Tech | None = None

    def __repr__(self) -> str:
        return self.name

    @property
    def cost(self) -> int:
        return self.minerals + self.gas


@cache
def buildings_behind(kind: int) -> tuple[int, ...]:
    """Of any race, those that must be finished before it is begun, or what it is made from is."""
    needs = (UNITS[need] for need in UNITS[kind].requires)
    return tuple(
        building
        for need in needs
        if need.building or (need.supply and not need.worker)
        for building in ((need.id,) if need.building else buildings_behind(need.id))
    )


def _plain(bwapi_name: str) -> str:
    return bwapi_name.removeprefix("Zerg_").replace("_", " ").lower()


def _unit(kind: UnitType, requires: tuple[Recipe, ...]) -> Recipe:
    spec = UNITS[kind]
    yields = 2 if spec.twin else 1
    return Recipe(
        _plain(spec.name),
        spec.minerals,
        spec.gas,
        spec.frames,
        UnitType(spec.producer),
        requires,
        supply=spec.supply * yields - UNITS[spec.producer].supply,
        unit=kind,
        yields=yields,
    )


def _build_tree() -> tuple[dict[int, Recipe], dict[Tech, Recipe], dict[tuple[int, int], Recipe]]:
    units: dict[int, Recipe] = {}
    techs: dict[Tech, Recipe] = {}
    upgrades: dict[tuple[int, int], Recipe] = {}

    def unit(kind: int) -> Recipe:
        if kind not in units:
            spec = UNITS[kind]
            needs = tuple(unit(need) for need in spec.requires if need != spec.producer)
            aspect = (techs[Tech.LURKER_ASPECT],) if kind == UnitType.LURKER else ()
            units[kind] = _unit(UnitType(kind), needs + aspect)
        return units[kind]

    def terms(spec: ResearchSpec, *earlier: Recipe) -> tuple[int, int, int, UnitType, _Recipes]:
        needs = () if spec.requires == UnitType.NONE else (unit(spec.requires),)
        return spec.minerals, spec.gas, spec.frames, spec.producer, needs + earlier

    for tech, spec in TECHS.items():
        if spec.producer != UnitType.NONE:
            techs[tech] = Recipe(_plain(spec.name), *terms(spec), tech=tech)
    for (upgrade, level), spec in UPGRADES.items():
        name = _plain(spec.name) + (f" {level}" if (upgrade, 2) in UPGRADES else "")
        earlier = [upgrades[upgrade, level - 1]] if level > 1 else []
        upgrades[upgrade, level] = Recipe(
            name, *terms(spec, *earlier), upgrade=upgrade, level=level
        )
    for kind in UnitType:
        made_by = UNITS[kind].producer
        ours = UNITS[kind].race == Race.ZERG and kind not in _NEVER_ORDERED
        if ours and made_by not in (UnitType.NONE, UnitType.INFESTED_COMMAND_CENTER):
            unit(kind)
    return units, techs, upgrades


_Recipes = tuple[Recipe, ...]

UNIT_RECIPES, TECH_RECIPES, UPGRADE_RECIPES = _build_tree()
ALL_RECIPES = (*UNIT_RECIPES.values(), *TECH_RECIPES.values(), *UPGRADE_RECIPES.values())


def recipe_for(product: UnitType | Tech | Upgrade, level: int = 1) -> Recipe:
    if isinstance(product, UnitType):
        return UNIT_RECIPES[product]
    if isinstance(product, Tech):
        return TECH_RECIPES[product]
    return UPGRADE_RECIPES[product, level]
