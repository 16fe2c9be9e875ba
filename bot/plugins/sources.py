"""A plugin's files: finding them, telling when they change, and importing them."""

import hashlib
import importlib
import importlib.util
import os
import sys
import threading
import traceback
from dataclasses import dataclass
from difflib import get_close_matches
from fnmatch import fnmatch
from pathlib import Path
from types import ModuleType

from bot.settings import Settings
from bot.userfiles import Line, UserError, name_key, refusal, suggestion

_NOT_PART_OF_IT = (".*", "__pycache__", "*~", "tests", "test_*.py", "conftest.py")
_INIT = "__init__.py"
_MARK = "__lurcher_plugin__"
IMPORTING = threading.RLock()  # a gauntlet checks its configs from several threads


@dataclass(frozen=True)
class Source:
    name: str  # of its module
    root: Path  # its one file, or its top package's folder
    installed: bool
    line: Line  # where the config names it

    @property
    def top(self) -> str:
        return self.name.partition(".")[0] if self.installed else self.name

    def files(self) -> dict[str, Path]:
        """By their paths from the folder that holds the root. A package has its data files too."""
        found = [] if self.root.is_dir() else [self.root]
        for folder, subfolders, names in os.walk(self.root, followlinks=True):
            subfolders[:] = filter(_is_part, subfolders)
            found += [Path(folder, name) for name in filter(_is_part, names)]
        return {path.relative_to(self.root.parent).as_posix(): path for path in sorted(found)}

    def digest(self) -> str:
        whole = hashlib.sha256()
        for name, path in self.files().items():
            whole.update(os.fsencode(name) + hashlib.sha256(path.read_bytes()).digest())
        return whole.hexdigest()


def _is_part(name: str) -> bool:
    return not any(fnmatch(name, pattern) for pattern in _NOT_PART_OF_IT)


def find_sources(settings: Settings) -> list[Source]:
    """Raises `UserError`. It runs none of their code."""
    sources: dict[str, Source] = {}
    faults = []
    for index, entry in enumerate(settings.plugins):
        line = settings.line("plugins", index)
        try:
            is_path = Path(entry).is_absolute()
            source = _at_path(Path(entry), line) if is_path else _installed(entry, line)
        except UserError as error:
            faults.append(str(error))
            continue
        first = sources.setdefault(name_key(source.name), source)
        if first is not source and first.root == source.root:
            faults.append(line.says(f"plugin {source.name} is listed twice"))
        elif first is not source:
            both = f"{first.root} and {source.root}"
            faults.append(line.says(f"two plugins are named {source.name}: rename one of {both}"))
    if faults:
        raise refusal(faults)
    return list(sources.values())


def _at_path(path: Path, line: Line) -> Source:
    root = path.parent if path.name == _INIT else path
    if os.path.isdir(root):  # noqa: PTH112 (Path's raises for a name that is too long)
        if not (root / _INIT).is_file():
            raise UserError(line.says(f"{root} has no {_INIT}: add one, or name a .py file"))
        if line.path.resolve().is_relative_to(root.resolve()):
            advice = "or its games would be part of the plugin"
            raise UserError(line.says(f"move this config out of the package {root}, {advice}"))
        return Source(root.name, root, False, line)
    if not os.path.isfile(root):  # noqa: PTH113
        raise UserError(line.says(f"no plugin is at {root}"))
    if root.suffix != ".py":
        raise UserError(line.says(f"{root} is not a plugin, which is a .py file or a package"))
    return Source(root.stem, root, False, line)


def _installed(name: str, line: Line) -> Source:
    top = name.partition(".")[0]
    with IMPORTING:
        if not getattr(sys.modules.get(top), _MARK, (True,))[0]:
            _forget(top)  # another config's file of this name would be found in its place
        importlib.invalidate_caches()
        spec = importlib.util.find_spec(top) if top.isidentifier() else None
    if spec is None or not (spec.origin or "").endswith(".py"):
        folder = line.path.absolute().parent
        if os.path.isdir(folder / name):  # noqa: PTH112
            return _at_path(folder / name, line)
        beside = (path.stem for path in folder.glob("*.py"))
        hint = suggestion(name, beside, f": it is neither installed nor in {folder}")
        raise UserError(line.says(f"no plugin is named '{name[:60]}'{hint}"))
    origin = Path(str(spec.origin))
    return Source(name, origin.parent if origin.name == _INIT else origin, True, line)


def import_source(source: Source) -> ModuleType:
    """Under its own name, so that a package can import its own parts.

    One process may see an edited plugin, or another of the same name, as a gauntlet's does. That
    is imported afresh.
    """
    top, mark = source.top, (source.installed, source.root, source.digest())
    file = source.root / _INIT if source.root.is_dir() else source.root
    with IMPORTING:
        if getattr(sys.modules.get(top), _MARK, mark) != mark:
            _forget(top)
        known = sys.modules.get(top)
        if top in sys.stdlib_module_names or (known and not _is_from(known, file)):
            taken = f"'{top}' is the name of a module that Python or Lurcher has"
            raise UserError(source.line.says(f"{taken}: rename {source.root}"))
        if known is None:
            spec = importlib.util.spec_from_file_location(top, file)
            assert spec and spec.loader
            sys.modules[top] = module = importlib.util.module_from_spec(spec)
            setattr(module, _MARK, mark)
            importlib.invalidate_caches()
            try:
                spec.loader.exec_module(module)
            except BaseException:
                _forget(top)
                raise
        return importlib.import_module(source.name) if source.installed else sys.modules[top]


def _is_from(module: ModuleType, file: Path) -> bool:
    return Path(getattr(module, "__file__", None) or "").resolve() == file.resolve()


def _forget(top: str) -> None:
    for name in [name for name in list(sys.modules) if name == top or name.startswith(f"{top}.")]:
        del sys.modules[name]


def blame(error: BaseException, root: Path) -> Line | None:
    """The last line of a plugin's own that an exception came through."""
    if isinstance(error, SyntaxError) and Path(error.filename or "").is_relative_to(root):
        return Line(Path(str(error.filename)), error.lineno or 1)
    passed = traceback.walk_tb(error.__traceback__)
    lines = [Line(Path(frame.f_code.co_filename), number) for frame, number in passed]
    return next((line for line in reversed(lines) if line.path.is_relative_to(root)), None)


def describe(error: BaseException) -> str:
    said = error.msg if isinstance(error, SyntaxError) else " ".join(str(error).split())
    if isinstance(error, AttributeError) and error.name:
        public = (name for name in dir(error.obj) if not name.startswith("_"))
        spellings = {name.casefold(): name for name in public}
        near = get_close_matches(error.name.casefold(), spellings, n=1)
        said += f"; did you mean '{spellings[near[0]]}'?" if near else ""
    return f"{type(error).__name__}: {said}".removesuffix(": ")
