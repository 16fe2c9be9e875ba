"""Which moments are played, against whom, and in what order."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from bot.bwapi.ids import Race
from bot.lab.gauntlet.plan import Fixture, Plan, Scripted, Stage, narrow
from bot.lab.moments.model import Moment
from bot.lab.moments.reading import load_moment, moment_files
from bot.lab.moments.staging import Atlas, stage
from bot.strategy.openings.vocabulary import SUFFIX
from bot.userfiles import UserError, name_key, printable
from bot.userfiles.messages import MAX_FAULTS, refusal

MOST_MOMENTS = 2000


class Named(NamedTuple):
    name: str
    source: Path  # for messages
    moment: Moment


class Bout(NamedTuple):
    """A moment and an opponent."""

    moment: Moment
    opponent: str
    map: Path
    stage: Stage


def load_moments(path: Path, length: int | None = None) -> list[Named]:
    """With every file's faults at once."""
    files = moment_files(path)
    if len(files) > MOST_MOMENTS:
        raise UserError(printable(f"{path}: it has more than the limit of {MOST_MOMENTS} files."))
    moments, faults = [], []
    for file in files:
        try:
            moment = load_moment(file)
        except UserError as error:
            faults += str(error).splitlines()
            continue
        if length and length != moment.length:
            moment = replace(moment, length=length, original=None)
        moments.append(Named(SUFFIX.sub("", file.name), file, moment))
    names = Counter(each.name for each in moments)
    faults += [printable(f"{path}: two moments are named {n}") for n in names if names[n] > 1]
    if faults:
        raise refusal(faults)
    return moments


def arrange(
    moments: Sequence[Named], plan: Plan, wanted: Sequence[str], say: Callable[[str], None]
) -> tuple[Plan, list[Bout]]:
    """Each is checked against its map. The plan that comes back has only the opponents needed."""
    narrow(plan, wanted, [])  # to refuse a wrong name
    scripted = dict(_scripted(each.moment) for each in moments if each.moment.script)
    atlas, bouts, faults = Atlas(plan), [], []
    stand_ins: dict[str, str] = {}
    for name, source, moment in moments:
        try:
            if opponents := _opponents(moment, plan, wanted, stand_ins):
                _check_our_race(moment, plan)
                real = atlas.find(moment.map)
                staged = stage(name, moment, real)
                bouts += [Bout(moment, opponent, real.path, staged) for opponent in opponents]
        except UserError as error:
            named = str(error).startswith(printable(f"{source}:"))
            faults.append(str(error) if named else printable(f"{source}: {error}"))
            if len(faults) > MAX_FAULTS:
                break
    if faults:
        raise refusal(faults)
    if not bouts:
        raise UserError(printable(f"No moment is against the race of {' or '.join(wanted)}."))
    for absent, stand_in in stand_ins.items():
        say(printable(f"The gauntlet file has no opponent {absent!r}, so {stand_in} stands in."))
    opponents = list(dict.fromkeys(bout.opponent for bout in bouts))
    plan = plan.model_copy(update={"opponents": plan.opponents | scripted})
    return narrow(plan, opponents, []).model_copy(update={"learning": False, "until": None}), bouts


def plays_of(bouts: Sequence[Bout], rounds: range) -> list[Fixture]:
    """Shuffled, but always alike, so that a verdict that comes early has met all kinds."""
    order = sorted(bouts, key=lambda bout: random.Random(bout.stage.name).random())
    return [Fixture(b.opponent, b.map, number, b.stage) for number in rounds for b in order]


def _race(race: Race) -> str:
    return race.name.lower()


def _scripted(moment: Moment) -> tuple[str, Scripted]:
    race = _race(moment.theirs.race)
    player = Scripted.model_validate({"race": race, "script": moment.script})
    return f"{race} {moment.script} script", player


def _opponents(
    moment: Moment, plan: Plan, wanted: Sequence[str], stand_ins: dict[str, str]
) -> list[str]:
    race = _race(moment.theirs.race)
    able = [
        name
        for name in plan.rivals
        if plan.opponents[name].race in (race, "random") and not plan.opponents[name].idle
    ]
    if wanted:
        return [name for name in able if name in wanted]
    if moment.script:
        return [_scripted(moment)[0]]
    if not able:
        raise UserError(f"the gauntlet file has no opponent that plays {race}")
    own = [name for name in able if name_key(name) == name_key(moment.opponent or "")]
    if moment.opponent and not own:
        stand_ins[moment.opponent] = able[0]
    return (own or able)[:1]


def _check_our_race(moment: Moment, plan: Plan) -> None:
    race = _race(moment.ours.race)
    if plan.challenger.race not in (race, "random"):
        raise UserError(f"our side is {race}, so it needs a --seat that plays {race}")
