"""The words of the opening language."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from bot.bwapi.ids import Race
from bot.bwapi.tables import TECHS, UNITS
from bot.production.items import Place, Verb
from bot.rules.recipes import ALL_RECIPES, UPGRADE_RECIPES, Recipe
from bot.userfiles import printable, suggestion
from bot.world.enemy.beliefs import Belief

SUFFIX = re.compile(r"\.ya?ml(\.txt)?$", re.IGNORECASE)
"""Notepad adds `.txt` to a name without showing it."""

DASHES = "\\-\u2010-\u2015\u2212"  # for a character class
SPELLING_CUTOFF = 0.7

_LEVELLED = re.compile(r"\+(?P<before>\d) ?(?P<name>.+)|(?P<named>.+?) (?:\+|level )?(?P<after>\d)")

_SHORT_NAMES = {
    "drone": "worker",
    "overlord": "ovie, ovi, ovy, lord, ol",
    "zergling": "ling, zling",
    "hydralisk": "hydra",
    "mutalisk": "muta",
    "ultralisk": "ultra",
    "hatchery": "hatch",
    "spawning pool": "pool",
    "extractor": "gas, geyser",
    "hydralisk den": "den, hydra den",
    "evolution chamber": "evo, evo chamber, chamber",
    "creep colony": "colony, creep",
    "sunken colony": "sunken, sunk",
    "spore colony": "spore",
    "queens nest": "nest, queen nest",
    "ultralisk cavern": "cavern, ultra cavern",
    "defiler mound": "mound",
    "nydus canal": "nydus",
    "metabolic boost": "ling speed, zergling speed, speed",
    "adrenal glands": "adrenal, crack, crackling, cracklings",
    "muscular augments": "hydra speed, hydralisk speed",
    "grooved spines": "hydra range, hydralisk range, range",
    "pneumatized carapace": "overlord speed, ovie speed",
    "ventral sacs": "drop, overlord drop",
    "antennae": "overlord sight",
    "anabolic synthesis": "ultra speed, ultralisk speed",
    "chitinous plating": "ultra armor, ultralisk armor",
    "gamete meiosis": "queen energy",
    "metasynaptic node": "defiler energy",
    "lurker aspect": "aspect, lurker tech, lurker upgrade",
    "burrowing": "burrow",
    "spawn broodlings": "spawn broodling",
    "carapace": "armor, armour, ground carapace",
    "melee attacks": "melee, melee attack",
    "missile attacks": "missile, missile attack, range attack, ranged attack",
    "flyer attacks": "flyer attack, air attack",
    "flyer carapace": "air carapace, air armor, flyer armor",
}


class PhraseError(Exception):
    """What is wrong with one step, condition or name."""


class TwoMeaningsError(PhraseError):
    """Shorthand that players use for different things. The message has a wording for each."""


def respelling(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """A hint that mends a slip of the fingers. One that dropped a word would change the meaning."""
    words = re.findall(r"\w+", name)
    whole = (k for k in known if k.count(" ") + 1 >= len(words) or k == "".join(words))
    return suggestion(name, whole, otherwise, SPELLING_CUTOFF)


def one_line(text: str) -> str:
    return printable(" ".join(unicodedata.normalize("NFC", text).split()))


def plain(text: str) -> str:
    """Without the differences of case, spacing and punctuation that pasted text brings."""
    text = unicodedata.normalize("NFKC", text).casefold()
    text = re.sub("['`\u2018\u2019\u200b\ufeff]", "", text).replace("\u00d7", "x")
    text = re.sub(r"(?<!\d):|:(?!\d\d)", " ", text)  # a time keeps its colon
    return " ".join(re.sub(f"[_{DASHES}]", " ", text).split())


def plural(name: str) -> str:
    if name.endswith(("ks", "es")):  # barracks, archives
        return name
    return re.sub("(?<!a)ys$", "ies", name + ("es" if name.endswith(("ch", "s")) else "s"))


def _item_names() -> dict[str, Recipe]:
    names = {recipe.name: recipe for recipe in ALL_RECIPES if recipe.level <= 1}
    names = {name.removesuffix(" 1"): recipe for name, recipe in names.items()}
    for name, shorts in _SHORT_NAMES.items():
        names |= dict.fromkeys(shorts.split(", "), names[name])
    return names


ITEMS: Mapping[str, Recipe] = _item_names()
"""An upgrade is listed by its first level."""

PLURALS: Mapping[str, Recipe] = {
    plural(name): recipe for name, recipe in ITEMS.items() if recipe.unit is not None
}

PLACES: Mapping[str, Place] = {place.value: place for place in Place} | {
    "nat": Place.NATURAL,
    "natural expansion": Place.NATURAL,
    "expansion": Place.EXPO,
    "3rd": Place.THIRD,
    "third base": Place.THIRD,
    "3rd base": Place.THIRD,
    "main base": Place.MAIN,
    "inbase": Place.MACRO,
    "gas only": Place.EXPO,
    "mineral only": Place.MIN_ONLY,
    **dict.fromkeys(("wall in", "wall off", "natural wall"), Place.WALL),
    **dict.fromkeys(("chokepoint", "choke point", "ramp", "entrance"), Place.CHOKE),
    **dict.fromkeys(("island base", "island expo", "island expansion"), Place.ISLAND),
    **dict.fromkeys(
        ("enemy main", "enemy base", "enemy gas", "enemy geyser", "enemys main", "gas steal"),
        Place.ENEMY,
    ),
}

COMMANDS: Mapping[str, Verb] = {verb.value: verb for verb in Verb} | {
    "extractor trick": Verb.EXTRACTOR_TRICK_DRONE,
    "extractor trick ling": Verb.EXTRACTOR_TRICK_ZERGLING,
    "non adaptive": Verb.NONADAPTIVE,
    **dict.fromkeys(
        ("scout while safe", "drone scout", "scout drone", "send scout", "send drone scout"),
        Verb.SCOUT,
    ),
    **dict.fromkeys(("drones on gas", "put drones on gas", "drones back on gas"), Verb.START_GAS),
    **dict.fromkeys(
        ("drones off gas", "pull drones off gas", "take drones off gas"), Verb.STOP_GAS
    ),
    **dict.fromkeys(("save larva", "bank larvae", "bank larva"), Verb.SAVE_LARVAE),
    "all in": Verb.ATTACK,
    **dict.fromkeys(("drop now", "make a drop", "do a drop", "send drop"), Verb.DROP),
}


BELIEFS: Mapping[str, Belief] = {plain(belief.value): belief for belief in Belief} | {
    **dict.fromkeys(
        ("fast expand", "fe", "forge expand", "forge fast expand", "ffe"), Belief.FAST_EXPANSION
    ),
    **dict.fromkeys(("cannon rush", "bunker rush"), Belief.STATIC_RUSH),
}


def find_item(name: str) -> Recipe | None:
    """By any of its names. An upgrade with no level is its first."""
    name = name.removeprefix("zerg ")
    return ITEMS.get(name) or PLURALS.get(name) or find_level(name)


def find_level(name: str) -> Recipe | None:
    """For a name such as `+2 carapace` or `carapace 2`."""
    if levelled := _LEVELLED.fullmatch(name):
        first = ITEMS.get((levelled["name"] or levelled["named"]).removeprefix("zerg "))
        level = int(levelled["before"] or levelled["after"])
        if first and first.upgrade is not None:
            if (first.upgrade, level) not in UPGRADE_RECIPES:
                raise PhraseError(f"{first.name.removesuffix(' 1')} has no level {level}")
            return UPGRADE_RECIPES[first.upgrade, level]
    return None


def why_not_made(name: str) -> str | None:
    """The reason that a name from the game is not one of `ITEMS`."""
    for spec in UNITS:
        if plain(spec.name).partition(" ")[2] in (name, name.removesuffix("s")):
            if spec.race in (Race.TERRAN, Race.PROTOSS):
                return f"'{name}' is {spec.race.name.title()}, and an opening makes only Zerg items"
            if spec.race == Race.ZERG:
                return f"'{name}' cannot be ordered in an opening"
    if any(plain(spec.name) == name for spec in TECHS.values()):
        return f"'{name}' needs no research"
    return None
