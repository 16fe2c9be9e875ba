"""What the ladders' Windows and C++ runtime offer to a binary, and what they lack."""

from collections.abc import Iterator, Set
from dataclasses import dataclass
from fnmatch import fnmatchcase

from bot.lab.bundle.binaries import Binary


def _names(text: str, suffix: str = "") -> tuple[str, ...]:
    return tuple(word + suffix for word in text.split())


_EVERY_WINDOWS = _names(
    """
    advapi32 bcrypt cabinet cfgmgr32 comctl32 comdlg32 crypt32 dbghelp dnsapi dwmapi gdi32 gdiplus
    imagehlp imm32 iphlpapi kernel32 kernelbase mpr msi msimg32 msvcrt mswsock ncrypt netapi32
    normaliz ntdll ole32 oleaut32 opengl32 pdh powrprof propsys psapi rpcrt4 secur32 setupapi
    shell32 shlwapi user32 userenv uxtheme version winhttp wininet winmm wintrust wldap32 ws2_32
    wsock32 wtsapi32
    """,
    ".dll",
)
# Version 14.00, which sc-docker installs and SSCAIT copies into the StarCraft folder.
_VISUAL_CPP_2015 = _names(
    "api-ms-win-crt-* concrt140 msvcp140 ucrtbase vcomp140 vcruntime140", ".dll"
)
# The API sets that its installer adds to Windows 7.
_EARLY_API_SETS = _names(
    """
    api-ms-win-core-file-l1-2-0 api-ms-win-core-file-l2-1-0 api-ms-win-core-localization-l1-2-0
    api-ms-win-core-processthreads-l1-1-1 api-ms-win-core-synch-l1-2-0
    api-ms-win-core-timezone-l1-1-0
    """,
    ".dll",
)
# Those that compilers' runtimes and numerical libraries reach for; not the whole of the later API.
_SINCE_WINDOWS_8 = _names(
    """
    BCryptHash CompareObjectHandles CopyFile2 CreateFile2 CreateFileMappingFromApp
    CreatePseudoConsole DiscardVirtualMemory GetCurrentPackage* GetCurrentThreadStackLimits
    GetDpiFor* GetFirmwareType GetHostNameW GetOverlappedResultEx GetProcessInformation
    GetProcessMitigationPolicy GetSystemCpuSetInformation GetSystemTimePreciseAsFileTime
    GetTempPath2? GetThreadDescription GetThreadInformation InterlockedPushListSListEx
    IsWow64Process2 LoadPackagedLibrary MapViewOfFile3 MapViewOfFileFromApp OfferVirtualMemory
    OpenFileMappingFromApp PathAllocC* PathCch* PrefetchVirtualMemory ProcessPrng Pss*
    ReclaimVirtualMemory SetProcessDefaultCpuSets SetProcessDpiAwareness* SetProcessInformation
    SetProcessMitigationPolicy SetThreadDescription SetThreadInformation SetThreadSelectedCpuSets
    SystemTimeToTzSpecificLocalTimeEx TzSpecificLocalTimeToSystemTimeEx UnmapViewOfFile2
    UnmapViewOfFileEx VirtualAlloc2 VirtualAllocFromApp VirtualProtectFromApp WaitOnAddress
    WakeByAddress*
    """
)
# Code built for runtime 14.40 makes these without a call to it (microsoft/STL#4978). It still loads
# on an older one, which then crashes at the first lock or wait.
_MADE_BY = {
    "_Mtx_lock": "_Mtx_init*",
    "_Mtx_trylock": "_Mtx_init*",
    "_Cnd_wait": "_Cnd_init*",
    "_Cnd_timedwait": "_Cnd_init*",
}


@dataclass(frozen=True)
class System:
    name: str
    runs_64_bit: bool
    own_libraries: tuple[str, ...]
    missing_functions: tuple[str, ...] = ()

    def has(self, library: str) -> bool:
        return _matches(library, (*_EVERY_WINDOWS, *_VISUAL_CPP_2015, *self.own_libraries))

    def faults(self, binary: Binary, carried: Set[str]) -> Iterator[str]:
        """Why it would not work here. `carried` names the bundle's libraries within its reach."""
        for library, functions in binary.imports.items():
            if library in carried:
                continue
            if not self.has(library):
                yield f"needs {library}, which neither the bundle nor {self.name} has"
            elif lacking := sorted(f for f in functions if _matches(f, self.missing_functions)):
                yield f"needs {', '.join(lacking)} from {library}, which {self.name} lacks"
            elif library == "msvcp140.dll" and (unmade := _unmade(functions)):
                yield (
                    f"calls {unmade[0]} in a way that needs C++ runtime 14.40, "
                    "and ladders can be counted on only for 14.00"
                )


def _matches(name: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def _unmade(functions: Set[str]) -> list[str]:
    return [
        use
        for use, maker in _MADE_BY.items()
        if use in functions and not any(fnmatchcase(function, maker) for function in functions)
    ]


WINDOWS_7 = System("Windows 7", False, _EARLY_API_SETS, _SINCE_WINDOWS_8)
WINDOWS_10 = System("Windows 10", True, _names("api-ms-* bcryptprimitives combase shcore", ".dll"))
# sc-docker's prefix is always 32-bit. It pins no Wine, so this is the oldest that we have run.
WINE_8 = System("Wine 8", False, _names("api-ms-* combase shcore", ".dll"))
