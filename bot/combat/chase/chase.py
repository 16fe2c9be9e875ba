"""The catch-and-attack step that every attacker goes through."""

from dataclasses import dataclass
from math import dist, hypot

from bot.bwapi.ids import Order
from bot.combat.chase.predictors import PREDICTORS, Pursuit, cut_off, hybrid
from bot.combat.chase.steering import hop
from bot.combat.chase.trail import RECENT, TURN_MEMORY, Trail
from bot.control.gate import Gate
from bot.rules.clock import SECOND
from bot.rules.geometry import Point, gap, towards
from bot.rules.profile import MELEE_RANGE, Attack
from bot.settings import Predictor
from bot.world.unit import Unit
from bot.world.world import World

STALLED = 3 * SECOND // 2  # without striking or gaining ground
PATIENCE = 5 * SECOND  # the same, after a target that is at least as fast
LONG_PATIENCE = 30 * SECOND  # after a slower one
GRUDGE = 8 * SECOND  # how long a target that got away is left alone
GAIN = 8
SLOW = 1.0
EAGER = 4  # pixels short of its range at which a chaser starts to strike
CUT_OFF_FROM = 100  # nearer than this, a second chaser goes for the target itself
ONCOMING = -0.7  # the cosine between a target's course and ours
_ATTACKING = (Order.ATTACK_UNIT, Order.ATTACK_MOVE)


@dataclass(slots=True)
class _Effort:
    target: int
    closest: int
    gained: int  # the frame of the last strike or gain
    frame: int


class Chase:
    def __init__(self, world: World, gate: Gate, predictor: Predictor) -> None:
        self._world, self._gate = world, gate
        self.terrain = world.terrain
        self._predict = PREDICTORS[predictor]
        self._hybrid = predictor == "hybrid"
        self.aims: dict[int, Point] = {}
        self._efforts: dict[int, _Effort] = {}
        self._trails: dict[int, Trail] = {}
        self._given_up: dict[tuple[int, int], int] = {}  # chaser and target: until when

    def catch_and_attack(self, unit: Unit, target: Unit) -> None:
        attack = unit.attack_on(target)
        if attack is None or not target.can_be_attacked:
            return
        apart = unit.gap_to(target)
        self.note_progress(unit, target, apart)
        if self._predict is None or unit.burrowed or not (unit.profile.speed and target.moving):
            self._gate.attack(unit, target)
        elif self._hybrid:
            self._hunt(unit, target, attack, apart)
        elif apart <= attack.range:
            self._gate.attack(unit, target)
        else:
            self._run_to(unit, self._predict(self._pursuit(unit, target, attack)))

    def has_given_up(self, unit: Unit, target: Unit) -> bool:
        return self._given_up.get((unit.id, target.id), 0) > self._world.frame

    def is_stalled(self, unit: Unit) -> bool:
        effort, frame = self._efforts.get(unit.id), self._world.frame
        return bool(effort and frame - effort.frame < RECENT and frame - effort.gained > STALLED)

    def tidy(self) -> None:
        frame, own = self._world.frame, self._world.units.own
        self._given_up = {pair: until for pair, until in self._given_up.items() if until > frame}
        self._efforts = {unit: e for unit, e in self._efforts.items() if frame - e.frame < RECENT}
        self._trails = {u: t for u, t in self._trails.items() if frame - t.frame < TURN_MEMORY}
        self.aims = {unit: aim for unit, aim in self.aims.items() if unit in own}

    def _hunt(self, unit: Unit, target: Unit, attack: Attack, apart: int) -> None:
        gate, melee = self._gate, attack.range <= MELEE_RANGE and not unit.flying
        if gate.is_striking(unit):
            self.aims[unit.id] = target.pos
            return
        if not _flees(target, unit) or (apart <= attack.range and not melee):
            gate.attack(unit, target)
            return
        trail = self._follow(unit, target)
        aim = self._aim(unit, target, attack, trail, melee)
        if not melee:
            self._run_to(unit, aim)
            return
        self.aims[unit.id] = aim
        onwards = hop(self._world, unit, aim, gate.destination(unit), trail.mates(unit))
        latency = self._world.latency
        near = self._gap_in(latency, unit, target) <= attack.range + EAGER
        ready = near and unit.cooldown <= latency
        next_blow = latency + attack.cooldown if ready else unit.cooldown
        if next_blow and self._gap_in(next_blow, unit, target) <= attack.range:
            gate.attack(unit, target)  # it is passing, or held up: there is time for another
        elif ready:
            gate.pounce(unit, target, onwards)
        else:
            gate.move(unit, onwards, urgent=unit.cooldown > 0)

    def _aim(self, unit: Unit, target: Unit, attack: Attack, trail: Trail, melee: bool) -> Point:
        pursuit = self._pursuit(unit, target, attack)
        pursuit = pursuit._replace(velocity=trail.course, turn=trail.turn)
        second = melee and dist(unit.pos, target.pos) > CUT_OFF_FROM and trail.is_led(unit)
        aim = cut_off(pursuit) if second else hybrid(pursuit)
        if melee:
            aim = trail.in_lane(unit, aim)
        return aim if target.flying else self._world.terrain.last_clear_point(target.pos, aim)

    def _gap_in(self, frames: int, unit: Unit, target: Unit) -> int:
        """The gap after so many frames, if the unit is told now to attack, and so stops."""
        (x, y), (tx, ty), (vx, vy) = unit.pos, target.pos, target.velocity
        ahead = x + unit.velocity[0], y + unit.velocity[1]
        here = towards(unit.pos, ahead, unit.profile.speed * self._world.latency)
        return gap(unit.spec, here, target.spec, (tx + vx * frames, ty + vy * frames))

    def _pursuit(self, unit: Unit, target: Unit, attack: Attack) -> Pursuit:
        reach = attack.range + unit.profile.radius + target.profile.radius
        speed, latency = unit.profile.speed, self._world.latency
        return Pursuit(unit.pos, speed, reach, unit.cooldown, latency, target.pos, target.velocity)

    def _run_to(self, unit: Unit, aim: Point) -> None:
        self.aims[unit.id] = aim = self._world.terrain.clip(aim)
        self._gate.move(unit, aim)

    def _follow(self, unit: Unit, target: Unit) -> Trail:
        frame, trail = self._world.frame, self._trails.get(target.id)
        if trail is None or frame - trail.frame > TURN_MEMORY:
            trail = self._trails[target.id] = Trail(target, frame)
        trail.follow(unit, frame)
        return trail

    def note_progress(self, unit: Unit, target: Unit, apart: int) -> None:
        """Also for a unit that closes in by other means, so that a stall is still noticed."""
        frame, effort = self._world.frame, self._efforts.get(unit.id)
        if effort is None or unit.cooldown or frame - effort.frame > RECENT:
            self._efforts[unit.id] = _Effort(target.id, apart, frame, frame)
            return
        effort.frame = frame
        if effort.target != target.id:
            effort.target, effort.closest = target.id, apart
        elif apart < effort.closest - GAIN:
            effort.closest, effort.gained = apart, frame
        elif self._hybrid:
            catchable = target.moving and target.profile.speed < unit.profile.speed
            if frame - effort.gained > (LONG_PATIENCE if catchable else PATIENCE):
                self._given_up[unit.id, target.id] = frame + GRUDGE
                del self._efforts[unit.id]


def _flees(target: Unit, unit: Unit) -> bool:
    """One that is attacking, or coming our way, needs no catching."""
    if target.order in _ATTACKING:
        return False
    (vx, vy), (x, y) = target.velocity, target.pos
    dx, dy = x - unit.pos[0], y - unit.pos[1]
    speed = hypot(vx, vy)
    return speed > SLOW and vx * dx + vy * dy > ONCOMING * speed * hypot(dx, dy)
