"""Whether the army attacks."""

from collections.abc import Collection, Sequence
from math import ceil

from bot.bwapi.ids import Race, UnitType
from bot.control.directives import Directives, Posture
from bot.rules.clock import SECOND
from bot.rules.curves import Curve, read_off
from bot.rules.recipes import MAX_SUPPLY
from bot.tuning import Tuning
from bot.world.fight import estimate_pitched
from bot.world.unit import Unit, worth
from bot.world.world import World

# A flock stacks, so waiting strengthens it faster than it does an army on the ground.
ATTACK_EDGE_AGAINST_FLOCK = 0.52
# An army that is far the larger can afford the bad start of a fight up a ramp.
DARING: Curve = {1.1: 0.0, 2.0: 0.16}
ORDERED_DARING = 0.13
MAXED_SUPPLY = MAX_SUPPLY - 20
MAXED_DARING = 0.18  # losses are replaced at once, and waiting gains nothing
MARCH_FRAMES = 24 * SECOND  # the enemy goes on producing while an attack walks over
FORT_WEIGHT = 1.5
SAMPLE = 400  # added to the enemy's side, so that a handful of zerglings is never supreme
REGROUP_FRAMES = 15 * SECOND
COUNTER_RATIO, SMALLEST_COUNTER = 2, 150
FAST = 6.0
FAST_DARING = 0.8  # the share of the unseen army that such units ignore


class Objectives:
    def __init__(
        self, world: World, directives: Directives, may_attack: bool, tuning: Tuning
    ) -> None:
        self._world, self._directives, self._may_attack = world, directives, may_attack
        self._tuning = tuning
        self.attacking = False
        self.daring = 0.0
        self._changed = -REGROUP_FRAMES

    @property
    def may_raid(self) -> bool:
        return self._may_attack and self._directives.posture is not Posture.DEFEND

    def decide(self, army: Sequence[Unit], busy: Collection[Unit] = ()) -> None:
        """`busy` are enemies that are razing a base of ours, and so are not at home."""
        edge = self._edge(army, set(busy)) if army else -1.0
        maxed = self._world.game.me.supply_used >= MAXED_SUPPLY
        needed = self._tuning.retreat_edge if self.attacking else self._tuning.attack_edge
        if not self.attacking and self._world.units.theirs(UnitType.MUTALISK):
            needed = min(needed, ATTACK_EDGE_AGAINST_FLOCK)
        posture = self._directives.posture
        ordered = posture is Posture.ATTACK
        self.daring = max(
            read_off(DARING, self._supremacy(army)), ORDERED_DARING * ordered, MAXED_DARING * maxed
        )
        wins = edge >= needed and posture is Posture.JUDGE
        attacking = self.may_raid and (maxed or ordered or wins)
        settling = attacking and not ordered and self._world.frame < self._changed + REGROUP_FRAMES
        if attacking != self.attacking and not settling:
            self.attacking, self._changed = attacking, self._world.frame
            met = "what the enemy has left at home" if busy else "the enemy's whole army"
            reason = "full supply" if maxed else f"edge {edge:+.2f} over {met}"
            reason = "it was ordered" if ordered else reason
            self._world.log.info("army.attack" if attacking else "army.hold", reason=reason)

    def _unseen_army(self) -> float:
        """What an attack is likely to meet beyond what we saw."""
        unseen = self._world.enemy.unseen_at(self._world.frame + MARCH_FRAMES)
        return self._tuning.unseen_in_attack * sum(unseen.values())

    def _supremacy(self, army: Sequence[Unit]) -> float:
        """Our army's worth, over that of everything that the enemy could fight with."""
        enemies = self._world.units.enemy.values()
        soldiers = worth(enemy for enemy in enemies if enemy.profile.soldier)
        in_air = worth(unit for unit in army if unit.flying) / (worth(army) or 1)
        forts = sum(
            e.profile.value
            * max(bool(e.profile.ground) * (1 - in_air), bool(e.profile.air) * in_air)
            for e in enemies
            if e.spec.building
        )
        return worth(army) / (soldiers + FORT_WEIGHT * forts + self._unseen_army() + SAMPLE)

    def _edge(self, army: Sequence[Unit], busy: set[Unit]) -> float:
        theirs = [enemy for enemy in self._world.enemy.soldiers() if enemy not in busy]
        # A fast army can go and look, since it gets away from anything but its own kind.
        fast = worth(unit for unit in army if unit.profile.speed > FAST) / worth(army)
        outruns = self._world.enemy_race != Race.ZERG
        unseen = self._unseen_army() * (1 - FAST_DARING * fast * outruns)
        if not theirs:
            return 1.0 if worth(army) > unseen else self._tuning.retreat_edge
        # The unseen part is taken to be more of the same, and not more corsairs.
        fighters = _able_to_hurt(theirs, army) or theirs
        extra = int(len(fighters) * unseen / max(worth(fighters), 1))
        theirs = theirs + (fighters * ceil(extra / len(fighters)))[:extra]
        edge = estimate_pitched(army, theirs).edge
        # Zerglings can do nothing about flyers at home, but can make them turn back.
        grounded = [enemy for enemy in theirs if not enemy.flying]
        runners = [unit for unit in army if not unit.profile.air]
        outnumber = worth(runners) > COUNTER_RATIO * worth(grounded) + SMALLEST_COUNTER
        return (
            max(edge, self._tuning.attack_edge)
            if outnumber and len(grounded) < len(theirs)
            else edge
        )


def _able_to_hurt(enemies: list[Unit], army: Sequence[Unit]) -> list[Unit]:
    in_air = any(unit.flying for unit in army)
    return [enemy for enemy in enemies if in_air or enemy.profile.ground or not enemy.flying]
