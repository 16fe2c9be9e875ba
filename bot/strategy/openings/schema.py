"""The JSON Schema that gives editors completion in an opening's file."""

from typing import Any

from bot.strategy.openings.model import OpeningFile
from bot.strategy.openings.steps import MAX_STEP_LENGTH
from bot.strategy.openings.vocabulary import COMMANDS, ITEMS


def opening_schema() -> dict[str, Any]:
    schema = OpeningFile.model_json_schema()
    items = {recipe.name.removesuffix(" 1") for recipe in ITEMS.values()}
    commands = {verb.value for verb in COMMANDS.values()} - {"gas until"} | {"gas until 100"}
    schema["properties"]["steps"]["items"] |= {
        "maxLength": MAX_STEP_LENGTH,
        "examples": sorted(items) + sorted(commands),
    }
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}
