"""The `.venv` that `play.py` and `test.py` share. Standard library only: it runs first."""

import hashlib
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parents[1]
_VENV = ROOT / ".venv"
_PYTHON = _VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
_OLDEST_PYTHON = (3, 11)
_INTERRUPTED = 130


def run_module(module: str, *, extra: str = "", folder: Path = Path()) -> NoReturn:
    """`python -m module` with this script's arguments, in a `.venv` that has what it needs."""
    if sys.version_info < _OLDEST_PYTHON:
        sys.exit(f"Lurcher needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    try:
        _set_up(extra)
        sys.exit(subprocess.call([_PYTHON, "-m", *module.split(), *sys.argv[1:]], cwd=folder))
    except subprocess.CalledProcessError:
        sys.exit(f"Could not set up {_VENV}: see the message above.")
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)


def _set_up(extra: str) -> None:
    # Marked only once pip has succeeded, and anew when the dependencies change or the clone moves.
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    marker = _VENV / f"installed-{extra or 'base'}"
    if _PYTHON.exists() and marker.exists() and marker.read_text() == wanted:
        return
    print(f"Setting up {_VENV}; this happens once.", file=sys.stderr)
    # Standard output is kept for the command, which may be printing JSON.
    if not _PYTHON.exists() or not any(_VENV.glob("installed-*")):
        subprocess.run([sys.executable, "-m", "venv", _VENV], stdout=sys.stderr, check=True)
    install = [str(_PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    target = f".[{extra}]" if extra else "."
    subprocess.run([*install, "--editable", target], cwd=ROOT, stdout=sys.stderr, check=True)
    marker.write_text(wanted)
