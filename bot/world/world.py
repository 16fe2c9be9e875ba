"""Everything known about this game, brought up to date once a frame."""

from collections.abc import Mapping

import numpy as np
from structlog.typing import FilteringBoundLogger

from bot.bwapi.game import Game
from bot.bwapi.ids import Race
from bot.rules.clock import SECOND
from bot.world.casualties import casualties
from bot.world.enemy.model import EnemyModel
from bot.world.graves import Graves
from bot.world.hazards import HAZARD_PERIOD, HAZARD_PHASE, Hazards
from bot.world.holdings import Holdings
from bot.world.terrain import analyse
from bot.world.territory import HALLS, Territory
from bot.world.threat import Threat
from bot.world.toll import Toll
from bot.world.units import Units

PLAYABLE_RACES = (Race.ZERG, Race.TERRAN, Race.PROTOSS)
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
        self.graves = Graves(game)
        self.hazards = Hazards(game, self.units)
        self.toll = Toll()
        self.threat = Threat(self.units, self.terrain, self.graves)
        self.enemy_race = game.enemy_race if game.enemy_race in PLAYABLE_RACES else Race.UNKNOWN
        self.tile_last_seen = np.full((game.width, game.height), -1, np.int32)
        self.army_lost = 0.0  # minerals and gas
        self.army_killed = 0.0
        self.drones_lost = 0
        self.enemy = EnemyModel(self, log, habits or {})
        self._halls = 0
        self._holdings: Holdings | None = None

    @property
    def holdings(self) -> Holdings:
        if self._holdings is None:
            self._holdings = Holdings(self.units, self.game.me)
        return self._holdings

    def due(self, period: int, offset: int = 0) -> bool:
        """True once in `period` frames. Different offsets spread slow work over the frames."""
        return (self.frame - offset) % period == 0

    def observe(self) -> None:
        self.frame, self.latency = self.game.frame, self.game.latency
        self._holdings = None
        self.units.observe(self.frame)
        self.threat.update(self.frame)
        self.enemy.evidence.note_deaths()
        building_died = self._count_the_dead()
        halls, self._halls = self._halls, len(self.units.mine(*HALLS))
        if building_died or halls != self._halls or self.due(TERRITORY_PERIOD):
            self.territory.update(self.frame)
        if self.due(HAZARD_PERIOD, HAZARD_PHASE):
            self.hazards.update(self.frame)
        if self.due(SIGHT_PERIOD, 1):
            self.tile_last_seen[self.game.visible] = self.frame
        if self.enemy_race == Race.UNKNOWN:
            self._infer_race()

    def _count_the_dead(self) -> bool:
        for unit in casualties(self.units):
            value = unit.profile.value if unit.profile.soldier else 0
            if unit.owner == self.game.me.id:
                self.army_lost += value
                self.drones_lost += unit.spec.worker
                self.graves.note(unit, self.frame)
                if value:
                    self.toll.note(self.frame, unit.pos, value, ours=True)
            elif unit.owner in self.game.enemy_ids:
                self.army_killed += value
                self.toll.note(self.frame, unit.pos, unit.profile.value, ours=False)
            else:
                self.territory.remove_neutral(unit.id)
        return any(unit.spec.building for unit in self.units.died)

    def _infer_race(self) -> None:
        for unit in self.units.visible_enemies:
            if unit.spec.race in PLAYABLE_RACES:
                self.enemy_race = unit.spec.race
                self.log.info("enemy.race", race=unit.spec.race.name.lower(), reason=repr(unit))
                return
