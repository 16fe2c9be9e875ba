"""The attacks that the enemy could make in the next minutes, and what would stop them.

Strength is counted in the enemy's minerals plus gas. Arrays run over the planner's steps.
"""

from math import ceil

import numpy as np

from bot.bwapi.ids import Race, UnitType
from bot.bwapi.tables import UNITS
from bot.economy.model import Array
from bot.rules.clock import MINUTE, SECOND
from bot.rules.profile import value_of
from bot.strategy.planner.army import SOLDIERS
from bot.strategy.planner.budget import Budget
from bot.strategy.planner.matchups import (
    LARGE_DUEL,
    SMALL_DUEL,
    reach,
    usual_profile,
    worth_against,
    worth_in_defence,
)
from bot.strategy.planner.snapshot import FORECAST_STEP, BaseState, Snapshot
from bot.world.enemy.beliefs import RUSH_WINDOW, RUSHES, Belief

STEP, STEPS = 8 * SECOND, 26
TIMES = STEP * np.arange(STEPS, dtype=float)
READY_STEPS = 5  # a defence is begun so long before the attack that it is for

DOOR, ON_THE_WAY = 900, 2000  # pixels of walk
SLOWEST, FASTEST = 4.0, 6.5  # an army keeps together, whatever its fastest could do
HEAD_START = 0.15  # of its walk, which an army may have made before it is noticed
MUSTER = 18 * SECOND  # from the alarm until new defenders stand
HUNTER_SHARE = 0.4  # of flyers that can hit only overlords, and so win no base
UNHEEDED = 600  # the cost of those that an all-in puts up with, since it is soon decided
SIEGE_SHARE = 0.35  # of an army: with so much that outranges them, sunkens are no use
# Some of an attack runs past sunkens, so those beyond this share of it count for only so much.
COLONIES_STOP, SPARE_SUNKENS = 0.8, 0.5
HARD_PRESSED = 0.2  # of what is at the door, as a shortfall

# How often an enemy attacks, and how much more or less often for what we see of it.
BETWEEN_ATTACKS = 2 * MINUTE
ADVANCING, ADVANCE_LASTS = 9.0, MINUTE
RUSHING, PRESSING = 3.0, 1.8
PASSIVE, PAYING_OFF, PAID_OFF = 0.35, 5 * MINUTE, 7 * MINUTE  # behind an early base or defence
HALF_SURE = 2 * MINUTE  # a later attack counts for less, since there is time to think again
_PASSIVE = frozenset({Belief.FAST_EXPANSION, Belief.TURTLE})
_MAIN_FIRST = frozenset({Belief.EARLY_POOL, Belief.WORKER_RUSH})
_COLONIES = (UnitType.SUNKEN_COLONY, UnitType.SPORE_COLONY)


class Outlook:
    def __init__(self, budget: Budget) -> None:
        snapshot, enemy = budget.snapshot, budget.snapshot.enemy
        self.kinds = [
            kind
            for kind in SOLDIERS
            if kind in SOLDIERS[:2] or budget.count(kind) or budget.may_want(kind)
        ]
        theirs = list(dict.fromkeys([*(force.kind for force in enemy.forces), *enemy.unseen]))
        seen, unseen, near, warned = np.zeros((4, len(theirs), STEPS))
        for force in enemy.forces:
            if force.seen or not enemy.unseen:
                walk = _walk(force.kind, force.walk)
                arrived = force.cost * (walk < TIMES + STEP)
                warned[theirs.index(force.kind)] += arrived * max(walk - MUSTER, 0)
                seen[theirs.index(force.kind)] += arrived
                near[theirs.index(force.kind)] += arrived * (force.walk <= ON_THE_WAY)
        for kind, costs in enemy.unseen.items():
            row, walk = theirs.index(kind), _walk(kind, enemy.walk)
            known = FORECAST_STEP * np.arange(len(costs))
            unseen[row] = np.interp(TIMES + STEP / 2 - walk, known, costs, left=0)
            warned[row] += unseen[row] * max(walk - MUSTER, 0)
        flying = np.array([UNITS[kind].flyer for kind in theirs], float)[:, None]
        hunts = np.array([_only_hunts(kind) for kind in theirs], bool)
        unheeded = UNHEEDED * (budget.all_in_for > TIMES) / (hunts @ (seen + unseen) + 1)
        menaces = np.where(hunts[:, None], HUNTER_SHARE * np.maximum(1 - unheeded, 0), 1)
        ground, air = (seen + unseen) * (1 - flying), (seen + unseen) * flying * menaces
        self.ground: Array = ground.sum(axis=0)
        self.air: Array = air.sum(axis=0)
        self.unseen: Array = (unseen * (1 - flying)).sum(axis=0)  # of those on the ground
        advancing = (near * (1 - flying)).sum(axis=0) / (self.ground + 1)
        # Those who join an army that is already here are not seen to set out.
        noticed = (budget.finished(UnitType.ZERGLING) > 0) * (1 - advancing) ** 2
        self.warning: Array = noticed * (warned * (1 - flying)).sum(axis=0) / (self.ground + 1)
        """The frames in which defenders can still be begun, once an attack is seen to set out."""
        self.at_the_door = sum(force.cost for force in enemy.forces if force.walk <= DOOR)
        mood = _mood(snapshot, any(UNITS[kind].race == Race.ZERG for kind in theirs))
        self.chances = _chances(mood, advancing)
        self.air_chances = _chances(mood, (near * flying * menaces).sum(axis=0) / (self.air + 1))

        ours = [*self.kinds, *_COLONIES]
        table, in_defence = (
            np.reshape([[worth(o, t) for t in theirs] for o in ours], (len(ours), len(theirs), 2))
            for worth in (worth_against, worth_in_defence)
        )
        shoots_up = np.array([bool(usual_profile(kind).air) for kind in ours])
        on_foot, aloft = _worths(in_defence, ground), _worths(table, air) * shoots_up
        # Hunters are a small menace to a base, but our flyers have to beat the whole of them.
        menace = (self.air + 1) / (((seen + unseen) * flying).sum(axis=0) + 1)
        aloft *= np.where([UNITS[kind].flyer for kind in ours], menace[:, None], 1)
        self.worths: Array = np.stack([on_foot, aloft, on_foot * shoots_up], axis=1)[:, :, :-2]
        """[step, (on the ground, in the air, on the ground if not needed in the air), kind]"""
        self.in_the_field: Array = _worths(table, ground[:, -1:])[0, :-2]
        """By kind, against the last of the attacks on the ground, if it is met away from home."""
        siege = ground[[reach(kind) > reach(_COLONIES[0]) for kind in theirs]].sum(axis=0)
        outranged = np.minimum(siege / (SIEGE_SHARE * self.ground + 1), 1)
        self.sunken: Array = value_of(_COLONIES[0]) * on_foot[:, -2] * (1 - outranged)
        # Overlords can gather under one spore, but each mineral line needs its own.
        self.raiders: Array = air[~hunts].sum(axis=0) / (self.air + 1)
        spread = 1 + self.raiders * max(len(snapshot.bases) - 1, 0)
        self.spore: Array = value_of(_COLONIES[1]) * aloft[:, -1] / spread
        self.line = _line_of_defence(budget)

    def army(self, budget: Budget) -> Array:
        """By cost, with the soldiers that an opening is about to make."""
        steps = budget.snapshot.opening.next_items if budget.snapshot.opening else []
        soon = [step for step in steps if budget.can_make_in(step) <= step.frames]
        return np.array(
            [budget.cost(kind) + sum(s.cost for s in soon if s.unit == kind) for kind in self.kinds]
        )

    def sunkens(self, budget: Budget) -> int:
        return (self.line.sunkens if self.line else 0) + budget.unplaced(UnitType.SUNKEN_COLONY)

    def spores_of_use(self, step: int) -> int:
        return ceil(float(self.air[step] / (self.spore[step] + 1)))

    def lacking(
        self, step: int, cover: Array | float, army: Array, sunkens: Array, spores: Array
    ) -> tuple[Array, Array]:
        """On the ground and in the air, to match so much of the attack at a step."""
        return shortfalls(
            cover * self.ground[step],
            cover * self.air[step],
            self.worths[step] @ army,
            sunkens * self.sunken[step],
            spores * self.spore[step],
        )

    def lacking_now(self, budget: Budget, cover: float, step: int = READY_STEPS) -> list[float]:
        colonies = np.array([self.sunkens(budget), budget.count(UnitType.SPORE_COLONY)], float)
        return list(map(float, self.lacking(step, cover, self.army(budget), *colonies)))

    def hard_pressed(self, budget: Budget) -> bool:
        return self.lacking_now(budget, 1, step=1)[0] > HARD_PRESSED * self.at_the_door > 0


def shortfalls(
    ground: Array, air: Array, strengths: Array, sunkens: Array | float, spores: Array
) -> tuple[Array, Array]:
    on_foot, aloft, dual = strengths
    air = air - spores
    drawn_off = np.minimum(np.maximum(air, 0), dual)
    held = sunkens - (1 - SPARE_SUNKENS) * np.maximum(sunkens - COLONIES_STOP * ground, 0)
    return ground - held - on_foot + drawn_off, air - aloft


def _only_hunts(kind: UnitType) -> bool:
    return UNITS[kind].flyer and not usual_profile(kind).ground


def _walk(kind: UnitType, pixels: float) -> float:
    return (1 - HEAD_START) * pixels / min(max(usual_profile(kind).speed, SLOWEST), FASTEST)


def _worths(table: Array, attack: Array) -> Array:
    """[step, our kind]: against the attack of that step, or else the last, or else 1."""
    attack = attack + attack[:, -1:] / (attack[:, -1].sum() + 1)
    cost = attack.sum(axis=0)
    small, large = ((table[:, :, size] @ attack + 0.01) / (cost + 0.01) for size in (0, 1))
    size = np.interp(cost, (SMALL_DUEL, LARGE_DUEL), (0, 1))
    return np.asarray(small + size * (large - small)).T


def _mood(snapshot: Snapshot, against_zerg: bool) -> Array:
    """How much more often than usual it attacks."""
    beliefs, frames = snapshot.enemy.beliefs, snapshot.frame + TIMES
    mood = np.ones(STEPS)
    if not RUSHES.isdisjoint(beliefs):
        mood *= RUSHING
    elif Belief.PRESSURE in beliefs or against_zerg:  # whose second base makes soldiers too
        mood *= PRESSING
    elif _PASSIVE.intersection(beliefs):
        mood *= np.interp(frames, (PAYING_OFF, PAID_OFF), (PASSIVE, 1))
    else:  # the longer it goes without an expansion, the more its money is on an attack
        early = 1 if snapshot.enemy.tech_is_unknown else PASSIVE
        mood *= np.interp(frames, (RUSH_WINDOW, PAID_OFF - MINUTE), (early, PRESSING))
    return mood


def _chances(mood: Array, advancing: Array) -> Array:
    """That the attack comes in each step."""
    mood = mood + ADVANCING * advancing * (TIMES < ADVANCE_LASTS)
    chances = mood * STEP / BETWEEN_ATTACKS / (1 + (TIMES / HALF_SURE) ** 2)
    # An army that has attacked once is spent for a while.
    return np.asarray(chances / (1 + chances.cumsum() / 1.5))


def _line_of_defence(budget: Budget) -> BaseState | None:
    """The base at which an attack is to be met. None while the natural is not yet begun."""
    snapshot, beliefs = budget.snapshot, budget.snapshot.enemy.beliefs
    bases = snapshot.bases
    main = next((base for base in bases if base.is_main), None)
    front = next((base for base in bases if base.is_front), main)
    if outpost := next((b for b in bases if b.approached and b.working and b.patches), None):
        return outpost
    if front and front.overrun and not front.sunkens:
        return main
    if _MAIN_FIRST.intersection(beliefs) and not (front and front.working):
        return main
    moving_out = len(bases) == 1 and snapshot.expanding and snapshot.frame < RUSH_WINDOW
    return None if moving_out and RUSHES.isdisjoint(beliefs) else front
