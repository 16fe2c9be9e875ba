"""Whether the army attacks."""

from collections import defaultdict
from collections.abc import Sequence
from math import sqrt

from bot.bwapi.ids import Race, UnitType
from bot.combat.enemy_bases import enemy_bases, weakest_base
from bot.combat.judgement import FORT_WEIGHT
from bot.combat.sizing import defenders_of
from bot.control.directives import Directives, Posture
from bot.rules.clock import SECOND
from bot.rules.curves import Curve, read_off
from bot.rules.profile import Profile
from bot.rules.recipes import MAX_SUPPLY
from bot.tuning import Tuning
from bot.world.enemy.economy import STARTING_WORKERS
from bot.world.fight import estimate_armies, estimate_pitched
from bot.world.unit import Unit, worth
from bot.world.world import World

# An even trade favours the side that has more, so the richer counts its losses for less.
PRICE: Curve = {1.1: 1.0, 2.0: 0.75, 5.0: 0.35}  # by our means, over the enemy's
PRICE_OF_A_PUSH = 0.8  # when the attack was ordered, or waiting gains nothing
# Waiting favours the side that earns more, so the poorer must fight while it has an army.
PRICE_OF_WAITING: Curve = {0.45: 0.65, 0.8: 1.0}  # by our workers, over the enemy's
MAXED_SUPPLY = MAX_SUPPLY - 20
MARCH_FRAMES = 24 * SECOND  # the enemy goes on producing while an attack walks over
SAMPLE = 400  # added to the enemy's side, so that a handful of zerglings is never supreme
REGROUP_FRAMES = 15 * SECOND
COUNTER_RATIO = 2
FAST = 6.0
FAST_IGNORE = 0.8  # the share of the unseen army that such units ignore


class Objectives:
    def __init__(
        self, world: World, directives: Directives, may_attack: bool, tuning: Tuning
    ) -> None:
        self._world, self._directives, self._may_attack = world, directives, may_attack
        self._tuning = tuning
        self.attacking = False
        self.price = 1.0
        self._changed = -REGROUP_FRAMES

    @property
    def may_raid(self) -> bool:
        return self._may_attack and self._directives.posture is not Posture.DEFEND

    def decide(self, army: Sequence[Unit]) -> None:
        edge = self._edge(army) if army else -1.0
        maxed = self._world.game.me.supply_used >= MAXED_SUPPLY
        needed = self._tuning.retreat_edge if self.attacking else self._tuning.attack_edge
        posture = self._directives.posture
        ordered = posture is Posture.ATTACK
        bank = maxed * (self._world.game.me.minerals + self._world.game.me.gas)
        income = self._income()
        self.price = read_off(PRICE, self._supremacy(army, bank) * max(income, 1))
        hurry = read_off(PRICE_OF_WAITING, income)
        self.price *= min(PRICE_OF_A_PUSH if ordered or maxed else 1, hurry)
        wins = edge >= needed and posture is Posture.JUDGE
        if wins and not self.attacking and (forts := self._weakest_forts(army)):
            # Holding the field is not enough to set out for: there must be a base that it can take.
            wins = self._edge(army, forts) >= self._tuning.retreat_edge
        attacking = self.may_raid and (maxed or ordered or wins)
        settling = attacking and not ordered and self._world.frame < self._changed + REGROUP_FRAMES
        if attacking != self.attacking and not settling:
            self.attacking, self._changed = attacking, self._world.frame
            reason = "full supply" if maxed else f"edge {edge:+.2f} over the enemy's whole army"
            reason = "it was ordered" if ordered else reason
            self._world.log.info("army.attack" if attacking else "army.hold", reason=reason)

    def _unseen_army(self) -> float:
        """What an attack is likely to meet beyond what we saw."""
        unseen = self._world.enemy.unseen_at(self._world.frame + MARCH_FRAMES)
        return self._tuning.unseen_in_attack * sum(unseen.values())

    def _supremacy(self, army: Sequence[Unit], bank: float) -> float:
        """Our army's worth over all that defends."""
        enemies = self._world.units.enemy.values()
        soldiers = worth(enemy for enemy in enemies if enemy.profile.soldier)
        in_air = worth(unit for unit in army if unit.flying) / (worth(army) or 1)
        forts = sum(
            e.profile.value
            * max(bool(e.profile.ground) * (1 - in_air), bool(e.profile.air) * in_air)
            for e in enemies
            if e.spec.building
        )
        defence = soldiers + FORT_WEIGHT * forts + self._unseen_army() + SAMPLE
        return (worth(army) + bank) / defence

    def _income(self) -> float:
        """Ours over the enemy's. The richer replaces its army sooner."""
        world = self._world
        return len(world.units.mine(UnitType.DRONE)) / max(world.enemy.workers, STARTING_WORKERS)

    def _weakest_forts(self, army: Sequence[Unit]) -> list[Unit]:
        """The static defence of the base that the army would make for."""
        world = self._world
        base = weakest_base(world, enemy_bases(world), army[0].pos, None)
        front = base and world.terrain.natural(base)
        places = [place.center for place in (base, front) if place]
        forts = {e for place in places for e in defenders_of(world, place) if e.spec.building}
        return sorted(forts, key=lambda fort: fort.id)

    def _edge(self, army: Sequence[Unit], forts: Sequence[Unit] = ()) -> float:
        theirs = self._world.enemy.soldiers()
        # A fast army can go and look, since it gets away from anything but its own kind.
        fast = worth(unit for unit in army if unit.profile.speed > FAST) / worth(army)
        outruns = self._world.enemy_race != Race.ZERG
        unseen = self._unseen_army() * (1 - FAST_IGNORE * fast * outruns)
        if not theirs and forts:
            return estimate_pitched(army, forts).edge
        if not theirs:
            return 1.0 if worth(army) > unseen else self._tuning.retreat_edge
        # The unseen part is taken to be more of the same, and not more corsairs.
        fighters = _able_to_hurt(theirs, army) or theirs
        more = unseen / max(worth(fighters), 1)
        sizes = _sizes([*theirs, *forts])
        for profile, size in _sizes(fighters, more).items():
            sizes[profile] += size
        # By the square law, units that trade twice as well are worth 1.4 times as many.
        edge = estimate_armies(_sizes(army, sqrt(self._world.form.trade)), sizes).edge
        # Zerglings can do nothing about flyers at home, but can make them turn back.
        grounded = sum(size * p.value for p, size in sizes.items() if _walks(p))
        runners = worth(unit for unit in army if not unit.profile.air)
        outnumber = runners > COUNTER_RATIO * (grounded + FORT_WEIGHT * worth(forts)) + SAMPLE / 2
        counters = outnumber and 2 * grounded < worth(theirs) + unseen
        return max(edge, self._tuning.attack_edge) if counters else edge


def _walks(profile: Profile) -> bool:
    return profile.soldier and not profile.spec.flyer


def _sizes(units: Sequence[Unit], times: float = 1) -> dict[Profile, float]:
    """A hurt unit counts for less."""
    sizes: dict[Profile, float] = defaultdict(float)
    for unit in units:
        sizes[unit.profile] += times * sqrt(unit.health)
    return sizes


def _able_to_hurt(enemies: list[Unit], army: Sequence[Unit]) -> list[Unit]:
    in_air = any(unit.flying for unit in army)
    return [enemy for enemy in enemies if in_air or enemy.profile.ground or not enemy.flying]
