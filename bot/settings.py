"""`config.yaml`, validated."""

import os
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PrivateAttr

from bot.tuning import Tuning
from bot.userfiles import Line, Origins, read_document

Policy = Literal["strict", "classic", "forecast"]
Predictor = Literal["none", "linear", "intercept", "ready", "hybrid"]
RaceName = Literal["zerg", "terran", "protoss", "random"]
Weight = Annotated[float, Field(ge=0, le=1000, allow_inf_nan=False)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class OpeningSettings(Section):
    folders: list[Path] = []
    weights: dict[RaceName, dict[str, Weight]] = {}
    pinned: dict[str, str] = {}
    learn: bool


class ProductionSettings(Section):
    policy: Policy
    window: int = Field(ge=0, le=50)
    wall: bool
    nydus: bool


class CombatSettings(Section):
    predictor: Predictor
    micro: bool
    attack: bool
    burrow: bool
    drops: bool


class GameSettings(Section):
    resign: bool
    mining: float = Field(ge=0.1, le=1)
    overlay: bool
    frame_budget_ms: float = Field(gt=0, le=10_000, allow_inf_nan=False)


def _listed(written: object) -> object:
    return [written] if isinstance(written, str) else written


class Settings(Section):
    openings: OpeningSettings
    production: ProductionSettings
    combat: CombatSettings
    game: GameSettings
    tuning: Tuning
    plugins: Annotated[list[str], BeforeValidator(_listed)] = []  # full paths, or modules
    plugin_settings: dict[str, dict[str, Any]] = {}  # as written: each plugin has its own model

    _origins: Origins = PrivateAttr(default_factory=Origins)

    def line(self, *address: str | int) -> Line:
        """Where a setting was written, for faults that only the book can find."""
        return self._origins.line(*address)

    def origins(self, section: str, key: str) -> Origins:
        return self._origins.within(section).within(key)


def shipped_folder() -> Path:
    """The folder of `config.yaml` and `openings/`: in an installed package, or else beside it."""
    package = Path(__file__).resolve().parent
    return package / "shipped" if (package / "shipped").is_dir() else package.parent


def load_settings(override: Path | None = None) -> Settings:
    document = read_document(shipped_folder() / "config.yaml", Settings)
    if override is not None:
        document = document.overridden_by(read_document(override, Settings))
    settings = document.validate(Settings)
    settings._origins = document.origins
    folders = [
        _beside(settings.line("openings", "folders", index), folder)
        for index, folder in enumerate(settings.openings.folders)
    ]
    openings = settings.openings.model_copy(update={"folders": folders})
    plugins = [
        _plugin(settings.line("plugins", index), entry)
        for index, entry in enumerate(settings.plugins)
    ]
    return settings.model_copy(update={"openings": openings, "plugins": plugins})


def _beside(line: Line, path: Path | str) -> Path:
    # Path's own `expanduser` raises for an unknown user.
    return line.path.absolute().parent / os.path.expanduser(path)  # noqa: PTH111


def _plugin(line: Line, entry: str) -> str:
    """A bare name is that of a file or a package beside the config, or else of a module."""
    path = Path(os.path.normpath(_beside(line, entry.replace("\\", "/"))))
    if entry.endswith(".py") or entry.startswith(".") or {"/", "\\"} & set(entry):
        return str(path)
    found = (p for p in (f"{path}/__init__.py", f"{path}.py") if os.path.isfile(p))  # noqa: PTH113
    return next(found, entry)
