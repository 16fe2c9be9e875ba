"""Who attacks what. Costs are in frames: a better target is worth a longer walk."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import accumulate

import numpy as np

from bot.bwapi.ids import Order, UnitType
from bot.combat.chase import Chase
from bot.rules.geometry import TILE, centroid
from bot.rules.profile import MELEE_RANGE, volley_damage
from bot.world.distances import Floats, distances
from bot.world.reach import out_of_reach
from bot.world.unit import Unit, nearest, within, worth

SHORTLIST = 6
FRONT_RANKS = 32  # units. Those behind can only follow, and each new order halts them.
SOLDIER, STATIC_DEFENCE, WORKER, HARMLESS, BUILDING = 60, 56, 46, 10, -40
HARMLESS_TO_US = 14  # taken off what cannot shoot back; twice, by a flyer, off a soldier
MINE_FROM_ABOVE = 60  # taken off too
FLOCK_RADIUS = 5 * TILE
DOGFIGHT = 70  # added, for a flyer, to the flyers that can shoot it
BUSY_WORKER = 14  # added for one that builds, repairs or fights
FOCUS = 8  # for each halving of the blows that a target has left in it
MELEE_FOCUS = 3
TYPICAL_LIFE = 64
HALL = 12  # added for a building that workers depend on
IN_RANGE = 24
CURRENT_TARGET = 7
SHELTERED = 100  # taken off one under a swarm, for a unit whose shots would miss it
MELEE_SLOTS_PER_RADIUS = 0.3
MELEE_SLOTS = 2
CORE_SHARE = 0.6  # of an army's cost, counted from the front, for which its leaders wait
CRUSHING = 2  # times the enemy's cost, which need wait for no more
STRIDE = 5 * TILE  # by which two units can close between two verdicts
ATTACKERS_PERIOD = 2
TOGETHER_FRAMES = 12
_NEVER = 1e6
_PRIORITY: Mapping[int, int] = {
    UnitType.HIGH_TEMPLAR: 76,
    UnitType.REAVER: 76,
    UnitType.DEFILER: 76,
    UnitType.SPIDER_MINE: 70,
    UnitType.DARK_TEMPLAR: 70,
    UnitType.SIEGED_TANK: 70,
    UnitType.SCIENCE_VESSEL: 66,
    UnitType.SIEGE_TANK: 64,
    UnitType.DROPSHIP: 62,
    UnitType.SHUTTLE: 62,
    UnitType.OBSERVER: 56,
    UnitType.MEDIC: 56,
    UnitType.BUNKER: 50,
    UnitType.SCOURGE: 36,  # it is spent whether or not it is shot, and its escort is not
    UnitType.PYLON: -30,
    UnitType.SPAWNING_POOL: -25,
    UnitType.SPIRE: -20,
    UnitType.CREEP_COLONY: 20,
    UnitType.LARVA: -300,
    UnitType.EGG: -300,
    UnitType.LURKER_EGG: -200,
}
_WORKING = frozenset({Order.CONSTRUCTING_BUILDING, Order.REPAIR, Order.ATTACK_UNIT})


def priority(enemy: Unit) -> float:
    if enemy.type in _PRIORITY:
        rank = _PRIORITY[enemy.type]
    elif enemy.spec.worker:
        rank = WORKER + BUSY_WORKER * (enemy.order in _WORKING)
    elif enemy.spec.building:
        firing = enemy.profile.armed and not enemy.disabled
        rank = STATIC_DEFENCE if firing else BUILDING + HALL * enemy.spec.depot
    else:
        rank = SOLDIER if enemy.profile.soldier else HARMLESS
    return rank


def _table(units: Sequence[Unit]) -> Floats:
    """Columns: id, radius, flying, ground range, air range (-1 for none), speed, order target,
    and minimum range."""
    rows = [
        (
            u.id,
            (p := u.profile).radius,
            u.flying,
            p.ground.range if p.ground else -1,
            p.air.range if p.air else -1,
            p.speed or 0.1,
            u.order_target,
            p.ground.weapon.min_range if p.ground else 0,
        )
        for u in units
    ]
    return np.array(rows, np.float32)


def _from_the_flock(units: Sequence[Unit], gaps: Floats) -> Floats:
    """Mutalisks all count the way from the middle of their flock, so that it keeps together."""
    flock = [row for row, unit in enumerate(units) if unit.type == UnitType.MUTALISK]
    if len(flock) < 2:
        return gaps
    shared = gaps.copy()
    shared[flock] = np.sort(gaps[flock], axis=0)[len(flock) // 2]
    return shared


def _swarm_stops(unit: Unit) -> bool:
    return unit.profile.ground is not None and unit.profile.ground.stopped_by_swarm


class Targets:
    """Each unit's few best targets and its most pressing threat, worked out for all at once."""

    def __init__(self, units: Sequence[Unit], enemies: Sequence[Unit], chase: Chase) -> None:
        self._chase = chase
        self._enemies = enemies
        self._rows = {unit.id: row for row, unit in enumerate(units)}
        self._chosen: dict[int, Unit] = {}
        self._claims: defaultdict[int, float] = defaultdict(float)  # share of a target taken

        _, radius, flying, ground_range, air_range, speed, current, _ = _table(units).T[:, :, None]
        ids, their_radius, they_fly, their_ground, their_air, _, _, too_near = _table(enemies).T
        gaps = distances([u.pos for u in units], [e.pos for e in enemies]) - radius - their_radius
        reach = np.where(they_fly, air_range, ground_range)
        their_reach = np.where(flying, their_air, their_ground)
        ranks = np.array([priority(e) if e.can_be_attacked else -_NEVER for e in enemies])
        beyond = out_of_reach(chase.terrain, units, enemies) & (gaps > reach) & (reach >= 0)
        self._lured: list[bool] = beyond.any(axis=1).tolist()
        armed = np.maximum(their_ground, their_air) >= 0
        no_workers = np.array([not e.spec.worker for e in enemies])
        mines = np.array([e.type == UnitType.SPIDER_MINE for e in enemies])
        focus = np.where(reach > MELEE_RANGE, FOCUS, MELEE_FOCUS)
        life = np.log2([max(e.hp + e.shields, 1) / TYPICAL_LIFE for e in enemies])
        costs = (
            np.maximum(_from_the_flock(units, gaps) - reach, 0) / speed
            - IN_RANGE * (gaps <= reach)
            - CURRENT_TARGET * (current == ids)
            + HARMLESS_TO_US * (armed & (their_reach < 0)) * (1 + flying * no_workers)
            + MINE_FROM_ABOVE * flying * mines
            + _NEVER * ((reach < 0) | beyond)
            - DOGFIGHT * (flying * they_fly * (their_air >= 0))
            + focus * life
            - ranks
        )
        self._sheltered = {enemy for enemy in enemies if enemy.under_swarm}
        if self._sheltered:
            covered = [enemy in self._sheltered for enemy in enemies]
            costs += SHELTERED * np.outer(list(map(_swarm_stops, units)), covered)
        self._costs = costs
        self._shortlists: dict[int, list[Unit]] = {}

        idle = np.array([e.spec.worker or not e.dangerous for e in enemies])
        safe = (their_reach < 0) | idle | (np.maximum(gaps, 0) < too_near)
        margins = np.where(safe, _NEVER, gaps - their_reach)
        self._threats: list[int] = margins.argmin(axis=1).tolist()
        self._margins: list[float] = margins.min(axis=1).tolist()
        strikes = np.where((reach < 0) | beyond | idle, _NEVER, np.maximum(gaps - reach, 0) / speed)
        self._frames_to_strike: list[float] = strikes.min(axis=1).tolist()
        self.body = (nearest(units, centroid([unit.pos for unit in units])) or units[0]).pos
        self._gaps: list[float] = gaps.min(axis=1).tolist()
        exposed = sorted(units, key=lambda unit: self._urgency(self._rows[unit.id]))
        self.rear = {
            unit
            for unit in exposed[FRONT_RANKS:]
            if 0 < unit.profile.reach < self._gaps[self._rows[unit.id]]
            and unit.type != UnitType.LURKER  # which would walk past where it should dig in
        }
        self._attackers: dict[int, list[Unit]] = {}
        self._attackers_at = -ATTACKERS_PERIOD
        troops = [e.pos for e in enemies if e.visible and e.profile.soldier and not e.flying]
        self.enemy_center = centroid(troops) if troops else None  # of the soldiers on the ground
        self.early: set[Unit] = set()  # those who would strike well before the rest
        self.joined = min(self._margins) <= 0  # whether any of ours is under fire

    def _urgency(self, row: int) -> float:
        return min(self._margins[row], self._gaps[row])

    def threat(self, unit: Unit) -> tuple[Unit, float] | None:
        """The enemy that is nearest to hitting a unit, and how many pixels it lacks."""
        row = self._rows[unit.id]
        margin = self._margins[row]
        return (self._enemies[self._threats[row]], margin) if margin < _NEVER else None

    def margin(self, units: Sequence[Unit]) -> float:
        """How many pixels the enemy lacks to hit any of these."""
        return min(self._margins[self._rows[unit.id]] for unit in units)

    def form_up(self, units: Sequence[Unit], against: float) -> None:
        """Find who is early. The fight should begin when most have come, or enough to crush it."""
        frames = {unit: self._frames_to_strike[self._rows[unit.id]] for unit in units}
        column = sorted((unit for unit in units if frames[unit] < _NEVER), key=frames.__getitem__)
        core = [unit for unit in column if not unit.flying]
        if not core:
            return
        if not 0 < worth(column) - worth(core) < min(worth(core), CRUSHING * against):
            core = column  # otherwise the flyers are an escort, and go in only with the rest
        values = list(accumulate(unit.profile.value for unit in core))
        enough = min(CORE_SHARE * values[-1], CRUSHING * against)
        if worth(u for u in core if self._margins[self._rows[u.id]] <= 0) < enough / 2:
            start = frames[core[bisect_left(values, enough)]]
            self.early = {unit for unit in column if frames[unit] < start - TOGETHER_FRAMES}

    def is_lured(self, unit: Unit) -> bool:
        """Whether an attack-move could send it after an enemy that it cannot get at."""
        return self._lured[self._rows[unit.id]]

    def would_miss(self, unit: Unit, enemy: Unit) -> bool:
        return enemy in self._sheltered and _swarm_stops(unit)

    def shortlist(self, unit: Unit) -> list[Unit]:
        """A unit's few best targets, the best first."""
        best = self._shortlists.get(unit.id)
        if best is None:  # in a large battle, most are never asked for
            costs = self._costs[self._rows[unit.id]]
            order = costs.argsort()[:SHORTLIST].tolist()
            best = [self._enemies[index] for index in order if costs.item(index) < _NEVER / 2]
            self._shortlists[unit.id] = best
        return [enemy for enemy in best if enemy.can_be_attacked]

    def touching(self, unit: Unit) -> list[Unit]:
        if self._gaps[self._rows[unit.id]] > unit.profile.reach + STRIDE:
            return []  # it cannot have come so far since
        return [enemy for enemy in self.shortlist(unit) if unit.in_range_of(enemy)]

    def attackers(self, frame: int) -> Mapping[int, Sequence[Unit]]:
        """The enemies that have picked each of ours as their target, by its id."""
        if frame - self._attackers_at >= ATTACKERS_PERIOD:
            self._attackers, self._attackers_at = defaultdict(list), frame
            for enemy in self._enemies:
                if enemy.visible and enemy.profile.armed:
                    self._attackers[enemy.order_target].append(enemy)
        return self._attackers

    def target(self, unit: Unit) -> Unit | None:
        """The best target that has not enough attackers already."""
        chosen = self._chosen.get(unit.id)
        if chosen and chosen.can_be_attacked:
            return chosen
        options = [
            enemy
            for enemy in self.shortlist(unit)
            if not self._chase.has_given_up(unit, enemy) or unit.in_range_of(enemy)
        ]
        if not options:
            return None
        if self._sheltered:
            options = [enemy for enemy in options if not self.would_miss(unit, enemy)] or options
        best = options[0]
        if unit.profile.reach > MELEE_RANGE and not unit.flying:
            # In a crowd, walking to a better target costs more than it gains.
            peers = (e for e in options if e.spec.building <= best.spec.building)
            options = list(filter(unit.in_range_of, peers)) or options
            best = options[0]
        if unit.profile.reach > MELEE_RANGE or not unit.in_range_of(best):
            # Better to crowd a soldier than to wander off to a building.
            near = within(options, best.pos, FLOCK_RADIUS) if unit.flying else options
            peers = (e for e in near if e.spec.building <= best.spec.building)
            best = next((enemy for enemy in peers if self._claims[enemy.id] < 1), best)
        self._claims[best.id] += _share(unit, best)
        self._chosen[unit.id] = best
        return best


def _share(unit: Unit, target: Unit) -> float:
    """How much of a target one attacker uses up: of the room round it, or of its life."""
    attack = unit.attack_on(target)
    if attack is None:
        return 0.0
    if attack.range <= MELEE_RANGE and not unit.flying:
        return 1 / int(MELEE_SLOTS + MELEE_SLOTS_PER_RADIUS * target.profile.radius)
    life = max(target.hp + target.shields, 1)
    return volley_damage(attack, target.profile, target.shields) / life
