"""Who runs the gauntlet: one bot, or two variants of Lurcher that are to be compared."""

import re
from pathlib import Path
from typing import NamedTuple

from bot.lab.gauntlet.paths import locate_opening
from bot.lab.gauntlet.plan import Plan
from bot.settings import load_settings
from bot.strategy.openings.book import load_book


class Entrant(NamedTuple):
    plan: Plan
    name: str
    subfolder: str  # of the run's folder


def entrants(plan: Plan, config: Path | None, opening: str | None) -> list[Entrant]:
    """`config` and `opening` are what the second has in place of the plan's."""
    if plan.seat:
        return [Entrant(plan, f"{plan.seat} in Lurcher's seat", "")]
    rival, words = plan, ["against"]
    if config:
        rival = rival.model_copy(update={"config": config.absolute()})
        words.append(config.stem)
    if opening:
        rival = rival.model_copy(update={"opening": locate_opening(opening, Path())})
        name = load_book(load_settings(rival.config)).find(opening).name
        words += ["opening", *re.findall(r"\w+", name.casefold())]

    def named(each: Plan) -> str:
        its_config = str(each.config or "the shipped config")
        if not opening:
            return its_config
        its_opening = each.opening or "the learner's choice of opening"
        return f"{its_opening} and {its_config}" if config else its_opening

    first = Entrant(plan, named(plan), "")
    return [first, Entrant(rival, named(rival), "-".join(words))] if config or opening else [first]
