"""Replays staged by hand, as the blocks that a launcher would serve."""

from bot.bwapi.game import Game
from bot.bwapi.ids import EventType, Race, UnitType
from bot.practice.engine import PracticeEngine
from bot.runner.recording.format import Flag
from bot.world.terrain.neutrals import read_neutrals

OWN, ENEMY, NEUTRAL = 1, 0, 2
HIDDEN = 900  # the id of a factory that the bot never saw


class Replay:
    """The Terran "Iron" against the Zerg "Mc Rave", on the map of the recorded raid."""

    def __init__(self, length):
        engine = PracticeEngine("idle", seed=1)
        while not int(engine.block["eventCount"]) or not engine.block["isInGame"]:
            engine.step()
        self.block = block = engine.block.copy()
        game = Game(block)
        neutrals, starts = read_neutrals(game), {OWN: game.me.start_tile}
        starts[ENEMY] = next(tile for tile in game.start_tiles if tile != starts[OWN])
        self.main = {side: (32 * x + 64, 32 * y + 48) for side, (x, y) in starts.items()}
        self.units, self.players, self.length = block["units"], block["players"], length
        self.units[:] = self.players[:] = 0
        block["self"] = block["enemy"] = -1
        block["replayFrameCount"], block["isVisible"] = length, True
        for side, name, race in ((OWN, b"Mc Rave", Race.ZERG), (ENEMY, b"Iron", Race.TERRAN)):
            row = self.players[side]
            row["name"], row["race"], row["isParticipating"] = name, race, True
            row["startLocationX"], row["startLocationY"] = starts[side]
            row["isEnemy"][1 - side] = True
        self._events, self._script = [(EventType.MATCH_START, 0, 0)], {}
        for neutral in neutrals:
            self.put(2000 + neutral.id, NEUTRAL, neutral.spec.id, neutral.center)
            self.units["resources"][2000 + neutral.id] = neutral.amount

    def with_bases(self):
        self.put(0, OWN, UnitType.HATCHERY, self.main[OWN])
        self.put(1, ENEMY, UnitType.COMMAND_CENTER, self.main[ENEMY])
        return self

    def at(self, frame, action, *arguments, **named):
        """On that frame of the game, which is one more than the replay's."""
        self._script.setdefault(frame, []).append(lambda: action(*arguments, **named))

    def put(self, unit, side, kind, place=(500, 500), done=True):
        row = self.units[unit]
        if not row["exists"]:
            self._events += [(EventType.UNIT_CREATE, unit, 0), (EventType.UNIT_DISCOVER, unit, 0)]
        else:
            self._events += [(EventType.UNIT_MORPH, unit, 0)] * (int(row["type"]) != kind)
            self._events += [(EventType.UNIT_RENEGADE, unit, 0)] * (int(row["player"]) != side)
        row["player"], row["type"], row["exists"], row["isCompleted"] = side, kind, True, done
        row["positionX"], row["positionY"] = place

    def destroy(self, unit):
        self.units["exists"][unit] = False
        self._events.append((EventType.UNIT_DESTROY, unit, 0))

    def set_health(self, unit, points):
        self.units["hitPoints"][unit] = points

    def show(self, unit, visible=True):
        self.units["isVisible"][unit, OWN] = visible

    def set(self, side, field, value, index=...):
        self.players[field][side, index] = value

    def frames(self):
        for frame in range(self.length + 1):
            for action in self._script.get(frame and frame + 1, []):
                action()
            self.block["frameCount"], self.block["eventCount"] = frame, len(self._events)
            self.block["events"][: len(self._events)] = self._events
            self._events = []
            yield self.block


def replay_of(recording, length=None, astray_from=None):
    """The recording's own game, under other ids, with a factory in the fog."""
    replay, alive = Replay(length or recording.last_frame), set()
    replay.put(HIDDEN, ENEMY, UnitType.FACTORY, replay.main[ENEMY])

    def copy(snapshot):
        shift = astray_from is not None and snapshot.frame >= astray_from
        units = {replay_id(u.id): u for u in snapshot.units() if not u.has(Flag.REMEMBERED)}
        for unit in alive - units.keys():
            replay.destroy(unit)
        for number, unit in units.items():
            replay.put(number, OWN if unit.own else ENEMY, unit.type, (unit.x + shift, unit.y))
        alive.clear()
        alive.update(units)

    for snapshot in recording.snapshots:
        replay.at(snapshot.frame, copy, snapshot)
    return replay


def replay_id(unit):
    return 800 - unit
