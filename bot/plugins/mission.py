"""A plugin's mission."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from bot.plugins.game import Game
from bot.plugins.units import Place, Unit, Units


class Stance(Enum):
    """How a mission's soldiers treat the enemies that they meet."""

    ATTACK = auto()  # go to the goal together, and fight what can be beaten on the way
    HOLD = auto()  # wait at the goal, and not be drawn far from it
    HARASS = auto()  # go round danger, and take only good trades


@dataclass(frozen=True)
class Ended:
    """What `Mission.update` returns to give its units back."""

    reason: str
    rest: int = 0  # frames before the mission may begin again


class Mission(ABC):
    """A job that keeps some units until it is done.

    Its soldiers go to `goal`, and judge and fight their own fights on the way. Its drones and
    overlords only move there. `steer` overrules either.
    """

    name: str = ""  # for the report; by default, the class's name in plain words
    goal: Place | None = None  # with none, soldiers wait at our main
    stance: Stance = Stance.ATTACK
    units: Units = Units()  # those that it has, set before each `update`

    @abstractmethod
    def update(self, game: Game, spare: Units) -> Iterable[Unit] | Ended:
        """Once a second: set `goal`, and return all the units that the mission is to have.

        `spare` holds those that it could add without breaking off another job: the main army,
        mining drones and overlords. It may also take a soldier from any shipped mission.
        """

    def steer(self, unit: Unit, game: Game) -> bool:
        """A behaviour for this mission's units alone, which comes before the plugin's others."""
        return False
