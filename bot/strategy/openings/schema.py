"""The JSON Schemas that give editors completion in the files of openings and plans."""

from typing import Any

from pydantic import BaseModel

from bot.bwapi.tables import UNITS
from bot.strategy.openings.model import OpeningFile
from bot.strategy.openings.vocabulary import COMMANDS, ITEMS
from bot.strategy.plans.file import PlanFile
from bot.world.enemy.beliefs import Belief

_PHRASES = [
    "gas until 100",
    "2 drones on gas",
    "drones to 22",
    "sunkens to 3",
    "spores to 1",
    "@100 gas - lair",
    "2:30 scout",
    "steal gas",
]
_CONDITIONS = [
    "11 mutalisk",
    "spire",
    "50% lair",
    "30 supply",
    "100 gas",
    "6:30",
    "enemy 5 corsair",
]


def opening_schema() -> dict[str, Any]:
    schema = _schema(OpeningFile)
    items = {recipe.name.removesuffix(" 1") for recipe in ITEMS.values()}
    commands = {verb.value for verb in COMMANDS.values()} - {"gas until"} | set(_PHRASES)
    schema["properties"]["steps"]["items"]["anyOf"][0] |= {
        "examples": sorted(items) + sorted(commands)
    }
    branch, stage = (schema["$defs"][name]["properties"] for name in ("BranchFile", "StageFile"))
    branch["attack"] = stage["attack"]
    return schema


def plan_schema() -> dict[str, Any]:
    return _schema(PlanFile)


def _schema(model: type[BaseModel]) -> dict[str, Any]:
    schema = model.model_json_schema()
    stage = schema["$defs"]["StageFile"]["properties"]
    for key in ("if", "until", "attack", "drop"):
        # An editor reads `attack: true` as a truth value, and may read `6:30` as a number.
        del stage[key]["anyOf"]
        stage[key] |= {
            "type": ["string", "boolean", "integer"],
            "examples": _CONDITIONS + [belief.value for belief in Belief],
        }
    tech = (r for r in ITEMS.values() if r.unit is None or UNITS[r.unit].building)
    stage["tech"]["items"]["examples"] = sorted({r.name.removesuffix(" 1") for r in tech})
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}
