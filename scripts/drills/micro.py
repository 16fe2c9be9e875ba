"""The micro drills: the same fights with the micro and without it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import inf

from bot.bwapi.ids import UnitType as U
from bot.bwapi.ids import Upgrade
from bot.lab.gauntlet.plan import Plan

from .bouts import Army, Bout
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
    focus_fire: bool = False
    walled: bool = False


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
        focus_fire=True,
    ),
    "dodging scourge": Drill([({U.MUTALISK: 8}, {U.SCOURGE: 12})], focus_fire=True),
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
    "wall": Drill([({U.ZERGLING: 24}, {U.MARINE: 6})], walled=True),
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
    ground = Ground.CHOKE if drill.walled else Ground.OPEN
    bouts = [
        Bout(
            *drill.matchups[index % len(drill.matchups)],
            seed + index,
            ground,
            drill.focus_fire,
            drill.walled,
        )
        for index in range(count)
    ]
    return list(play(plan, Card(bouts, (OUR_UPGRADES, THEIR_UPGRADES), style)))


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
