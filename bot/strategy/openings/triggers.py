"""One line of an opening, parsed: a step, with any range or trigger that it has."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from bot.production import conditions as c
from bot.production.conditions import Condition
from bot.production.items import Verb
from bot.production.trick import TRICKS
from bot.rules.clock import MINUTE
from bot.rules.recipes import MAX_SUPPLY, Recipe
from bot.strategy.openings.conditions import parse_condition
from bot.strategy.openings.expansion import DRONE
from bot.strategy.openings.steps import MAX_STEP_LENGTH, Step, parse_plain_step
from bot.strategy.openings.vocabulary import (
    COMMANDS,
    DASHES,
    ITEMS,
    PhraseError,
    TwoMeaningsError,
    find_item,
    plain,
)

LATEST_TIME = 15 * MINUTE  # for an item, which holds up those behind it
WIDEST_RANGE = 10
LONGEST_TRIGGER = 6  # words, where nothing marks its end
SMALLEST_BANK = 50  # a lower bare number is a supply
RARE_SUPPLY = 100  # few openings go so far

_RANGE = re.compile(rf"(\d+)(/\d+)? ?(?:[{DASHES}~]|to |or ) ?(\d+)(?![\d:%]| ?x)(/\d+)?(.*)")
_LEADING = re.compile(
    r"@|(at|when|after|once) |\d+:\d\d|\d+ ?%"
    r"|([5-9]\d|\d{3,}) ?(gas|minerals|mins?)\W+(?!at |in )\w"
)
_SEPARATOR = re.compile(rf" ?[{DASHES}]+>? |[,:] | ?\u2192 ?| then ")
_TRAILING = re.compile(
    r"(?: ?@ ?| at | ?\((?:at |@ ?)?)(?=\+?\d)(?!\d(?:st|nd|rd|th)(?: base)?\)?$)"
    r"| \(?(?:when|after|once) "
)
_AT_AN_ITEM = re.compile(r"(?P<step>.+?)(?: ?@ ?| at )(?P<item>\D+)")
_RANGE_OF_COUNTS = re.compile(rf"(\d+)(?:[{DASHES}~]| to | or )(\d+) ?x ?(.*)")
_GAS_VERBS = (Verb.STOP_GAS, Verb.DRONES_ON_GAS)


def parse_step(text: str, line: int) -> Step:
    if len(text) > MAX_STEP_LENGTH:
        raise PhraseError(f"a step is limited to {MAX_STEP_LENGTH} characters")
    if re.search(r"(^| )-\d", text):
        raise PhraseError(f"'{text}' has a negative number")
    phrase = " ".join(unicodedata.normalize("NFKC", text).casefold().split())
    phrase = re.sub("^(\\d+ )?attack with ", r"\1attack at ", phrase)
    if (span := _RANGE_OF_COUNTS.fullmatch(phrase)) and _is_range(span[1], span[2]):
        raise TwoMeaningsError(
            f"'{text}' could be a range of counts, or a supply and a count: "
            f"write '{span[1]} x {span[3]}' or '{span[1]} {span[2]} x {span[3]}'"
        )
    if (span := _RANGE.fullmatch(phrase)) and _is_range(span[1], span[3]):
        text = phrase = f"{span[1]}{span[2] or span[4] or ''}{span[5]}"
    if not re.match(r"\d+:\d\d(?! ?x)", phrase):
        try:
            return parse_plain_step(text, line)
        except PhraseError:
            if not any(_splits(phrase)):
                raise
    step, trigger = _triggered(phrase, line)
    return _with_trigger(step, trigger)


def _is_range(low: str, high: str) -> bool:
    return 0 < int(high) - int(low) <= WIDEST_RANGE


def _splits(phrase: str) -> Iterator[tuple[str, str]]:
    """Ways to read it as a trigger and a step, the likeliest first."""
    if not _LEADING.match(phrase):
        for mark in reversed(list(_TRAILING.finditer(phrase))):
            trigger = phrase[mark.end() :]
            yield trigger.removesuffix(")") if "(" in mark[0] else trigger, phrase[: mark.start()]
        if (at := _AT_AN_ITEM.fullmatch(phrase)) and find_item(plain(at["item"])):
            yield at["item"], at["step"]
    elif gap := _SEPARATOR.search(phrase):
        yield phrase[: gap.start()], phrase[gap.end() :]
    else:
        words = phrase.split()
        # In "@20 hydra speed", the first word of the name is not a count of hydralisks.
        if (name := plain(" ".join(words[1:]))) in ITEMS or name in COMMANDS:
            yield words[0], name
            return
        for length in range(min(len(words) - 1, LONGEST_TRIGGER), 0, -1):
            yield " ".join(words[:length]), " ".join(words[length:])


def _triggered(phrase: str, line: int) -> tuple[Step, Condition]:
    fault = None
    splits = list(_splits(phrase))
    for trigger, rest in splits:
        step: Step | PhraseError
        try:
            step = parse_plain_step(rest, line, triggered=True)
        except PhraseError as error:
            step = error
        try:
            condition = _condition(trigger, step if isinstance(step, Step) else None)
        except PhraseError as error:
            if len(splits) == 1 or (isinstance(error, TwoMeaningsError) and isinstance(step, Step)):
                raise
            continue
        if isinstance(step, Step):
            return step, condition
        fault = fault or step
    raise fault or PhraseError(
        f"'{phrase}' is not a trigger and a step: write them as in '@100 gas - lair'"
    )


def _condition(trigger: str, step: Step | None) -> Condition:
    bare = re.fullmatch(r"(?:@ ?|at |when |after )?(\d+)", trigger)
    if bare is None:
        return parse_condition(trigger)
    number = int(bare[1])
    return parse_condition(f"{number} {_measure(number, step) if step else 'minerals'}")


def _measure(number: int, step: Step) -> str:
    """What a bare number counts. `hatch at 12` is a supply, but `speed at 100` is its price."""
    if number < SMALLEST_BANK:
        return "supply"
    if isinstance(step.what, Recipe):
        gas, minerals = step.count * step.what.gas, step.count * step.what.minerals
        could_be = {"gas": gas > 0, "minerals": True}
    else:
        gas, minerals = number * (step.what in _GAS_VERBS), 0
        could_be = {"gas": gas > 0 or not _fits(number), "minerals": not _fits(number)}
    if number == gas and number >= RARE_SUPPLY:
        return "gas"
    if number > RARE_SUPPLY and minerals and not gas and (number == minerals or not _fits(number)):
        return "minerals"
    measures = [measure for measure, fits in could_be.items() if fits]
    if not measures or (number < RARE_SUPPLY and number != gas):
        return "supply"
    *others, last = (f"'{number} {m}'" for m in [*measures, *["supply"] * _fits(number)])
    raise TwoMeaningsError(f"'{number}' does not say of what: write {', '.join(others)} or {last}")


def _fits(supply: int) -> bool:
    return 2 * supply <= MAX_SUPPLY


def _with_trigger(step: Step, trigger: Condition) -> Step:
    """A supply or a number of drones is reached by making drones, and needs no waiting."""
    if isinstance(trigger, c.Supply):
        return replace(step, supply=max(trigger.used, step.supply or 0))
    if isinstance(trigger, c.Count) and trigger.recipe is DRONE:
        return replace(step, drones=max(trigger.number, step.drones))
    if step.what is None and not step.remark:
        raise PhraseError("drones up to a number take no trigger: leave it out")
    if step.what in TRICKS or step.what is Verb.QUEUE_BARRIER:
        raise PhraseError("this command takes a supply, and no other trigger")
    if not isinstance(step.what, Verb):
        _check_foreseeable(trigger)
    return replace(step, trigger=trigger)


def _check_foreseeable(trigger: Condition) -> None:
    if isinstance(trigger, c.And | c.Or):
        for part in trigger.parts:
            _check_foreseeable(part)
    elif isinstance(trigger, c.Believed | c.EnemyHas | c.FromPlugin | c.Not) or trigger == c.NEVER:
        raise PhraseError(
            f"the queue cannot wait for '{trigger}', which may never come: "
            f"write a branch, 'if {trigger} then STEP'"
        )
    elif isinstance(trigger, c.Time) and trigger.frame > LATEST_TIME:
        raise PhraseError("a step can wait until 15:00 at most: put later things in 'then'")
