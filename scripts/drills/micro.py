"""The micro drills: the same fights with the micro and without it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import inf

from bot.bwapi.ids import UnitType as U
from bot.bwapi.ids import Upgrade
from bot.lab.gauntlet.plan import Plan
from bot.rules.geometry import TILE

from .bouts import FRONT, Army, Bout, Rules
from .fights import Card, Fight, play
from .scenario import Ground
from .sides import Style

OUR_UPGRADES: Mapping[int, int] = dict.fromkeys(
    (
        Upgrade.METABOLIC_BOOST,
        Upgrade.MUSCULAR_AUGMENTS,
        Upgrade.GROOVED_SPINES,
        Upgrade.ANABOLIC_SYNTHESIS,
        Upgrade.CHITINOUS_PLATING,
    ),
    1,
)
THEIR_UPGRADES: Mapping[int, int] = dict.fromkeys(
    (Upgrade.U_238_SHELLS, Upgrade.SINGULARITY_CHARGE, *OUR_UPGRADES), 1
)


@dataclass(frozen=True)
class Drill:
    matchups: Sequence[tuple[Army, Army]]
    baseline: Style = Style.ATTACK_MOVE
    rules: Rules = field(default_factory=Rules)
    ground: Ground = Ground.OPEN
    their_upgrades: Sequence[Upgrade] = ()  # beyond the usual


_GOLIATHS = (
    ({U.MUTALISK: 11}, {U.GOLIATH: 7}),
    ({U.MUTALISK: 11}, {U.GOLIATH: 4, U.MISSILE_TURRET: 3}),
)
_HOLDS = (
    ({U.HYDRALISK: 14}, {U.ZEALOT: 6, U.DRAGOON: 6}),
    ({U.HYDRALISK: 14}, {U.MARINE: 16, U.MEDIC: 4}),
    ({U.LURKER: 4}, {U.MARINE: 20, U.MEDIC: 4}),
    ({U.LURKER: 3, U.HYDRALISK: 8}, {U.ZEALOT: 7, U.DRAGOON: 7}),
)
_LATE_ARMY = {U.ZERGLING: 20, U.LURKER: 4, U.MUTALISK: 5, U.DEFILER: 2}
DRILLS: Mapping[str, Drill] = {
    "zerglings": Drill(
        [
            ({U.ZERGLING: 24}, {U.MARINE: 12, U.MEDIC: 3}),
            ({U.ZERGLING: 20}, {U.ZEALOT: 6}),
            ({U.ZERGLING: 20}, {U.DRAGOON: 4, U.ZEALOT: 2}),
            ({U.ZERGLING: 16}, {U.ZERGLING: 16}),
        ]
    ),
    "hydralisks": Drill(
        [
            ({U.HYDRALISK: 12}, {U.ZEALOT: 8}),
            ({U.HYDRALISK: 14}, {U.ZEALOT: 4, U.DRAGOON: 4}),
            ({U.HYDRALISK: 14}, {U.MARINE: 14, U.MEDIC: 3}),
            ({U.HYDRALISK: 10}, {U.ZERGLING: 22}),
        ]
    ),
    "mutalisks": Drill(
        [
            ({U.MUTALISK: 9}, {U.MARINE: 10, U.MEDIC: 2}),
            ({U.MUTALISK: 9}, {U.DRAGOON: 7}),
            ({U.MUTALISK: 8}, {U.MUTALISK: 8}),
            ({U.MUTALISK: 9}, {U.MARINE: 6, U.MISSILE_TURRET: 2}),
        ]
    ),
    "lurkers": Drill(
        [
            ({U.LURKER: 5}, {U.MARINE: 14, U.MEDIC: 3}),
            ({U.LURKER: 7}, {U.ZEALOT: 5, U.DRAGOON: 3}),
            ({U.LURKER: 7}, {U.MARINE: 10, U.MEDIC: 2, U.SIEGED_TANK: 2}),
            ({U.LURKER: 4}, {U.ZERGLING: 28}),
        ]
    ),
    "scourge": Drill(
        [
            ({U.SCOURGE: 12}, {U.MUTALISK: 6}),
            ({U.SCOURGE: 12}, {U.CORSAIR: 4}),
            ({U.SCOURGE: 12}, {U.WRAITH: 6}),
            ({U.SCOURGE: 16}, {U.BATTLECRUISER: 3}),
        ]
    ),
    "defilers": Drill(
        [
            ({U.ZERGLING: 30, U.DEFILER: 2}, {U.MARINE: 22, U.MEDIC: 5}),
            ({U.ZERGLING: 16, U.LURKER: 3, U.DEFILER: 1}, {U.MARINE: 26, U.MEDIC: 6}),
            ({U.ZERGLING: 20, U.HYDRALISK: 6, U.DEFILER: 2}, {U.DRAGOON: 8, U.ZEALOT: 4}),
            ({U.ZERGLING: 30, U.DEFILER: 2}, {U.GOLIATH: 8, U.SIEGE_TANK: 2}),
        ],
        Style.NO_SPELLS,
    ),
    "focus fire": Drill(
        [
            ({U.MUTALISK: 8}, {U.MUTALISK: 8}),
            ({U.MUTALISK: 8}, {U.MUTALISK: 5, U.SCOURGE: 4, U.ZERGLING: 8}),
            ({U.HYDRALISK: 14}, {U.ZEALOT: 2, U.DRAGOON: 7}),
            ({U.MUTALISK: 9}, {U.MARINE: 10, U.MEDIC: 2}),
        ],
        rules=Rules(focus_fire=True),
    ),
    "dodging scourge": Drill([({U.MUTALISK: 8}, {U.SCOURGE: 12})], rules=Rules(focus_fire=True)),
    "queens": Drill(
        [
            ({U.HYDRALISK: 12, U.QUEEN: 3}, {U.SIEGED_TANK: 4, U.GOLIATH: 4}),
            ({U.HYDRALISK: 12, U.QUEEN: 2}, {U.MARINE: 20, U.MEDIC: 4}),
        ],
        Style.NO_SPELLS,
    ),
    "ultralisks": Drill([({U.ULTRALISK: 3, U.ZERGLING: 16}, {U.MARINE: 22, U.MEDIC: 5})]),
    "guardians": Drill(
        [
            ({U.GUARDIAN: 4}, {U.MARINE: 16, U.MEDIC: 3}),
            ({U.DEVOURER: 3, U.MUTALISK: 5}, {U.CORSAIR: 9}),
        ]
    ),
    "spells": Drill(
        [
            ({U.HYDRALISK: 16}, {U.ZEALOT: 5, U.DRAGOON: 3, U.HIGH_TEMPLAR: 2}),
            ({U.MUTALISK: 11}, {U.MARINE: 12, U.MEDIC: 2, U.SCIENCE_VESSEL: 1}),
        ]
    ),
    "wall": Drill(
        [({U.ZERGLING: 24}, {U.MARINE: 6})], rules=Rules(walled=True), ground=Ground.CHOKE
    ),
    "goliaths": Drill(_GOLIATHS),
    "charon boosters": Drill(_GOLIATHS, their_upgrades=[Upgrade.CHARON_BOOSTERS]),
    "air splash": Drill(
        [
            ({U.MUTALISK: 10}, {U.CORSAIR: 6}),
            ({U.MUTALISK: 10}, {U.VALKYRIE: 4}),
            ({U.MUTALISK: 8, U.SCOURGE: 6}, {U.CORSAIR: 5, U.DRAGOON: 3}),
        ]
    ),
    "dogfights": Drill(
        [
            ({U.MUTALISK: 8}, {U.MUTALISK: 6, U.SCOURGE: 6}),
            ({U.MUTALISK: 6, U.SCOURGE: 6}, {U.MUTALISK: 6, U.SCOURGE: 6}),
            ({U.MUTALISK: 8}, {U.WRAITH: 7}),
        ],
        rules=Rules(focus_fire=True),
    ),
    "arcs": Drill(
        [
            ({U.HYDRALISK: 18}, {U.DRAGOON: 12}),
            ({U.HYDRALISK: 16}, {U.PHOTON_CANNON: 4, U.DRAGOON: 6}),
            ({U.HYDRALISK: 8, U.LURKER: 4}, {U.MARINE: 16, U.MEDIC: 4}),
        ],
        rules=Rules(column=True, overlord=FRONT[0] - 8 * TILE),
    ),
    "choke": Drill(_HOLDS, rules=Rules(holding=True), ground=Ground.CHOKE),
    "ramp": Drill(_HOLDS, rules=Rules(holding=True), ground=Ground.RAMP),
    "tanks": Drill(
        [
            ({U.HYDRALISK: 18}, {U.SIEGED_TANK: 4, U.VULTURE: 4}),
            ({U.ZERGLING: 36}, {U.SIEGED_TANK: 4, U.VULTURE: 4}),
        ]
    ),
    "mines": Drill(
        [
            ({U.HYDRALISK: 12}, {U.VULTURE: 8}),
            ({U.HYDRALISK: 8, U.ZERGLING: 16}, {U.VULTURE: 6, U.SIEGE_TANK: 2}),
            ({U.ZERGLING: 30}, {U.VULTURE: 6}),
        ],
        rules=Rules(mines=8, overlord=0),
    ),
    "dark templar": Drill([({U.HYDRALISK: 10}, {U.DARK_TEMPLAR: 4})], rules=Rules(overlord=-800)),
    "hidden lurkers": Drill(
        [({U.HYDRALISK: 8, U.ZERGLING: 12}, {U.LURKER: 3})], rules=Rules(overlord=-240)
    ),
    "ambush": Drill(
        [({U.LURKER: 2}, {U.MARINE: 16, U.MEDIC: 4}), ({U.LURKER: 4}, {U.MARINE: 16, U.MEDIC: 4})],
        rules=Rules(holding=True, blind=True),
    ),
    "late game": Drill(
        [
            (_LATE_ARMY, {U.MARINE: 28, U.MEDIC: 6, U.SIEGED_TANK: 2}),
            (_LATE_ARMY, {U.GOLIATH: 10, U.VULTURE: 6, U.SIEGED_TANK: 3}),
            ({U.HYDRALISK: 8, U.LURKER: 4, U.ZERGLING: 10, U.DEFILER: 2}, {U.DRAGOON: 18}),
        ],
        Style.NO_SPELLS,
        Rules(overlord=FRONT[0] - 6 * TILE),
    ),
}


@dataclass(frozen=True)
class Trade:
    killed: float
    lost: float

    @classmethod
    def of(cls, fights: Sequence[Fight]) -> "Trade":
        return cls(sum(f.losses[1] for f in fights), sum(f.losses[0] for f in fights))

    @property
    def ratio(self) -> float:
        return self.killed / self.lost if self.lost else inf


def fight(plan: Plan, drill: Drill, style: Style, count: int, seed: int) -> list[Fight]:
    """The matchups take turns."""
    bouts = [
        Bout(*drill.matchups[index % len(drill.matchups)], seed + index, drill.ground, drill.rules)
        for index in range(count)
    ]
    theirs = dict.fromkeys((*THEIR_UPGRADES, *drill.their_upgrades), 1)
    return list(play(plan, Card(bouts, (OUR_UPGRADES, theirs), style)))


def describe(army: Army) -> str:
    return ", ".join(f"{n} {kind.name.lower().replace('_', ' ')}" for kind, n in army.items())


def rows(plan: Plan, name: str, count: int, seed: int) -> Iterator[list[str]]:
    drill = DRILLS[name]
    played = [fight(plan, drill, style, count, seed) for style in (drill.baseline, Style.MICRO)]

    def row(label: str, part: slice) -> list[str]:
        baseline, micro = (Trade.of(fights[part]).ratio for fights in played)
        gain = micro / baseline if baseline else inf
        return [label, str(len(played[0][part])), *(f"{x:.2f}" for x in (baseline, micro, gain))]

    yield row(f"**{name}**", slice(None))
    for index, (ours, theirs) in enumerate(drill.matchups[:count]):
        label = f"{describe(ours)} against {describe(theirs)}"
        yield row(label, slice(index, None, len(drill.matchups)))
