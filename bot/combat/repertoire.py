"""The behaviours and the missions of one game. The shipped ones are added as a plugin's are."""

from bot.bwapi.ids import UnitType
from bot.combat.micro import BEHAVIOURS, PLAIN, common
from bot.combat.micro.scene import Behaviour
from bot.combat.missions import MISSIONS
from bot.combat.missions.mission import Mission


class Repertoire:
    """Whatever is added first comes first: to give a unit its order, or to pick its soldiers."""

    def __init__(self) -> None:
        self.behaviours: dict[int, tuple[Behaviour, ...]] = {}
        self.missions: list[type[Mission]] = []

    def add_behaviour(self, kind: int, *behaviours: Behaviour) -> None:
        self.behaviours[kind] = (*self.behaviours.get(kind, ()), *behaviours)

    def add_mission(self, *missions: type[Mission]) -> None:
        self.missions += missions


def add_shipped(repertoire: Repertoire, *, micro: bool) -> None:
    behaviours = BEHAVIOURS if micro else PLAIN
    for kind in UnitType:
        repertoire.add_behaviour(kind, *behaviours.get(kind, common.BEHAVIOURS))
    repertoire.add_mission(*MISSIONS)
