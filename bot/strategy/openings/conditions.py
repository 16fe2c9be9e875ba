"""A condition, parsed: terms such as `11 mutalisk` or `6:30`, with `not`, `and` and `or`."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from bot.bwapi.ids import Race, UnitType
from bot.bwapi.tables import UNITS
from bot.production import conditions as c
from bot.production.conditions import Condition
from bot.rules.clock import SECOND, game_time
from bot.rules.recipes import MAX_SUPPLY, Recipe
from bot.strategy.openings.enemies import ENEMIES, find_enemy
from bot.strategy.openings.shorthand import spelled_out
from bot.strategy.openings.vocabulary import (
    BELIEFS,
    ITEMS,
    PhraseError,
    TwoMeaningsError,
    find_item,
    plain,
    plural,
    respelling,
)

MAX_LENGTH = 200
MAX_BANK = 10_000
MAX_BASES = 20
MOST_OF_A_KIND = 400
GAS_PER_TRIP = 8  # a smaller number before "gas" counts geysers
MINUTES_OR_SUPPLY = 15  # up to this, a bare number could be either
MOST_MINS_OF_TIME, FEWEST_MINS_OF_MONEY = 30, 100  # between them, "mins" could be either
FIRST_POOL, FIRST_BUILD, FIRST_HATCH = 4, 8, 9  # the lowest supplies that builds are named by

_CONSTANTS = dict.fromkeys(("now", "true", "yes", "always"), c.ALWAYS) | dict.fromkeys(
    ("never", "false", "no"), c.NEVER
)
_FORMS = "'11 mutalisk', 'spire', '50% lair', '30 supply', '100 gas', '6:30' or 'fast expansion'"
_FINISHED = re.compile(r" (?:is |has )?(?:done|finished|finishes|completed?|completes|ready)$")
_STARTED = re.compile(r"(.+?) (?:is |has )?(?:started|starts|begun|begins)")
_ORDINALS = {
    word: number
    for number, words in enumerate(("2nd second", "3rd third", "4th fourth", "5th fifth"), 2)
    for word in words.split()
}
_ENEMY_WORDS = re.compile(r"enemy|\b(they|their|his|opponents?|rush)\b")
_OF_THE_ENEMY = re.compile(
    r"^(?:vs\.? |against |(?:enemys?|opponents?|they|their) (?:is |has |have |goes )?)"
)
_ENEMY_COUNT = re.compile(
    r"(?:(?P<more>more than |over |> ?)?(?P<n>\d+)\+?(?: ?x(?= ))? ?|an? |any )?"
    r"(?P<whose>enemy )?(?P<name>[a-z].*)"
)
_BUILDS = ("rax", "gate", "cc", "nexus", "hatch")  # named by their supply, from 8 up

_ADDED: ContextVar[tuple[str, ...]] = ContextVar("added conditions", default=())


@contextmanager
def knowing(added: Iterable[str]) -> Iterator[None]:
    """Whatever is read in this block may use these conditions of plugins."""
    token = _ADDED.set(tuple(added))
    try:
        yield
    finally:
        _ADDED.reset(token)


def parse_condition(text: str) -> Condition:
    """Raises `PhraseError`. `not` binds most tightly, then `and`, then `or`."""
    if len(text) > MAX_LENGTH:
        raise PhraseError(f"a condition is limited to {MAX_LENGTH} characters")
    if re.search(r"(^| )-\d", text):
        raise PhraseError(f"'{text}' has a negative number")
    pieces = re.split(r"([()]|\b(?:and|or|not)\b)", spelled_out(text).rstrip(".,;"))
    tokens = [piece.strip(" ,") for piece in pieces if piece.strip(" ,")]
    if len(tokens) > 1 and (bare := next(filter(str.isdecimal, tokens), None)):
        raise TwoMeaningsError(
            f"'{bare}' could be a supply or a count: write '{bare} supply', or say {bare} of what"
        )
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
    added = {plain(name): c.FromPlugin(name) for name in _ADDED.get()}
    if named := _CONSTANTS.get(text) or added.get(text) or _of_the_enemy(text):
        return named
    if clock := re.fullmatch(r"(\d{1,3}):(\d\d)(?: ?min(?:ute)?s?)?|(\d{1,3}) ?minutes?", text):
        return _time(int(clock[1] or clock[3]), int(clock[2] or 0))
    if recipe := find_item(_FINISHED.sub("", text)):
        return c.Finished(recipe)
    if (started := _STARTED.fullmatch(text)) and (recipe := find_item(started[1])):
        return c.Count(recipe, 1) if recipe.unit is not None else c.Progress(recipe, 1)
    if found := re.fullmatch(r"(?P<n>\d+) ?% ?(?:of )?(?P<name>.+)", text) or re.fullmatch(
        r"(?P<name>.+?) (?:at )?(?P<n>\d+) ?%", text
    ):
        return c.Progress(_item(found["name"]), _within(int(found["n"]), 100, "a percentage"))
    if text.isdecimal():
        _check_bare(int(text))
    if found := re.fullmatch(r"(\d+)(?: ?/ ?\d+)?(?: ?supply)?|supply (\d+)", text):
        return c.Supply(2 * _within(int(found[1] or found[2]), MAX_SUPPLY // 2, "a supply"))
    if counted := _counted(text):
        return counted
    if found := re.fullmatch(r"(\d{1,2})[.,m]([0-5]\d)s?", text):
        raise PhraseError(f"write a time with a colon: '{found[1]}:{found[2]}'")
    if _ENEMY_WORDS.search(text):
        raise PhraseError(_about_the_enemy(text))
    hint = respelling(text, [*BELIEFS, *ITEMS, *ENEMIES, *added], f"; write one such as {_FORMS}")
    raise PhraseError(f"unknown condition '{text}'{hint}")


def _of_the_enemy(text: str) -> Condition | None:
    """Marines can only be the enemy's, so they need no `enemy`."""
    rest = _OF_THE_ENEMY.sub("", text)
    if rest in BELIEFS:
        return c.Believed(BELIEFS[rest])
    if not (found := _ENEMY_COUNT.fullmatch(rest)):
        return None
    name, number = found["name"], int(found["n"] or 1) + bool(found["more"])
    kind = find_enemy(name)
    if not (rest != text or found["whose"] or (kind is not None and UNITS[kind].race != Race.ZERG)):
        return None
    if name in ("base", "bases"):
        return c.EnemyHas("bases", _within(number, MAX_BASES, "a count of bases"))
    if name in ("worker", "workers"):
        return c.EnemyHas("workers", _within(number, MAX_SUPPLY // 2, "a count of workers"))
    if kind is None:
        hint = respelling(name, [*ENEMIES, "workers", "bases", *BELIEFS])
        raise PhraseError(f"the enemy has no '{name}'{hint}" if hint else _about_the_enemy(text))
    if kind == UnitType.SPAWNING_POOL:
        _check_not_a_build(number, "pool")
    if name in _BUILDS and number >= FIRST_BUILD:
        raise TwoMeaningsError(
            f"'{number} {name}' could be a build or a count: write a belief such as "
            f"'fast expansion', or 'enemy {number} {plural(plain(kind.name))}'"
        )
    return c.EnemyHas(kind, _within(number, MOST_OF_A_KIND, f"a count of {name}"))


def _check_bare(number: int) -> None:
    if 0 < number <= MINUTES_OR_SUPPLY:
        raise TwoMeaningsError(
            f"'{number}' could be a supply or a time: write '{number} supply' or '{number}:00'"
        )
    if MAX_SUPPLY // 2 < number <= MAX_BANK:
        raise TwoMeaningsError(
            f"'{number}' is too much for a supply: write '{number} minerals' or '{number} gas'"
        )


def _counted(text: str) -> Condition | None:
    first, _, rest = text.partition(" ")
    if text in ("natural", "nat"):
        return c.Bases(2)
    if first in _ORDINALS:
        return _amount(_ORDINALS[first], rest or "bases")
    if eggs := re.fullmatch(r"(?P<n>\d+) ?(?:x ?|pairs? (?:of )?)(?P<name>[a-z].*)", text) or (
        re.fullmatch(r"(?P<name>[a-z].*) x ?(?P<n>\d+)", text)
    ):
        # As in a step, this counts larvae.
        recipe = _item(eggs["name"]) if eggs["name"] not in ("base", "bases") else None
        number = int(eggs["n"])
        return _count(recipe, number * recipe.yields) if recipe else _amount(number, "bases")
    if found := re.fullmatch(r"(more than |over |> ?)?(\d+)\+? ?([a-z].*)", text):
        return _amount(int(found[2]) + bool(found[1]), found[3])
    return None


def _amount(number: int, name: str) -> Condition:
    if name == "gas" and not 0 < number < GAS_PER_TRIP:
        return c.Gas(_within(number, MAX_BANK, "gas"))
    if name in ("min", "mins"):
        return _mins(number, name)
    if name in ("minerals", "mineral"):
        return c.Minerals(_within(number, MAX_BANK, "minerals"))
    if name in ("base", "bases"):
        return c.Bases(_within(number, MAX_BASES, "a count of bases"))
    if name == "supply":
        return _term(f"{number} supply")
    _check_not_a_build(number, name)
    return _count(_item(name), number)


def _mins(number: int, name: str) -> Condition:
    if number <= MOST_MINS_OF_TIME:
        return _time(number, 0)
    if number >= FEWEST_MINS_OF_MONEY:
        return _amount(number, "minerals")
    raise TwoMeaningsError(
        f"'{number} {name}' could be minerals or minutes: "
        f"write '{number} minerals' or '{number}:00'"
    )


def _check_not_a_build(number: int, name: str) -> None:
    recipe = ITEMS.get(name)
    if recipe and recipe.unit == UnitType.SPAWNING_POOL and number >= FIRST_POOL:
        wordings = "'early pool' for an enemy's pool before 8 supply, or 'pool' for ours"
    elif name == "hatch" and number >= FIRST_HATCH:
        wordings = (
            f"'fast expansion' for the enemy's build, '{number} supply' for its moment in ours, "
            f"or '{number} hatcheries'"
        )
    else:
        return
    raise TwoMeaningsError(f"'{number} {name}' could be a build or a count: write {wordings}")


def _count(recipe: Recipe, number: int) -> Condition:
    if recipe.unit is None:
        name = recipe.name.removesuffix(" 1")
        wording = f"+{min(number, 3)} {name}" if name != recipe.name else name
        raise PhraseError(f"research is not counted: write '{wording}'")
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
    if _ENEMY_WORDS.search(name) or find_enemy(name) is not None:
        raise PhraseError(_about_the_enemy(name))
    known = [*ITEMS, *ENEMIES, "supply", "minerals", "bases"]
    hint = respelling(name, known, f"; write one such as {_FORMS}")
    raise PhraseError(f"unknown item '{name}'{hint}")


def _about_the_enemy(name: str) -> str:
    beliefs = ", ".join(dict.fromkeys(belief.value for belief in BELIEFS.values()))
    return (
        f"'{name}' is not a condition; what can be asked about the enemy is "
        f"a count, as in 'enemy 5 corsair' or 'enemy 3 bases', or a belief: {beliefs}"
    )
