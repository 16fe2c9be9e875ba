"""The practice engine's frame, and its side of the link to the bot."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping

from bot.bwapi.commands import UnitCommand
from bot.bwapi.ids import EventType, GameCommand, Order, Race, UnitType
from bot.bwapi.layout import Block, empty_block
from bot.bwapi.link import LinkClosedError
from bot.practice import fighting, growth, mining, movement, transport
from bot.practice.commands import Commands
from bot.practice.creep import CREEP_PERIOD
from bot.practice.mapgen import generate_map
from bot.practice.maps import Map
from bot.practice.network import LATENCY_3, Latency, Network
from bot.practice.partner import STARTING_WORKERS, THINKING_PERIOD, WORKER_OF, Partner
from bot.practice.scenario import Team
from bot.practice.server import Event, Server
from bot.practice.state import State, depots
from bot.practice.timetable import load_timetable
from bot.practice.units import Side, Unit
from bot.practice.vision import VISION_PERIOD, Vision

_BEHAVIOURS: Mapping[int, Callable[[State, Unit], None]] = {
    Order.NOTHING: fighting.guard,
    Order.PLAYER_GUARD: fighting.guard,
    Order.HOLD_POSITION: fighting.hold_position,
    Order.ATTACK_MOVE: fighting.attack_move,
    Order.PATROL: fighting.attack_move,
    Order.ATTACK_UNIT: fighting.attack_unit,
    Order.BURROWING: fighting.finish_digging,
    Order.UNBURROWING: fighting.finish_digging,
    Order.BURROWED: growth.sleep,
    Order.MOVE: movement.move,
    Order.FOLLOW: movement.follow,
    Order.ENTER_TRANSPORT: transport.enter_transport,
    Order.PICKUP_TRANSPORT: transport.pick_up,
    Order.MOVE_UNLOAD: transport.move_unload,
    Order.UNLOAD: transport.unload,
    Order.ENTER_NYDUS_CANAL: transport.enter_canal,
    Order.HARVEST1: mining.begin,
    Order.MOVE_TO_MINERALS: mining.move_to_minerals,
    Order.WAIT_FOR_MINERALS: mining.wait_for_minerals,
    Order.MINING_MINERALS: mining.finish_mining,
    Order.RETURN_MINERALS: mining.return_cargo,
    Order.MOVE_TO_GAS: mining.move_to_gas,
    Order.WAIT_FOR_GAS: mining.wait_for_gas,
    Order.HARVEST_GAS: mining.leave_extractor,
    Order.RETURN_GAS: mining.return_cargo,
    Order.LARVA: growth.sleep,
    Order.ZERG_UNIT_MORPH: growth.incubate,
    Order.ZERG_BIRTH: growth.hatch,
    Order.PLACE_BUILDING: growth.place_building,
    Order.INCOMPLETE_BUILDING: growth.grow_building,
    Order.RESEARCH_TECH: growth.research,
    Order.UPGRADE: growth.research,
}
_DEPOT_OF = {
    Race.ZERG: UnitType.HATCHERY,
    Race.TERRAN: UnitType.COMMAND_CENTER,
    Race.PROTOSS: UnitType.NEXUS,
}
_WORKER_ROW, _WORKER_GAP = 48, 24


class PracticeEngine:
    """One match, as a `Link`. The first `step` starts it; the link closes after its end."""

    def __init__(
        self,
        partner: str = "idle",
        seed: int = 0,
        terrain: Map | None = None,
        latency: Latency = LATENCY_3,
    ) -> None:
        timetable = load_timetable(partner)
        terrain = terrain or generate_map(seed)
        self._state = state = State(terrain, timetable.name, timetable.race, random.Random(seed))
        self._seed = seed
        self._block = empty_block()
        self._vision = Vision(state)
        self._network = Network(latency)
        self._commands = Commands(state, self._vision, self._network)
        self._server = Server(self._block, state, self._vision, latency)
        self._script: defaultdict[int, list[Callable[[], object]]] = defaultdict(list)
        self._hatcheries: list[Unit] = []
        self._started = self._closed = self._resigned = False
        self.won: bool | None = None
        self.bot, self.enemy = Team(state, state.bot), Team(state, state.enemy)

        for kind, position, amount in terrain.resources:
            state.spawn(state.neutral, kind, position).resources = amount
        _settle(self.bot, state.bot)
        _settle(self.enemy, state.enemy)
        self._partner = Partner(state, timetable)

    @property
    def block(self) -> Block:
        return self._block

    @property
    def frame(self) -> int:
        return self._state.frame

    @property
    def refused(self) -> Counter[str]:
        """The commands that broke a rule and were dropped, by name."""
        return self._commands.refused

    @property
    def unsupported(self) -> Counter[str]:
        """The commands that a real server knows and this one does not, by name."""
        return self._commands.unsupported

    @property
    def lost(self) -> int:
        """How many commands did not fit in their turn."""
        return self._network.lost

    def at(self, frame: int, change: Callable[[], object]) -> None:
        """Call `change` just before the bot is shown a frame, which must be yet to come."""
        if self._started and frame <= self.frame:
            raise ValueError(f"frame {frame} has already been played")
        self._script[frame].append(change)

    def close(self) -> None:
        self._closed = True

    def step(self) -> None:
        if self._closed:
            raise LinkClosedError("the practice game is over")
        self._take_commands()
        events: list[Event] = []
        if self.won is not None:
            self._block["isInGame"] = False
            self._send([(EventType.MENU_FRAME, 0, 0)])
            self.close()
            return
        if self._started:
            self._advance()
        else:
            self._started = True
            self._server.describe_match(self._seed)
            events.append((EventType.MATCH_START, 0, 0))
        events += self._show_frame()
        events.append((EventType.MATCH_FRAME, 0, 0))
        if self.won is not None:
            events.append((EventType.MATCH_END, self.won, 0))
        self._send(events)

    def _take_commands(self) -> None:
        block = self._block
        for kind, value, _ in block["commands"][: int(block["commandCount"])].tolist():
            if kind == GameCommand.LEAVE_GAME:
                self._resigned = True
            elif kind == GameCommand.ENABLE_FLAG:
                self.unsupported["enable_flag"] += 1
            elif kind == GameCommand.SET_OPTIMIZER_LEVEL and value > 1:
                self.unsupported[f"optimizer level {value}"] += 1
            elif kind == GameCommand.SET_OPTIMIZER_LEVEL:
                self._commands.optimizer = value == 1
        rows = block["unitCommands"][: int(block["unitCommandCount"])].tolist()
        self._commands.send([UnitCommand(*row) for row in rows])
        for counter in ("unitCommandCount", "commandCount", "shapeCount", "stringCount"):
            block[counter] = 0

    def _advance(self) -> None:
        state = self._state
        state.frame = frame = state.frame + 1
        changed = state.changed
        units = [*state.bot.units.values(), *state.enemy.units.values()]
        if frame % 2:  # or the bot's units would always strike first
            units.reverse()
        for unit in units:
            if unit.wake <= frame and unit.alive:
                _BEHAVIOURS[unit.order](state, unit)
                changed[unit] = None
                if unit.cargo:
                    transport.carry(state, unit)
            elif unit.reloaded >= frame:
                changed[unit] = None
        for hatchery in self._hatcheries:
            if hatchery.alive:
                growth.breed(state, hatchery)
        self._commands.land()
        if frame % THINKING_PERIOD == 0:
            self._partner.think()
        if frame % CREEP_PERIOD == 0:
            state.creep.spread()
        if frame % fighting.HEALING_PERIOD == 0:
            for unit in units:
                fighting.heal(state, unit)

    def _show_frame(self) -> list[Event]:
        state = self._state
        changes = self._script.pop(state.frame, [])
        for change in changes:
            change()
        if state.roster_changed or state.frame % VISION_PERIOD == 0:
            state.index_positions()
            self._vision.update()
            self._server.publish_fog()
        if state.roster_changed or self._resigned:
            self._hatcheries = depots(state.bot)
            self._judge()
        events = self._server.publish_frame()
        state.roster_changed = False
        return events

    def _judge(self) -> None:
        state = self._state
        for side in (state.bot, state.enemy):
            defeated = not any(unit.spec.building for unit in side.units.values())
            if defeated or (side is state.bot and self._resigned):
                self.won = side is state.enemy
                players = self._block["players"]
                players[side.id]["isDefeated" if defeated else "leftGame"] = True
                players[state.opponent(side).id]["isVictorious"] = True
                return

    def _send(self, events: list[Event]) -> None:
        self._block["events"][: len(events)] = events
        self._block["eventCount"] = len(events)


def _settle(team: Team, side: Side) -> None:
    """The units that a melee game starts with."""
    x, y = team.main
    team.add(_DEPOT_OF[side.race])
    for place in range(STARTING_WORKERS):
        team.add(WORKER_OF[side.race], (x + (place - 2) * _WORKER_GAP, y + _WORKER_ROW))
    if side.race == Race.ZERG:
        team.add(UnitType.OVERLORD, (x, y - _WORKER_ROW))
