"""The catch-and-attack step that every attacker goes through."""

from dataclasses import dataclass
from math import hypot

from bot.combat.chase.predictors import PREDICTORS, Pursuit
from bot.control.gate import Gate
from bot.rules.clock import SECOND
from bot.rules.geometry import Point
from bot.settings import Predictor
from bot.world.unit import Unit
from bot.world.world import World

PATIENCE = 5 * SECOND  # without striking or gaining ground
GRUDGE = 8 * SECOND  # how long a target that got away is left alone
GAIN = 8
SLOW = 1.0


@dataclass(slots=True)
class _Effort:
    target: int
    closest: int
    gained: int  # the frame of the last strike or gain


class Chase:
    def __init__(self, world: World, gate: Gate, predictor: Predictor) -> None:
        self._world, self._gate = world, gate
        self._predict = PREDICTORS[predictor]
        self._hybrid = predictor == "hybrid"
        self.aims: dict[int, Point] = {}
        self._efforts: dict[int, _Effort] = {}
        self._given_up: dict[tuple[int, int], int] = {}  # chaser and target: until when

    def catch_and_attack(self, unit: Unit, target: Unit) -> None:
        attack = unit.attack_on(target)
        if attack is None:
            return
        gap = unit.gap_to(target)
        if self._hybrid:
            self._judge(unit, target, gap)
        pinned = unit.burrowed or not unit.profile.speed
        if self._predict is None or pinned or gap <= attack.range or not self._flees(unit, target):
            self._gate.attack(unit, target)
            return
        reach = attack.range + unit.profile.radius + target.profile.radius
        latency, terrain = self._world.latency, self._world.terrain
        aim = self._predict(
            Pursuit(
                unit.pos,
                unit.profile.speed,
                reach,
                unit.cooldown,
                latency,
                target.pos,
                target.velocity,
            )
        )
        if self._hybrid and not target.flying:
            aim = terrain.last_clear_point(target.pos, aim)
        self.aims[unit.id] = aim = terrain.clip(aim)
        self._gate.move(unit, aim)

    def has_given_up(self, unit: Unit, target: Unit) -> bool:
        return self._given_up.get((unit.id, target.id), 0) > self._world.frame

    def tidy(self) -> None:
        frame, own = self._world.frame, self._world.units.own
        self._given_up = {pair: until for pair, until in self._given_up.items() if until > frame}
        self._efforts = {unit: effort for unit, effort in self._efforts.items() if unit in own}
        self.aims = {unit: aim for unit, aim in self.aims.items() if unit in own}

    def _flees(self, unit: Unit, target: Unit) -> bool:
        if not self._hybrid:
            return target.moving
        # One that is coming our way needs no catching.
        (vx, vy), (x, y) = target.velocity, target.pos
        dx, dy = x - unit.pos[0], y - unit.pos[1]
        speed = hypot(vx, vy)
        return speed > SLOW and vx * dx + vy * dy > -0.7 * speed * hypot(dx, dy)

    def _judge(self, unit: Unit, target: Unit, gap: int) -> None:
        frame, effort = self._world.frame, self._efforts.get(unit.id)
        if effort is None or effort.target != target.id or unit.cooldown:
            self._efforts[unit.id] = _Effort(target.id, gap, frame)
        elif gap < effort.closest - GAIN:
            effort.closest, effort.gained = gap, frame
        elif frame - effort.gained > PATIENCE:
            self._given_up[unit.id, target.id] = frame + GRUDGE
            del self._efforts[unit.id]
