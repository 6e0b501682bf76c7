"""The most memory that a guest's programs hold at once."""

import threading
from pathlib import Path


def held_bytes() -> int:
    """Private, shared and swapped memory. The page cache is left out, because it grows to fill what is free."""
    lines = (line.split() for line in Path("/proc/meminfo").read_text().splitlines())
    kibibytes = {words[0].rstrip(":"): int(words[1]) for words in lines}
    swapped = kibibytes["SwapTotal"] - kibibytes["SwapFree"] - kibibytes["SwapCached"]
    return (kibibytes["AnonPages"] + kibibytes["Shmem"] + swapped) << 10


class MemoryWatch:
    """Samples on a thread of its own. The kernel's high-water marks count shared memory once for each process, and
    forget processes that have ended."""

    def __init__(self, interval_seconds: float) -> None:
        self._peak = held_bytes()
        self._ended = threading.Event()
        self._thread = threading.Thread(target=self._sample, args=(interval_seconds,), daemon=True)
        self._thread.start()

    def _sample(self, interval_seconds: float) -> None:
        while not self._ended.wait(interval_seconds):
            self._peak = max(self._peak, held_bytes())

    def end(self) -> int:
        self._ended.set()
        self._thread.join()
        return max(self._peak, held_bytes())
