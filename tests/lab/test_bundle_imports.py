"""What a ladder's Windows or C++ runtime could not load is refused."""

import pytest

from bot.lab.bundle import runtime
from bot.lab.bundle.ladders import SYSTEMS
from bot.userfiles import UserError
from tests.lab.supplies import Supplies, binary, write_python

EVERY_LADDER = {"basil", "sscait", "aiide", "sc-docker"}


@pytest.fixture
def supplies(tmp_path, monkeypatch):
    return Supplies(tmp_path, monkeypatch)


def refusals(supplies):
    found = {}
    for ladder, system in SYSTEMS.items():
        folder = supplies.folder / ladder
        try:
            runtime.add_interpreter(supplies.python, folder, "Lurcher", system, 32)
            runtime.add_libraries(folder, supplies.wheels, system, 32)
        except UserError as error:
            found[ladder] = str(error)
    return found


@pytest.mark.parametrize(
    ("imports", "refused_by", "cause"),
    [
        ({"MSVCP140.dll": ["_Mtx_lock"]}, EVERY_LADDER, "14.40"),
        ({"MSVCP140.dll": ["_Cnd_wait", "_Mtx_init_in_situ"]}, EVERY_LADDER, "14.40"),
        ({"MSVCP140.dll": ["_Mtx_lock", "_Mtx_init_in_situ"]}, set(), ""),
        ({"MSVCP140_ATOMIC_WAIT.dll": ["__std_atomic_wait_direct"]}, EVERY_LADDER, "atomic_wait"),
        ({"libopenblas.dll": ["dgemm_"]}, EVERY_LADDER, "libopenblas.dll"),
        ({"KERNEL32.dll": ["Sleep", "CreateFile2"]}, {"sscait"}, "CreateFile2"),
        ({"api-ms-win-core-synch-l1-2-0.dll": ["WaitOnAddress"]}, {"sscait"}, "WaitOnAddress"),
        ({"bcryptprimitives.dll": ["ProcessPrng"]}, EVERY_LADDER - {"aiide"}, "bcryptprimitives"),
    ],
)
def test_a_wheels_imports(supplies, imports, refused_by, cause):
    supplies.write_wheel("edt", {"edt.pyd": binary(imports)})
    found = refusals(supplies)
    assert found.keys() == refused_by
    assert all("win32.whl: edt.pyd" in text and cause in text for text in found.values())


def test_a_runtime_that_a_wheel_carries_serves_only_that_wheel_and_must_load_too(supplies):
    locks = binary({"msvcp140.dll": ["_Mtx_lock"]})
    carried = binary({"KERNEL32.dll": ["CreateFile2"]})
    supplies.write_wheel("cc3d", {"cc3d.pyd": locks, "libs/msvcp140.dll": carried})
    assert refusals(supplies).keys() == {"sscait"}
    supplies.write_wheel("edt", {"edt.pyd": locks})
    assert refusals(supplies).keys() == EVERY_LADDER


def test_windows_7_needs_an_interpreter_built_for_it(supplies):
    paths = "api-ms-win-core-path-l1-1-0.dll"
    core = binary({paths: ["PathCchSkipRoot"]})
    write_python(supplies.python, core)
    assert refusals(supplies).keys() == {"sscait"}
    with pytest.raises(UserError, match=f"(?s)needs {paths}.*built for it"):
        supplies.bundle("sscait")
    write_python(supplies.python, core, **{paths: binary()})
    assert not refusals(supplies)


@pytest.mark.parametrize("ladder", sorted(EVERY_LADDER - {"aiide"}))
def test_64_bits_where_only_32_run(supplies, ladder):
    with pytest.raises(UserError, match="leave out --win64"):
        supplies.bundle(ladder, "--win64")
