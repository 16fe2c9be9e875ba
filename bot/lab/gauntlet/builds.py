"""Choosing an opponent's build, in the JSON config that UAlbertaBot's descendants share."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from bot.lab.gauntlet.plan import Player
from bot.lab.gauntlet.trees import Files
from bot.userfiles import UserError, name_key, printable, suggestion


def rewritten_configs(player: Player, enemy: str, *, past_the_opening: bool = False) -> Files:
    """Its config, if that has to change for a game against a player of that name.

    It then always plays its `build`. Past the opening, its builds are empty: woken in a moment,
    it would start one again, and call its army home to wait for the end of it.
    """
    if not (player.build or past_the_opening):
        return {}
    files = {}
    for name, config in _configs(player):
        strategy = config["Strategy"]
        builds = {
            key: each for key, each in strategy["Strategies"].items() if isinstance(each, dict)
        }
        if player.build:
            build = _named(player.build, builds, player.race, name)
            # Some of these bots look the name up as it is, and some in a simplified form.
            spellings = enemy, "".join(enemy.lower().split())
            strategy["EnemySpecificStrategy"] = dict.fromkeys(spellings, build)
            strategy["UseEnemySpecificStrategy"] = True
        for each in builds.values() if past_the_opening else ():
            each["OpeningBuildOrder"] = []
        files[name] = json.dumps(config, indent=1).encode()
    if player.build and not files:
        needed = "among its files, valid JSON that lists the builds under Strategy.Strategies"
        raise UserError(printable(f"The opponent with build {player.build!r} needs, {needed}."))
    return files


def _configs(player: Player) -> Iterator[tuple[str, dict[str, Any]]]:
    for path in (path for path in player.files if path.suffix.casefold() == ".json"):
        with suppress(ValueError):
            match config := json.loads(path.read_bytes()):
                case {"Strategy": {"Strategies": dict()}}:
                    yield path.name, config


def _named(wanted: str, builds: dict[str, dict[str, Any]], race: str, file: str) -> str:
    playable = [name for name, build in builds.items() if str(build.get("Race")).casefold() == race]
    known = {name_key(name): name for name in playable}
    if name_key(wanted) not in known:
        hint = suggestion(name_key(wanted), known)
        raise UserError(printable(f"{file} has no {race} build named {wanted!r}{hint}"))
    return wanted if wanted in playable else known[name_key(wanted)]
