"""Loading the plugins that the config names, and nothing else."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from types import ModuleType

from bot.plugins.extensions import Additions, Extensions, check_call
from bot.plugins.options import PluginSettings, read_options
from bot.plugins.sources import IMPORTING, Source, blame, describe, find_sources, import_source
from bot.settings import Settings
from bot.userfiles import Line, UserError, name_key, refusal, suggestion

_SEVERAL_FILES = (
    "; for a plugin of several files, put them in a folder with an __init__.py, "
    "name the folder in the config, and import them as its modules"
)


@dataclass(frozen=True)
class Plugin:
    source: Source
    set_up: Callable[[], Additions]  # for each game
    trial: Additions  # what it added when it was loaded, which never plays

    @property
    def name(self) -> str:
        return self.source.name


def load_plugins(settings: Settings) -> list[Plugin]:
    """Each is imported, and its `setup` tried. Raises `UserError`, with files and lines."""
    sources = find_sources(settings)
    names = {name_key(source.name): source.name for source in sources}
    faults, plugins = [], []
    for spelt in settings.plugin_settings:
        if name_key(spelt) not in names:
            hint = suggestion(spelt, names.values(), ": list it under 'plugins', or remove these")
            line = settings.line("plugin_settings", spelt)
            faults.append(line.says(f"no plugin is named '{spelt[:60]}'{hint}"))
    for source in sources:
        try:
            with IMPORTING:  # setup may import too
                plugins.append(_load(source, settings))
        except UserError as error:
            faults += str(error).split("\n")
        except (Exception, SystemExit) as error:
            line = blame(error, source.root) or source.line
            faults.append(line.says(f"plugin {source.name}: {describe(error)}{_hint(error, line)}"))
    if faults:
        raise refusal(faults)
    return plugins


def _load(source: Source, settings: Settings) -> Plugin:
    setup = _setup_of(import_source(source), source)
    spellings = (key for key in settings.plugin_settings if name_key(key) == name_key(source.name))
    spelt = next(spellings, None)
    written = settings.plugin_settings.get(spelt or "", {})
    origins = settings.origins("plugin_settings", spelt or "")
    origins.lines.setdefault((), source.line)

    def options(model: type[PluginSettings]) -> PluginSettings:
        return read_options(model, source.name, written, origins)

    set_up = partial(_set_up, source, setup, options)
    trial = set_up()
    if written and trial.options is None:
        advice = "its setup() would read them with bot.settings()"
        raise UserError(origins.line().says(f"plugin {source.name} has no settings: {advice}"))
    return Plugin(source, set_up, trial)


def _setup_of(module: ModuleType, source: Source) -> Callable[[Extensions], object]:
    setup: Callable[[Extensions], object] | None = getattr(module, "setup", None)
    code = getattr(setup, "__code__", None)
    line = Line(Path(module.__file__ or source.root), 1)
    if setup is None:
        wanted = "def setup(bot: Extensions) -> None"
        raise UserError(line.says(f"plugin {source.name} has no setup function: add '{wanted}'"))
    try:
        return check_call(setup, "bot")
    except TypeError as error:
        line = Line(Path(code.co_filename), code.co_firstlineno) if code else line
        raise UserError(line.says(f"plugin {source.name}: {error}")) from None


def _set_up(
    source: Source,
    setup: Callable[[Extensions], object],
    options: Callable[[type[PluginSettings]], PluginSettings],
) -> Additions:
    additions = Additions(source.name, source.root)
    setup(Extensions(additions, options))
    additions.closed = True
    return additions


def _hint(error: BaseException, line: Line) -> str:
    if not isinstance(error, ImportError):
        return ""
    beside = error.name and line.path.with_name(f"{error.name.partition('.')[0]}.py")
    is_beside = isinstance(error, ModuleNotFoundError) and beside and beside.is_file()
    return _SEVERAL_FILES if is_beside or "no known parent package" in str(error) else ""
