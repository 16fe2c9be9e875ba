"""Measures hits to kill on OpenBW: `python -m tests.rules.duels` writes `hits_to_kill.csv`.

A pair is an attacker and a target that its weapon can hit. Both are soldiers, and at least one is
Zerg. The target starts unhurt and does nothing, and one attacker fires without a pause. The figure
is the attacks that landed, the last included, so that a shot that the engine's dice turn aside does
not count. An attack of a scourge is one scourge, and one of a carrier is eight interceptors' shots.
"""

import csv
from itertools import product
from math import ceil
from pathlib import Path

from bot.bwapi.ids import Action, Race, UnitType, Upgrade
from bot.bwapi.tables import UNITS
from bot.rules.profile import profile_of
from bot.world.unit import nearest, within
from tests.on_openbw import ARENAS, THEM, US, Placed, staged

TABLE = Path(__file__).with_name("hits_to_kill.csv")
CARRIER_CAPACITY, SCARAB_DAMAGE, REAVER_CAPACITY = 43, 35, 36
LEVELS = {
    "none": {},
    "full": {
        **dict.fromkeys(range(Upgrade.PLASMA_SHIELDS + 1), 3),  # every armour and weapon
        **dict.fromkeys((Upgrade.ADRENAL_GLANDS, Upgrade.CHITINOUS_PLATING, SCARAB_DAMAGE), 1),
    },
}
# Far enough apart that no medic, splash or bounce reaches a neighbour.
SPOTS = [
    arena.at(dx, dy)
    for arena in ARENAS
    for dx, dy in product(range(-720, 721, 360), range(-480, 541, 340))
]
AT_ONCE = 30  # the engine has room for 100 bullets
PATIENCE = 600  # frames without a hit
HEALED = 64  # frames for the last hit point, which BWAPI rounds up
SCOURGE = 8
INTERCEPTORS = 8
_AMMUNITION = {UnitType.CARRIER: UnitType.INTERCEPTOR, UnitType.REAVER: UnitType.SCARAB}


def profile(kind, upgrades="none"):
    return profile_of(kind, [LEVELS[upgrades].get(slot, 0) for slot in range(63)])


def attack_of(attacker, target, upgrades="none"):
    return getattr(profile(attacker, upgrades), "air" if UNITS[target].flyer else "ground")


def pairs():
    soldiers = [kind for kind in UnitType if profile(kind).soldier]
    return [
        (attacker, target)
        for attacker, target in product(soldiers, repeat=2)
        if Race.ZERG in (UNITS[attacker].race, UNITS[target].race) and attack_of(attacker, target)
    ]


def _placed(attacker, target, spot):
    yield Placed(THEM, target, spot)
    apart = 128 if attacker in (UnitType.SIEGED_TANK, UnitType.REAVER) else 80
    for _ in range(SCOURGE if attacker == UnitType.SCOURGE else 1):
        yield Placed(US, attacker, (spot[0] - apart, spot[1]))


class _Duel:
    def __init__(self, stage, attacker, target, spot):
        self.pair, self._stage = (attacker, target), stage
        self._attackers = within(stage.own(US, attacker), spot, 200)
        self._victim = nearest(stage.own(THEM, target), spot)
        self._life = self._victim.spec.hp + self._victim.spec.shields
        self._cooldowns, self._fired, self._landed = {}, 0, 0
        self._last_hit, self._hurt_at = None, -HEALED
        self.hits = None
        stage.order(
            self._attackers[0], Action.BURROW if attacker == UnitType.LURKER else Action.STOP
        )

    def is_ready(self):
        """A turret may have fired before the peace, and its Zerg target must heal first."""
        frame, victim = self._stage.world.frame, self._victim
        if victim.visible and victim.spec.race == Race.ZERG and victim.hp < victim.spec.hp:
            self._hurt_at = frame
        ammunition = _AMMUNITION.get(self.pair[0])
        rounds = INTERCEPTORS if ammunition == UnitType.INTERCEPTOR else 1
        loaded = not ammunition or frame > (rounds + 1) * UNITS[ammunition].frames
        return loaded and frame - self._hurt_at > HEALED

    def arm(self):
        if ammunition := _AMMUNITION.get(self.pair[0]):
            self._stage.order(self._attackers[0], Action.TRAIN, extra=ammunition)

    def _attack(self):
        stage = self._stage
        stage.order(self._attackers[-1], Action.ATTACK_UNIT, stage.seen_by(US, self._victim))

    def _shooters(self):
        if self.pair[0] != UnitType.CARRIER:
            return self._attackers
        stage, carrier = self._stage, self._attackers[0].id
        rows = stage.world.game.units
        return [u for u in stage.own(US, UnitType.INTERCEPTOR) if rows[u.id]["carrier"] == carrier]

    def play_frame(self):
        """Whether it goes on."""
        frame, victim, kind = self._stage.world.frame, self._victim, self.pair[0]
        life = victim.hp + victim.shields if victim.visible else 0
        if self._last_hit is None:
            self._last_hit = frame
            self._attack()
            return life == self._life
        for shooter in self._shooters():
            fired = shooter.cooldown > self._cooldowns.get(shooter, 0)
            self._cooldowns[shooter] = shooter.cooldown
            self._fired = self._fired + fired if kind == UnitType.CARRIER else self._fired or fired
        if life < self._life:
            self._last_hit = frame
            spent = kind in (UnitType.SCOURGE, UnitType.INFESTED_TERRAN)
            self._landed, self._fired = self._landed + (spent or self._fired), 0
            if kind == UnitType.SCOURGE and life:
                self._attackers.pop()
                self._attack()
        self._life = life
        if not life:
            self.hits = ceil(self._landed / (INTERCEPTORS if kind == UnitType.CARRIER else 1))
        return life > 0 and frame - self._last_hit < PATIENCE


def measure(chosen, upgrades):
    """The hits to kill of each pair, or None where that could not be measured."""
    levels = LEVELS[upgrades] | {CARRIER_CAPACITY: 1, REAVER_CAPACITY: 1}
    hits = {}
    for first in range(0, len(chosen), len(SPOTS)):
        places = list(zip(chosen[first:], SPOTS, strict=False))
        units = [unit for pair, spot in places for unit in _placed(*pair, spot)]
        with staged(units, (levels, levels), minerals=10_000) as stage:
            stage.make_peace()
            waiting = [_Duel(stage, *pair, spot) for pair, spot in places]
            waiting.sort(key=lambda duel: UnitType.BROODLING not in duel.pair)  # they die of age
            duels = list(waiting)
            stage.play(100)
            playing = []
            while waiting or playing:
                frame = stage.world.frame
                if frame % 50 == 0:
                    for duel in duels:
                        duel.arm()
                ready = [duel for duel in waiting if duel.is_ready()]
                for duel in ready[: min(AT_ONCE - len(playing), 2)]:
                    waiting.remove(duel)
                    playing.append(duel)
                playing = [duel for duel in playing if duel.play_frame()]
                stage.play(1)
        hits |= {duel.pair: duel.hits for duel in duels}
    return hits


def read_table():
    """Attacker, target, upgrades, and the engine's hits to kill."""
    with TABLE.open(encoding="utf-8", newline="") as file:
        return [
            (UnitType[row["attacker"]], UnitType[row["target"]], upgrades, int(row[upgrades] or 0))
            for row in csv.DictReader(file)
            for upgrades in LEVELS
        ]


def write_table():
    chosen = pairs()
    columns = [measure(chosen, upgrades) for upgrades in LEVELS]
    with TABLE.open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file, lineterminator="\n")
        table.writerow(["attacker", "target", *LEVELS])
        table.writerows([a.name, t.name, *(hits[a, t] for hits in columns)] for a, t in chosen)


if __name__ == "__main__":
    write_table()
