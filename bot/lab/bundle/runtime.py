"""The bundle's Python: an embeddable CPython, and wheels for it."""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Set
from pathlib import Path

from bot.lab.bundle.binaries import read_binaries, unpack
from bot.lab.bundle.systems import WINDOWS_7, System
from bot.userfiles import UserError, printable

PINS = {
    "annotated_types": "0.9.0",
    "connected_components_3d": "3.12.4",  # 4.1 carries a C++ runtime that Windows 7 cannot load
    "dijkstra3d": "1.15.2",
    "edt": "2.4.1",  # 3.1 needs C++ runtime 14.40
    "filelock": "3.13.4",  # it needs only msvcrt; 4.x calls into ntdll, untried on the ladders
    "numpy": "1.26.4",  # numpy 2 needs a C runtime that the ladders' Wine lacks
    "pydantic": "2.7.1",
    "pydantic_core": "2.18.2",  # later builds need bcryptprimitives.dll, which Wine 8 lacks
    "pyyaml": "6.0.5",
    "structlog": "26.1.0",
    "typing_extensions": "4.16.0",
}
"""All that the playing code imports, and all that those do."""

_PLATFORMS = {32: "win32", 64: "win_amd64"}
PACKAGES = "packages"
_DEVELOPMENT_FILES = ("tests", "include", "*.lib", "*.pyi", "*.pxd", "*.hpp", "*.cpp")


def python_advice(system: System, bits: int) -> str:
    if system == WINDOWS_7:
        return (
            "The official CPython 3.11 does not start on Windows 7: "
            "give --python an embeddable 32-bit 3.11 that was built for it."
        )
    flavour = "win32" if bits == 32 else "amd64"
    return f"Download https://www.python.org/ftp/python/3.11.9/python-3.11.9-embed-{flavour}.zip"


def add_interpreter(archive: Path, folder: Path, name: str, system: System, bits: int) -> None:
    """`python.exe` becomes `<name>.exe`, the one program that a ladder expects to find."""
    paths = unpack(archive, folder)
    names = [path.name for path in paths if path.parent == folder]
    versions = [found[1] for n in names if (found := re.fullmatch(r"python3(\d+)\._pth", n))]
    if not versions or "python.exe" not in names:
        raise UserError(f"{archive}: not an embeddable CPython. {python_advice(system, bits)}")
    if int(versions[0]) != sys.version_info.minor:
        raise UserError(
            f"{archive}: this is Python 3.{versions[0]}, and Python 3.{sys.version_info.minor} "
            "cannot compile bytecode for it. Bundle 3.11, from Python 3.11 or the Docker image."
        )
    for program in names:
        if program.lower().endswith(".exe") and program != "python.exe":
            (folder / program).unlink()
    if faults := _faults(str(archive), paths, set(), system, bits):
        raise UserError("\n".join([*faults, python_advice(system, bits)]))
    (folder / "python.exe").rename(folder / f"{name}.exe")
    # This file is the whole search path, so nothing installed on the ladder's machine can intrude.
    stem = f"python3{versions[0]}"
    (folder / f"{stem}._pth").write_text(f"{stem}.zip\n.\n{PACKAGES}\n", encoding="ascii")


def add_libraries(folder: Path, own_wheels: Path | None, system: System, bits: int) -> None:
    """The user's wheels, and the pinned ones for the libraries that those leave out."""
    wheels = _usable_wheels(own_wheels, bits) if own_wheels else {}
    packages = folder / PACKAGES
    with tempfile.TemporaryDirectory() as downloads:
        if missing := [f"{name}=={pin}" for name, pin in PINS.items() if name not in wheels]:
            _download(missing, Path(downloads), bits)
        unpacked = {
            wheel.name: unpack(wheel, packages)
            for wheel in (*wheels.values(), *Path(downloads).glob("*.whl"))
        }
    for pattern in _DEVELOPMENT_FILES:
        for path in list(packages.rglob(pattern)):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)
    beside_python = {path.name.lower() for path in folder.iterdir()}
    faults = [
        fault
        for wheel_name, paths in unpacked.items()
        for fault in _faults(wheel_name, paths, beside_python, system, bits)
    ]
    if faults:
        advice = "Give --wheels an older build, or leave it out to get the pinned one."
        raise UserError("\n".join([*faults, advice]))


def _faults(
    source: str, paths: list[Path], nearby: Set[str], system: System, bits: int
) -> list[str]:
    """A binary can reach the libraries that came with it and those `nearby`, but no others."""
    binaries = read_binaries(source, paths, bits)
    carried = nearby | {binary.name.lower() for binary in binaries}
    return [
        printable(f"{source}: {binary.name} {fault}")
        for binary in binaries
        for fault in system.faults(binary, carried)
    ]


def _usable_wheels(folder: Path, bits: int) -> dict[str, Path]:
    python = f"cp3{sys.version_info.minor}"
    fits = re.compile(rf".+-({python}-\w+|\w+-abi3|[\w.]+-none)-(any|{_PLATFORMS[bits]})\.whl")
    wheels: dict[str, Path] = {}
    for wheel in sorted(folder.glob("*.whl")):
        if not fits.fullmatch(wheel.name):
            raise UserError(f"{wheel}: not a wheel for {python} on {_PLATFORMS[bits]}")
        other = wheels.setdefault(wheel.name.partition("-")[0].lower(), wheel)
        if other != wheel:
            raise UserError(f"{wheel}: {other.name} is the same library; keep one of them")
    if not wheels:
        raise UserError(f"{folder}: there are no wheels (*.whl) here")
    return wheels


def _download(requirements: list[str], folder: Path, bits: int) -> None:
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps"]
    command += ["--only-binary=:all:", f"--platform={_PLATFORMS[bits]}", f"--dest={folder}"]
    pip = subprocess.run(
        [*command, *requirements], capture_output=True, text=True, errors="replace"
    )
    if pip.returncode:
        raise UserError(
            f"{pip.stderr.strip()}\npip could not fetch the {_PLATFORMS[bits]} wheels. "
            f"A folder given with --wheels can supply them: {' '.join(requirements)}"
        )
