"""Would we beat the forecast attack when it arrived? Strength is counted in minerals plus gas."""

from collections import defaultdict
from math import inf
from typing import NamedTuple

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.rules.clock import MINUTE, SECOND
from bot.rules.curves import Curve, read_off
from bot.rules.profile import value_of
from bot.rules.recipes import LARVA_FRAMES, recipe_for
from bot.strategy.allocator.draft import Draft
from bot.strategy.allocator.matchups import effectiveness, reach, usual_profile
from bot.strategy.allocator.snapshot import Force
from bot.world.enemy.beliefs import RUSHES, Belief

SOLDIERS = (
    UnitType.ZERGLING,
    UnitType.HYDRALISK,
    UnitType.LURKER,
    UnitType.MUTALISK,
    UnitType.SCOURGE,
    UnitType.QUEEN,
    UnitType.GUARDIAN,
    UnitType.DEVOURER,
    UnitType.ULTRALISK,
    UnitType.DEFILER,
)
DOOR, FAR = 900, 3000  # pixels of walk
SLOWEST, FASTEST = 4.0, 6.5  # an army keeps together, whatever its fastest could do
HARD_PRESSED = 0.2  # of what is at the door, as a shortfall
PAYING_OFF, PAID_OFF = 5 * MINUTE, 7 * MINUTE  # an early base or defence, in soldiers
# Soldiers made just in time die one by one, so an economy that can afford to crushes an attack.
OVERKILL: Curve = {1.1: 1.0, 1.7: 1.45}  # by its drones, over the fewest
RISK_AT_THE_DOOR = 0.4  # of that which is run against a distant army
OPEN_DOOR = 1.5  # with no sunken to buy time, an attack is imminent this much sooner
COVERED_SHARE = 0.2  # of an attack, which soldiers must match however many sunkens stand
SIEGE_SHARE = 0.35  # of an army: with so much that outranges them, sunkens are no use
DRONES_TO_SPREAD = 24  # with fewer, a third base can be given up
HUNTER_SHARE = 0.4  # of flyers that can hit only overlords, and so win no base
AIR_PARITY = 1.2  # flyers for each mineral of our anti-air, which do not care to fight it
SPORES_THAT_COUNT = 2  # at each base
_PASSIVE = frozenset({Belief.FAST_EXPANSION, Belief.TURTLE})


class Wave(NamedTuple):
    """Everything on the ground that could be at our bases within so many frames."""

    frames: float
    strength: float  # that it takes to stop it


class Danger:
    """The enemy's side is fixed for one decision. Ours follows the draft."""

    def __init__(self, draft: Draft) -> None:
        self._draft, self._tuning = draft, draft.tuning
        enemy = draft.snapshot.enemy
        passive = _PASSIVE.intersection(enemy.beliefs) and RUSHES.isdisjoint(enemy.beliefs)
        discounts: Curve = {PAYING_OFF: draft.tuning.passive_discount, PAID_OFF: 1.0}
        self._discount = read_off(discounts, draft.snapshot.frame) if passive else 1.0
        # Matching the army of a richer enemy only loses slowly.
        self._risk = min(draft.behind, draft.tuning.risk_when_behind)
        self.ground: dict[UnitType, float] = defaultdict(float)
        self.attacks: list[Wave] = []
        for force in sorted((f for f in enemy.forces if not UNITS[f.kind].flyer), key=_arrival):
            self.ground[force.kind] += force.cost * self._margin(force)
            self.attacks.append(Wave(_arrival(force), sum(self.ground.values())))
        self.air = {kind: cost * self._tuning.air_margin for kind, cost in enemy.flyers.items()}
        self.ground_strength, self.air_strength = sum(self.ground.values()), sum(self.air.values())
        self.air_to_match = sum(cost * menace(kind) for kind, cost in self.air.items())
        near = [force for force in enemy.forces if force.walk <= DOOR]
        self.at_the_door = sum(force.cost for force in near)
        self._overhead = sum(force.cost for force in near if UNITS[force.kind].flyer)
        kinds = [kind for kind in SOLDIERS if draft.can_make_in(kind) < inf]
        kinds += [kind for kind in SOLDIERS if draft.count(kind) and kind not in kinds]
        self.on_ground = {kind: effectiveness(kind, self.ground) for kind in kinds}
        self.in_air = {k: effectiveness(k, self.air) for k in kinds if usual_profile(k).air}
        self.sunken = self._sunken_strength()
        steps = draft.snapshot.opening.next_items if draft.snapshot.opening else []
        self._next_in_opening = sum(
            step.minerals + step.gas
            for step in steps
            if step.unit in SOLDIERS and draft.can_make_in(step) <= step.frames
        )

    @property
    def shortfall(self) -> float:
        """The most strength that we lack against any of the attacks; negative if none."""
        return self._worst(self.attacks)

    @property
    def imminent(self) -> float:
        """The same, against those that are nearly here."""
        door = 1 if self._placed_sunkens() else OPEN_DOOR
        soon = door * self._tuning.imminent_seconds * SECOND
        return self._worst([attack for attack in self.attacks if attack.frames <= soon])

    @property
    def hard_pressed(self) -> bool:
        return self.imminent > HARD_PRESSED * self.at_the_door > 0

    @property
    def besieged(self) -> bool:
        """Whether what is at the door, on foot or in the air, would kill a new hatchery."""
        on_foot = self.at_the_door - self._overhead
        return on_foot > max(self.army, 0) / 2 or self._overhead > AIR_PARITY * self.anti_air

    @property
    def lead(self) -> float:
        """By how much our army outweighs the enemy's, in plain cost."""
        theirs = sum(force.cost for force in self._draft.snapshot.enemy.forces)
        return sum(map(self._draft.cost, SOLDIERS)) - theirs

    @property
    def anti_air(self) -> float:
        return sum(self._draft.cost(kind) * worth for kind, worth in self.in_air.items())

    @property
    def air_shortfall(self) -> float:
        draft, spore = self._draft, UnitType.SPORE_COLONY
        spores = min(draft.count(spore) / max(len(draft.snapshot.bases), 1), SPORES_THAT_COUNT)
        cover = spores * _colony_cost(spore) * effectiveness(spore, self.air)
        return self.air_to_match - self.anti_air - cover

    @property
    def army(self) -> float:
        """Our soldiers' strength against the enemy's ground army, less those needed in the air."""
        return self._strength(at_once=False)

    @property
    def anti_air_soon(self) -> float:
        """With the mutalisks that the gas will have paid for when the forecast flyers are here."""
        draft, recipe = self._draft, recipe_for(UnitType.MUTALISK)
        frames = MINUTE - draft.can_make_in(recipe) - recipe.frames
        here = any(f.seen and f.kind in self.air for f in draft.snapshot.enemy.forces)
        if here or frames < 0 or not draft.targets.army.get(recipe):
            return self.anti_air
        minerals = max(draft.minerals + draft.snapshot.mineral_rate * MINUTE, 0)
        flock = min(draft.gas_in(frames) / recipe.gas, minerals / recipe.minerals)
        return self.anti_air + flock * value_of(UnitType.MUTALISK) * self.in_air[UnitType.MUTALISK]

    @property
    def spread_out(self) -> bool:
        """Whether we depend on bases that the sunkens at the front do not cover."""
        draft = self._draft
        return len(draft.snapshot.bases) > 2 and draft.drones >= DRONES_TO_SPREAD

    @property
    def front_sunkens(self) -> int:
        """With all that are not yet placed, wherever they are meant for."""
        return self._placed_sunkens() + self._draft.unplaced(UnitType.SUNKEN_COLONY)

    def reserves(self, frames: float) -> float:
        """What we could make between seeing an army set out and its arrival."""
        draft = self._draft
        makeable = [k for k in (UnitType.HYDRALISK, UnitType.ZERGLING) if not draft.can_make_in(k)]
        if not makeable or (time := frames - recipe_for(makeable[0]).frames) <= 0:
            return 0.0
        recipe = recipe_for(makeable[0])
        larvae = draft.finished(UnitType.HATCHERY) * time / LARVA_FRAMES + max(draft.larvae, 0)
        money = draft.snapshot.mineral_rate * time + max(draft.minerals, 0)
        return self._tuning.reserve_share * min(larvae * (recipe.minerals + recipe.gas), money)

    def _strength(self, *, at_once: bool) -> float:
        """With `at_once`, soldiers whose tech is still growing are left out."""
        draft, strength = self._draft, {}
        for kind, worth in self.on_ground.items():
            late = draft.unplaced(kind) if at_once and draft.can_make_in(kind) else 0
            strength[kind] = (draft.count(kind) - late) * value_of(kind) * worth
        dual = sum(strength[kind] for kind in self.in_air)
        return sum(strength.values()) + self._next_in_opening - min(self.air_to_match, dual)

    def _worst(self, attacks: list[Wave]) -> float:
        army, at_once = self.army, self._strength(at_once=True)
        return max((self._lacking(attack, army, at_once) for attack in attacks), default=-army)

    def _lacking(self, attack: Wave, army: float, at_once: float) -> float:
        in_time = attack.frames >= self._tuning.imminent_seconds * SECOND
        sunkens = self.front_sunkens if in_time else self._placed_sunkens()
        uncovered = self._tuning.exposed_share if self.spread_out else COVERED_SHARE
        static = min(sunkens * self.sunken, (1 - uncovered) * attack.strength)
        return (
            attack.strength - static - (army if in_time else at_once) - self.reserves(attack.frames)
        )

    def _placed_sunkens(self) -> int:
        return sum(base.sunkens for base in self._draft.snapshot.bases if base.is_front)

    def _margin(self, force: Force) -> float:
        tuning = self._tuning
        far = self._discount * (tuning.distant_margin if force.seen else tuning.unseen_margin)
        wealth = self._draft.drones / max(self._draft.fewest_drones, 1)
        near = tuning.door_margin * read_off(OVERKILL, wealth) * (1 - RISK_AT_THE_DOOR * self._risk)
        return read_off({DOOR: near, FAR: far * (1 - self._risk)}, force.walk)

    def _sunken_strength(self) -> float:
        sunken = UnitType.SUNKEN_COLONY
        siege = sum(cost for kind, cost in self.ground.items() if reach(kind) > reach(sunken))
        outranged = min(siege / (SIEGE_SHARE * self.ground_strength or 1), 1)
        return _colony_cost(sunken) * effectiveness(sunken, self.ground) * (1 - outranged)


def menace(kind: UnitType) -> float:
    """How much each mineral or gas of this kind counts."""
    return HUNTER_SHARE if UNITS[kind].flyer and not usual_profile(kind).ground else 1


def _arrival(force: Force) -> float:
    return force.walk / min(max(usual_profile(force.kind).speed, SLOWEST), FASTEST)


def _colony_cost(kind: UnitType) -> float:
    return value_of(kind) + value_of(UnitType.DRONE)
