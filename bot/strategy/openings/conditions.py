"""A condition, parsed: terms such as `11 mutalisk` or `6:30`, with `not`, `and` and `or`."""

import re
from bisect import bisect_left

from bot.bwapi.tables import UNITS
from bot.production import conditions as c
from bot.production.conditions import Condition
from bot.rules.clock import SECOND, game_time
from bot.rules.recipes import MAX_SUPPLY, Recipe
from bot.strategy.openings.vocabulary import (
    BELIEFS,
    ITEMS,
    PhraseError,
    find_item,
    plain,
    why_not_made,
)
from bot.userfiles import suggestion

MAX_LENGTH = 200
MAX_BANK = 10_000
MAX_BASES = 20
MOST_OF_A_KIND = 400

_CONSTANTS = dict.fromkeys(("now", "true", "yes", "always"), c.ALWAYS) | dict.fromkeys(
    ("never", "false", "no"), c.NEVER
)
_FORMS = "'11 mutalisk', 'spire', '50% lair', '30 supply', '100 gas', '6:30' or 'fast expansion'"
_FINISHED = re.compile(r" (?:is |has )?(?:done|finished|finishes|completed?|completes|ready)$")


def parse_condition(text: str) -> Condition:
    """Raises `PhraseError`. `not` binds most tightly, then `and`, then `or`."""
    if len(text) > MAX_LENGTH:
        raise PhraseError(f"a condition is limited to {MAX_LENGTH} characters")
    if re.search(r"(^| )-\d", text):
        raise PhraseError(f"'{text}' has a negative number")
    pieces = re.split(r"([()]|\b(?:and|or|not)\b)", plain(text).rstrip(".,;"))
    tokens = [piece.strip(" ,") for piece in pieces if piece.strip(" ,")]
    condition = _any_of(tokens)
    if tokens:
        raise PhraseError(f"'{tokens[0]}' is out of place: join conditions with 'and' or 'or'")
    return condition


def _take(tokens: list[str], word: str) -> bool:
    return tokens[:1] == [word] and bool(tokens.pop(0))


def _any_of(tokens: list[str]) -> Condition:
    parts = [_all_of(tokens)]
    while _take(tokens, "or"):
        parts.append(_all_of(tokens))
    return c.Or(tuple(parts)) if len(parts) > 1 else parts[0]


def _all_of(tokens: list[str]) -> Condition:
    parts = [_one(tokens)]
    while _take(tokens, "and"):
        parts.append(_one(tokens))
    return c.And(tuple(parts)) if len(parts) > 1 else parts[0]


def _one(tokens: list[str]) -> Condition:
    if _take(tokens, "not"):
        return c.Not(_one(tokens))
    if _take(tokens, "("):
        inside = _any_of(tokens)
        if not _take(tokens, ")"):
            raise PhraseError("a '(' is never closed")
        return inside
    if not tokens or tokens[0] in ("and", "or", ")"):
        raise PhraseError(f"a condition is missing: write one such as {_FORMS}")
    return _term(re.sub("^(@ ?|at |when |after |the )+", "", tokens.pop(0)))


def _term(text: str) -> Condition:
    if text in _CONSTANTS:
        return _CONSTANTS[text]
    if belief := BELIEFS.get(text.removeprefix("enemy ")):
        return c.Believed(belief)
    if clock := re.fullmatch(r"(\d{1,3}):(\d\d)|(\d{1,3}) ?min(?:ute)?s?", text):
        return _time(int(clock[1] or clock[3]), int(clock[2] or 0))
    if recipe := find_item(_FINISHED.sub("", text)):
        return c.Finished(recipe)
    if found := re.fullmatch(r"(?P<n>\d+) ?% ?(?:of )?(?P<name>.+)", text) or re.fullmatch(
        r"(?P<name>.+?) (?:at )?(?P<n>\d+) ?%", text
    ):
        return c.Progress(_item(found["name"]), _within(int(found["n"]), 100, "a percentage"))
    if found := re.fullmatch(r"(\d+)(?: ?/ ?\d+)?(?: ?supply)?|supply (\d+)", text):
        return c.Supply(2 * _within(int(found[1] or found[2]), MAX_SUPPLY // 2, "a supply"))
    if found := re.fullmatch(r"(\d+)\+? ?(?:x )?(\D.*)", text):
        return _amount(int(found[1]), found[2])
    hint = suggestion(text, [*BELIEFS, *ITEMS], f"; write one such as {_FORMS}")
    raise PhraseError(_about_the_enemy(text) or f"unknown condition '{text}'{hint}")


def _amount(number: int, name: str) -> Condition:
    if name == "gas":
        return c.Gas(_within(number, MAX_BANK, "gas"))
    if name in ("minerals", "mineral"):
        return c.Minerals(_within(number, MAX_BANK, "minerals"))
    if name in ("base", "bases"):
        return c.Bases(_within(number, MAX_BASES, "a count of bases"))
    recipe = _item(name)
    if recipe.unit is None:
        raise PhraseError(f"research is not counted: write '{name}', or '+1 carapace' for a level")
    most = MAX_SUPPLY // (UNITS[recipe.unit].supply or 1)
    return c.Count(recipe, _within(number, min(most, MOST_OF_A_KIND), f"a count of {recipe.name}"))


def _time(minutes: int, seconds: int) -> Condition:
    if seconds >= 60:
        raise PhraseError(f"{minutes}:{seconds} is not a time: write minutes and seconds, as 6:30")

    def shown(frame: int) -> list[int]:
        return [int(part) for part in game_time(frame).split(":")]

    frames = range((60 * minutes + seconds + 1) * SECOND)
    return c.Time(bisect_left(frames, [minutes, seconds], key=shown))


def _within(number: int, most: int, what: str) -> int:
    if not 1 <= number <= most:
        raise PhraseError(f"{what} should be from 1 to {most}, not {number}")
    return number


def _item(name: str) -> Recipe:
    if recipe := find_item(name):
        return recipe
    hint = suggestion(name, [*ITEMS, "supply", "minerals", "bases"])
    raise PhraseError(_about_the_enemy(name) or f"unknown item '{name}'{hint}")


def _about_the_enemy(name: str) -> str | None:
    if "enemy" in name or "only Zerg" in (why_not_made(name) or ""):
        beliefs = ", ".join(dict.fromkeys(belief.value for belief in BELIEFS.values()))
        return f"'{name}' is not a condition; what can be asked about the enemy is: {beliefs}"
    return None
