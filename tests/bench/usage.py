"""What processes cost, read from /proc."""
import ctypes
import os
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

PROC = Path("/proc")
LIBC = ctypes.CDLL(None)


@dataclass(frozen=True)
class Usage:
    cpu_percent: float
    wakeups_per_second: float
    pss_mib: float
    resident_mib: float
    bytes_written: int


def field(path: Path, name: str) -> int:
    """The number on a file's line `name: number`."""
    for line in path.read_text().splitlines():
        key, _, rest = line.partition(":")
        if key == name:
            return int(rest.split()[0])
    raise ProcessLookupError(f"{path} has no {name}")


def session_members(leader: int) -> list[int]:
    """Each program is started in a session of its own, which its helper processes inherit."""
    members = []
    for entry in PROC.glob("[0-9]*"):
        with suppress(OSError):
            if os.getsid(int(entry.name)) == leader and (entry / "cmdline").read_bytes():
                members.append(int(entry.name))
    if leader not in members:
        raise ProcessLookupError(f"process {leader} has ended")
    return members


def cpu_seconds(pid: int) -> float:
    """From the process's clock, since the 10 ms ticks in /proc are too coarse for 0.2%."""
    clock = ctypes.c_int()
    if LIBC.clock_getcpuclockid(pid, ctypes.byref(clock)) != 0:
        raise ProcessLookupError(f"process {pid} has ended")
    return time.clock_gettime(clock.value)


def sleeps_by_thread(pids: list[int]) -> dict[str, int]:
    sleeps = {}
    for pid in pids:
        for thread in (PROC / str(pid) / "task").iterdir():
            with suppress(OSError):
                sleeps[thread.name] = field(thread / "status", "voluntary_ctxt_switches")
    return sleeps


def memory_mib(pids: list[int], kind: str) -> float:
    return sum(field(PROC / str(pid) / "smaps_rollup", kind) for pid in pids) / 1024


def bytes_read_by_main_thread(pid: int) -> int:
    return field(PROC / str(pid) / "task" / str(pid) / "io", "rchar")


class Meter:
    """A program and its helper processes, from now until `read`."""

    def __init__(self, leader: int) -> None:
        self._pids = session_members(leader)
        self._sleeps = sleeps_by_thread(self._pids)
        self._written = self._bytes_written()
        self._cpu = self._cpu_seconds()
        self._began = time.monotonic()

    def read(self) -> Usage:
        seconds = time.monotonic() - self._began
        cpu = self._cpu_seconds() - self._cpu
        wakeups = sum(count - self._sleeps.get(thread, 0) for thread, count in sleeps_by_thread(self._pids).items())
        return Usage(100 * cpu / seconds, wakeups / seconds, memory_mib(self._pids, "Pss"),
                     memory_mib(self._pids, "Rss"), self._bytes_written() - self._written)

    def _cpu_seconds(self) -> float:
        return sum(map(cpu_seconds, self._pids))

    def _bytes_written(self) -> int:
        return sum(field(PROC / str(pid) / "io", "wchar") for pid in self._pids)
