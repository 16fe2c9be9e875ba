"""The ways in which our side of a fight is played. None of them retreats."""

from collections.abc import Sequence
from enum import StrEnum
from math import dist

from bot.bwapi.ids import Order, UnitType
from bot.combat.chase import Chase
from bot.combat.micro import Battlefield, Scene, act
from bot.combat.squad import Skirmish, Squad, Stance, Verdict
from bot.combat.targeting import Targets
from bot.control.gate import Gate
from bot.rules.geometry import TILE, Point, centroid
from bot.world.unit import Unit, nearest
from bot.world.world import World

from .scenario import Arena

SKIRMISH_PERIOD, SKIRMISH_PHASE = 8, 2
REORDER_PERIOD = 24
UNBURROW_MARGIN = 2 * TILE
ENEMY_HOME = (24 * TILE, 0)


class Style(StrEnum):
    MICRO = "micro"
    ATTACK_MOVE = "attack-move"
    NO_SPELLS = "no spells"  # the micro, with the casters following and never casting


class _Field(Battlefield):
    """An arena has no bases: the enemy comes from its right."""

    def __init__(self, world: World, gate: Gate, chase: Chase, arena: Arena) -> None:
        super().__init__(world, gate, chase)
        self._arena = arena

    @property
    def enemy_home(self) -> Point:
        return self._arena.at(*ENEMY_HOME)


class Side:
    """It is told where the enemy is, as if by a scout, but fights only what it sees."""

    def __init__(self, world: World, arena: Arena, style: Style, post: Point | None) -> None:
        self._world, self._arena, self._style, self._post = world, arena, style, post
        self.gate = Gate(world)
        self._chase = Chase(world, self.gate, "hybrid")
        self._field = _Field(world, self.gate, self._chase, arena)
        self._squad: Squad | None = None

    def act(self, units: Sequence[Unit], foes: Sequence[Unit]) -> None:
        self.gate.observe()
        overlords = [unit for unit in units if unit.type == UnitType.OVERLORD]
        mobile = [unit for unit in units if not (unit.spec.building or unit in overlords)]
        if overlords and self._world.due(REORDER_PERIOD):
            self.gate.move(overlords[0], (nearest(foes, overlords[0].pos) or foes[0]).pos)
        if self._style is Style.ATTACK_MOVE:
            self._attack_move(mobile, foes)
        elif mobile:
            if self._style is Style.NO_SPELLS:
                self._follow([unit for unit in mobile if not unit.profile.armed], mobile)
                mobile = [unit for unit in mobile if unit.profile.armed]
            self._micro(mobile, foes)
        self.gate.flush()

    def _micro(self, units: list[Unit], foes: Sequence[Unit]) -> None:
        if units and self._world.due(SKIRMISH_PERIOD, SKIRMISH_PHASE):
            center = centroid([unit.pos for unit in units])
            goal = self._post or (nearest(foes, center) or foes[0]).pos
            known = [e for e in self._world.units.enemy.values() if self._arena.holds(e.pos)]
            known = [e for e in known if e.visible or (e.profile.armed and not e.missing)]
            skirmish = Skirmish(units, goal)
            if known:
                targets = Targets(units, known, self._chase)
                skirmish = Skirmish(units, goal, known, Verdict(center, True, 0.0), targets)
            stance = Stance.HOLD if self._post else Stance.ATTACK
            self._squad = Squad("drill", stance, goal, units, skirmishes=[skirmish])
        if self._squad:
            self._field.update()
            act(Scene(self._field, self._squad, self._squad.skirmishes[0]))

    def _follow(self, casters: list[Unit], units: list[Unit]) -> None:
        if casters and self._world.due(REORDER_PERIOD):
            center = centroid([unit.pos for unit in units])
            for caster in casters:
                self.gate.move(caster, center)

    def _attack_move(self, units: list[Unit], foes: Sequence[Unit]) -> None:
        for unit in units:
            if (self._world.frame + unit.id) % SKIRMISH_PERIOD:
                continue
            foe = nearest(filter(unit.attack_on, foes), unit.pos) or foes[0]
            if unit.type == UnitType.LURKER:
                self._lurk(unit, foe)
            elif unit.order == Order.PLAYER_GUARD or (
                unit.order == Order.ATTACK_MOVE
                and dist(unit.pos, foe.pos) > unit.profile.reach + 3 * TILE
            ):
                self.gate.attack_move(unit, foe.pos)

    def _lurk(self, lurker: Unit, foe: Unit) -> None:
        """On a bare attack-move a lurker would never fire."""
        if lurker.in_range_of(foe):
            self.gate.burrow(lurker)
        elif not lurker.burrowed:
            if lurker.order != Order.BURROWING and not self.gate.in_flight(lurker):
                self.gate.move(lurker, foe.pos)
        elif not lurker.in_range_of(foe, UNBURROW_MARGIN):
            self.gate.unburrow(lurker)
