"""The overlords of a drop: boarding, the flight, and the landing."""

from math import dist

from bot.bwapi.ids import UnitType
from bot.combat.missions.mission import Briefing
from bot.control.roster import Role
from bot.rules.clock import MINUTE, SECOND
from bot.rules.geometry import TILE, Point, centroid, tile_of
from bot.world.unit import Unit

DANGER_COST = 60
BEARABLE_DAMAGE = 80  # to each overlord, on the way
LEG_TILES = 8
LANDING = 6 * TILE  # from the target
BOARDING_FRAMES = 25 * SECOND  # once anyone is aboard; after that the rest are left behind
LONGEST_FRAMES = 4 * MINUTE
SHOT_DOWN_SOON = 0.4  # of its hit points: it sets its cargo down wherever it is


class Airlift:
    def __init__(self, briefing: Briefing, soldiers: list[Unit], most_overlords: int) -> None:
        """Seats the first soldiers. Nothing is claimed or ordered until it sets out."""
        self._world, self._gate, self._roster = briefing.world, briefing.gate, briefing.roster
        self._home = self._target = briefing.posts.rally
        self._seats: dict[Unit, Unit] = {}  # each passenger's overlord
        self._leaves_by: int | None = None
        self._deadline = self._world.frame + LONGEST_FRAMES
        self._flying = False
        self.turned_back = ""  # the reason
        self.is_over = False
        overlords = [
            overlord
            for overlord in self._world.units.mine(UnitType.OVERLORD)
            if overlord.completed and overlord.health > 0.9 and self._roster.is_free(overlord)
        ]
        overlords.sort(key=lambda overlord: dist(overlord.pos, self._home))
        room = {overlord: overlord.room for overlord in overlords[:most_overlords]}
        for soldier in soldiers:
            if overlord := next((o for o in room if room[o] >= soldier.spec.space), None):
                room[overlord] -= soldier.spec.space
                self._seats[soldier] = overlord
        self._overlords = list(dict.fromkeys(self._seats.values()))

    @property
    def passengers(self) -> list[Unit]:
        return list(self._seats)

    def set_out(self, target: Point) -> bool:
        """False if there is no route that the overlords would survive."""
        self._target = target
        if self._route(self._home, target)[1] > BEARABLE_DAMAGE:
            return False
        for overlord in self._overlords:
            self._roster.claim(overlord, Role.ESCORT)
        return True

    def turn_back(self, reason: str) -> None:
        near = any(dist(overlord.pos, self._target) < LANDING for overlord in self._overlords)
        if not (self.turned_back or near):
            self.turned_back, self._target, self._flying = reason, self._home, True

    def update(self, party: list[Unit]) -> list[Unit]:
        """Gives the orders, and returns those of the party who are still part of the drop."""
        alive = self._world.units.own
        for overlord in self._overlords:
            if overlord.id not in alive or (self._flying and not overlord.cargo):
                self._roster.release(overlord, Role.ESCORT)
        self._overlords = [o for o in self._overlords if self._roster.role(o) is Role.ESCORT]
        if self._world.frame > self._deadline:
            self.turn_back("it took too long")
        if self._flying:
            self._fly()
        else:
            party = self._board([u for u in party if self._seats[u] in self._overlords])
        self.is_over = not self._overlords
        return party

    def _board(self, party: list[Unit]) -> list[Unit]:
        frame, aboard = self._world.frame, [unit for unit in party if unit.carrier]
        if aboard and self._leaves_by is None:
            self._leaves_by = frame + BOARDING_FRAMES
        if len(aboard) == len(party) or frame > (self._leaves_by or frame):
            self._flying = True
            return aboard
        for unit in party:
            if not unit.carrier:
                self._gate.load(self._seats[unit], unit)
        return party

    def _fly(self) -> None:
        if not self._overlords:
            return
        center = centroid([overlord.pos for overlord in self._overlords])
        route, damage = self._route(center, self._target)
        if damage > BEARABLE_DAMAGE:
            self.turn_back("the way is too dangerous")
        for overlord in self._overlords:
            doomed = overlord.health < SHOT_DOWN_SOON and self._world.threat.at(
                overlord.pos, air=True
            )
            if doomed or dist(overlord.pos, self._target) < LANDING:
                self._gate.unload(overlord, overlord.pos if doomed else self._target)
            else:
                self._gate.move(overlord, route[:LEG_TILES][-1])

    def _route(self, start: Point, goal: Point) -> tuple[list[Point], float]:
        """The safest, and the damage that one overlord would take if it drew all the fire."""
        danger = self._world.threat.for_trips(air=True)
        route = self._world.terrain.safe_path(start, goal, danger * DANGER_COST, air=True)
        frames = TILE / self._overlords[0].profile.speed
        return route, frames * sum(danger.item(tile_of(step)) for step in route)
