"""Calling a plugin's code in a game: its time and its faults are counted under its name."""

from collections.abc import Callable
from pathlib import Path
from typing import ParamSpec, Protocol, TypeVar

from bot.outputs import warn
from bot.plugins.sources import blame, describe
from bot.userfiles import printable

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Run(Protocol):
    def __call__(self, name: str, work: Callable[[], object], /) -> None: ...


def stage_of(plugin: str) -> str:
    """The name under which its time and its faults are counted."""
    return f"plugin {plugin}"


class Guard:
    def __init__(self, plugin: str, source: Path, run: Run) -> None:
        self._name, self._source, self._run = plugin, source, run
        self._stage = stage_of(plugin)
        self._told: set[object] = set()

    def __call__(
        self,
        function: Callable[Arguments, Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result | None:
        """None if it raised."""
        result = None

        def work() -> None:
            nonlocal result
            try:
                result = function(*args, **kwargs)
            except (Exception, SystemExit) as error:
                self._tell(error)
                if isinstance(error, SystemExit):
                    raise RuntimeError("a plugin may not exit the program") from error
                raise

        self._run(self._stage, work)
        return result

    def _tell(self, error: BaseException) -> None:
        """Once for each place, since the author may not be reading the log."""
        line = blame(error, self._source)
        if (line, type(error)) not in self._told:
            self._told.add((line, type(error)))
            said = f"plugin {self._name}: {describe(error)}"
            warn(line.says(said) if line else printable(said))
