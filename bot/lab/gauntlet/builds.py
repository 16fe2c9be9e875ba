"""Pinning an opponent to one build, in the JSON config that UAlbertaBot's descendants share."""

import json
from typing import Any

from bot.lab.gauntlet.plan import Player
from bot.lab.gauntlet.trees import Files
from bot.userfiles import UserError, name_key, printable, suggestion


def pinned_config(player: Player, enemy: str) -> Files:
    """Its config, changed so that it always plays its `build` against a player of that name."""
    if player.build is None:
        return {}
    for path in (path for path in player.files if path.suffix.casefold() == ".json"):
        try:
            config = json.loads(path.read_bytes())
        except ValueError as error:
            raise UserError(printable(f"{path}: not valid JSON: {error}")) from None
        match config:
            case {"Strategy": {"Strategies": dict(builds)} as strategy}:
                build = _named(player.build, builds, player.race, path.name)
                strategy["UseEnemySpecificStrategy"] = True
                # Some of these bots look the name up as it is, and some in a simplified form.
                names = (enemy, "".join(enemy.lower().split()))
                strategy["EnemySpecificStrategy"] = dict.fromkeys(names, build)
                return {path.name: json.dumps(config, indent=1).encode()}
    raise UserError(
        printable(f"build {player.build!r} needs a JSON config with Strategy.Strategies in files")
    )


def _named(wanted: str, builds: dict[str, Any], race: str, file: str) -> str:
    known = {
        name_key(name): name
        for name, build in builds.items()
        if isinstance(build, dict) and str(build.get("Race")).casefold() == race
    }
    if name_key(wanted) not in known:
        hint = suggestion(name_key(wanted), known)
        raise UserError(printable(f"{file} has no {race} build named {wanted!r}{hint}"))
    return wanted if wanted in known.values() else known[name_key(wanted)]
