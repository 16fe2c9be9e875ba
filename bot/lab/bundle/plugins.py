"""The user's plugins in a bundle, and what they may import there."""

import ast
import shutil
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import bot
from bot.plugins.sources import Source
from bot.userfiles import Line, refusal

_FOLDER = "plugins"
# Of the standard library: what is only for Unix, and what the embeddable Python leaves out.
_NOT_ON_A_LADDER = frozenset(
    """
    crypt curses fcntl grp nis ossaudiodev posix pty pwd readline resource spwd syslog termios tty
    distutils ensurepip idlelib lib2to3 pydoc_data test tkinter turtle turtledemo venv
    """.split()  # noqa: SIM905
)
_CAUGHT = {"ImportError", "ModuleNotFoundError"}


def entry_for(source: Source) -> str:
    """How the bundle's config names it."""
    return source.name if _is_nested(source) else f"{_FOLDER}/{source.root.name}"


def _is_nested(source: Source) -> bool:
    """A module inside a package is found by its name, so its package goes on the search path."""
    return source.name != source.top


def add_plugins(folder: Path, sources: Sequence[Source]) -> None:
    for source in sources:
        for name, file in source.files().items():
            target = folder / ("" if _is_nested(source) else _FOLDER) / name
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, target)


def check_imports(sources: Sequence[Source], code: Path, libraries: Path) -> None:
    """Every import counts, even one in a function, which would fail only in the middle of a game.

    `code` holds the packed `bot`, and `libraries` the unpacked wheels.
    """
    available = {path.name.partition(".")[0] for path in libraries.iterdir()}
    available |= (sys.stdlib_module_names - _NOT_ON_A_LADDER) | {each.top for each in sources}
    faults: dict[Line, str] = {}
    for file in (file for each in sources for file in each.files().values()):
        for number, module in _imports(_parsed(file)) if file.suffix == ".py" else ():
            if lack := _lack(module, code, available):
                faults.setdefault(Line(file, number), f"a ladder will not have {lack}")
    if faults:
        raise refusal([line.says(fault) for line, fault in faults.items()])


def _lack(module: str, code: Path, available: set[str]) -> str | None:
    top = module.partition(".")[0]
    if top == "bot":
        whole = Path(bot.__file__).parents[1]
        left_out = _is_module(whole, module) and not _is_module(code, module)
        return f"{module}, which is not part of the playing code" if left_out else None
    if top in _NOT_ON_A_LADDER:
        return f"{top}, which its Python for Windows lacks"
    advice = "give --wheels a folder with its wheel, or move it into the plugin's package"
    return None if top in available else f"{top}: {advice}"


def _is_module(folder: Path, module: str) -> bool:
    path = folder.joinpath(*module.split("."))
    return path.is_dir() or path.with_suffix(".py").is_file()


def _parsed(file: Path) -> ast.AST:
    try:
        return ast.parse(file.read_bytes())
    except SyntaxError as error:  # in a module of the package that nothing has imported yet
        raise refusal([Line(file, error.lineno or 1).says(f"SyntaxError: {error.msg}")]) from None


def _imports(node: ast.AST) -> Iterator[tuple[int, str]]:
    """Not those for the type checker alone, nor those whose failure is caught."""
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Import(names=names):
            yield from ((node.lineno, alias.name) for alias in names)
        case ast.ImportFrom(module=str(module), names=names, level=0):
            yield node.lineno, module
            yield from ((node.lineno, f"{module}.{alias.name}") for alias in names)
        case ast.If(test=ast.Name(id="TYPE_CHECKING") | ast.Attribute(attr="TYPE_CHECKING")):
            children = list(node.orelse)
        case ast.Try(handlers=handlers) if any(map(_catches_a_failed_import, handlers)):
            children = [*handlers, *node.finalbody]
    for child in children:
        yield from _imports(child)


def _catches_a_failed_import(handler: ast.ExceptHandler) -> bool:
    caught = ast.walk(handler.type) if handler.type else ()
    return any(isinstance(name, ast.Name) and name.id in _CAUGHT for name in caught)
