"""Everything known about this game, brought up to date whenever the bot thinks."""

from collections import Counter
from collections.abc import Callable, Mapping
from math import dist

import numpy as np
from structlog.typing import FilteringBoundLogger

from bot.bwapi.game import Game
from bot.bwapi.ids import Race, UnitType
from bot.rules.clock import SECOND
from bot.world.casualties import casualties
from bot.world.enemy.model import EnemyModel
from bot.world.fog import LOOK_PERIOD, look_for_remembered
from bot.world.form import Form
from bot.world.hazards import HAZARD_PERIOD, HAZARD_PHASE, Hazards
from bot.world.holdings import Holdings
from bot.world.knowledge import Knowledge
from bot.world.losses import Losses
from bot.world.recent_deaths import RecentDeaths
from bot.world.terrain import analyse
from bot.world.territory import HALL_TOLERANCE, HALLS, Territory
from bot.world.threat import Threat
from bot.world.twins import Twins
from bot.world.units import Units

PLAYABLE_RACES = (Race.ZERG, Race.TERRAN, Race.PROTOSS)
STARTING_UNITS = Counter({UnitType.HATCHERY: 1, UnitType.DRONE: 4, UnitType.OVERLORD: 1})
TERRITORY_PERIOD = 12
SIGHT_PERIOD = SECOND


class World:
    def __init__(
        self, game: Game, log: FilteringBoundLogger, habits: Mapping[str, float] | None = None
    ) -> None:
        self.game, self.log = game, log
        self.frame = game.frame
        self.latency = game.latency
        self.terrain = analyse(game)
        self.units = Units(game)
        self.territory = Territory(game, self.terrain, self.units)
        self.deaths = RecentDeaths(game)
        self.hazards = Hazards(game, self.units)
        self.losses = Losses()
        self.form = Form()
        self.threat = Threat(self.units, self.terrain, self.deaths)
        self.enemy_race = game.enemy_race if game.enemy_race in PLAYABLE_RACES else Race.UNKNOWN
        self.tile_last_seen = np.full((game.width, game.height), -1, np.int32)
        self.army_lost = 0.0  # minerals and gas
        self.army_killed = 0.0
        self.drones_lost = 0
        self.enemy = EnemyModel(self, log, habits or {})
        self.plugin_conditions: dict[str, Callable[[], bool]] = {}
        self.cold_start = False  # on the first frame of a game that begins from a position
        self.elapsed = 1  # frames since the units were last observed
        self._resting = 0
        self._observed = False
        self._twins = Twins(self, self.enemy.evidence)
        self._halls = 0
        self._holdings: Holdings | None = None

    @property
    def holdings(self) -> Holdings:
        if self._holdings is None:
            self._holdings = Holdings(self.units, self.game.me)
        return self._holdings

    def due(self, period: int, offset: int = 0) -> bool:
        """True once in `period` frames. Different offsets spread slow work over the frames.

        What fell due during a rest is due after it. On a cold start everything is due, since a
        fight may be about to begin.
        """
        return (self.frame - offset) % period < self.elapsed or self.cold_start

    def recall(self, knowledge: Knowledge) -> None:
        """Before the first frame."""
        territory = self.territory
        if start := knowledge.enemy_start:
            starts = sorted(territory.possible_enemy_starts, key=lambda b: dist(b.center, start))
            territory.possible_enemy_starts = starts[:1]
        self.enemy.evidence.recall_history(knowledge)
        for unit in map(self._twins.add, knowledge.enemies):
            for base in self.terrain.bases:
                if unit.spec.depot and dist(base.center, unit.pos) <= HALL_TOLERANCE:
                    territory.last_seen[base] = unit.last_seen

    def rest(self) -> None:
        """In place of `observe`, on a frame with no news: only the clock moves on."""
        self.frame, self.latency = self.game.frame, self.game.latency
        self._resting += 1
        self.units.died = []

    def observe(self) -> None:
        self.frame, self.latency = self.game.frame, self.game.latency
        self.elapsed, self._resting = self._resting + 1, 0
        self._holdings = None
        self.units.observe(self.frame)
        if self.due(LOOK_PERIOD):
            self.units.note_upgrades()
            look_for_remembered(self.game, self.terrain, self.units, self.territory.enemy_home)
        self.cold_start, self._observed = not self._observed and self._is_under_way(), True
        if self._twins.unclaimed:
            self._twins.update()
        self.threat.update(self.frame)
        self.enemy.evidence.note_deaths()
        building_died = self._count_the_dead()
        halls, self._halls = self._halls, len(self.units.mine(*HALLS))
        if building_died or halls != self._halls or self.due(TERRITORY_PERIOD):
            self.territory.update(self.frame)
        if self.due(HAZARD_PERIOD, HAZARD_PHASE):
            self.hazards.update(self.frame, self.enemy_race)
        if self.due(SIGHT_PERIOD, 1):
            self.tile_last_seen[self.game.visible] = self.frame
        if self.enemy_race == Race.UNKNOWN:
            self._infer_race()

    def _is_under_way(self) -> bool:
        own = Counter(u.type for u in self.units.own.values() if u.type != UnitType.LARVA)
        return self.game.first_frame > 0 or own != STARTING_UNITS

    def _count_the_dead(self) -> bool:
        for unit in casualties(self.units):
            value = unit.profile.value if unit.profile.soldier else 0
            ours = unit.owner == self.game.me.id
            if value or (unit.spec.building and unit.profile.armed):
                self.form.note(self.frame, unit.pos, unit.profile.value, ours=ours)
            if ours:
                self.army_lost += value
                self.drones_lost += unit.spec.worker
                self.deaths.note(unit, self.frame)
                if value:
                    self.losses.note(self.frame, unit.pos, value, ours=True)
            elif unit.owner in self.game.enemy_ids:
                self.army_killed += value
                self.losses.note(self.frame, unit.pos, unit.profile.value, ours=False)
            else:
                self.territory.remove_neutral(unit.id)
        return any(unit.spec.building for unit in self.units.died)

    def _infer_race(self) -> None:
        for unit in self.units.enemy.values():
            if unit.spec.race in PLAYABLE_RACES:
                self.enemy_race = unit.spec.race
                self.log.info("enemy.race", race=unit.spec.race.name.lower(), reason=repr(unit))
                return
