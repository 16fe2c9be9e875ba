"""Players' shorthand in a condition: spelled out if it has one meaning, and refused if two."""

import re
import unicodedata

from bot.bwapi.tables import UNITS
from bot.strategy.openings.vocabulary import DASHES, PLURALS, TwoMeaningsError, plain

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBER_WORD = re.compile(rf"\b(?!one base)({'|'.join(_NUMBERS)})\b")
_LEVELS = re.compile(rf"(?<![\w:+/])\+?([0-3]) ?[/{DASHES}] ?\+?([0-3])(?![\d:%])(.*)")
_AFTER_LEVELS = re.compile(r" ?($|[().,]|(and|or|up\w*|is|done|finish\w*|complete\w*|ready)\b)")
_SPAN = re.compile(
    r"(?P<lead>^(?:@ ?|at |when |after )?|\( ?|\b(?:and|or|not|enemy|has|have) )"
    r"(?P<low>\d+)(?P<clock>:\d\d)?(?P<percent>%)? (?P<word>to|or) "
    r"(?P<high>\d+)(?P<high_clock>:\d\d)?(?P<rest> ?[^()]*?)(?=$|[()]| and | or )"
)
_SHARED_COUNT = re.compile(r"\b(\d+) (?:x )?([a-z]+) (and|or) ([a-z]+)(?=$|\)| and | or )")
_NO_THIS_OR_THAT = re.compile(
    r"\b(?:no|without) (?!and |or )((?:(?! and | or )[^()])+) or (?!no|with)([^()]+)"
)

_SYMBOLS = {
    r"(?<=\d),(?=\d{3}\b)": "",
    r"\b(\d+)k\b": r"\g<1>000",
    rf"(?<=[\d%]) ?[{DASHES}~] ?(?=\d)": " to ",
    r"\b([2-9]|\d\d+) ?/ ?(\d+)(?= [a-z]+s\b)": r"\1 or \2",
    r"&+| \+ (?!\d\b(?! ?x))": " and ",
    r"!(?=[ (]*\w)": " not ",
}
_WORDS = {
    r"\b(?:enemy|opponent|they) (?:has |have )?(?:no|less than|fewer than|under) ": "not enemy ",
    r"\bbetween ([\d:%]+) and ": r"\1 to ",
    r"\bat least |>= ?| or (more|later)\b": "",
    r"\b(\d+) or (?:fewer|less) ": r"not more than \1 ",
    r"\b(less than|fewer than|under|below|before) |< ?(?!=)": "not ",
    r"\bneither (.+?) nor ": r"not \1 and not ",
    r"\b(no|without) (?!and |or )(?=[\w(+])": "not ",
}


def spelled_out(written: str) -> str:
    """In plain letters, with no operators but `not`, `and` and `or`."""
    text = " ".join(unicodedata.normalize("NFKC", written).casefold().split())
    refuse_levels(text)
    text = plain(_rewritten(text, _SYMBOLS))
    text = _NUMBER_WORD.sub(lambda word: str(_NUMBERS.index(word[1]) + 1), text)
    if both := _NO_THIS_OR_THAT.search(text):
        raise TwoMeaningsError(
            f"'{both[0]}' could rule out both or only the first: "
            f"write 'not ({both[1]} or {both[2]})' or 'not {both[1]} or {both[2]}'"
        )
    text = _SPAN.sub(lambda span: span["lead"] + _start_of_range(span), _rewritten(text, _WORDS))
    _refuse_shared_count(text)
    return text


def refuse_levels(text: str) -> None:
    """`1/1` is a weapon's level and the armour's, and Zerg have three weapons."""
    if (found := _LEVELS.search(text)) and _AFTER_LEVELS.match(found[3]):
        levels = int(found[1]), int(found[2])
        wordings = [
            " and ".join(f"+{n} {name}" for n, name in zip(levels, names, strict=True) if n)
            for names in (("melee", "armor"), ("missile", "armor"), ("air attack", "air armor"))
        ]
        if any(levels):
            *others, last = (f"'{wording}'" for wording in dict.fromkeys(wordings))
            raise TwoMeaningsError(
                f"'{found[1]}/{found[2]}' does not say which upgrades: "
                f"name each, as in {', '.join(others)} or {last}"
            )


def _rewritten(text: str, rules: dict[str, str]) -> str:
    for pattern, replacement in rules.items():
        text = re.sub(pattern, replacement, text)
    return text


def _start_of_range(span: re.Match[str]) -> str:
    """A range holds from its first number, since a condition asks for at least so much."""
    low, high, rest = int(span["low"]), int(span["high"]), span["rest"]
    written = span[0].removeprefix(span["lead"])
    if span["clock"] or span["high_clock"]:
        is_range = span["word"] == "to"
        return f"{low}{span['clock'] or ':00'}{rest}" if is_range else written
    if (span["word"] == "to" and low <= high) or low <= high <= 2 * low:
        return f"{low}{rest or span['percent'] or ''}"
    if span["word"] == "to" or span["percent"] or not rest:
        return written
    raise TwoMeaningsError(
        f"'{written}' could be a range, or start with a supply: "
        f"write '{min(low, high)}{rest}' or '{low} supply or {high}{rest}'"
    )


def _refuse_shared_count(text: str) -> None:
    for found in _SHARED_COUNT.finditer(text):
        number, first, word, second = found.groups()
        kinds = [PLURALS[name] for name in (first, second) if name in PLURALS]
        if len(kinds) == 2 and not any(UNITS[kind.unit or 0].building for kind in kinds):
            start = f"{number} {kinds[0].name} {word}"
            raise TwoMeaningsError(
                f"'{found[0]}' does not say how many {second}: "
                f"write '{start} {number} {kinds[1].name}' or '{start} 1 {kinds[1].name}'"
            )
