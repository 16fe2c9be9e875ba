"""The catch-and-attack step that every attacker goes through."""

from dataclasses import dataclass
from math import atan2, dist, hypot

from bot.bwapi.ids import Order
from bot.combat.chase.predictors import PREDICTORS, Pursuit, cut_off, hybrid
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
RECENT = SECOND // 2  # a chase not pursued for this long is over
TURN_MEMORY = 96  # frames over which a target's rate of turn is averaged
STEADY_TURN = 0.7  # the share of its turning that must be to one side
RUN_ON = 96  # beyond the aim, since a unit that arrives stands for some frames
RUN_BESIDE = 20  # frames of lead: beside a target, not behind it, each turn gains ground
RUNWAY = 48
OFF_COURSE = 4
OFF_COURSE_SHARE = 0.05  # of the way to the aim
ONCOMING = -0.7  # the cosine between a target's course and ours
_ATTACKING = (Order.ATTACK_UNIT, Order.ATTACK_MOVE)


@dataclass(slots=True)
class _Effort:
    target: int
    closest: int
    gained: int  # the frame of the last strike or gain
    frame: int


@dataclass(slots=True)
class _Trail:
    """What is known of a fleeing target."""

    frame: int
    velocity: Point
    leader: Unit  # its nearest chaser
    turn: float = 0.0  # radians a frame, on average
    swerve: float = 0.0  # the same, to either side


class Chase:
    def __init__(self, world: World, gate: Gate, predictor: Predictor) -> None:
        self._world, self._gate = world, gate
        self._predict = PREDICTORS[predictor]
        self._hybrid = predictor == "hybrid"
        self.aims: dict[int, Point] = {}
        self._efforts: dict[int, _Effort] = {}
        self._trails: dict[int, _Trail] = {}
        self._given_up: dict[tuple[int, int], int] = {}  # chaser and target: until when

    def catch_and_attack(self, unit: Unit, target: Unit) -> None:
        attack = unit.attack_on(target)
        if attack is None:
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
        if gate.has_struck(unit):
            self.aims[unit.id] = target.pos
            return
        if not _flees(target, unit) or (apart <= attack.range and not melee):
            gate.attack(unit, target)
            return
        aim = self._aim(unit, target, attack, melee)
        if not melee:
            self._run_to(unit, aim)
            return
        self.aims[unit.id] = aim
        beyond = self._world.terrain.last_clear_point(aim, towards(aim, unit.pos, -RUN_ON))
        latency = self._world.latency
        ready = unit.cooldown <= latency and self._gap_in(latency, unit, target) <= attack.range
        next_blow = latency + attack.cooldown if ready else unit.cooldown
        if next_blow and self._gap_in(next_blow, unit, target) <= attack.range:
            gate.attack(unit, target)  # it is passing, or held up: there is time for another
        elif ready:
            gate.pounce(unit, target, beyond)
        elif not (gate.in_flight(unit) or _on_course(unit, gate.destination(unit), aim)):
            gate.move(unit, beyond)

    def _aim(self, unit: Unit, target: Unit, attack: Attack, melee: bool) -> Point:
        trail = self._follow(unit, target)
        steady = abs(trail.turn) > STEADY_TURN * trail.swerve
        pursuit = self._pursuit(unit, target, attack, trail.turn if steady else 0.0)
        if melee and not target.profile.soldier:  # a soldier would turn and fire
            pursuit = pursuit._replace(overshoot=RUN_BESIDE)
        aim = cut_off(pursuit) if melee and trail.leader is not unit else hybrid(pursuit)
        return aim if target.flying else self._world.terrain.last_clear_point(target.pos, aim)

    def _gap_in(self, frames: int, unit: Unit, target: Unit) -> int:
        """The gap after so many frames, if the unit is told now to attack, and so stops."""
        (x, y), (tx, ty), (vx, vy) = unit.pos, target.pos, target.velocity
        ahead = x + unit.velocity[0], y + unit.velocity[1]
        here = towards(unit.pos, ahead, unit.profile.speed * self._world.latency)
        return gap(unit.spec, here, target.spec, (tx + vx * frames, ty + vy * frames))

    def _pursuit(self, unit: Unit, target: Unit, attack: Attack, turn: float = 0.0) -> Pursuit:
        reach = attack.range + unit.profile.radius + target.profile.radius
        speed, latency = unit.profile.speed, self._world.latency
        return Pursuit(
            unit.pos, speed, reach, unit.cooldown, latency, target.pos, target.velocity, turn
        )

    def _run_to(self, unit: Unit, aim: Point) -> None:
        self.aims[unit.id] = aim = self._world.terrain.clip(aim)
        self._gate.move(unit, aim)

    def _follow(self, unit: Unit, target: Unit) -> _Trail:
        frame, trail = self._world.frame, self._trails.get(target.id)
        if trail is None or frame - trail.frame > TURN_MEMORY:
            trail = self._trails[target.id] = _Trail(frame, target.velocity, unit)
        if elapsed := frame - trail.frame:
            (ax, ay), (bx, by) = trail.velocity, target.velocity
            turn = atan2(ax * by - ay * bx, ax * bx + ay * by) / elapsed
            trail.turn += (turn - trail.turn) * elapsed / TURN_MEMORY
            trail.swerve += (abs(turn) - trail.swerve) * elapsed / TURN_MEMORY
            trail.frame, trail.velocity = frame, target.velocity
        effort = self._efforts.get(trail.leader.id)
        gone = not effort or effort.target != target.id or frame - effort.frame > RECENT
        if gone or dist(unit.pos, target.pos) < dist(trail.leader.pos, target.pos) - 2 * GAIN:
            trail.leader = unit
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


def _on_course(unit: Unit, destination: Point | None, aim: Point) -> bool:
    """An order can cost a ground unit a frame or two, which is more than a slow chaser gains."""
    if destination is None or unit.order != Order.MOVE or dist(unit.pos, destination) < RUNWAY:
        return False
    apart = dist(unit.pos, aim)
    return dist(towards(unit.pos, destination, apart), aim) <= OFF_COURSE + OFF_COURSE_SHARE * apart


def _flees(target: Unit, unit: Unit) -> bool:
    """One that is attacking, or coming our way, needs no catching."""
    if target.order in _ATTACKING:
        return False
    (vx, vy), (x, y) = target.velocity, target.pos
    dx, dy = x - unit.pos[0], y - unit.pos[1]
    speed = hypot(vx, vy)
    return speed > SLOW and vx * dx + vy * dy > ONCOMING * speed * hypot(dx, dy)
