"""Who runs the gauntlet: one bot, or two variants of Lurcher that are to be compared."""

import re
import shutil
from pathlib import Path
from typing import NamedTuple

from bot.lab.gauntlet.paths import locate_opening
from bot.lab.gauntlet.plan import Plan
from bot.settings import load_settings
from bot.strategy.openings.book import load_book
from bot.userfiles import UserError, printable


class Entrant(NamedTuple):
    plan: Plan
    name: str
    subfolder: str  # of the run's folder


def entrants(plan: Plan, against: Path | None, opening: str | None = None) -> list[Entrant]:
    """The second has `against` (a config or a version) and `opening` in place of the plan's."""
    if plan.seat:
        return [Entrant(plan, f"{plan.seat} in Lurcher's seat", "")]
    rival, words = plan, ["against"]
    program = _program(against) if against else None
    config = None if program else against
    if program:
        # That version may not know this one's keys, so it plays with its own config.
        rival = rival.model_copy(update={"program": program, "config": None})
        words.append(program.parent.parent.name or "version")
    if config:
        rival = rival.model_copy(update={"config": config.absolute()})
        words.append(config.stem)
    if opening:
        rival = rival.model_copy(update={"opening": locate_opening(opening, Path())})
        name = load_book(load_settings(rival.config)).find(opening).name
        words += ["opening", *re.findall(r"\w+", name.casefold())]

    def named(each: Plan) -> str:
        its_config = str(each.config or "the shipped config")
        if each.program:
            its_config = f"{each.program} and {its_config}" if each.config else str(each.program)
        if not opening:
            return its_config
        its_opening = each.opening or "the learner's choice of opening"
        return f"{its_opening} and {its_config}" if against else its_opening

    first = Entrant(plan, named(plan), "")
    return [first, Entrant(rival, named(rival), "-".join(words))] if against or opening else [first]


def _program(path: Path) -> Path | None:
    """Another version is named by its `lurcher` command, or by the environment that holds it."""
    program = path / "bin" / "lurcher" if path.is_dir() else path
    if program.name != "lurcher":
        return None
    if not shutil.which(program.absolute()):
        raise UserError(printable(f"{program}: no installed `lurcher` command is there."))
    return program.absolute()
