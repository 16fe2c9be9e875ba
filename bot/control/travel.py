"""Getting units to a place with few orders, and on their way again when they are stuck."""

from math import cos, dist
from typing import NamedTuple

from bot.bwapi.ids import Action, Order
from bot.control import routines
from bot.control.gaps import patch_to_slip_to, ways_out
from bot.control.outbox import TRAVEL_ORDER, Outbox, Sent
from bot.control.stuck import TRAVELLING, StuckWatch
from bot.control.wayfinding import next_leg
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE, Point, ahead_and_aside, bearing
from bot.world.unit import Unit, within
from bot.world.world import World

RETRY_FRAMES = 12
SAME_PLACE = 12
SAME_PLACE_SHARE = 1 / 8  # of the way still to go
ARRIVED = 24
LEG_END = 160
CANAL_MOUTH = 6 * TILE  # up to here a unit goes as it was told to, and may fight
SETTLE_FRAMES = 12  # after an order shows, until it may be corrected
SAME_WAY = cos(0.7)
FAR = 4 * TILE  # beyond a unit's range
MOST_FREED = 16  # at one check
LOOK_AGAIN_FRAMES = 6  # for a gap, when there was none: the search is dear
SIDESTEP_TRIES = 4
SETTING_OFF_FRAMES = 5  # allowed for finding a path and turning, once a sidestep shows
JAM_SIZE = 3  # units ahead that are stuck, behind which a unit queues
JAM_FRAMES, JAM_RADIUS, AHEAD = SECOND, 3 * TILE, 16
QUEUE_FRAMES = 2 * SECOND
_ENTERING = (
    Order.FOLLOW,
    Order.ENTER_NYDUS_CANAL,
)  # a right click shows as the one, then the other
_GOING = (*TRAVELLING, Order.ATTACK_UNIT)


class _Sidestep(NamedTuple):
    sent: Sent
    start: Point
    tries: int
    action: Action  # what to go on with
    goal: Point
    queues_until: int = 0  # once it has stepped aside, if it is to wait there

    def yields_to(self, *, urgent: bool, turning: bool) -> bool:
        return (urgent or turning) if self.queues_until else (urgent and turning)


class Travel:
    def __init__(self, world: World, outbox: Outbox, stuck: StuckWatch) -> None:
        self._world, self._outbox, self._stuck = world, outbox, stuck
        self._sidesteps: dict[Unit, _Sidestep] = {}

    def go(self, unit: Unit, action: Action, point: Point, *, urgent: bool = False) -> None:
        point = self._world.terrain.clip(point)
        if not unit.flying and (canal := self._world.territory.canals.shortcut(unit.pos, point)):
            point = canal.entrance.pos
            if dist(unit.pos, point) < CANAL_MOUTH:
                self._enter(unit, canal.entrance)
                return
        if sidestep := self._sidestep_of(unit):
            if sidestep.yields_to(urgent=urgent, turning=not _same_way(unit, point, sidestep.goal)):
                self._set_off(unit, action, point)
            else:
                self._sidesteps[unit] = sidestep._replace(action=action, goal=point)
        elif not (self._is_repeat(unit, action, point) or self._is_correction(unit, point)):
            self._set_off(unit, action, point)

    def attack_can_wait(self, unit: Unit, target: Unit) -> bool:
        """Whether the target is far off, and the unit has just been sent that way."""
        if not _is_far(unit, target.pos):
            return False
        if sidestep := self._sidestep_of(unit):
            turning = not _same_way(unit, target.pos, sidestep.goal)
            return not sidestep.yields_to(urgent=False, turning=turning)
        return self._is_correction(unit, target.pos)

    def is_stepping_aside(self, unit: Unit) -> bool:
        sidestep = self._sidestep_of(unit)
        return sidestep is not None and not sidestep.queues_until

    def leave_queue(self, unit: Unit) -> None:
        if not self.is_stepping_aside(unit):
            self._sidesteps.pop(unit, None)

    def free_the_stuck(self) -> None:
        for unit in self._stuck.frozen():
            trip = self._trip(unit)
            if trip and self._outbox.begin(unit, routines.stop_and_go(trip.action, trip.point)):
                self._stuck.note_freed(unit)
        tried = self._review_sidesteps()
        if jammed := [*tried, *filter(self._is_jammed, self._stuck.stalled())][:MOST_FREED]:
            for unit, gap in zip(jammed, ways_out(self._world, jammed, tried), strict=True):
                if self._step_aside(unit, gap):
                    self._stuck.note_freed(unit)
                    continue
                self._stuck.note_stuck(unit)
                if unit in tried:
                    self._go_on_or_queue(unit)

    def _set_off(self, unit: Unit, action: Action, point: Point) -> None:
        leg = point if unit.flying else next_leg(self._world.terrain, unit.pos, point)
        if self._outbox.send(unit, action, point=leg):
            self._outbox.note_goal(unit, point)

    def _enter(self, unit: Unit, canal: Unit) -> None:
        sent = self._outbox.in_flight(unit)
        going_in = unit.order in _ENTERING and unit.order_target == canal.id
        if not (sent.target == canal.id if sent else going_in):
            self._outbox.send(unit, Action.RIGHT_CLICK_UNIT, canal.id)

    def _trip(self, unit: Unit) -> Sent | None:
        last = self._outbox.last.get(unit.id)
        return last if last and last.action in TRAVEL_ORDER else None

    def _is_repeat(self, unit: Unit, action: Action, point: Point) -> bool:
        trip, to_go = self._trip(unit), dist(unit.pos, point)
        if not trip or trip.action != action:
            return False
        if dist(trip.goal, point) > max(SAME_PLACE, to_go * SAME_PLACE_SHARE):
            return False
        recent = self._world.frame < trip.shows + RETRY_FRAMES
        leg_ending = trip.goal != trip.point and dist(unit.pos, trip.point) < LEG_END
        return recent or (unit.order == TRAVEL_ORDER[action] and not leg_ending) or to_go <= ARRIVED

    def _is_correction(self, unit: Unit, point: Point) -> bool:
        """Whether an order for this place would only amend a recent one that is being followed.

        With each new order a unit in a crowd finds its path afresh, so a run of them halts it.
        """
        last, frame = self._outbox.last.get(unit.id), self._world.frame
        if unit.flying or not last or frame >= last.shows + SETTLE_FRAMES:
            return False
        if last.goal == routines.NOWHERE or (frame >= last.shows and unit.order not in _GOING):
            return False
        held_up = last.action in TRAVEL_ORDER and self._stuck.is_held_up(unit)
        if not (held_up or (_is_far(unit, last.goal) and _is_far(unit, point))):
            return False
        return _same_way(unit, point, last.goal)

    def _sidestep_of(self, unit: Unit) -> _Sidestep | None:
        """Any later order ends one."""
        sidestep = self._sidesteps.get(unit)
        return sidestep if sidestep and sidestep.sent is self._outbox.last.get(unit.id) else None

    def _is_jammed(self, unit: Unit) -> bool:
        if self._stuck.was_stuck(unit, LOOK_AGAIN_FRAMES):
            return False
        last = self._outbox.last.get(unit.id)
        arrived = last and dist(unit.pos, last.point) <= ARRIVED
        return not (arrived or self._outbox.in_flight(unit) or self._sidestep_of(unit))

    def _step_aside(self, unit: Unit, gap: Point | None) -> bool:
        """With no gap it is left to push on: a unit that stops is an obstacle to all the rest."""
        outbox, trip, before = self._outbox, self._trip(unit), self._sidestep_of(unit)
        if not trip:
            return outbox.send(unit, Action.STOP)
        tries, broken_off = (before.tries + 1, before) if before else (1, trip)
        action, goal = broken_off.action, broken_off.goal
        # It takes no other order meanwhile, so not where it might have to fight or flee.
        may_slip = unit.spec.worker and not self._world.threat.at(unit.pos, air=False)
        if (
            may_slip
            and (tries > 1 or not gap)
            and (patch := patch_to_slip_to(self._world, unit, goal))
        ):
            return outbox.begin(unit, routines.slip_and_go(patch, action, goal))
        if not (gap and outbox.send(unit, Action.MOVE, point=self._world.terrain.clip(gap))):
            return False
        self._sidesteps[unit] = _Sidestep(outbox.last[unit.id], unit.pos, tries, action, goal)
        return True

    def _review_sidesteps(self) -> dict[Unit, Point]:
        """Send on those that have moved; any sooner, the order would turn them back.

        Returns those that are to try again, each with the gap that it could not get into.
        """
        frame, failed = self._world.frame, {}
        for unit, step in list(self._sidesteps.items()):
            if not (unit.visible and self._sidestep_of(unit)):
                del self._sidesteps[unit]
            elif step.queues_until:
                if unit.order == Order.ATTACK_UNIT:
                    del self._sidesteps[unit]
                elif frame >= step.queues_until or not self._may_wait(unit):
                    self._go_on(unit)
            elif frame >= step.sent.shows:
                late = frame >= step.sent.shows + SETTING_OFF_FRAMES
                # With no path, the game keeps the order a while, aimed at the unit's own feet.
                balked = late or unit.order not in TRAVELLING or unit.destination == unit.pos
                if unit.pos != step.start or (balked and step.tries == SIDESTEP_TRIES):
                    self._go_on_or_queue(unit)
                elif balked:
                    failed[unit] = step.sent.point
        return failed

    def _go_on_or_queue(self, unit: Unit) -> None:
        """Pushing at the back of a jam only packs it tighter."""
        step = self._sidesteps[unit]
        heading = bearing(unit.pos, step.goal)
        near = within(self._stuck.lately_stuck(JAM_FRAMES), unit.pos, JAM_RADIUS)
        ahead = sum(ahead_and_aside(unit.pos, heading, other.pos)[0] > AHEAD for other in near)
        if ahead >= JAM_SIZE and self._may_wait(unit):
            self._sidesteps[unit] = step._replace(queues_until=self._world.frame + QUEUE_FRAMES)
        else:
            self._go_on(unit)

    def _may_wait(self, unit: Unit) -> bool:
        """Not in a choke, nor where it can be hit."""
        terrain, threat = self._world.terrain, self._world.threat
        return terrain.room_to_stand(unit.pos) > 0 and not threat.at(unit.pos, air=False)

    def _go_on(self, unit: Unit) -> None:
        sidestep = self._sidesteps.pop(unit)
        self._stuck.time_afresh(unit)
        self._set_off(unit, sidestep.action, sidestep.goal)


def _same_way(unit: Unit, one: Point, other: Point) -> bool:
    return cos(bearing(unit.pos, one) - bearing(unit.pos, other)) > SAME_WAY


def _is_far(unit: Unit, point: Point) -> bool:
    return dist(unit.pos, point) > unit.profile.reach + FAR
