"""A step without its trigger: `[SUPPLY] [COUNT x] ITEM [@ PLACE]` or `[SUPPLY] COMMAND`."""

import re
from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.production.conditions import Condition
from bot.production.items import TARGETS, Place, Verb
from bot.rules.recipes import MAX_SUPPLY, UPGRADE_RECIPES, Recipe
from bot.strategy.openings.advice import why_needless, why_no_place, why_unsupported
from bot.strategy.openings.never import is_unit
from bot.strategy.openings.shorthand import refuse_levels
from bot.strategy.openings.vocabulary import (
    COMMANDS,
    ITEMS,
    PLACES,
    PLURALS,
    PhraseError,
    TwoMeaningsError,
    find_item,
    find_level,
    plain,
    respelling,
    why_not_made,
)
from bot.strategy.plans.file import target_name

MAX_COUNT = 100
MAX_GAS = 10_000
MAX_GAS_DRONES = 30
MAX_STEP_LENGTH = 100

_STEP = re.compile(
    r"(?:(?P<supply>\d+)(?P<total> ?/ ?\d+)?"
    r"(?![\d/]| ?x| pairs? |(?:st|nd|rd|th) )(?P<word> supply)? ?)?"
    r"(?:(?P<count>\d+)(?: ?x ?| pairs? (?:of )?))?"
    r"(?P<what>.*?)"
    r"(?: x ?(?P<count_after>\d+))?"
    r"(?:(?: ?@ ?| at | in | ?\((?:at |in |@ ?)?)(?:the )?(?P<place>.*?)\)?)?"
)
_ON_GAS = re.compile(r"(?:(?:put|keep|leave) )?(\d+) (?:drones? |workers? )?(?:on|in|to) gas")
_DRONES_TO = re.compile(r"drones? (?:up )?(?:to|until|till) (\d+)(?: drones)?( supply)?")
_COLONIES_TO = re.compile(r"(sunken|spore)s? (?:up )?(?:to |until |till )?(\d+)")
_TARGET = re.compile(r"target (.+)")
_STEAL = re.compile(
    r"steal (?:the |their |his )?(?:enemys? )?(?:gas|geyser)|(?:gas|geyser|extractor) steal"
)
_FILLER = re.compile(
    r"^(?:(?:go|zerg|build|make|morph|research|upgrade|start|get|take|an?|the|another) )+"
    r"|^(?:\d(?:st|nd|rd|th)|first|second|third|fourth|fifth) "
)
_NOT_A_BASE = (Place.MAIN, Place.FRONT, Place.WALL, Place.CHOKE, Place.ENEMY)
_PLACE = "|".join(sorted(PLACES, key=len, reverse=True))
_AMONG_PLACES = re.compile(
    rf"(?:(?P<before>{_PLACE}) )?(?P<item>{'|'.join([*ITEMS, *PLURALS])})(?: (?P<after>{_PLACE}))?"
)
# Where a hatchery goes if it is for larvae, and so does not take the base that is named.
_MACRO_AT = {place: place for place in (Place.MAIN, Place.FRONT, Place.WALL, Place.CHOKE)} | {
    Place.NATURAL: Place.FRONT,
    Place.THIRD: Place.MACRO_THIRD,
}


class Decision(NamedTuple):
    """Which side of a branch is taken."""

    condition: Condition
    holds: bool

    def __str__(self) -> str:
        return f"'{self.condition}' {'holds' if self.holds else 'does not hold'}"


@dataclass(frozen=True, slots=True)
class Step:
    line: int
    what: Recipe | Verb | None  # None if it only brings the drones up to a number, or does nothing
    supply: int | None = None  # doubled
    count: int = 1
    place: Place | None = None
    amount: int = 0
    exact_level: bool = False  # otherwise an upgrade stands for its next level
    up_to: bool = False  # the count takes in those that earlier steps put at the front
    brought_by: Recipe | Verb | None = None  # for an added colony, what the line really says
    drones: int = 0  # to have before it
    trigger: Condition | None = None
    decision: Decision | None = None
    remark: str = ""


def parse_plain_step(text: str, line: int, triggered: bool = False) -> Step:
    """After a trigger, a leading number is more likely a count than a supply."""
    phrase = " ".join(plain(text).replace(":", " ").split()).rstrip(".,;")
    phrase = re.sub(r"\bin base\b", "inbase", phrase)  # whose "in" does not introduce a place
    if on_gas := _ON_GAS.fullmatch(phrase):
        return _drones_on_gas(int(on_gas[1]), line)
    parts = _STEP.fullmatch(phrase)
    if parts is None or not parts["what"]:
        refuse_levels(phrase)
        raise PhraseError(f"'{text}' names nothing to make or do")
    supply = _supply(int(parts["supply"])) if parts["supply"] else None
    if parts["count"] and parts["count_after"]:
        raise PhraseError("this step has two counts")
    counted = parts["count"] or parts["count_after"]
    step = Step(line, None, supply, _count(int(counted or 1)))
    name = parts["what"].removeprefix("go ").removeprefix("zerg ")
    if _STEAL.fullmatch(name):
        return replace(step, what=ITEMS["extractor"], place=_place_of_theft(parts["place"]))
    # A bare "drop" is the research.
    if command := _command(parts["what"] if name == "drop" else name, step):
        if parts["place"] is not None and command.what is not None:
            raise PhraseError("a command takes no place")
        return command

    name, places = _without_places(name)
    number, _, rest = name.partition(" ")
    if supply is not None and not counted:
        bare = not (parts["total"] or parts["word"])
        if number.isdecimal() and rest in PLURALS:
            name, step = rest, replace(step, count=_orders(int(number), PLURALS[rest]))
        elif bare and triggered and name in PLURALS:
            step = replace(step, supply=None, count=_orders(supply // 2, PLURALS[name]))
        elif not parts["total"] and (name in PLURALS or (bare and triggered and _is_unit(name))):
            raise _count_or_supply(text, supply // 2, PLURALS.get(name) or ITEMS[name])
    recipe, place = _item(name, [*places, *filter(None, [parts["place"]])])
    _check_not_a_level((step.supply or 0) // 2, recipe)
    if parts["what"].startswith("go ") and _is_unit(name) and not counted:
        step = replace(step, remark=f"this orders one {recipe.name}; 'then' sets the later army")
    return replace(step, what=recipe, place=place, exact_level=find_level(_bare(name)) is not None)


def as_count(units: int, recipe: Recipe) -> str:
    """The step that makes this many units."""
    return f"{ceil(units / recipe.yields)} x {recipe.name}"


def _is_unit(name: str) -> bool:
    recipe = ITEMS.get(name) or PLURALS.get(name)
    return recipe is not None and is_unit(recipe)


def _orders(units: int, recipe: Recipe) -> int:
    return _count(ceil(units / recipe.yields))


def _count(count: int) -> int:
    if not 1 <= count <= MAX_COUNT:
        raise PhraseError(f"a count should be from 1 to {MAX_COUNT}, not {count}")
    return count


def _supply(number: int) -> int:
    if 2 * number > MAX_SUPPLY:
        raise PhraseError(f"supply {number} cannot be met: the most is {MAX_SUPPLY // 2}")
    return 2 * number


def _count_or_supply(text: str, number: int, recipe: Recipe) -> PhraseError:
    return TwoMeaningsError(
        f"'{text}' could be a count or a supply: write '{as_count(number, recipe)}' "
        f"for {number} of them, or '{number} supply {recipe.name}' for one order at that supply"
    )


def _check_not_a_level(supply: int, recipe: Recipe) -> None:
    if (recipe.upgrade, supply) in UPGRADE_RECIPES:
        level = f"+{supply} {recipe.name.removesuffix(' 1')}"
        raise PhraseError(f"a leading number is a supply: for a level, write '{level}'")


def _drones_on_gas(drones: int, line: int) -> Step:
    if drones > MAX_GAS_DRONES:
        raise PhraseError(f"at most {MAX_GAS_DRONES} drones can be put on gas, not {drones}")
    return Step(line, Verb.DRONES_ON_GAS, amount=drones) if drones else Step(line, Verb.STOP_GAS)


def _command(name: str, step: Step) -> Step | None:
    if name.startswith(Verb.GAS_UNTIL.value):
        amount = name.removeprefix(Verb.GAS_UNTIL.value).strip()
        if not amount.isdecimal() or not 1 <= int(amount) <= MAX_GAS:
            raise PhraseError(f"'gas until' takes an amount from 1 to {MAX_GAS}: 'gas until 100'")
        return replace(step, what=Verb.GAS_UNTIL, amount=int(amount))
    if on_gas := _ON_GAS.fullmatch(name):
        return replace(_drones_on_gas(int(on_gas[1]), step.line), supply=step.supply)
    if up_to := _DRONES_TO.fullmatch(name):
        if up_to[2]:
            return replace(step, supply=_supply(int(up_to[1])))
        return replace(step, drones=_count(int(up_to[1])))
    if colonies := _COLONIES_TO.fullmatch(name):
        what, count = ITEMS[colonies[1]], _count(int(colonies[2]))
        return replace(step, what=what, count=count, place=Place.FRONT, up_to=True)
    if target := _TARGET.fullmatch(name):
        if (verb := COMMANDS.get(f"target {target_name(target[1])}")) is None:
            names = ", ".join(each.value for each in TARGETS.values())
            raise PhraseError(f"unknown target '{target[1]}'; the targets are {names}")
        return replace(step, what=verb)
    if reason := why_needless(name):
        return replace(step, remark=f"this step is not needed: {reason}")
    return replace(step, what=COMMANDS[name]) if name in COMMANDS else None


def _bare(name: str) -> str:
    return name if find_item(name) else _FILLER.sub("", _FILLER.sub("", name))


def _without_places(written: str) -> tuple[str, list[str]]:
    """The item and the places around it, as in `natural hatchery` and `macro hatch main`."""
    name = _bare(written)
    if not (find_item(name) or name in PLACES) and (found := _AMONG_PLACES.fullmatch(name)):
        return found["item"], [place for place in (found["before"], found["after"]) if place]
    return written, []


def _item(written: str, places: list[str]) -> tuple[Recipe, Place | None]:
    name = _bare(written)
    if name in ("base", "expand", *PLACES) and PLACES.get(name) not in _NOT_A_BASE:
        # "natural", "third base" and "expand" are all hatcheries.
        third = written.startswith(("third", "3rd"))
        implied = "third" if third else name if name in PLACES else "expo"
        is_macro = PLACES.get(implied) is Place.MACRO
        name, places = "hatchery", [implied, *places] if is_macro else places or [implied]
    recipe = find_item(name)
    if recipe is None:
        raise PhraseError(_why_unknown(name, written))
    return recipe, _one_place([_place(place, recipe) for place in places], recipe)


def _one_place(places: list[Place], recipe: Recipe) -> Place | None:
    if len(set(places)) <= 1:
        return next(iter(places), None)
    named = [place for place in places if place is not Place.MACRO]
    if len(set(named)) == 1 and recipe.unit == UnitType.HATCHERY and named[0] in _MACRO_AT:
        return _MACRO_AT[named[0]]
    wordings = " or ".join(f"'{recipe.name} @ {place.value}'" for place in dict.fromkeys(places))
    raise TwoMeaningsError(f"this step names more than one place: write {wordings}")


def _why_unknown(name: str, written: str) -> str:
    refuse_levels(written)
    first, _, rest = name.partition(" ")
    if recipe := ITEMS.get(rest) or PLURALS.get(rest):
        if first.isdecimal():
            return f"write a count with an x: '{as_count(int(first), recipe)}'"
        if no_place := why_no_place(first):
            return no_place
    reason = why_unsupported(written) or why_not_made(re.sub("^(terran|protoss) ", "", name))
    otherwise = "; a step is one Zerg item or one command"
    return reason or f"unknown item '{name}'{respelling(name, [*ITEMS, *COMMANDS], otherwise)}"


def _place(name: str, recipe: Recipe) -> Place:
    if name not in PLACES:
        hint = respelling(name, PLACES, f"; the places are {', '.join(p.value for p in Place)}")
        raise PhraseError(why_no_place(name) or f"unknown place '{name}'{hint}")
    if recipe.unit is None or not UNITS[recipe.unit].building:
        raise PhraseError(f"only a building takes a place, and {recipe.name} is not one")
    if PLACES[name] is Place.ENEMY and recipe.unit != UnitType.EXTRACTOR:
        raise PhraseError("only an extractor is built in the enemy's base: write '@ proxy'")
    if PLACES[name] is Place.PROXY and recipe.unit == UnitType.EXTRACTOR:
        raise PhraseError("a proxy has no geyser: write 'steal gas' to take the enemy's")
    return PLACES[name]


def _place_of_theft(name: str | None) -> Place:
    if name is not None and PLACES.get(name) not in (Place.ENEMY, Place.MAIN):
        raise PhraseError("gas is stolen in the enemy's main: leave the place out")
    return Place.ENEMY
