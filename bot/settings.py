"""`config.yaml`, validated."""

from pathlib import Path
from typing import Literal

import yaml
from pydantic import BaseModel, ConfigDict

Policy = Literal["strict", "classic", "forecast"]
Predictor = Literal["none", "linear", "intercept", "ready", "hybrid"]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class OpeningSettings(Section):
    folders: list[Path]
    weights: dict[str, dict[str, float]]
    pinned: dict[str, str]
    learn: bool


class ProductionSettings(Section):
    policy: Policy
    window: int


class CombatSettings(Section):
    predictor: Predictor
    attack: bool


class GameSettings(Section):
    resign: bool
    overlay: bool
    frame_budget_ms: float


class Settings(Section):
    openings: OpeningSettings
    production: ProductionSettings
    combat: CombatSettings
    game: GameSettings


def load_settings(override: Path | None = None) -> Settings:
    shipped = Path(__file__).parents[1] / "config.yaml"
    return Settings.model_validate(yaml.safe_load(shipped.read_bytes()))
