"""Whether a skirmish fights: its odds, against the odds at which running would cost as much."""

from collections.abc import Mapping, Sequence
from math import inf
from typing import NamedTuple

from bot.bwapi.ids import UnitType
from bot.combat.squad import Squad, Stance
from bot.rules.clock import SECOND
from bot.rules.curves import Curve, read_off
from bot.rules.geometry import TILE
from bot.rules.profile import volley_damage
from bot.world.fight import estimate
from bot.world.threat import still_there
from bot.world.unit import Unit, nearest, within, worth
from bot.world.world import World

CAUTION: Mapping[Stance, float] = {  # the odds that a fight needs when leaving it costs nothing
    Stance.ATTACK: 1.22,
    Stance.HOLD: 1.2,
    Stance.DEFEND: 1.15,
    Stance.HARASS: 1.4,
    Stance.WATCH: 2.0,
}
MOST_UNSEEN = 0.15  # of the soldiers in sight: so many more are taken to be behind them
TRIFLING_LOSS, TRIFLING_SIZE = 0.25, 0.2  # of our force
# The share of a force that turning round is worth, by its size: a crowd jams.
TURNING: Curve = {10: 0.12, 40: 0.2}
WARY_FRAMES = 10 * SECOND  # after running, a turn back counts double, fading over so long
TURN_FRAMES = 8
PURSUIT_FRAMES = 8 * SECOND
PURSUIT_ON_FOOT = 0.3  # of its usual damage: it has to stop for each blow
PURSUIT_AS_FAST = 0.4  # of its usual damage: a flyer keeps up, and picks off the hindmost
FASTER = 1.05
STAKE_MARGIN = 4 * TILE
STAKE_WEIGHT, MOST_STAKE = 0.3, 0.2
DEAREST_RETREAT = 0.62
RISE, FALL = 0.3, 0.6  # how much of good news, and of bad, is believed at one look
BATTLEFIELD = 16 * TILE
CHARGE_FRAMES = 8 * SECOND  # losses on the way in say nothing about the fight
BLOODIED = 0.2  # of the force that is left
LUCK = 250  # added to each side's losses
DETECTOR_FRAMES = 4 * SECOND  # a detector counts if it could be in range so soon
_SCANNERS = (UnitType.COMSAT_STATION,)


class Encounter(NamedTuple):
    squad: Squad
    units: list[Unit]
    allies: list[Unit]  # near enough to join in
    foes: list[Unit]  # those that would take part
    gaps: list[float]  # from each foe to the nearest of the units


class Judgement(NamedTuple):
    fight: bool
    edge: float  # the odds on a scale from -1 to 1, where 0 is even and 1 is no contest


class _Resolve(NamedTuple):
    edge: float
    fighting: bool
    fled_at: float
    company: float  # the cost of its skirmish


class Judge:
    def __init__(self, world: World) -> None:
        self._world = world
        self._resolve: dict[int, _Resolve] = {}

    def judge(self, encounter: Encounter) -> Judgement:
        world, squad, units = self._world, encounter.squad, encounter.units
        past = [self._resolve[unit.id] for unit in units if unit.id in self._resolve]
        edge = _settled(past, _as_edge(self._odds(encounter)))
        was_fighting = 2 * sum(resolve.fighting for resolve in past) >= len(units)
        fled_at = sorted(r.fled_at for r in past)[len(past) // 2] if past else -inf
        turning = read_off(TURNING, len(units))
        if was_fighting:
            commitment = 1 - turning
        else:
            commitment = 1 + 2 * turning * max(1 - (world.frame - fled_at) / WARY_FRAMES, 0)
        retreat = min(_pursuit(encounter) + self._stake(encounter), DEAREST_RETREAT)
        needed = _caution(squad, units) * commitment * (1 - retreat)
        fight = edge >= _as_edge(needed)
        fled_at = world.frame if was_fighting and not fight else fled_at
        resolve = _Resolve(edge, fight, fled_at, worth(units))
        self._resolve.update(dict.fromkeys((unit.id for unit in units), resolve))
        if fight != was_fighting and edge < 1 and squad.stance is not Stance.WATCH:
            world.log.info(
                "combat.fight" if fight else "combat.flee",
                squad=squad.name,
                units=len(units),
                reason=f"odds {(1 + edge) / (1 - edge):.2f}, needs {needed:.2f}",
            )
        return Judgement(fight, edge)

    def forget(self, units: Sequence[Unit]) -> None:
        """They are out of contact."""
        for unit in units:
            self._resolve.pop(unit.id, None)

    def tidy(self) -> None:
        own = self._world.units.own
        self._resolve = {unit: resolve for unit, resolve in self._resolve.items() if unit in own}

    def _odds(self, encounter: Encounter) -> float:
        world, (squad, units, allies, foes, _) = self._world, encounter
        heights = {unit.flying for unit in units}
        guns = (f.profile.air if air else f.profile.ground for f in foes for air in heights)
        if not (any(guns) or any(foe.profile.storms for foe in foes)):
            return inf
        colonies = [
            colony
            for colony in world.units.mine(UnitType.SUNKEN_COLONY, UnitType.SPORE_COLONY)
            if colony.completed and any(colony.in_range_of(foe, TILE / 2) for foe in foes)
        ]
        ours = units + self._willing(allies, worth(units)) + colonies
        outcome = estimate(ours, foes, world.terrain, lurkers_hidden=self._are_hidden(ours, foes))
        # An army is not held up by one enemy that it cannot see or cannot hit.
        if outcome.lost_share < TRIFLING_LOSS and worth(foes) < TRIFLING_SIZE * worth(ours):
            return inf
        unseen = 0 if squad.stance is Stance.DEFEND else world.enemy.backing(foes, MOST_UNSEEN)
        return outcome.odds / (1 + unseen) * self._lesson(encounter, worth(ours))

    def _are_hidden(self, ours: list[Unit], foes: list[Unit]) -> bool:
        """Whether our lurkers are. Overlords and observers are no foes, but detect for them."""
        world = self._world
        lurkers = [unit for unit in ours if unit.type == UnitType.LURKER and unit.burrowed]
        if not lurkers or world.units.theirs(*_SCANNERS):
            return False
        return not any(
            enemy.detects(lurker, enemy.profile.speed * DETECTOR_FRAMES)
            or (enemy.profile.speed and enemy in foes)
            for enemy in world.units.enemy.values()
            if enemy.detection and still_there(enemy, world.frame)
            for lurker in lurkers
        )

    def _lesson(self, encounter: Encounter, force: float) -> float:
        """An attack that keeps losing more than it kills has met what the estimate leaves out."""
        if encounter.squad.stance not in (Stance.ATTACK, Stance.HARASS):
            return 1.0
        front = (nearest(encounter.foes, encounter.units[0].pos) or encounter.units[0]).pos
        lost, killed, frames = self._world.toll.near(self._world.frame, front, BATTLEFIELD)
        if frames < CHARGE_FRAMES or lost < BLOODIED * force:
            return 1.0
        return min((killed + LUCK) / (lost + LUCK), 1) ** 2

    def _willing(self, allies: list[Unit], company: float) -> list[Unit]:
        """A larger group that has decided against the fight will not follow a smaller one in."""
        resolves = ((ally, self._resolve.get(ally.id)) for ally in allies)
        return [ally for ally, r in resolves if not r or r.fighting or r.company <= company]

    def _stake(self, encounter: Encounter) -> float:
        """The drones and buildings that running would leave to the enemy, beside our force."""
        world, raiders = self._world, [foe for foe in encounter.foes if foe.profile.ground]
        first = nearest(raiders, encounter.units[0].pos)
        base = first and world.territory.own_base_at(first.pos)
        if not (base and (raider := nearest(raiders, base.center))):
            return 0.0
        exposed = within(world.units.own.values(), raider.pos, raider.profile.reach + STAKE_MARGIN)
        stake = worth(unit for unit in exposed if unit.spec.worker or unit.spec.depot)
        return min(STAKE_WEIGHT * stake / worth(encounter.units + encounter.allies), MOST_STAKE)


def _caution(squad: Squad, units: list[Unit]) -> float:
    """Flyers can always come back later, so in an attack they choose fights as raiders do."""
    if squad.stance is not Stance.ATTACK:
        return CAUTION[squad.stance]
    in_air = worth(unit for unit in units if unit.flying) / (worth(units) or 1)
    caution = CAUTION[Stance.ATTACK] + in_air * (CAUTION[Stance.HARASS] - CAUTION[Stance.ATTACK])
    return caution * (1 - squad.daring * (1 - in_air / 2))


def _pursuit(encounter: Encounter) -> float:
    """The share of their hit points that the units would lose while they got away."""
    units = encounter.units
    runner = max(units, key=lambda unit: unit.profile.value)
    speed, damage = runner.profile.speed, 0.0
    for foe, apart in zip(encounter.foes, encounter.gaps, strict=True):
        attack = foe.attack_on(runner)
        if not (attack and foe.visible) or foe.disarmed:
            continue
        short = apart - attack.range - foe.profile.radius - runner.profile.radius
        frames = TURN_FRAMES - short / speed if short < 0 else 0.0
        if foe.profile.speed > FASTER * speed:
            chase = PURSUIT_FRAMES - max(short, 0) / (foe.profile.speed - speed)
            frames = max(frames, chase * (1 if foe.flying else PURSUIT_ON_FOOT))
        elif foe.flying and foe.profile.speed * FASTER > speed and short < TILE:
            frames = max(frames, PURSUIT_FRAMES * PURSUIT_AS_FAST)
        if frames > 0:
            blow = min(volley_damage(attack, runner.profile), runner.spec.hp)
            damage += blow * frames / max(attack.cooldown, TURN_FRAMES)
    return damage / max(sum(unit.hp for unit in units + encounter.allies), 1)


def _as_edge(odds: float) -> float:
    return 1 - 2 / (odds + 1)


def _settled(past: list[_Resolve], edge: float) -> float:
    """Enemies flicker in and out of sight, so news is believed by degrees."""
    before = [resolve.edge for resolve in past if resolve.edge < 1]
    if not before or edge == 1:
        return edge
    mean = sum(before) / len(before)
    return mean + (edge - mean) * (RISE if edge > mean else FALL)
