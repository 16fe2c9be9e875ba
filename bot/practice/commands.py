"""The bot's unit commands: which are allowed, and what they do.

As on a real server, a command is checked when it is sent and again when it lands, and one that
fails is dropped without a word.
"""

from collections import Counter
from collections.abc import Callable
from functools import partial

from bot.bwapi.commands import UnitCommand
from bot.bwapi.game import Grid
from bot.bwapi.ids import Action, Order, Tech, UnitType
from bot.bwapi.tables import UNITS
from bot.practice import fighting, growth, transport
from bot.practice.ground import footprint
from bot.practice.network import Network
from bot.practice.optimizer import optimized
from bot.practice.state import State, has
from bot.practice.units import GAS, Unit
from bot.practice.vision import Vision
from bot.rules.geometry import WALK_CELL, Point, center_of
from bot.rules.recipes import STANDS_FOR, TECH_RECIPES, UNIT_RECIPES, UPGRADE_RECIPES, Recipe

_Effect = Callable[[], None] | None
"""What carrying out a command does, or None if it is refused."""

_QUEUEABLE = frozenset(
    {
        Action.ATTACK_MOVE,
        Action.ATTACK_UNIT,
        Action.MOVE,
        Action.PATROL,
        Action.FOLLOW,
        Action.GATHER,
        Action.HOLD_POSITION,
        Action.STOP,
        Action.RETURN_CARGO,
        Action.RIGHT_CLICK_POSITION,
        Action.RIGHT_CLICK_UNIT,
    }
)


def _takes_orders(unit: Unit) -> bool:
    return unit.completed and unit.interruptible and unit.order != Order.LARVA and not unit.carrier


def _can_move(unit: Unit) -> bool:
    return _takes_orders(unit) and not fighting.is_rooted(unit)


def _can_make(unit: Unit, recipe: Recipe) -> bool:
    forms = (unit.spec.id, *(STANDS_FOR.get(unit.spec.id, ()) if recipe.unit is None else ()))
    busy = unit.spec.building and unit.making is not None
    return (
        recipe.producer in forms
        and unit.completed
        and unit.interruptible
        and not (busy or unit.carrier)
        and unit.side.can_afford(recipe)
        and all(has(unit.side, need) for need in recipe.requires)
    )


def _order(unit: Unit, order: Order, target: Unit | None = None, goal: Point = (0, 0)) -> None:
    unit.making, unit.patrol_from = None, unit.position
    if order == Order.HOLD_POSITION:
        unit.halt()
    unit.give(order, target, goal)


def _stop(unit: Unit) -> None:
    unit.making = None
    unit.rest()


class Commands:
    def __init__(self, state: State, vision: Vision, network: Network) -> None:
        self._state = state
        self._vision = vision
        self._network = network
        self.optimizer = False
        self.refused: Counter[str] = Counter()
        self.unsupported: Counter[str] = Counter()
        self._rules: dict[int, Callable[[Unit, UnitCommand], _Effect]] = {
            Action.MOVE: partial(self._go, Order.MOVE),
            Action.RIGHT_CLICK_POSITION: partial(self._go, Order.MOVE),
            Action.ATTACK_MOVE: partial(self._go, Order.ATTACK_MOVE),
            Action.PATROL: partial(self._go, Order.PATROL),
            Action.ATTACK_UNIT: self._attack,
            Action.FOLLOW: self._follow,
            Action.GATHER: self._gather,
            Action.RIGHT_CLICK_UNIT: self._right_click,
            Action.RETURN_CARGO: self._return_cargo,
            Action.STOP: self._stop,
            Action.HOLD_POSITION: self._hold,
            Action.BURROW: self._burrow,
            Action.UNBURROW: self._unburrow,
            Action.LOAD: self._load,
            Action.UNLOAD_ALL_POSITION: self._unload,
            Action.BUILD: self._build,
            Action.MORPH: self._morph,
            Action.TRAIN: self._train,
            Action.RESEARCH: self._research,
            Action.UPGRADE: self._upgrade,
            Action.CANCEL_MORPH: self._cancel_morph,
            Action.CANCEL_CONSTRUCTION: self._cancel_morph,
            Action.CANCEL_RESEARCH: partial(self._cancel_research, Order.RESEARCH_TECH),
            Action.CANCEL_UPGRADE: partial(self._cancel_research, Order.UPGRADE),
        }

    def send(self, commands: list[UnitCommand]) -> None:
        """All of one frame's."""
        state, allowed = self._state, list(filter(self._is_allowed, commands))
        groups = optimized(state, allowed) if self.optimizer else [[each] for each in allowed]
        self._network.send(state.frame, groups)

    def land(self) -> None:
        units = self._state.units
        for group in self._network.landing(self._state.frame):
            for command in group:
                if command is not group[0] and units[command.unit].spec.id == UnitType.EGG:
                    self.refused[_name(command)] += 1  # an egg cannot be added to a selection
                elif effect := self._effect(command):
                    effect()
                    self._state.changed[units[command.unit]] = None

    def _is_allowed(self, command: UnitCommand) -> bool:
        if command.action not in self._rules:
            self.unsupported[_name(command)] += 1
        elif command.action in _QUEUEABLE and command.extra:
            self.unsupported[f"queued {_name(command)}"] += 1
        else:
            return self._effect(command) is not None
        return False

    def _effect(self, command: UnitCommand) -> _Effect:
        unit = self._state.bot.units.get(command.unit)
        effect = self._rules[command.action](unit, command) if unit else None
        if effect is None:
            self.refused[_name(command)] += 1
        return effect

    def _target(self, unit: Unit, command: UnitCommand) -> Unit | None:
        units = self._state.units
        target = units[command.target] if 0 <= command.target < len(units) else unit
        known = target.side is unit.side or (target.seen and target.detected)
        return target if target is not unit and target.alive and known else None

    def _go(self, order: Order, unit: Unit, command: UnitCommand) -> _Effect:
        goal = self._state.navigator.on_map((command.x, command.y))
        return partial(_order, unit, order, goal=goal) if _can_move(unit) else None

    def _attack(self, unit: Unit, command: UnitCommand) -> _Effect:
        target = self._target(unit, command)
        weapon = target and _takes_orders(unit) and fighting.weapon_against(unit, target)
        if not (target and weapon):
            return None
        if fighting.is_rooted(unit) and not fighting.in_range(unit, weapon, target):
            return None
        return partial(_order, unit, Order.ATTACK_UNIT, target)

    def _follow(self, unit: Unit, command: UnitCommand) -> _Effect:
        target = self._target(unit, command)
        return partial(_order, unit, Order.FOLLOW, target) if target and _can_move(unit) else None

    def _gather(self, unit: Unit, command: UnitCommand) -> _Effect:
        target = self._target(unit, command)
        if not (target and unit.spec.worker and _can_move(unit)):
            return None
        our_gas = target.spec.refinery and target.completed and target.side is unit.side
        return (
            partial(_order, unit, Order.HARVEST1, target)
            if target.spec.mineral or our_gas
            else None
        )

    def _right_click(self, unit: Unit, command: UnitCommand) -> _Effect:
        target = self._target(unit, command)
        if target and target.side is self._state.enemy:
            return self._attack(unit, command)
        if target and target.spec.depot and unit.carrying:
            return self._return_cargo(unit, command)
        if target and transport.is_open(target) and not unit.spec.flyer and _can_move(unit):
            return partial(_order, unit, Order.ENTER_NYDUS_CANAL, target)
        if target and transport.can_board(unit, target):
            return self._load(unit, command)
        return self._gather(unit, command) or self._follow(unit, command)

    def _load(self, unit: Unit, command: UnitCommand) -> _Effect:
        """Either of the two may be given the command."""
        target = self._target(unit, command)
        rider, overlord = (target, unit) if unit.spec.space_provided else (unit, target)
        if not (rider and overlord and _can_move(rider) and transport.can_board(rider, overlord)):
            return None
        return partial(_order, rider, Order.ENTER_TRANSPORT, overlord)

    def _unload(self, unit: Unit, command: UnitCommand) -> _Effect:
        x, y = self._state.navigator.on_map((command.x, command.y))
        walkable = self._state.map.walkable[int(x) // WALK_CELL, int(y) // WALK_CELL]
        return self._go(Order.MOVE_UNLOAD, unit, command) if unit.cargo and walkable else None

    def _open_exit(self, canal: Unit, command: UnitCommand) -> _Effect:
        spec, tile = canal.spec, (command.x, command.y)
        free = growth.site_is_free(self._state, spec, tile, canal)
        if canal.exit or not (canal.completed and free):
            return None
        center = center_of(tile, spec.tile_width, spec.tile_height)
        return partial(transport.open_exit, self._state, canal, center)

    def _return_cargo(self, unit: Unit, command: UnitCommand) -> _Effect:
        order = Order.RETURN_GAS if unit.carrying == GAS else Order.RETURN_MINERALS
        return partial(_order, unit, order) if unit.carrying and _can_move(unit) else None

    def _stop(self, unit: Unit, command: UnitCommand) -> _Effect:
        peaceful_building = unit.spec.building and not (
            unit.spec.ground_weapon or unit.spec.air_weapon
        )
        return partial(_stop, unit) if _takes_orders(unit) and not peaceful_building else None

    def _hold(self, unit: Unit, command: UnitCommand) -> _Effect:
        allowed = _takes_orders(unit) and unit.spec.mobile
        return partial(_order, unit, Order.HOLD_POSITION) if allowed else None

    def _burrow(self, unit: Unit, command: UnitCommand) -> _Effect:
        knows_how = unit.spec.id == UnitType.LURKER or Tech.BURROWING in unit.side.techs
        if not (unit.spec.can_burrow and knows_how and _can_move(unit)):
            return None
        return partial(fighting.start_digging, self._state, unit, Order.BURROWING)

    def _unburrow(self, unit: Unit, command: UnitCommand) -> _Effect:
        if not unit.burrowed or unit.order == Order.UNBURROWING:
            return None
        return partial(fighting.start_digging, self._state, unit, Order.UNBURROWING)

    def _build(self, unit: Unit, command: UnitCommand) -> _Effect:
        if unit.spec.id == command.extra == UnitType.NYDUS_CANAL:
            return self._open_exit(unit, command)
        recipe = UNIT_RECIPES.get(command.extra)
        if not (recipe and unit.spec.worker and _can_make(unit, recipe)):
            return None
        spec, tile = UNITS[command.extra], (command.x, command.y)
        if not growth.site_is_free(self._state, spec, tile, unit):
            return None
        known: Grid = self._vision.visible if spec.needs_creep else self._vision.explored
        center = center_of(tile, spec.tile_width, spec.tile_height)
        reachable = self._state.navigator.reachable(unit.position, center) == center
        if not (reachable and known[footprint(spec, tile)].all()):
            return None

        def set_out() -> None:
            unit.give(Order.PLACE_BUILDING, goal=center)
            unit.making = recipe

        return set_out

    def _morph(self, unit: Unit, command: UnitCommand) -> _Effect:
        recipe = UNIT_RECIPES.get(command.extra)
        if not recipe or unit.spec.worker:
            return None
        if not (_can_make(unit, recipe) and growth.has_room(unit, recipe)):
            return None
        return partial(growth.start_morph, self._state, unit, recipe)

    def _train(self, unit: Unit, command: UnitCommand) -> _Effect:
        from_larva = unit.larvae and not self._morph(unit, command)
        return self._morph(unit.larvae[0] if from_larva else unit, command)

    def _research(self, unit: Unit, command: UnitCommand) -> _Effect:
        known = (recipe for tech, recipe in TECH_RECIPES.items() if tech == command.extra)
        return self._study(unit, next(known, None))

    def _upgrade(self, unit: Unit, command: UnitCommand) -> _Effect:
        levels = unit.side.levels
        level = levels[command.extra] + 1 if 0 <= command.extra < len(levels) else 0
        return self._study(unit, UPGRADE_RECIPES.get((command.extra, level)))

    def _study(self, unit: Unit, recipe: Recipe | None) -> _Effect:
        if recipe is None or not _can_make(unit, recipe) or has(unit.side, recipe):
            return None
        if any(other.making is recipe for other in unit.side.units.values()):
            return None
        return partial(growth.start_research, self._state, unit, recipe)

    def _cancel_morph(self, unit: Unit, command: UnitCommand) -> _Effect:
        morphing = unit.making is not None and not unit.completed
        return partial(growth.cancel_morph, self._state, unit) if morphing else None

    def _cancel_research(self, order: Order, unit: Unit, command: UnitCommand) -> _Effect:
        return partial(growth.cancel_research, self._state, unit) if unit.order == order else None


def _name(command: UnitCommand) -> str:
    known = (action.name.lower() for action in Action if action == command.action)
    return next(known, f"command {command.action}")
