"""Giving each squad its skirmishes: groups of units, each with a verdict and a place to go."""

from collections import defaultdict
from collections.abc import Iterator
from math import dist

from bot.bwapi.ids import UnitType
from bot.combat import stakes
from bot.combat.battles import Battle, find_battles
from bot.combat.chase import Chase
from bot.combat.judgement import Choice, Judge, Judgement
from bot.combat.movement import Movement
from bot.combat.squad import COLUMN_RADIUS, Skirmish, Squad, Stance, Verdict
from bot.combat.targeting import Targets
from bot.rules.geometry import TILE, centroid
from bot.world.fog import FOLLOWED_FOR
from bot.world.threat import still_there
from bot.world.unit import Unit, nearest, within, worth
from bot.world.world import World

LARGE_BATTLE = 400  # pairs of units. It then takes two frames.
# Beyond an enemy's range.
KEEP_AWAY = {Choice.FIGHT: 0, Choice.WAIT: 4 * TILE, Choice.FALL_BACK: 6 * TILE}


class Skirmishes:
    def __init__(self, world: World, chase: Chase, movement: Movement, judge: Judge) -> None:
        self._world, self._chase, self._movement, self._judge = world, chase, movement, judge
        self.steps = 0  # that the last round took
        self.pairs = 0  # of units, in its battles

    def assess(self, squads: list[Squad]) -> Iterator[None]:
        """Give each squad new skirmishes, pausing between the steps that take time."""
        world, steps, self.pairs = self._world, 0, 0
        enemies = [
            enemy
            for enemy in world.units.enemy.values()
            if enemy.visible or (_counts(enemy) and still_there(enemy, world.frame, FOLLOWED_FOR))
        ]
        party = {
            unit: squad
            for squad in squads
            for unit in squad.units
            if unit.id in world.units.own and not (unit.carrier or squad.stance is Stance.RIDE)
        }
        fights: dict[Squad, list[Skirmish]] = {squad: [] for squad in squads}
        for battle in find_battles(world, party, enemies) if party and enemies else ():
            if steps:
                yield
            judgements, steps = self._judge.judge(battle), steps + 1
            self.pairs += (pairs := len(battle.units) * len(battle.enemies))
            if pairs > LARGE_BATTLE:
                steps += 1
                yield
            self.steps = max(self.steps, steps)  # or a round that had grown would never end
            for squad, skirmish in self._divide(battle, party, judgements):
                fights[squad].append(skirmish)
        for squad, skirmishes in fights.items():
            engaged = {unit for skirmish in skirmishes for unit in skirmish.units}
            marching = [unit for unit in squad.units if unit in party and unit not in engaged]
            self._judge.forget(marching)
            squad.skirmishes = skirmishes
            marching = _make_way(squad, marching)
            squad.skirmishes += self._movement.march(squad, marching)
        self.steps = steps

    def _divide(
        self, battle: Battle, party: dict[Unit, Squad], judgements: dict[Unit, Judgement]
    ) -> Iterator[tuple[Squad, Skirmish]]:
        targets = Targets(battle.units, battle.enemies, self._chase)
        targets.form_up([u for u in battle.units if judgements[u].fight], worth(battle.foes))
        if self._world.frame < max(j.since for j in judgements.values()) + stakes.TURN_FRAMES:
            targets.rear.clear()  # a crowd has to turn all at once, or it jams
        groups: dict[tuple[Squad, Choice], list[Unit]] = defaultdict(list)
        for unit in battle.units:
            groups[party[unit], judgements[unit].choice].append(unit)
        for (squad, choice), group in groups.items():
            for units in _clusters(group, battle.contact):
                center, margin = centroid([unit.pos for unit in units]), targets.margin(units)
                pressed, escape = margin < KEEP_AWAY[choice], None
                if choice is not Choice.FIGHT:
                    body = None if pressed else targets.body
                    escape = (
                        self._movement.post(squad, units, battle.foes)
                        if choice is Choice.WAIT
                        else None
                    )
                    escape = escape or self._movement.escape(squad, units, battle.foes, body)
                    # With no way out they stay together, and fight once they are reached.
                    escape = escape or (center if margin > TILE else None)
                goal = squad.goal if pressed else None  # there is no going round a fight
                waypoint = escape or goal or self._movement.onwards(squad, units, center)
                verdict = Verdict(center, escape is None, judgements[units[0]].edge)
                skirmish = Skirmish(units, waypoint, battle.enemies, verdict, targets, pressed)
                skirmish.gives_way = choice is Choice.FALL_BACK
                yield squad, skirmish


def _counts(enemy: Unit) -> bool:
    """Out of sight. A medic is unarmed, but the marines in front of it use stim."""
    return enemy.dangerous or enemy.type == UnitType.MEDIC


def _clusters(units: list[Unit], enemy: Unit) -> Iterator[list[Unit]]:
    while seed := nearest(units, enemy.pos):
        near = within(units, seed.pos, COLUMN_RADIUS)
        yield near
        units = [unit for unit in units if dist(unit.pos, seed.pos) > COLUMN_RADIUS]


def _make_way(squad: Squad, marching: list[Unit]) -> list[Unit]:
    """Those in the path of a retreat under fire join it. Returns the marchers who do not."""
    fleeing = [(s, s.verdict.center) for s in squad.skirmishes if s.verdict and s.fleeing]
    for skirmish, center in fleeing:
        if not skirmish.pressed or all(unit.flying for unit in skirmish.units):
            continue
        for other, there in fleeing:
            other.in_the_way |= dist(center, there) < 2 * COLUMN_RADIUS
        if near := [unit for unit in within(marching, center, COLUMN_RADIUS) if not unit.flying]:
            squad.skirmishes.append(Skirmish(near, skirmish.waypoint, in_the_way=True))
            marching = [unit for unit in marching if unit not in near]
    return marching
