"""What the bot knew at a frame of a recorded game. The truth is never read."""

from math import dist

from bot.bwapi.layout import PLAYER
from bot.bwapi.tables import UNITS
from bot.rules.geometry import tile_of
from bot.runner.recording.format import Flag
from bot.runner.recording.reader import LogEvent, Recording
from bot.runner.recording.samples import RecordedUnit
from bot.world.enemy.evidence import STEP
from bot.world.knowledge import Killed, Knowledge, Remembered
from bot.world.territory import BASE_RADIUS
from bot.world.units import Armory


def knowledge_at(recording: Recording, frame: int) -> Knowledge:
    seen = _Sightings(recording, frame)
    deaths = [d for d in recording.deaths if d.side == "enemy" and d.frame <= frame]
    dead = {death.id for death in deaths}
    enemies = [u for u in recording.snapshot_at(frame).units() if not u.own and u.id not in dead]
    enemies = [unit for unit in enemies if not UNITS[unit.type].spell]  # such as a scan
    events = [event for event in recording.events if event.frame <= frame]
    opening, stage = _last(events, "opening.chosen"), _last(events, "strategy.stage")
    stance = _last(events, "army.attack", "army.hold")
    attack = stance if stance and stance.event == "army.attack" else None
    ordered = attack is not None and attack.fields.get("reason") == "it was ordered"
    return Knowledge(
        frame=frame,
        opening=opening.fields["opening"] if opening else None,
        plan=stage.fields["plan"] if stage else None,
        stage=stage.fields["stage"] if stage else None,
        attacking=attack is not None,
        push_began=attack.frame if attack and ordered else None,
        enemy_start=_enemy_start(recording, frame, enemies),
        enemies=tuple(map(seen.remembered, enemies)),
        killed=tuple(
            Killed(death.type, seen.first.get(death.id, death.frame), death.frame)
            for death in deaths
            if not (UNITS[death.type].building or UNITS[death.type].spell)
        ),
        looks=tuple(sorted(seen.looks)),
        contacts=tuple(sorted(seen.contacts)),
    )


class _Sightings:
    """When each enemy unit was in sight, by id."""

    def __init__(self, recording: Recording, until: int) -> None:
        self._until = until
        self.first: dict[int, int] = {}
        self.last: dict[int, int] = {}
        self.looks: set[int] = set()
        self.contacts: set[int] = set()
        armory = Armory([0] * PLAYER["upgradeLevel"].shape[0])
        for snapshot in recording.snapshots:
            if (frame := snapshot.frame) > until:
                break
            side = snapshot.column("flags") & int(Flag.ENEMY | Flag.REMEMBERED)
            for unit_id in snapshot.column("id")[side & int(Flag.ENEMY) > 0].tolist():
                self.first.setdefault(unit_id, frame)
            ids, kinds = (snapshot.column(c)[side == Flag.ENEMY].tolist() for c in ("id", "type"))
            self.last |= dict.fromkeys(ids, frame)
            if any(UNITS[kind].depot for kind in kinds):
                self.looks.add(frame - frame % STEP)
            if any(armory[kind].soldier for kind in kinds):
                self.contacts.add(frame - frame % STEP)

    def remembered(self, unit: RecordedUnit) -> Remembered:
        first_seen = self.first.get(unit.id, self._until)
        return Remembered(
            unit.type,
            unit.x,
            unit.y,
            unit.hp if unit.has(Flag.DETECTED) else UNITS[unit.type].hp,
            unit.shields if unit.has(Flag.DETECTED) else UNITS[unit.type].shields,
            last_seen=self.last.get(unit.id, first_seen),
            missing=unit.has(Flag.MISSING),
            first_seen=first_seen,
            completed=unit.has(Flag.COMPLETED),
            burrowed=unit.has(Flag.BURROWED),
            lifted=unit.has(Flag.LIFTED),
        )


def _last(events: list[LogEvent], *names: str) -> LogEvent | None:
    return next((event for event in reversed(events) if event.event in names), None)


def _enemy_start(
    recording: Recording, frame: int, enemies: list[RecordedUnit]
) -> tuple[int, int] | None:
    """The start with a building at it or at its natural, or else the only one never looked at."""
    header = recording.header
    starts = {start: natural for start, natural in header.naturals if start != header.start}
    buildings = [(u.x, u.y) for u in enemies if UNITS[u.type].building and not u.has(Flag.LIFTED)]

    def buildings_at(start: tuple[int, int]) -> int:
        homes = start, starts[start]
        return sum(dist(home, at) < BASE_RADIUS for home in homes for at in buildings)

    if settled := list(filter(buildings_at, starts)):
        return max(settled, key=buildings_at)
    unseen = list(starts)
    for sight in recording.sights:
        if sight.frame > frame or len(unseen) < 2:
            break
        visible, _ = recording.sight_at(sight.frame)
        unseen = [start for start in unseen if not visible[tile_of(start)]]
    return unseen[0] if len(unseen) == 1 else None
