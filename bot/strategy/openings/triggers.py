"""One line of an opening, parsed: a step, with any range or trigger that it has."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from bot.production import conditions as c
from bot.production.conditions import Condition
from bot.production.items import Verb
from bot.rules.clock import MINUTE
from bot.strategy.openings.conditions import parse_condition
from bot.strategy.openings.expansion import DRONE, TRICKS
from bot.strategy.openings.steps import MAX_STEP_LENGTH, Step, parse_plain_step
from bot.strategy.openings.vocabulary import PhraseError

LATEST_TIME = 15 * MINUTE  # for an item, which holds up those behind it
WIDEST_RANGE = 10
LONGEST_TRIGGER = 6  # words, where nothing marks its end

_DASH = "-\u2010-\u2015\u2212"
_RANGE = re.compile(rf"(\d+)(/\d+)? ?(?:[{_DASH}~]|to |or ) ?(\d+)(?![\d:%]| ?x)(/\d+)?(.*)")
_LEADING = re.compile(
    r"@|(at|when|after|once) |\d+:\d\d|\d+ ?%|([5-9]\d|\d{3,}) ?(gas|minerals)\W+(?!at |in )\w"
)
_SEPARATOR = re.compile(rf" ?[{_DASH}]+>? |[,:] | ?\u2192 ?| then ")
_TRAILING = re.compile(r"(?: ?@ ?| at | ?\((?:at |@ ?)?)(?=\d)| \(?(?:when|after|once) ")


def parse_step(text: str, line: int) -> Step:
    if len(text) > MAX_STEP_LENGTH:
        raise PhraseError(f"a step is limited to {MAX_STEP_LENGTH} characters")
    if re.search(r"(^| )-\d", text):
        raise PhraseError(f"'{text}' has a negative number")
    phrase = " ".join(unicodedata.normalize("NFKC", text).casefold().split())
    if (span := _RANGE.fullmatch(phrase)) and 0 < int(span[3]) - int(span[1]) <= WIDEST_RANGE:
        text = phrase = f"{span[1]}{span[2] or span[4] or ''}{span[5]}"
    if not re.match(r"\d+:\d\d(?! ?x)", phrase):
        try:
            return parse_plain_step(text, line)
        except PhraseError:
            if not any(_splits(phrase)):
                raise
    step, trigger = _triggered(phrase, line)
    return _with_trigger(step, trigger)


def _splits(phrase: str) -> Iterator[tuple[str, str]]:
    """Ways to read it as a trigger and a step, the likeliest first."""
    if not _LEADING.match(phrase):
        for mark in reversed(list(_TRAILING.finditer(phrase))):
            trigger = phrase[mark.end() :]
            yield trigger.removesuffix(")") if "(" in mark[0] else trigger, phrase[: mark.start()]
    elif gap := _SEPARATOR.search(phrase):
        yield phrase[: gap.start()], phrase[gap.end() :]
    else:
        words = phrase.split()
        for length in range(min(len(words) - 1, LONGEST_TRIGGER), 0, -1):
            yield " ".join(words[:length]), " ".join(words[length:])


def _triggered(phrase: str, line: int) -> tuple[Step, Condition]:
    fault = None
    splits = list(_splits(phrase))
    for trigger, rest in splits:
        with suppress(PhraseError):
            condition = parse_condition(trigger)
            try:
                return parse_plain_step(rest, line, triggered=True), condition
            except PhraseError as error:
                fault = fault or error
    if fault is None and len(splits) == 1:
        parse_condition(splits[0][0])
    raise fault or PhraseError(
        f"'{phrase}' is not a trigger and a step: write them as in '@100 gas - lair'"
    )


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
    elif isinstance(trigger, c.Believed | c.Not) or trigger == c.NEVER:
        raise PhraseError(
            f"the queue cannot wait for '{trigger}', which may never come: "
            f"write a branch, 'if {trigger} then STEP'"
        )
    elif isinstance(trigger, c.Time) and trigger.frame > LATEST_TIME:
        raise PhraseError("a step can wait until 15:00 at most: put later things in 'then'")
