"""What makes two games comparable. It is judged by content, wherever the files lie."""

import dataclasses
import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence, Set
from contextlib import suppress
from pathlib import Path

import bot
from bot.lab.gauntlet.builds import rewritten_configs
from bot.lab.gauntlet.paths import split_option
from bot.lab.gauntlet.plan import OUR_NAME, Lurcher, Plan, Player, Scripted, Stage
from bot.lab.gauntlet.record import Setup
from bot.lab.moments import scripts
from bot.plugins.loading import load_plugins
from bot.plugins.sources import find_sources
from bot.rules.recipes import Recipe
from bot.settings import load_settings
from bot.strategy.openings.book import Book, load_book
from bot.strategy.openings.model import Opening
from bot.strategy.resuming import known_opening
from bot.userfiles import UserError, printable, refusal
from bot.world.knowledge import Knowledge

_DIGEST_LENGTH = 12
_NOT_PLAYING_CODE = ("cli", "lab", "practice", "shipped")
_NO_BEARING_ON_PLAY = ("path", "origins", "notes", "dead_ends", "description", "broken_plans")


class Experiment:
    """Making it also checks every config, opening and plan that is named, by a moment too."""

    def __init__(self, plan: Plan, stages: Iterable[Stage] = ()) -> None:
        challenger, stages = plan.challenger, list(stages)
        ours = None if plan.seat else challenger.lurcher
        self._common = {
            "seated bot": _digest(plan.seat and (plan.seat, _player(challenger))),
            "frame limit": _digest((plan.last_frame, "short") if plan.until else plan.frame_limit),
            "learning switch": _digest(plan.learning),
            **(_lurcher(ours, stages) if ours else {}),
        }
        self._opponents = {name: _player(plan.opponents[name]) for name in plan.rivals}
        moments = {each.name: _digest((each.hashes, each.knowledge)) for each in stages}
        self._maps = moments or {path.stem: _content(path) for path in plan.maps}
        self._place = "moment" if moments else "map"
        if moments:
            self._common["frame limit"] = _digest("each moment's own")

    @property
    def digest(self) -> str:
        """Of all but the opponents, which may be added to a run."""
        return _digest((self._common, self._maps))

    def setup(self, opponent: str, map_name: str) -> Setup:
        """Without the part of an opponent or a map that is not in the plan."""
        parts = {"opponent": self._opponents.get(opponent), "map": self._maps.get(map_name)}
        return self._common | {name: digest for name, digest in parts.items() if digest}

    def changes(self, opponent: str, map_name: str, stored: Setup) -> list[str]:
        """The parts of a game's setup that are now different, by name."""
        names = {"opponent": f"opponent {opponent}", "map": f"{self._place} {map_name}"}
        now = self.setup(opponent, map_name)
        return [names.get(part, part) for part in now if now[part] != stored.get(part, now[part])]


def digest_of(plans: Iterable[Plan], stages: Sequence[Stage]) -> str:
    """A few letters for a folder's name, which change when its games could not be resumed."""
    return _digest([Experiment(plan, stages).digest for plan in plans])[: _DIGEST_LENGTH // 2]


def _lurcher(lurcher: Lurcher, stages: Iterable[Stage] = ()) -> Setup:
    if lurcher.program:
        return _other_version(lurcher.program, lurcher)
    settings = load_settings(lurcher.config)
    book = load_book(settings)
    forced = book.find(lurcher.opening) if lurcher.opening else None
    _check_knowledge(stages, book, forced)
    if forced:
        book = dataclasses.replace(book, openings=(forced,))
    package = Path(bot.__file__).parent
    code = {
        path.relative_to(package).as_posix(): _content(path)
        for path in package.rglob("*.py")
        if path.relative_to(package).parts[0] not in _NOT_PLAYING_CODE
    }
    config = settings.model_dump(mode="json", exclude={"plugins", "plugin_settings"})
    del config["openings"]["folders"]
    plugins = load_plugins(settings)
    options = [each.trial.options and each.trial.options.model_dump() for each in plugins]
    return {
        "config": _digest(config),
        "plugins": _digest([plugin.source.digest() for plugin in plugins]),
        "plugin settings": _digest(options),
        "openings or plans": _digest((bool(lurcher.opening), book)),
        "Lurcher's code": _digest(code),
    }


def _check_knowledge(stages: Iterable[Stage], book: Book, forced: Opening | None) -> None:
    """The bot would refuse to start, and the play would count as its crash."""
    faults = []
    for stage in stages:
        try:
            known_opening(Knowledge.from_json(stage.knowledge), book, forced)
        except UserError as error:
            faults.append(printable(f"moment {stage.name}: under 'known', {error}"))
    if faults:
        raise refusal(sorted(set(faults)))


def _other_version(program: Path, lurcher: Lurcher) -> Setup:
    """Only that version can say what its files mean, so they go by their bytes."""
    environment = program.resolve().parents[1]
    files = sorted(environment.glob("lib/python*/site-packages/bot/**/*.*")) or [program]
    plugins = []
    with suppress(UserError):  # its config may have keys that this version lacks
        plugins = [source.digest() for source in find_sources(load_settings(lurcher.config))]
    return {
        "plugins": _digest(plugins),
        "config": _digest(lurcher.config and _file_or_word(str(lurcher.config))),
        "openings or plans": _digest(lurcher.opening and _file_or_word(lurcher.opening)),
        "Lurcher's code": _digest([_content(path) for path in files if path.suffix != ".pyc"]),
    }


def _player(player: Player) -> str:
    if isinstance(player, Scripted):
        return _digest((player.race, player.script, _content(Path(scripts.__file__))))
    rewritten_configs(player, OUR_NAME)  # so that a wrong build is refused before any game
    words = [split_option(word) for word in player.command or ()]
    return _digest(
        (
            player.race,
            player.module and _content(player.module),
            player.lurcher and _lurcher(player.lurcher),
            [(option, _file_or_word(value)) for option, value in words],
            {path.name: _content(path) for path in player.files},
            *filter(None, [player.build]),
        )
    )


def _file_or_word(word: str) -> str:
    """A folder goes by its name alone: a command may well write there."""
    path = Path(word)
    if not path.is_absolute():
        return word
    return _content(path) if path.is_file() else path.name


def _content(path: Path) -> str:
    if path.is_dir():
        return _digest({child.name: _content(child) for child in path.iterdir()})
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:_DIGEST_LENGTH]


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(_plain(value)).encode()).hexdigest()[:_DIGEST_LENGTH]


def _plain(value: object) -> object:
    """Lists and text that are the same in every process, however sets and keys were ordered."""
    if dataclasses.is_dataclass(value) and not isinstance(value, Recipe):  # its name says it all
        names = (field.name for field in dataclasses.fields(value))
        kept = {name: getattr(value, name) for name in names if name not in _NO_BEARING_ON_PLAY}
        return [type(value).__name__, _plain(kept)]
    if isinstance(value, Mapping | Set):
        entries = value.items() if isinstance(value, Mapping) else value
        return sorted(map(_plain, entries), key=json.dumps)
    return list(map(_plain, value)) if isinstance(value, list | tuple) else repr(value)
