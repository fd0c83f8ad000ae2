"""A process whose time is counted so that other programs cannot add to it."""

from contextlib import suppress
from queue import Empty, SimpleQueue
from subprocess import PIPE, STDOUT
from threading import Thread
from time import monotonic
from typing import Any

import psutil

from wordlab.classroom.sandbox.runner import TOO_MUCH

MOST_MEMORY = 2 * 10**9
GLANCE = 0.05
# A process that gets less of a processor than this for a whole second is waiting for something.
IDLE_SHARE = 0.005


class MonitoredProcess:
    """Leaving the `with` kills it, and whatever it started."""

    def __init__(self, launch: dict[str, Any], given: bytes, most_bytes: int) -> None:
        """Its input stays open after `given`, so that it can tell when wordlab has been killed."""
        self._process = psutil.Popen(**launch, stdin=PIPE, stdout=PIPE, stderr=STDOUT)
        self._lines: SimpleQueue[bytes | None] = SimpleQueue()
        self._room = most_bytes
        self._reader = Thread(target=self._exchange, args=[given], daemon=True)
        self._reader.start()
        self._family: list[psutil.Process] = [self._process]
        self._used: dict[int, float] = {}
        self._waited = self._lap_began = self._used_last_second = 0.0
        self._memory = 0
        self._second_began = self._looked = monotonic()

    def __enter__(self) -> "MonitoredProcess":
        return self

    def __exit__(self, *error: object) -> None:
        self._find_family()
        for member in self._family:
            with suppress(psutil.Error):
                member.kill()
        self._process.wait()
        with suppress(OSError):  # It may have ended before it had read its job.
            self._process.stdin.close()

    def next_line(self) -> bytes | None:
        """Empty if none comes in a moment, and None once the process has ended."""
        try:
            line = self._lines.get(timeout=GLANCE)
        except Empty:
            line = b""
        if monotonic() > self._looked + GLANCE:
            self._look()
        return line

    def _exchange(self, given: bytes) -> None:
        with suppress(OSError, ValueError):
            self._process.stdin.write(given)
            self._process.stdin.flush()
        with self._process.stdout as written:
            while self._room > 0 and (line := written.readline(self._room)):
                self._lines.put(line)
                self._room -= len(line)
        self._lines.put(None)

    def _look(self) -> None:
        self._looked = monotonic()
        self._memory = 0
        for member in self._family:
            with suppress(psutil.Error):
                self._used[member.pid] = sum(member.cpu_times()[:2])
                self._memory += member.memory_info().rss
        if monotonic() > self._second_began + 1:
            used = sum(self._used.values())
            # One second, however long it really was: the laptop's lid may have been shut.
            self._waited += used - self._used_last_second < IDLE_SHARE and not self._is_queueing()
            self._second_began, self._used_last_second = monotonic(), used
            self._find_family()

    def trouble(self) -> str:
        """Why it must be stopped, if it must."""
        if self._room <= 0 and self._lines.empty():
            return TOO_MUCH
        if self._memory > MOST_MEMORY:
            return f"used more than {MOST_MEMORY // 10**9} GB of memory"
        return ""

    def lap(self) -> float:
        """The seconds since the last lap."""
        began, self._lap_began = self._lap_began, self._seconds()
        return self._lap_began - began

    def _seconds(self) -> float:
        return sum(self._used.values()) + self._waited

    def _is_queueing(self) -> bool:
        """For a processor or the disk. Only Linux tells: elsewhere a sleeper is "running" too."""
        with suppress(psutil.Error):
            busy = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
            return bool(psutil.LINUX) and self._process.status() in busy
        return False

    def _find_family(self) -> None:
        """On Windows, the python.exe of an environment only starts the real one."""
        with suppress(psutil.Error):
            self._family = [self._process, *self._process.children(recursive=True)]
