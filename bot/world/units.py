"""Every unit that we have, see or remember."""

from collections import defaultdict
from collections.abc import Sequence

from bot.bwapi.game import Event, Game
from bot.bwapi.ids import EventType, Race, UnitType
from bot.bwapi.tables import UNITS
from bot.rules.geometry import Point
from bot.rules.profile import AMMUNITION, MERGED_FROM, Profile, profile_of
from bot.world.changes import Changes
from bot.world.unit import Unit, nearest

EGGS = frozenset({UnitType.EGG, UnitType.LURKER_EGG, UnitType.COCOON})
_SHORT_LIVED = AMMUNITION | {UnitType.LARVA, UnitType.EGG, UnitType.BROODLING}


class Armory:
    """One player's unit profiles, at the highest upgrade levels seen."""

    def __init__(self, levels: list[int]) -> None:
        self.levels = levels
        self._profiles: dict[int, Profile] = {}

    def __getitem__(self, kind: int) -> Profile:
        if kind not in self._profiles:
            self._profiles[kind] = profile_of(kind, self.levels)
        return self._profiles[kind]

    def upgrade(self, seen: list[int], units: dict[int, Unit]) -> None:
        # An enemy's level reads 0 again once the upgraded unit is out of sight.
        levels = list(map(max, self.levels, seen))
        if levels != self.levels:
            self.levels, self._profiles = levels, {}
            for unit in units.values():
                unit.profile = self[unit.type]


class Units:
    """Follows events rather than `exists`, since rows are left over from the previous game."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.own: dict[int, Unit] = {}
        self.enemy: dict[int, Unit] = {}  # seen and not known to be dead
        self.neutral: dict[int, Unit] = {}
        self.stolen: dict[int, Unit] = {}  # our extractors in the enemy's base: not among `own`
        self.died: list[Unit] = []  # this frame
        self.own_armory = Armory(game.me.upgrade_levels())
        self.enemy_armory = Armory([0] * len(self.own_armory.levels))
        self.visible_enemies: list[Unit] = []
        self._known: dict[int, Unit] = {}
        self._live: dict[int, Unit] = {}
        self._changes = Changes(game.units)
        self._own_by_type: dict[int, list[Unit]] = {}
        self._enemy_by_type: dict[int, list[Unit]] = {}
        self._changed = False
        self._merges: list[tuple[Unit, UnitType, Point | None]] = []  # found on this frame

    def get(self, unit_id: int) -> Unit | None:
        return self._known.get(unit_id)

    def mine(self, *kinds: int) -> Sequence[Unit]:
        """Our units of these types, finished or not."""
        return _of_types(self._own_by_type, kinds)

    def theirs(self, *kinds: int) -> Sequence[Unit]:
        return _of_types(self._enemy_by_type, kinds)

    def remember(self, enemy: Unit) -> None:
        """One that the game has not shown."""
        if not (enemy.type in _SHORT_LIVED or enemy.spec.spell):
            self.enemy[enemy.id] = self._known[enemy.id] = enemy
            self._index()

    def forget(self, enemy: Unit) -> None:
        self._forget(enemy)
        self._index()

    def set_apart(self, extractor: Unit) -> None:
        """A gas steal is not to be mined, counted or defended."""
        self.stolen[extractor.id] = self.own.pop(extractor.id)
        self._index()

    def take_back(self, extractor: Unit) -> None:
        self.own[extractor.id] = self.stolen.pop(extractor.id)
        self._index()

    def observe(self, frame: int) -> None:
        self.died = []
        for event in self._game.news():
            if 0 <= event.subject < len(self._game.units):
                self._handle(event, frame)
        if self._changed:
            self._changes.follow(self._live)
        self._refresh(frame)
        while self._merges:
            self._forget_partner(*self._merges.pop())
        if self._changed:
            self._index()

    def note_upgrades(self) -> None:
        self.own_armory.upgrade(self._game.me.upgrade_levels(), self.own)
        self.enemy_armory.upgrade(self._game.enemy.upgrade_levels(), self.enemy)

    def _handle(self, event: Event, frame: int) -> None:
        if event.type == EventType.UNIT_DISCOVER:
            self._discover(event.subject, frame)
        elif unit := self._known.get(event.subject):
            if event.type == EventType.UNIT_EVADE:
                self._lose_sight(unit, frame)
            elif event.type == EventType.UNIT_DESTROY:
                self._lose_sight(unit, frame)
                self._forget(unit)
                self.died.append(unit)

    def _discover(self, unit_id: int, frame: int) -> None:
        row = self._game.units[unit_id]
        kind, known = int(row["type"]), self._known.get(unit_id)
        unit = self._known[unit_id] = known or Unit(unit_id, row, self.enemy_armory[kind], frame)
        if kind in MERGED_FROM and not (known and known.type == kind):
            self._merges.append((unit, MERGED_FROM[kind], known.pos if known else None))
        unit.visible, unit.missing = True, False
        if unit.spec.mineral:  # many, and they never move
            unit.pos = int(row["positionX"]), int(row["positionY"])
            self.neutral[unit_id] = unit
        else:
            self._live[unit_id] = unit
            self._changes.forget(unit_id)
            self._changed = True

    def _forget_partner(self, archon: Unit, templar: UnitType, seen_at: Point | None) -> None:
        """An archon keeps the id of one templar, and the other is gone without a word.

        `seen_at` is where the first was last seen. If it never was, the other may not have been
        either, so only one that is missing is taken for it.
        """
        unseen = [u for u in self.enemy.values() if u.type == templar and not u.visible]
        if partner := nearest((u for u in unseen if seen_at or u.missing), seen_at or archon.pos):
            self._forget(partner)

    def _lose_sight(self, unit: Unit, frame: int) -> None:
        unit.visible, unit.last_seen = False, frame
        unit.invincible = False  # a spell wears off, and only a lack of power lasts
        unit.disabled &= unit.spec.building
        self._board(unit, None)
        self._changed |= self._live.pop(unit.id, None) is not None
        if unit.id in self.enemy and (unit.type in _SHORT_LIVED or unit.spec.spell):
            self._forget(unit)

    def _forget(self, unit: Unit) -> None:
        for registry in (self._known, self.own, self.enemy, self.neutral, self.stolen):
            registry.pop(unit.id, None)
        self._changed = True

    def _refresh(self, frame: int) -> None:
        passengers = []
        for unit_id, row in self._changes.read():
            owner, kind, x, y, hp, shields, cooldown, order, target, carrier, vx, vy = row[:12]
            stasis, maelstrom, exists, done, detected, burrowed, lifted, immune, powered = row[12:]
            if not exists:
                continue
            unit = self._live[unit_id]
            if kind != unit.type or owner != unit.owner:
                self._reclassify(unit, owner, kind, frame)
            unit.pos, unit.velocity = (x, y), (vx, vy)
            unit.cooldown, unit.order, unit.order_target = cooldown, order, target
            unit.completed, unit.detected, unit.burrowed = done, detected, burrowed
            unit.invincible = immune
            unit.disabled = stasis > 0 or maelstrom > 0 or not (powered or _needs_no_power(unit))
            unit.flying = lifted or unit.spec.flyer
            if unit.detected:
                unit.hp, unit.shields = hp, shields
            if carrier >= 0 or unit.carrier:
                passengers.append((unit, carrier))
        for unit, carrier in passengers:  # whose overlord may have been read after it
            self._board(unit, self.own.get(carrier))
        for egg in self.mine(*EGGS):
            if egg.making not in _HATCHLINGS:
                egg.making = egg.build_type

    def _board(self, unit: Unit, carrier: Unit | None) -> None:
        """With no carrier, it gets off."""
        if unit.carrier is carrier:
            return
        if unit.carrier:
            unit.carrier.cargo = tuple(other for other in unit.carrier.cargo if other is not unit)
            unit.carrier = None
        if carrier and carrier.type == UnitType.OVERLORD:
            unit.carrier, carrier.cargo = carrier, (*carrier.cargo, unit)

    def _reclassify(self, unit: Unit, owner: int, kind: int, frame: int) -> None:
        self._forget(unit)
        ours = owner == self._game.me.id
        side = self.own if ours else self.enemy if owner in self._game.enemy_ids else self.neutral
        side[unit.id] = self._known[unit.id] = unit
        unit.owner, unit.type, unit.spec, unit.first_seen = owner, kind, UNITS[kind], frame
        unit.profile = (self.own_armory if ours else self.enemy_armory)[kind]
        unit.making = unit.build_type if ours and kind in EGGS else UnitType.NONE

    def _index(self) -> None:
        self._changed = False
        self._own_by_type, self._enemy_by_type = _by_type(self.own), _by_type(self.enemy)
        self.visible_enemies = [unit for unit in self.enemy.values() if unit.visible]


_HATCHLINGS = frozenset(spec.id for spec in UNITS if spec.mobile)


def _needs_no_power(unit: Unit) -> bool:
    return not (unit.spec.building and unit.spec.race == Race.PROTOSS)


def _by_type(units: dict[int, Unit]) -> dict[int, list[Unit]]:
    index = defaultdict(list)
    for unit in units.values():
        index[unit.type].append(unit)
    return dict(index)


def _of_types(index: dict[int, list[Unit]], kinds: tuple[int, ...]) -> Sequence[Unit]:
    if len(kinds) == 1:
        return index.get(kinds[0], ())
    return [unit for kind in kinds for unit in index.get(kind, ())]
