"""A child process whose processor time is known, and which can be ended with all it started."""

import ctypes
import os
import signal
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

_SET_PARENT_DEATH_SIGNAL = 1


class Child:
    """Its output goes to `<name>.out` and `<name>.err` in its working folder."""

    def __init__(
        self, name: str, command: Sequence[str | Path], folder: Path, env: Mapping[str, str]
    ) -> None:
        self.out, self.err = folder / f"{name}.out", folder / f"{name}.err"
        self.cpu_seconds = 0.0
        self.status = 0  # once reaped; negative for a signal
        with self.out.open("wb") as out, self.err.open("wb") as err:
            self._process = subprocess.Popen(
                command,
                cwd=folder,
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
                start_new_session=True,  # or Ctrl-C would reach it, and look like its crash
                # A launcher waits for its client for ever, so it must not outlive a killed parent.
                preexec_fn=partial(
                    ctypes.CDLL(None).prctl, _SET_PARENT_DEATH_SIGNAL, signal.SIGKILL
                ),
            )
        self.pid = self._process.pid

    @property
    def ended(self) -> bool:
        return self.exit_code is not None

    @property
    def exit_code(self) -> int | None:
        """Negative for a signal, and None while it runs."""
        # Not reaped yet, so its id cannot pass to another process while we still clear up by it.
        state = os.waitid(os.P_PID, self.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT)
        if state is None:
            return None
        return state.si_status if state.si_code == os.CLD_EXITED else -state.si_status

    def kill(self) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self.pid, signal.SIGKILL)
        os.waitid(os.P_PID, self.pid, os.WEXITED | os.WNOWAIT)

    def reap(self) -> None:
        _, status, usage = os.wait4(self.pid, 0)
        self.status = self._process.returncode = os.waitstatus_to_exitcode(status)
        self.cpu_seconds = round(usage.ru_utime + usage.ru_stime, 2)
