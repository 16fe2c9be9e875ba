"""Running the missions: each in turn, the most pressing first, takes the soldiers that it needs."""

from collections.abc import Sequence

from bot.combat.missions.mission import Briefing, Ended, Mission, Reserve
from bot.combat.squad import Squad
from bot.world.unit import Unit


class Deployment:
    def __init__(self, briefing: Briefing, kinds: Sequence[type[Mission]]) -> None:
        self._briefing, self._world, self._kinds = briefing, briefing.world, kinds
        self.missions: list[Mission] = []
        self._begun: set[Mission] = set()  # those that have had units
        self._resting: dict[str, int] = {}  # until when, by name

    def deploy(self, soldiers: list[Unit]) -> list[Squad]:
        reserve, lasting = Reserve(soldiers, self.missions), list[Mission]()
        for kind in self._kinds:
            running = [mission for mission in self.missions if type(mission) is kind]
            for mission in kind.propose(self._briefing, running):
                name = mission.squad.name
                known = any(other.squad.name == name for other in running)
                if not known and self._resting.get(name, 0) <= self._world.frame:
                    running.append(mission)
            for mission in sorted(running, key=lambda mission: -mission.urgency):
                if self._run(mission, reserve):
                    lasting.append(mission)
        self.missions = lasting
        return [mission.squad for mission in lasting if mission.squad.units]

    def _run(self, mission: Mission, reserve: Reserve) -> bool:
        """Whether the mission goes on."""
        squad, log = mission.squad, self._world.log
        result = mission.update(reserve)
        if isinstance(result, Ended):
            self._resting[squad.name] = self._world.frame + result.rest
            if mission in self._begun:
                self._begun.remove(mission)
                log.info("mission.ended", mission=squad.name, reason=result.reason)
            return False
        squad.enlist(reserve.take(result, mission))
        if result and mission not in self._begun:
            self._begun.add(mission)
            log.info("mission.began", mission=squad.name, units=len(result))
        return True
