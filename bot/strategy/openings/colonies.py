"""Pairs each sunken and spore with a creep colony, adding whichever half the steps leave out."""

from dataclasses import replace

from bot.bwapi.ids import UnitType
from bot.production.items import Place
from bot.rules.recipes import recipe_for
from bot.strategy.openings.steps import Step

_COLONY = recipe_for(UnitType.CREEP_COLONY)
_SUNKEN = recipe_for(UnitType.SUNKEN_COLONY)
_SPORE = recipe_for(UnitType.SPORE_COLONY)
_POOL = recipe_for(UnitType.SPAWNING_POOL)
_AT_THE_FRONT = (None, Place.FRONT, Place.NATURAL, Place.WALL, Place.CHOKE)


def pair_colonies(steps: list[Step]) -> list[Step]:
    paired: list[Step] = []
    unclaimed: list[int] = []  # for each colony, the index of its step in `paired`
    for step in steps:
        if step.up_to:
            step = _those_lacking(step, paired)
        if step.what is _COLONY:
            unclaimed += [len(paired)] * step.count
        elif step.what in (_SUNKEN, _SPORE):
            fitting = [
                index
                for index in unclaimed
                if step.place is None or paired[index].place in (None, step.place)
            ][: step.count]
            for index in fitting:
                unclaimed.remove(index)
                paired[index] = replace(paired[index], place=paired[index].place or step.place)
            if missing := step.count - len(fitting):
                paired.append(replace(step, what=_COLONY, count=missing, brought_by=step.what))
                step = replace(step, supply=None, drones=0, trigger=None)
        paired.append(step)
    return _with_sunkens(paired, unclaimed)


def _those_lacking(step: Step, earlier: list[Step]) -> Step:
    there = sum(s.count for s in earlier if s.what is step.what and s.place in _AT_THE_FRONT)
    lacking = step.count - there
    return replace(step, count=lacking) if lacking > 0 else replace(step, what=None, trigger=None)


def _with_sunkens(steps: list[Step], unclaimed: list[int]) -> list[Step]:
    """Each spare colony's sunken follows its run of colonies, or the pool if that comes later."""
    pool_at = next((index for index, step in enumerate(steps) if step.what is _POOL), 0)
    result: list[Step] = []
    waiting: list[Step] = []
    for index, step in enumerate(steps):
        if step.what is not _COLONY and index > pool_at:
            result += waiting
            waiting = []
        result.append(step)
        if count := unclaimed.count(index):
            waiting.append(Step(step.line, _SUNKEN, count=count, place=step.place))
    return result + waiting
