"""Starting programs, and waiting for them."""
import os
import signal
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

Process = subprocess.Popen[bytes]


class BrokenCase(Exception):
    """The case did not do what it is meant to measure, so it has no figure."""


def require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise BrokenCase(otherwise)


def wait_until(holds: Callable[[], bool], what: str, seconds: float = 30) -> None:
    deadline = time.monotonic() + seconds
    while not holds():
        require(time.monotonic() < deadline, f"waited {seconds:g} s in vain for {what}")
        time.sleep(0.05)


def output_of(command: Sequence[str | Path], environment: Mapping[str, str], seconds: float = 60) -> str:
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=seconds)
    require(done.returncode == 0, f"{' '.join(map(str, command))} gave {done.returncode}: {done.stderr.strip()}")
    return done.stdout


@contextmanager
def running(command: Sequence[str | Path], environment: Mapping[str, str], log: Path) -> Iterator[Process]:
    """In a session of its own, so that it is measured and ended together with its helper processes."""
    with log.open("ab") as output:
        process = subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL, stdout=output, stderr=output,
                                   start_new_session=True)
    try:
        yield process
    finally:
        for ending in (signal.SIGTERM, signal.SIGKILL):
            if process.poll() is None:
                os.killpg(process.pid, ending)
                with suppress(subprocess.TimeoutExpired):
                    process.wait(5)
