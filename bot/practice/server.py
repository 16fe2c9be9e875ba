"""Fills the `GameData` block from the state of the game, as a BWAPI server does."""

from dataclasses import dataclass

import numpy as np

from bot.bwapi.game import WALK_CELLS_PER_TILE
from bot.bwapi.ids import EventType, Tech
from bot.bwapi.layout import PROTOCOL_VERSION, Block
from bot.bwapi.tables import TECHS, UPGRADES
from bot.practice.network import Latency
from bot.practice.rows import UnitRows
from bot.practice.state import State, supply
from bot.practice.units import Unit
from bot.practice.vision import Vision
from bot.rules.recipes import TECH_RECIPES

Event = tuple[int, int, int]

_MELEE = 2
_COMPUTER, _HUMAN = 1, 2
_UNKNOWN_TILE = (1000, 1002)


@dataclass(slots=True)
class _Told:
    """What the bot was last told about a unit."""

    type: int
    owner: int
    readable: bool = False
    visible: bool = False
    completed: bool = False


class Server:
    def __init__(self, block: Block, state: State, vision: Vision, latency: Latency) -> None:
        self._latency = latency
        self._block = block
        self._state = state
        self._vision = vision
        self._rows = UnitRows(block, state)
        self._told: dict[Unit, _Told] = {}
        self._tiles = np.s_[: state.navigator.width, : state.navigator.height]
        self._player = block["players"][state.bot.id]

    def describe_match(self, seed: int) -> None:
        block, state, terrain = self._block, self._state, self._state.map
        width, height = terrain.buildable.shape
        for name, value in {
            "client_version": PROTOCOL_VERSION,
            "gameType": _MELEE,
            "latencyFrames": self._latency.frames,
            "randomSeed": seed % 2**32,
            "mapWidth": width,
            "mapHeight": height,
            "mapName": terrain.name.encode(),
            "mapFileName": terrain.name.encode(),
            "startLocationCount": len(terrain.starts),
            "initialUnitCount": len(state.units),
            "playerCount": 3,
            "self": state.bot.id,
            "enemy": state.enemy.id,
            "neutral": state.neutral.id,
            "isInGame": True,
        }.items():
            block[name] = value
        block["startLocations"][: len(terrain.starts)] = terrain.starts
        cells = np.s_[: width * WALK_CELLS_PER_TILE, : height * WALK_CELLS_PER_TILE]
        block["isWalkable"][cells] = terrain.walkable
        block["isBuildable"][self._tiles] = terrain.buildable
        block["getGroundHeight"][self._tiles] = terrain.ground_height
        self._describe_players()

    def _describe_players(self) -> None:
        state, players = self._state, self._block["players"]
        for side in (state.bot, state.enemy, state.neutral):
            row = players[side.id]
            row["name"], row["race"] = side.name.encode(), side.race
            start = side.start if side is state.bot else _UNKNOWN_TILE
            row["startLocationX"], row["startLocationY"] = start
            row["isNeutral"] = side is state.neutral
            if side is not state.neutral:
                row["type"] = _HUMAN if side is state.bot else _COMPUTER
                row["isParticipating"] = row["isAlly"][side.id] = True
                row["isEnemy"][state.opponent(side).id] = True
        self._player["isUnitAvailable"] = self._player["isResearchAvailable"] = True
        for upgrade, level in UPGRADES:
            self._player["maxUpgradeLevel"][upgrade] = level

    def publish_fog(self) -> None:
        block, state, visible = self._block, self._state, self._vision.visible
        block["isVisible"][self._tiles] = visible
        block["isExplored"][self._tiles] = self._vision.explored
        block["hasCreep"][self._tiles] = state.creep.tiles & visible
        block["isOccupied"][self._tiles] = state.ground.occupied & visible

    def publish_frame(self) -> list[Event]:
        """Write what has changed, and return the units' events in BWAPI's order."""
        state = self._state
        self._block["frameCount"] = state.frame
        self._block["remainingLatencyFrames"] = self._latency.remaining(state.frame)
        sightings: list[Event] = []
        deaths: list[Event] = []
        morphs: list[Event] = []
        for unit in state.changed:
            told = self._told.get(unit)
            if not unit.alive:
                self._report_death(unit, told, deaths)
            elif unit.side is state.bot or unit.seen or self._is_given_away(unit):
                self._report_sighting(unit, told, sightings, morphs)
            elif told is None:
                self._told[unit] = _Told(unit.spec.id, unit.side.id)
                self._rows.hide(unit)
            elif told.readable:
                self._report_loss(unit, told, sightings)
                self._rows.hide(unit)
        state.changed = dict.fromkeys(state.neutral.units.values()) if state.frame == 0 else {}
        self._publish_player()
        return sightings + deaths + morphs

    def _is_given_away(self, unit: Unit) -> bool:
        return self._state.frame == 0 and unit.side is self._state.neutral

    def _report_sighting(
        self, unit: Unit, told: _Told | None, sightings: list[Event], morphs: list[Event]
    ) -> None:
        self._rows.show(unit)
        if told is None:
            told = self._told[unit] = _Told(unit.spec.id, unit.side.id)
            sightings.append((EventType.UNIT_CREATE, unit.id, 0))
        if unit.completed and not told.completed:
            told.completed = True
            sightings.append((EventType.UNIT_COMPLETE, unit.id, 0))
        if not told.readable:
            told.readable = True
            told.type, told.owner = unit.spec.id, unit.side.id  # a change in the fog is no event
            sightings.append((EventType.UNIT_DISCOVER, unit.id, 0))
        if not told.visible and (unit.seen or unit.side is self._state.bot):
            told.visible = True
            sightings.append((EventType.UNIT_SHOW, unit.id, 0))
        if told.type != unit.spec.id:
            told.type, told.completed = unit.spec.id, False
            morphs.append((EventType.UNIT_MORPH, unit.id, 0))
        if told.owner != unit.side.id:
            told.owner = unit.side.id
            morphs.append((EventType.UNIT_RENEGADE, unit.id, 0))

    def _report_loss(self, unit: Unit, told: _Told, events: list[Event]) -> None:
        if told.visible:
            events.append((EventType.UNIT_HIDE, unit.id, 0))
        events.append((EventType.UNIT_EVADE, unit.id, 0))
        told.readable = told.visible = False

    def _report_death(self, unit: Unit, told: _Told | None, events: list[Event]) -> None:
        if told and told.readable:
            self._report_loss(unit, told, events)
            events.append((EventType.UNIT_DESTROY, unit.id, 0))
            self._rows.bury(unit)

    def _publish_player(self) -> None:
        row, bot = self._player, self._state.bot
        row["minerals"], row["gas"] = bot.minerals, bot.gas
        row["gatheredMinerals"], row["gatheredGas"] = bot.gathered_minerals, bot.gathered_gas
        if not self._state.roster_changed:
            return
        row["supplyUsed"][0], row["supplyTotal"][0] = supply(bot)
        row["upgradeLevel"] = bot.levels
        innate: set[Tech] = TECHS.keys() - TECH_RECIPES.keys()
        row["hasResearched"][[*innate, *bot.techs]] = True
        row["isResearching"] = row["isUpgrading"] = False
        units = bot.units.values()
        for recipe in (unit.making for unit in units if unit.making):
            if recipe.tech is not None:
                row["isResearching"][recipe.tech] = True
            elif recipe.upgrade is not None:
                row["isUpgrading"][recipe.upgrade] = True
        for name, kinds in (
            ("allUnitCount", [unit.spec.id for unit in units]),
            ("completedUnitCount", [unit.spec.id for unit in units if unit.completed]),
        ):
            row[name] = np.bincount(np.array(kinds, int), minlength=len(row[name]))
