"""From a file to a `Plan`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.control.directives import Target
from bot.production.conditions import Condition
from bot.rules.recipes import UPGRADE_RECIPES, Recipe
from bot.strategy.openings.conditions import parse_condition
from bot.strategy.openings.model import RACES
from bot.strategy.openings.shorthand import refuse_levels
from bot.strategy.openings.vocabulary import (
    ITEMS,
    SUFFIX,
    PhraseError,
    find_item,
    find_level,
    one_line,
    plain,
    respelling,
    why_not_made,
)
from bot.strategy.plans.check import check_plan
from bot.strategy.plans.file import PlanFile, StageFile
from bot.strategy.plans.model import Plan, Plans, Stage
from bot.userfiles import Line, Origins, UserError, name_key, read_document, suggestion

_HAS_ITS_OWN_KEY = {
    UnitType.DRONE: "write 'drones: N'",
    UnitType.HATCHERY: "write 'bases: N' or 'hatcheries: N'",
    UnitType.EXTRACTOR: "write 'extractors: N'",
    UnitType.CREEP_COLONY: "write 'sunkens: N' or 'spores: N'",
    UnitType.SUNKEN_COLONY: "write 'sunkens: N'",
    UnitType.SPORE_COLONY: "write 'spores: N'",
    UnitType.OVERLORD: "overlords are made as they are needed",
}


def read_plan(path: Path) -> Plan:
    document = read_document(path, PlanFile)
    file = document.validate(PlanFile)
    plan = Plan(
        name=one_line(file.name or SUFFIX.sub("", path.name)),
        description=one_line(file.description),
        against=frozenset(RACES[race] for race in file.against),
        weight=file.weight,
        stages=read_stages(file.stages, document.origins, "stages"),
        path=path,
        origins=document.origins.within("stages"),
    )
    notes, dead_ends = check_plan(plan)
    return replace(plan, notes=notes, dead_ends=dead_ends)


def plan_named(name: str, plans: Plans, line: Line) -> Plan:
    """By its name or else its file's. Of two with one name, the later counts."""
    key = name_key(SUFFIX.sub("", name).removeprefix("plans/"))
    by_name = {_file_key(plan.path): plan for plan in plans.sound if plan.path}
    by_name |= {name_key(plan.name): plan for plan in plans.sound}
    if plan := by_name.get(key):
        return plan
    for broken in plans.broken:
        if broken.name is None or key in (name_key(broken.name), _file_key(broken.path)):
            raise UserError(broken.faults)
    otherwise = "; `lurcher openings list` shows them all, and yours go in a folder named plans"
    hint = suggestion(name, [plan.name for plan in plans.sound], otherwise)
    raise UserError(line.says(f"no plan is named '{name[:60]}'{hint}"))


def _file_key(path: Path) -> str:
    return name_key(SUFFIX.sub("", path.name))


def read_stages(files: Sequence[StageFile], origins: Origins, key: str) -> tuple[Stage, ...]:
    reader = _StageReader(origins, key)
    stages = tuple(reader.stage(file, index) for index, file in enumerate(files))
    if reader.faults:
        raise UserError("\n".join(reader.faults))
    return stages


class _StageReader:
    def __init__(self, origins: Origins, key: str) -> None:
        self._origins, self._key = origins, key
        self._listed: list[Recipe] = []
        self.faults: list[str] = []

    def stage(self, file: StageFile, index: int) -> Stage:
        army: dict[UnitType, float] = {}
        for name, share in file.army.items():
            with self._at(index, "army", name):
                if (kind := _soldier(name)) in army:
                    raise PhraseError(f"'{name}' is in this army twice")
                army[kind] = share
        with self._at(index, "army"):
            if army and not any(army.values()):
                raise PhraseError("every share of this army is 0")
        earlier = len(self._listed)
        for number, name in enumerate(file.tech):
            with self._at(index, "tech", number):
                self._listed.append(_tech(name, self._listed))
        return Stage(
            when=self._condition(file.when, index, "if"),
            until=self._condition(file.until, index, "until"),
            drones=file.drones,
            bases=file.bases,
            hatcheries=file.hatcheries,
            extractors=file.extractors,
            sunkens=file.sunkens,
            spores=file.spores,
            army={kind: share / sum(army.values()) for kind, share in army.items() if share},
            tech=tuple(self._listed[earlier:]),
            attack=self._condition(file.attack, index, "attack"),
            target=Target(file.target) if file.target else None,
            drop=self._condition(file.drop, index, "drop"),
        )

    def _condition(self, text: str | None, *address: str | int) -> Condition | None:
        with self._at(*address):
            return None if text is None else parse_condition(text)
        return None

    @contextmanager
    def _at(self, *address: str | int) -> Iterator[None]:
        try:
            yield
        except PhraseError as error:
            self.faults.append(self._origins.line(self._key, *address).says(str(error)))


def _item(written: str) -> Recipe:
    name = plain(written[:60])
    recipe = find_item(name)
    if recipe is None:
        refuse_levels(written[:60])
        raise PhraseError(why_not_made(name) or f"unknown item '{name}'{respelling(name, ITEMS)}")
    if recipe.unit in _HAS_ITS_OWN_KEY:
        raise PhraseError(f"{recipe.name} is not listed here: {_HAS_ITS_OWN_KEY[recipe.unit]}")
    return recipe


def _soldier(name: str) -> UnitType:
    recipe = _item(name)
    if recipe.unit is None or UNITS[recipe.unit].building:
        raise PhraseError(f"{recipe.name} is not a unit: list it under 'tech'")
    return recipe.unit


def _tech(name: str, listed: list[Recipe]) -> Recipe:
    recipe = _item(name)
    if recipe.unit is not None and not UNITS[recipe.unit].building:
        instead = ", or write 'lurker aspect'" if recipe.unit == UnitType.LURKER else ""
        raise PhraseError(f"{recipe.name} is a unit: list it under 'army'{instead}")
    if recipe.upgrade is not None and not find_level(plain(name)):
        levels = [r for r in UPGRADE_RECIPES.values() if r.upgrade == recipe.upgrade]
        return next((level for level in levels if level not in listed), levels[-1])
    return recipe
