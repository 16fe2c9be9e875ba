"""What each future is worth: its wealth, less the risks that it runs and the wishes it puts off.

Wealth counts by its logarithm, so a score of 0.01 is a hundredth of all that we will have.
"""

from typing import NamedTuple

import numpy as np

from bot.bwapi.ids import Tech, UnitType, Upgrade
from bot.bwapi.tables import UNITS
from bot.economy import model
from bot.economy.model import Array
from bot.economy.posts import DRONES_PER_EXTRACTOR
from bot.production.items import Place
from bot.rules.clock import MINUTE, SECOND
from bot.rules.curves import Curve, read_off
from bot.strategy.planner import courses as rows
from bot.strategy.planner.army import army_shares, gas_heavy_share, is_gas_heavy
from bot.strategy.planner.budget import Budget
from bot.strategy.planner.courses import Courses
from bot.strategy.planner.futures import DRONE, SPARE_HATCHERY, SPORE, SUNKEN, Futures
from bot.strategy.planner.matchups import USUAL_UPGRADES
from bot.strategy.planner.outlook import STEP, STEPS, TIMES, Outlook, shortfalls
from bot.strategy.planner.projects import Project
from bot.strategy.planner.wishes import OWN_GAIN, OWN_UPGRADES, gain_from

# What is left at the end counts for this share of its cost.
MINERALS, GAS, TECH, HATCHERIES, COLONIES = 0.7, 0.2, 0.6, 0.6, 0.55
SCARCE_GAS, GAS_SAVED = 0.9, 400  # more, if spent or in such a bank, for an army of gas units
FIGHTING_WORTH = 0.8  # of a soldier's worth goes by how it fares against the enemy's last army
CUSHION = 500
IN_TIME, TOO_LATE = 4.0, MINUTE  # times its worth, for a soldier that a timing attack gets so soon

CAUTION: Curve = {0.6: 0.6, 0.9: 1.0, 1.3: 2.2}  # by our workers over theirs
FIRST_WORKERS = 4  # added to both
SMALL_ATTACK, FOR_EACH_DRONE = 180, 8  # one that is no larger cannot take everything
FIRST_LOSSES, ROUT = 0.3, 4.0  # a shortfall costs so much of its size, and so much of its square
HOME_ADVANTAGE = 0.15  # of an attack: it straggles in while we hatch, so a small shortfall is free
RAIDERS_CHOICE = 0.35  # flyers instead come all at once, and where our army is not
LUCK = 0.12  # of an attack's strength: a fight that is so near to even can go either way
EXPOSED = 1.2  # of its share of our bases, which is at stake at one that no sunken covers
# Flyers that are not matched hunt overlords. Those that can hit drones never stop attacking.
HUNTED, RAIDED = 0.9, 1.2
UNCAUGHT = 0.4  # of them get past any number of hydralisks, which cannot be everywhere
# The unseen soldiers may be fewer than forecast, and an army in sight may have more behind.
FEWER, MORE, SOONER = 0.45, 0.12, 16 * SECOND
SURPRISE, SURPRISE_SHARE = 0.15, 0.3  # the chance of flyers from unseen tech, and how many

LATENESS = 0.055 / 100 / MINUTE  # for a wish that costs 100 and is a minute late
LATE_FLOCK, LATE_DRONES = 0.7, 0.08  # beside that
AT_STAKE = 2.5  # an attack that gets through also puts off all that the plan is waiting for
OFF_PLAN, FOREIGN = 0.15, 0.3  # for an army of other shares, and more for one of other kinds
UNASKED = 0.04  # for a base, if it is taken at once
BENDING = 0.05  # an opening
# What is spent cannot be taken back, so while the choice is close it is better to wait and see.
HASTE, WAIT_AND_SEE = 0.6, 30 * SECOND  # of the cost of what is begun now, sooner than wished
NERVES = 0.005  # for each whole attack that is matched now
FIDGETING = 0.0005  # for each project that is not begun as wished


class Scores(NamedTuple):
    wealth: Array  # [course]
    losses: Array  # [enemy, step, course], for each thing that the unseen enemy may be
    odds: Array  # of each such enemy
    lateness: Array  # [course]
    begun: Array  # [project, course]: in how many frames

    @property
    def by_enemy(self) -> Array:
        total = np.log(self.wealth) - self.lateness - self.losses.sum(axis=1)
        return np.asarray(np.round(total, 7))  # the last digits differ from machine to machine

    @property
    def expected(self) -> Array:
        return np.round(self.odds @ self.by_enemy, 6)


def score(
    budget: Budget, outlook: Outlook, projects: list[Project], courses: Courses, futures: Futures
) -> Scores:
    economy = futures.economy
    begun = economy.begun.cumsum(axis=0)
    finished = np.zeros_like(begun)
    for good in range(len(economy.goods)):
        if (delay := economy.delay(good)) < STEPS:
            finished[delay:, good] = begun[:-delay, good]
    had = outlook.army(budget)[:, None]
    costs = futures.costs[futures.soldiers, None]
    gains = np.array([[gain_from(p.good.recipe, k) for p in projects] for k in outlook.kinds])
    gains = gains.reshape(len(outlook.kinds), len(projects))
    level = np.array([[_level(budget, kind)] for kind in outlook.kinds])
    army = (had + costs * finished[:, futures.soldiers]) * (
        level + gains @ finished[:, futures.projects]
    )
    patches = np.array([project.good.patches for project in projects], float)
    new_bases = (patches > 0).astype(float) @ begun[:, futures.projects]
    army = np.concatenate([army[:1], army[:-1]])  # a new soldier has a step's walk to the fight
    # What goes into drones while an attack walks over could go into defenders instead.
    lately = futures.costs[DRONE] * np.diff(finished[:, DRONE], axis=0, prepend=0) / STEP
    reserve = outlook.warning[:, None] * lately
    losses, odds = _losses(budget, outlook, army, reserve, finished, new_bases)

    last = begun[-1, futures.projects]
    fighting = _fighting_worth(outlook)
    wealth = CUSHION + fighting @ (futures.army * (level + gains @ last))
    if budget.is_all_in:
        in_time = np.exp(-TIMES / TOO_LATE)
        wealth += IN_TIME * fighting @ np.tensordot(in_time / in_time.sum(), army - had, 1)
    wealth += COLONIES * futures.costs[[SUNKEN, SPORE]] @ begun[-1, [SUNKEN, SPORE]]
    kept = [HATCHERIES if p.place in (Place.EXPO, Place.MACRO) else TECH for p in projects]
    wealth += kept * futures.costs[futures.projects] @ last
    wealth += HATCHERIES * futures.costs[SPARE_HATCHERY] * begun[-1, SPARE_HATCHERY]
    wealth += MINERALS * economy.stock[model.MINERALS] + GAS * economy.stock[model.GAS]
    # Gas that is not mined now is lost to an army that is limited by it.
    gas = economy.prices[model.GAS] @ begun[-1] + np.minimum(economy.stock[model.GAS], GAS_SAVED)
    wealth += SCARCE_GAS * gas_heavy_share(budget) * gas
    # Gas is worth no more than the minerals that its drones would mine on patches of their own.
    on_gas = np.minimum(DRONES_PER_EXTRACTOR * economy.stock[model.EXTRACTORS], futures.drones / 4)
    opening = patches @ (last - economy.finished[futures.projects])
    income = model.mineral_rate(futures.drones - on_gas, economy.stock[model.PATCHES] + opening)
    income += model.SECOND_ON_PATCH * on_gas
    wealth += budget.tuning.payback_seconds * SECOND * income

    starts = STEP * (STEPS - begun[:, futures.projects].sum(axis=0))
    wished = np.array([[project.wished_in] for project in projects]).reshape(-1, 1)
    hasty = (starts + STEP < wished) * np.exp(-starts / WAIT_AND_SEE)
    wealth -= HASTE * futures.costs[futures.projects] @ hasty
    flock = np.maximum(futures.goal - had - costs * begun[:, futures.soldiers], 0).sum(axis=0)
    lateness = _lateness(budget, outlook, projects, courses, futures, starts, flock)
    losses *= max(AT_STAKE * lateness.min(), 1)
    return Scores(np.maximum(wealth, 1), losses, odds, lateness, starts)


def _level(budget: Budget, kind: UnitType) -> float:
    """Matchups are reckoned with a kind's usual upgrades."""
    missing = (not budget.count(up) for up in OWN_UPGRADES.get(kind, ()) if _is_usual(up))
    return 1 - OWN_GAIN * sum(missing)


def _is_usual(research: Upgrade | Tech) -> bool:
    return isinstance(research, Upgrade) and research in USUAL_UPGRADES


def _fighting_worth(outlook: Outlook) -> Array:
    ground, air = outlook.ground[-1] + 1, outlook.air[-1]
    worth = (ground * outlook.in_the_field + air * outlook.worths[-1, 1]) / (ground + air)
    return np.asarray(1 + FIGHTING_WORTH * (worth - 1))


def _losses(
    budget: Budget, outlook: Outlook, army: Array, reserve: Array, finished: Array, new_bases: Array
) -> tuple[Array, Array]:
    snapshot = budget.snapshot
    strengths = (outlook.worths @ army).transpose(1, 0, 2)
    sunkens = (outlook.sunkens(budget) + finished[:, SUNKEN]) * outlook.sunken[:, None]
    spores = (budget.count(UnitType.SPORE_COLONY) + finished[:, SPORE]) * outlook.spore[:, None]
    flyers = [UNITS[kind].flyer for kind in outlook.kinds]
    chasers = ((outlook.worths[:, 1:2] * flyers) @ army)[:, 0]
    held = max(len(snapshot.bases) + snapshot.expanding, 1)
    exposed = EXPOSED * (1 - min(held + 0.5, 2) / (held + new_bases)).clip(0)
    surprise = SURPRISE * snapshot.enemy.tech_is_unknown
    unseen, flying = outlook.unseen, SURPRISE_SHARE * outlook.unseen
    sooner = np.interp(TIMES + SOONER, TIMES, unseen) - unseen
    enemies = [
        (outlook.ground - FEWER * unseen, outlook.air),
        (outlook.ground * (1 + MORE) + sooner, outlook.air),
        *[(outlook.ground - flying, outlook.air + flying)] * bool(surprise),
    ]
    losses, small = [], SMALL_ATTACK + FOR_EACH_DRONE * budget.drones
    for on_foot, in_the_air in enemies:
        ground, air = on_foot[:, None], in_the_air[:, None]
        standing = (1 - HOME_ADVANTAGE) * ground - reserve
        # Spores are already counted as spread over our bases.
        raid = air + RAIDERS_CHOICE * np.maximum(air - spores, 0)
        at_front, aloft = shortfalls(standing, raid, strengths, sunkens, spores)
        loss = _loss(_short(at_front, ground, small))
        if exposed.any():
            in_the_open = shortfalls(standing, air, strengths, 0, spores)[0]
            loss += exposed * (_short(in_the_open, ground, small) - loss / 2)
        loss *= outlook.chances[:, None]
        if air.any():
            short = _short(np.maximum(aloft, UNCAUGHT * (air - spores - chasers)), air, small)
            hunted = HUNTED * short + RAIDED * outlook.raiders[:, None] * _loss(short)
            loss += outlook.air_chances[:, None] * hunted
        losses.append(_caution(budget) * loss)
    odds = [(1 - surprise) / 2] * 2 + [surprise]
    return np.array(losses), np.array(odds[: len(losses)])


def _caution(budget: Budget) -> float:
    """With more workers we have only to survive, and with fewer, surviving is not enough."""
    ahead = (budget.drones + FIRST_WORKERS) / (budget.snapshot.enemy.workers + FIRST_WORKERS)
    return budget.tuning.caution * read_off(CAUTION, ahead)


def _loss(short: Array) -> Array:
    return short * (FIRST_LOSSES + ROUT * short)


def _short(shortfall: Array, attack: Array, small: float) -> Array:
    """The share of an attack that is expected to get through."""
    luck = LUCK * attack + 1
    lost = np.maximum(shortfall, 0) + luck * np.log1p(np.exp(-np.abs(shortfall) / luck))
    return np.asarray(lost / (attack + small))


def _lateness(
    budget: Budget,
    outlook: Outlook,
    projects: list[Project],
    courses: Courses,
    futures: Futures,
    starts: Array,
    flock: Array,
) -> Array:
    """`flock` is the cost of the stage's soldiers that are missing, summed over the steps."""
    wished = np.array([min(project.wished_in, TIMES[-1] + STEP) for project in projects])
    weights = futures.costs[futures.projects] * [project.weight for project in projects]
    late = weights @ np.maximum(starts - wished[:, None], 0)
    heavy = np.array([is_gas_heavy(kind) for kind in outlook.kinds], float)
    late += LATE_FLOCK * STEP * heavy @ flock
    drones = futures.economy.begun[:, DRONE].cumsum(axis=0)
    missing = np.maximum(budget.drones_wanted - budget.drones - drones, 0).sum(axis=0)
    late += LATE_DRONES * STEP * futures.costs[DRONE] * missing
    planned = army_shares(budget)
    shares = np.array([[planned.get(kind, 0)] for kind in outlook.kinds])
    off_plan = (np.maximum(futures.mix - shares, 0) * (OFF_PLAN + FOREIGN * (shares == 0))).sum(
        axis=0
    )
    unasked = [bool(p.good.patches) and p.wished_in == np.inf for p in projects]
    early = np.array(unasked, float) @ (1 - starts / (STEP * STEPS))
    lateness = budget.tuning.plan_weight * (LATENESS * late + off_plan + UNASKED * early)
    lateness += NERVES * courses.table[rows.COVER_NOW]
    if budget.snapshot.opening:
        lateness += BENDING * (courses.table[rows.COVER_NOW] > 0)
    return np.asarray(lateness + FIDGETING * (courses.table[rows.STARTS :] >= 0).sum(axis=0))
