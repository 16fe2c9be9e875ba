"""The scripted enemy in a fight. It knows where our units are, and never retreats."""

from collections.abc import Sequence
from math import dist, inf

from bot.bwapi.commands import NO_TARGET, UnitCommand, send_unit_commands
from bot.bwapi.ids import Action, Order, UnitType
from bot.rules.geometry import TILE, Point, centroid, towards
from bot.rules.profile import MELEE_RANGE
from bot.world.unit import Unit, nearest

from .bouts import GARRISON, Bout, is_rooted
from .host import Table

PERIOD = 6
REORDER_FRAMES = 24
GUARDED_RADIUS = 8 * TILE
STIM_RADIUS = 7 * TILE
STIM_HP = 30
STIM_FRAMES = 300
KITE_RADIUS = 3 * TILE
SHOT_FRAMES = 7  # a move before this would cancel a dragoon's shot
TURN_FRAMES = 10
CAST_FRAMES = 72
_STIM, _IRRADIATE, _STORM = 0, 7, 19
_SPELLS = {UnitType.HIGH_TEMPLAR: _STORM, UnitType.SCIENCE_VESSEL: _IRRADIATE}
_KITERS = (UnitType.VULTURE, UnitType.DRAGOON)


class Enemy:
    """With buildings or sieged tanks it guards them. Otherwise it attacks."""

    def __init__(self, table: Table, units: Sequence[Unit], bout: Bout) -> None:
        self._table, self._focus_fire = table, bout.rules.focus_fire
        guards = is_rooted(bout.theirs) or bout.rules.walled or bout.rules.mines
        rooted = [unit for unit in units if not unit.profile.speed and unit.profile.armed]
        self._post = centroid([unit.pos for unit in rooted or units]) if guards else None
        self._blind, self._alarm = bout.rules.blind, inf
        self._home = centroid([unit.pos for unit in units])
        self._busy_until: dict[int, int] = {}
        self._stimmed_until: dict[int, int] = {}
        self._outbox: list[UnitCommand] = []
        self._garrisons: dict[int, int] = {}  # each marine's bunker
        marines = [unit for unit in units if unit.type == UnitType.MARINE]
        for bunker in (unit for unit in units if unit.type == UnitType.BUNKER):
            marines.sort(key=lambda unit: dist(unit.pos, bunker.pos))
            self._garrisons |= {marine.id: bunker.id for marine in marines[:GARRISON]}
            del marines[:GARRISON]

    def is_garrisoned(self, unit: Unit) -> bool:
        return self._garrisons.get(unit.id) in self._table.theirs.own

    def act(self, units: Sequence[Unit], foes: Sequence[Unit]) -> None:
        frame = self._table.world.frame
        units = [unit for unit in units if unit.type != UnitType.SPIDER_MINE]
        medics = any(unit.type == UnitType.MEDIC for unit in units)
        fighters = [unit for unit in units if unit.profile.armed and not self.is_garrisoned(unit)]
        if self._blind and any(foe.cooldown for foe in foes):
            self._alarm = min(self._alarm, frame)
        for unit in units:
            if not unit.profile.speed or self._busy_until.get(unit.id, 0) > frame:
                continue
            if frame >= self._alarm:
                self._order(unit, Action.MOVE, self._home)
            elif self.is_garrisoned(unit):
                if frame < PERIOD:
                    self._order(unit, Action.RIGHT_CLICK_UNIT, target=self._garrisons[unit.id])
            elif unit.type == UnitType.LURKER:
                if not unit.burrowed:
                    self._order(unit, Action.BURROW)
            elif not unit.profile.armed:
                self._support(unit, fighters, foes)
            elif self._focus_fire and (near := [f for f in foes if unit.in_range_of(f, TILE)]):
                self._focus(unit, min(near, key=lambda foe: foe.hp), medics)
            elif foe := nearest(filter(unit.attack_on, foes), unit.pos):
                self._fight(unit, foe, medics)
        send_unit_commands(self._table.their_game.block, self._outbox)
        self._outbox = []

    def _stim(self, unit: Unit, foe: Unit) -> bool:
        frame = self._table.world.frame
        able = unit.type in (UnitType.MARINE, UnitType.FIREBAT) and unit.hp >= STIM_HP
        due = self._stimmed_until.get(unit.id, 0) <= frame
        if not (able and due and dist(unit.pos, foe.pos) < STIM_RADIUS):
            return False
        self._stimmed_until[unit.id] = frame + STIM_FRAMES
        self._order(unit, Action.USE_TECH, extra=_STIM, frames=0)
        return True

    def _focus(self, unit: Unit, foe: Unit, medics: bool) -> None:
        target = self._id_for_them(foe)
        if not (medics and self._stim(unit, foe)) and unit.order_target != target:
            self._order(unit, Action.ATTACK_UNIT, target=target, frames=2 * PERIOD)

    def _fight(self, unit: Unit, foe: Unit, medics: bool) -> None:
        apart = dist(unit.pos, foe.pos)
        if medics and self._stim(unit, foe):
            return
        if unit.type in _KITERS and foe.profile.reach <= MELEE_RANGE and apart < KITE_RADIUS:
            self._kite(unit, foe)
        elif unit.order != Order.ATTACK_UNIT and not unit.cooldown:
            post = self._post
            near = post is None or min(apart, dist(foe.pos, post)) < GUARDED_RADIUS
            if near:
                self._order(unit, Action.ATTACK_MOVE, foe.pos)
            elif post and dist(unit.pos, post) > GUARDED_RADIUS:
                self._order(unit, Action.ATTACK_MOVE, post)

    def _kite(self, unit: Unit, foe: Unit) -> None:
        attack = unit.attack_on(foe)
        if attack and TURN_FRAMES < unit.cooldown <= attack.cooldown - SHOT_FRAMES:
            self._order(unit, Action.MOVE, towards(unit.pos, foe.pos, -KITE_RADIUS), frames=0)
        elif unit.order != Order.ATTACK_UNIT:
            self._order(unit, Action.ATTACK_UNIT, target=self._id_for_them(foe), frames=0)

    def _support(self, unit: Unit, fighters: Sequence[Unit], foes: Sequence[Unit]) -> None:
        foe = nearest(foes, unit.pos)
        spell = _SPELLS.get(UnitType(unit.type))
        if spell and foe and unit.energy >= 75 and dist(unit.pos, foe.pos) < GUARDED_RADIUS:
            if spell == _STORM:
                self._order(unit, Action.USE_TECH_POSITION, foe.pos, NO_TARGET, spell, CAST_FRAMES)
            else:
                target = self._id_for_them(foe)
                self._order(unit, Action.USE_TECH_UNIT, foe.pos, target, spell, CAST_FRAMES)
        elif foe and (leader := nearest(fighters, foe.pos)):
            if unit.type != UnitType.MEDIC:
                self._order(unit, Action.MOVE, leader.pos)
            elif unit.order_target == NO_TARGET:
                self._order(unit, Action.ATTACK_MOVE, leader.pos)  # a medic heals on the way

    def _id_for_them(self, foe: Unit) -> int:
        """Each client numbers the units in the order in which it met them."""
        seen = nearest(self._table.theirs.visible_enemies, foe.pos)
        return seen.id if seen else NO_TARGET

    def _order(
        self,
        unit: Unit,
        action: Action,
        point: Point = (0, 0),
        target: int = NO_TARGET,
        extra: int = 0,
        frames: int = REORDER_FRAMES,
    ) -> None:
        self._busy_until[unit.id] = self._table.world.frame + frames
        x, y = map(int, point)
        self._outbox.append(UnitCommand(action, unit.id, target, x, y, extra))
