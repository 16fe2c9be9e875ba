"""One line of an opening, parsed: `[SUPPLY] [COUNT x] ITEM [@ PLACE]` or `[SUPPLY] COMMAND`."""

import re
from dataclasses import dataclass

from bot.bwapi.tables import UNITS
from bot.production.items import Place, Verb
from bot.rules.recipes import MAX_SUPPLY, Recipe
from bot.strategy.openings.vocabulary import (
    COMMANDS,
    ITEMS,
    PLACES,
    PLURALS,
    PhraseError,
    find_level,
    plain,
    why_not_made,
)
from bot.userfiles import suggestion

MAX_COUNT = 100
MAX_GAS = 10_000
MAX_STEP_LENGTH = 100

_STEP = re.compile(
    r"(?:(?P<supply>\d+)(?P<total> ?/ ?\d+)?(?![\d/]| ?x)(?: supply)? ?)?"
    r"(?:(?P<count>\d+) ?x ?)?"
    r"(?P<what>.*?)"
    r"(?: x ?(?P<count_after>\d+))?"
    r"(?:(?: ?@ ?| at | in | ?\((?:at |in |@ ?)?)(?:the )?(?P<place>.*?)\)?)?"
)


@dataclass(frozen=True, slots=True)
class Step:
    line: int
    what: Recipe | Verb
    supply: int | None = None  # doubled
    count: int = 1
    place: Place | None = None
    amount: int = 0
    exact_level: bool = False  # otherwise an upgrade stands for its next level
    brought_by: Recipe | Verb | None = None  # for an added colony, what the line really says


def parse_step(text: str, line: int) -> Step:
    if len(text) > MAX_STEP_LENGTH:
        raise PhraseError(f"a step is limited to {MAX_STEP_LENGTH} characters")
    if re.search(r"(^| )-\d", text):
        raise PhraseError(f"'{text}' has a negative number")
    parts = _STEP.fullmatch(plain(text).rstrip(".,;"))
    if parts is None or not parts["what"]:
        raise PhraseError(f"'{text}' names nothing to make or do")
    supply = 2 * int(parts["supply"]) if parts["supply"] else None
    if supply is not None and supply > MAX_SUPPLY:
        raise PhraseError(f"supply {supply // 2} cannot be met: the most is {MAX_SUPPLY // 2}")
    if parts["count"] and parts["count_after"]:
        raise PhraseError("this step has two counts")
    count = int(parts["count"] or parts["count_after"] or 1)
    if not 1 <= count <= MAX_COUNT:
        raise PhraseError(f"a count should be from 1 to {MAX_COUNT}, not {count}")

    name = parts["what"].removeprefix("go ").removeprefix("zerg ")
    if command := _command(name):
        if parts["place"] is not None:
            raise PhraseError("a command takes no place")
        return Step(line, command[0], supply, count, amount=command[1])
    bare_number = supply is not None and not (
        parts["total"] or parts["count"] or parts["count_after"]
    )
    if bare_number and name in PLURALS:
        number, recipe = int(parts["supply"]), PLURALS[name]
        raise PhraseError(
            f"'{text}' could be a count or a supply: write '{as_count(number, recipe)}' "
            f"for {number} of them, or '{number} {recipe.name}' for one order at {number} supply"
        )
    recipe, exact_level = _item(name)
    return Step(line, recipe, supply, count, _place(parts["place"], recipe), 0, exact_level)


def as_count(units: int, recipe: Recipe) -> str:
    """The step that makes this many units."""
    twins = recipe.unit is not None and UNITS[recipe.unit].twin
    return f"{(units + 1) // 2 if twins else units} x {recipe.name}"


def _command(name: str) -> tuple[Verb, int] | None:
    if name.startswith(Verb.GAS_UNTIL.value):
        amount = name.removeprefix(Verb.GAS_UNTIL.value).strip()
        if not amount.isdecimal() or not 1 <= int(amount) <= MAX_GAS:
            raise PhraseError(f"'gas until' takes an amount from 1 to {MAX_GAS}: 'gas until 100'")
        return Verb.GAS_UNTIL, int(amount)
    return (COMMANDS[name], 0) if name in COMMANDS else None


def _item(name: str) -> tuple[Recipe, bool]:
    if recipe := ITEMS.get(name) or PLURALS.get(name):
        return recipe, False
    if recipe := find_level(name):
        return recipe, True
    number, _, rest = name.partition(" ")
    if number.isdecimal() and (recipe := ITEMS.get(rest) or PLURALS.get(rest)):
        raise PhraseError(f"write a count with an x: '{as_count(int(number), recipe)}'")
    hint = suggestion(name, [*ITEMS, *COMMANDS], "; a step is one Zerg item or one command")
    reason = why_not_made(re.sub("^(terran|protoss) ", "", name))
    raise PhraseError(reason or f"unknown item '{name}'{hint}")


def _place(name: str | None, recipe: Recipe) -> Place | None:
    if name is None:
        return None
    if name not in PLACES:
        hint = suggestion(name, PLACES, f"; the places are {', '.join(p.value for p in Place)}")
        raise PhraseError(f"unknown place '{name}'{hint}")
    if recipe.unit is None or not UNITS[recipe.unit].building:
        raise PhraseError(f"only a building takes a place, and {recipe.name} is not one")
    return PLACES[name]
