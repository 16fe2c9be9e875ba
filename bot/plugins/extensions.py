"""What a plugin's `setup` is given, and what it leaves."""

import inspect
import traceback
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, TypeVar

from bot.bwapi.ids import Race, UnitType
from bot.bwapi.tables import UNITS
from bot.plugins.game import Game
from bot.plugins.mission import Mission
from bot.plugins.options import PluginSettings
from bot.plugins.units import Unit
from bot.userfiles import Line

Behaviour = Callable[[Unit, Game], bool]
"""Gives a unit its order and returns True, or returns False to leave it to the next behaviour."""
Condition = Callable[[Game], bool]
UnitHook = Callable[[Unit, Game], object]

Options = TypeVar("Options", bound=PluginSettings)
Function = TypeVar("Function", bound=Callable[..., object])


class UnitEvent(Enum):
    FINISHED = auto()
    SEEN = auto()
    DIED = auto()


class AddedMission(NamedTuple):
    make: Callable[[], Mission]
    when: Condition | None


class AddedCondition(NamedTuple):
    name: str
    holds: Condition
    line: Line


@dataclass
class Additions:
    """All that one plugin adds to one game."""

    plugin: str
    source: Path
    options: PluginSettings | None = None
    behaviours: list[tuple[UnitType, Behaviour]] = field(default_factory=list)
    missions: list[AddedMission] = field(default_factory=list)
    conditions: list[AddedCondition] = field(default_factory=list)
    on_start: list[Callable[[Game], object]] = field(default_factory=list)
    on_frame: list[tuple[Callable[[Game], object], int]] = field(default_factory=list)
    on_unit: dict[UnitEvent, list[UnitHook]] = field(default_factory=lambda: defaultdict(list))
    on_end: list[Callable[[Game, bool | None], object]] = field(default_factory=list)
    closed: bool = False


class Extensions:
    """What a plugin adds to the bot. Whatever is added comes before what is shipped, and before
    anything that is added later."""

    def __init__(
        self, additions: Additions, read_options: Callable[[type[PluginSettings]], PluginSettings]
    ) -> None:
        self._additions, self._read_options = additions, read_options

    def settings(self, model: type[Options]) -> Options:
        """The plugin's part of the config, under `plugin_settings` and the plugin's name."""
        if not (isinstance(model, type) and issubclass(model, PluginSettings)):
            raise TypeError("settings() takes a subclass of PluginSettings")
        added = self._open()
        if added.options is None:
            added.options = self._read_options(model)
        if type(added.options) is not model:
            raise TypeError("a plugin has one class of settings, and this is its second")
        return added.options

    def add_behaviour(self, kinds: UnitType | Iterable[UnitType], behaviour: Behaviour) -> None:
        """Ask it for the order of each unit of these types, every 2 to 16 frames.

        A drone or an overlord leaves its work for as long as the behaviour returns True.
        """
        listed = list(kinds) if isinstance(kinds, Iterable) else [kinds]
        for kind in listed:
            if not isinstance(kind, UnitType):
                raise TypeError(f"add_behaviour() takes a UnitType first, and got {kinds!r}")
            if UNITS[kind].race != Race.ZERG:
                raise ValueError(f"a behaviour is for a type of our own, and {kind.name} is not")
        check_call(behaviour, "unit", "game")
        self._open().behaviours += [(kind, behaviour) for kind in listed]

    def add_mission(self, mission: Callable[[], Mission], when: Condition | None = None) -> None:
        """`mission` is a `Mission` class, or a function that makes one. One runs at a time: a new
        one is made whenever none is running and `when` holds."""
        if isinstance(mission, Mission):
            raise TypeError(f"give the class itself, {type(mission).__name__}, with no brackets")
        if isinstance(mission, type) and not issubclass(mission, Mission):
            raise TypeError(f"{mission.__name__} is not a subclass of Mission")
        if inspect.isabstract(mission):
            raise TypeError(f"{name_of(mission)} needs a method update(self, game, spare)")
        if isinstance(mission, type) and issubclass(mission, Mission):
            check_call(mission.update, "self", "game", "spare")
            check_call(mission.steer, "self", "unit", "game")
        added = AddedMission(check_call(mission), when and check_call(when, "game"))
        self._open().missions.append(added)

    def add_condition(self, name: str, condition: Condition) -> None:
        """Let openings and plans say `name` wherever they take a condition."""
        if not isinstance(name, str):
            raise TypeError(f"add_condition() takes the name first, and got {name!r}")
        caller = traceback.extract_stack(limit=2)[0]
        line = Line(Path(caller.filename), caller.lineno or 1)
        self._open().conditions.append(AddedCondition(name, check_call(condition, "game"), line))

    def on_start(self, hook: Callable[[Game], object]) -> None:
        """Call it on the first frame."""
        self._open().on_start.append(check_call(hook, "game"))

    def on_frame(self, hook: Callable[[Game], object], *, every: int = 1) -> None:
        """Call it once in so many frames, after the bot has given its own orders."""
        if not isinstance(every, int) or every < 1:
            raise ValueError(f"'every' is a whole number of frames, from 1 up, and not {every!r}")
        self._open().on_frame.append((check_call(hook, "game"), every))

    def on_unit_finished(self, hook: UnitHook) -> None:
        """Call it when a unit or a building of ours has hatched, morphed or been built."""
        self._open().on_unit[UnitEvent.FINISHED].append(check_call(hook, "unit", "game"))

    def on_enemy_seen(self, hook: UnitHook) -> None:
        """Call it when an enemy is first seen, or first seen as a new type."""
        self._open().on_unit[UnitEvent.SEEN].append(check_call(hook, "unit", "game"))

    def on_unit_died(self, hook: UnitHook) -> None:
        """Call it when a unit of ours dies, or an enemy does so in sight: see `Game.is_mine`."""
        self._open().on_unit[UnitEvent.DIED].append(check_call(hook, "unit", "game"))

    def on_end(self, hook: Callable[[Game, bool | None], object]) -> None:
        """Call it with whether we won, or with None if the game was cut short."""
        self._open().on_end.append(check_call(hook, "game", "won"))

    def _open(self) -> Additions:
        if self._additions.closed:
            raise RuntimeError("this can be called only while setup() runs")
        return self._additions


def name_of(function: Callable[..., object]) -> str:
    """That of a `partial` is its function's, and that of an object is its class's."""
    inner = getattr(function, "func", function)
    return str(getattr(inner, "__name__", type(inner).__name__))


def check_call(function: Function, *arguments: str) -> Function:
    """So that a wrong signature is found when the plugin is loaded, and not in a game."""
    wanted = f"({', '.join(arguments)})"
    if not callable(function):
        raise TypeError(f"expected a function that takes {wanted}, and got {function!r}")
    if inspect.iscoroutinefunction(function):
        raise TypeError(f"{name_of(function)} must be a plain function: remove 'async'")
    try:
        inspect.signature(function).bind(*arguments)
    except TypeError as error:
        raise TypeError(f"{name_of(function)} is called with {wanted}: {error}") from None
    return function
