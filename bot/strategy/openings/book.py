"""The book: the shipped openings and plans, the user's, and what the config says about them."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from bot.bwapi.ids import Race
from bot.outputs import warn
from bot.plugins.loading import load_plugins
from bot.settings import RaceName, Settings, shipped_folder
from bot.strategy.openings.conditions import knowing
from bot.strategy.openings.files import read_files
from bot.strategy.openings.model import RACES, Opening
from bot.strategy.openings.plugged import added_conditions
from bot.strategy.openings.vocabulary import SUFFIX
from bot.strategy.plans.model import BrokenPlan, Plan, Plans
from bot.userfiles import UserError, name_key, printable, suggestion

DEFAULT_WEIGHT = 1.0


@dataclass(frozen=True, slots=True)
class Book:
    openings: tuple[Opening, ...]
    plans: tuple[Plan, ...] = ()
    broken_plans: tuple[BrokenPlan, ...] = ()
    conditions: tuple[str, ...] = ()  # that plugins add

    def named(self, name: str) -> Opening | None:
        key = name_key(name)
        return next((opening for opening in self.openings if name_key(opening.name) == key), None)

    def find(self, name_or_path: str) -> Opening:
        if opening := self.named(name_or_path):
            return opening
        if SUFFIX.search(name_or_path) or os.path.isfile(name_or_path):  # noqa: PTH113
            with knowing(self.conditions):
                found = read_files([Path(name_or_path)], Plans(self.plans))
            if found.faults or not found.openings:
                no_steps = f"{name_or_path} is not an opening; name a plan in an opening's 'then'"
                raise UserError("\n".join(found.faults) or printable(no_steps))
            _warn_of(found.openings)
            return found.openings[0]
        raise UserError(printable(self.no_such(name_or_path)))

    def no_such(self, name: str) -> str:
        names = [opening.name for opening in self.openings]
        hint = suggestion(name, names, "; `lurcher openings list` shows them all")
        return f"no opening is named '{name}'{hint}"

    def usual_plan(self, race: Race) -> Plan:
        """The heaviest plan against a race, for when nothing has been learned."""
        race = race if race in RACES.values() else Race.RANDOM
        return max(self.plans, key=lambda plan: (race in plan.against, plan.weight))

    def weights(self, settings: Settings, race: RaceName) -> dict[str, float]:
        """The openings that may be chosen against a race, by name, with their weights."""
        given = {name_key(n): w for n, w in settings.openings.weights.get(race, {}).items()}
        weights = {
            opening.name: given.get(
                name_key(opening.name), DEFAULT_WEIGHT if RACES[race] in opening.against else 0
            )
            for opening in self.openings
        }
        return {name: weight for name, weight in weights.items() if weight > 0}


def load_book(settings: Settings, *, strict: bool = False) -> Book:
    """Raises `UserError` with every fault in a plugin, an opening or the config's use of them.

    A dull game is better than none, so a dead end draws only a warning, unless `strict`.
    """
    book, faults = survey_book(settings)
    read: list[Opening | Plan] = [*book.openings, *book.plans]
    if strict:
        faults += dead_ends(read)
    if faults:
        raise UserError("\n".join(faults))
    _warn_of(read)
    return book


def dead_ends(read: Iterable[Opening | Plan]) -> list[str]:
    return list(dict.fromkeys(dead_end for one in read for dead_end in one.dead_ends))


def _warn_of(read: Iterable[Opening | Plan]) -> None:
    for dead_end in dead_ends(read):
        _warn_once(dead_end)


@cache
def _warn_once(dead_end: str) -> None:
    """One command may load the book many times."""
    warn(f"Warning: {dead_end}")


def survey_book(settings: Settings) -> tuple[Book, list[str]]:
    """The openings that can be read, and the faults of the rest.

    Raises `UserError` if a plugin cannot be loaded, since its conditions are then unknown.
    """
    conditions = added_conditions(load_plugins(settings))
    with knowing(conditions):  # in a bundle, the user's openings are among these
        shipped = read_files([shipped_folder() / "openings"])
    faults = shipped.faults
    folders = []
    for index, folder in enumerate(settings.openings.folders):
        if os.path.isdir(folder):  # noqa: PTH112 (Path's raises for a name that is too long)
            folders.append(folder)
        else:
            faults.append(settings.line("openings", "folders", index).says(f"no folder {folder}"))
    with knowing(conditions):
        own = read_files(folders, Plans(tuple(shipped.plans)))
    plans = {name_key(plan.name): plan for plan in (*shipped.plans, *own.plans)}
    # A plan of the user's replaces a shipped one wherever that is named.
    replacing = {plan: plans[name_key(plan.name)] for plan in shipped.plans}
    openings = {
        name_key(opening.name): replace(opening, then=replacing.get(opening.then, opening.then))
        if opening.then
        else opening
        for opening in (*shipped.openings, *own.openings)
    }
    book = Book(
        tuple(openings.values()), tuple(plans.values()), tuple(own.broken_plans), conditions
    )
    return book, faults + own.faults or _config_faults(book, settings)


def _config_faults(book: Book, settings: Settings) -> list[str]:
    mentions = [
        (name, settings.line("openings", "weights", race, name))
        for race, weights in settings.openings.weights.items()
        for name in weights
    ] + [
        (name, settings.line("openings", "pinned", opponent))
        for opponent, name in settings.openings.pinned.items()
    ]
    faults = [line.says(book.no_such(n)) for n, line in mentions if not book.named(n)]
    return faults + [
        settings.line("openings", "weights", race).says(
            f"no opening is left to play against {race}"
        )
        for race in RACES
        if not book.weights(settings, race)
    ]
