"""What a system's adapter.py implements: a class named `Engine` that derives from `Adapter` or from a family."""

import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from . import cells
from .cells import Row
from .dataset import Column, Table
from .declarations import Description
from .restorer import Restorer

__all__ = ["Adapter", "Column", "EngineError", "Result", "Row", "Stopwatch", "Table", "Unsupported"]


class EngineError(Exception):
    """The engine refused or failed. The message is its own."""


class Unsupported(EngineError):
    """The engine cannot do that at all."""


def disk_bytes(place: Path) -> int:
    """What a file, or a folder with all in it, takes on the disk."""
    return sum(path.lstat().st_blocks * 512 for path in (place, *place.rglob("*")))


class Stopwatch:
    """Engine time: from submitting the text until the last row exists in the engine's client. Force lazy results."""

    seconds = 0.0

    def __enter__(self) -> Self:
        self._started = time.perf_counter()
        return self

    def __exit__(self, *_: object) -> None:
        self.seconds += time.perf_counter() - self._started


@dataclass(frozen=True)
class Result:
    columns: Sequence[Column]  # none if the statement returns no rows; types are those of a result file
    batches: Iterable[bytes]  # whole rows in COPY's text format; a generator converts them off the clock
    seconds: float
    raw: str | None = None  # the engine's own reply, if it is worth showing
    truncated: bool = False  # the engine left rows out by a default of its own

    @classmethod
    def of_values(
        cls,
        names: Sequence[str],
        rows: Sequence[Sequence[Any]],
        seconds: float,
        types: Sequence[str | None] | None = None,
        raw: str | None = None,
    ) -> Self:
        """Takes rows of Python values. A column without a type gets that of its values, or `mixed`.

        In a column with a type, a string is taken as already spelled.
        """
        known = cells.column_types(rows, types or [None] * len(names))
        return cls(list(map(Column, names, known)), cells.encode_rows(rows, known), seconds, raw)


class Adapter(ABC):
    """Drives one engine. It runs as root. Methods are called on the main thread, one at a time, unless they say so."""

    # The client library's exceptions. Like EngineError, they reach the user as the engine's own words.
    errors: tuple[type[BaseException], ...] = ()
    # The engine keeps nothing on disk, so the dataset is loaded again when a used disk is booted.
    in_memory = False
    # The load is on the disk, but no flush brings later changes there. Only a guest's saved memory keeps them.
    changes_in_memory = False
    # The engine cannot tell empty text from NULL, so checksums let one pass for the other.
    empty_is_null = False
    # The engine answers a commit only when it is on the disk, so a forwarded connection need not wait for `flush`.
    flushes_commits = False
    # Under emulation it takes seconds to act on a cancel, as Java's servers do. Lineup then waits longer for it.
    slow_to_cancel = False
    # Set by a `query` that fails and takes an open transaction with it. The error then says so.
    ended_transaction = False

    def __init__(self, folder: Path) -> None:
        self.folder = folder  # on the guest's writable disk, for the engine's data; also the working directory
        self.cancelled = threading.Event()  # set before `cancel` is called, and cleared for the next operation

    @abstractmethod
    def start(self) -> str:
        """Returns the engine's version once it answers. `folder` is empty, or as an earlier run left it."""

    @abstractmethod
    def stop(self) -> None:
        """Shuts the engine down cleanly."""

    @abstractmethod
    def ready(self) -> bool:
        """Whether the engine answers, found out within seconds. An exception counts as no."""

    @abstractmethod
    def load(self, table: Table) -> None:
        """Creates and fills one table, and waits for background work that would disturb timings."""

    @abstractmethod
    def scan(self, table: Table) -> Iterable[Row]:
        """Reads a loaded table back for its checksums: spelled cells in `table.columns` order, rows in any order.

        A table can be larger than memory. `tally.rows_of` makes rows that are checked in bulk.
        """

    def checksums(self, table: Table) -> tuple[int, list[str]]:
        """A loaded table's count of rows, and each column's checksum."""
        tally = table.new_tally()
        tally.add_rows(self.scan(table))
        return tally.rows, tally.checksums()

    @abstractmethod
    def query(self, text: str, limit: int) -> Result:
        """Runs one statement, or a whole text in a language that Lineup does not split, and returns its last result.

        Stop fetching at `limit` rows, which is one more than the user gets. Any beyond that are dropped.
        """

    def query_aside(self, text: str, limit: int) -> Result:
        """Runs a read of Lineup's own between a user's statements. If it fails, an open transaction must go on."""
        return self.query(text, limit)

    @abstractmethod
    def cancel(self) -> None:
        """Makes the running `query` end soon, with any exception or result.

        Called on another thread, again and again until `query` has returned, and possibly before the engine has the
        text. The next operation waits for this call to return.
        """

    @abstractmethod
    def schema(self) -> dict[str, list[Column]]:
        """The tables as they are now, with the engine's own type names."""

    def describe(self) -> Description | None:
        """The keys, indexes and views as they are now. Without this, the schema browser shows those loaded."""
        return None

    def restorer(self) -> Restorer | None:
        """For an engine that restores dumps of its own. Its manifest says which, under `[dumps]`."""
        return None

    def flush(self) -> None:  # noqa: B027 (optional)
        """Has the engine write to its files what it has committed only in memory. Called on any thread."""

    def plan(self, text: str) -> str | None:
        """How the engine would run the text's last statement, if it can tell."""
        return None

    def another_client(self) -> AbstractContextManager["Adapter"]:
        """A session of its own with the running engine. One thread opens it, calls its `query` and closes it."""
        raise Unsupported("This engine serves one client at a time.")

    def data_size(self) -> int:
        """The bytes that the loaded data takes. Folders such as `.docker` are no data."""
        return sum(disk_bytes(path) for path in self.folder.glob("[!.]*"))

    def reseed(self, seed: int) -> None:  # noqa: B027 (optional)
        """Makes a restored clone's random numbers its own. `seed` has 63 bits.

        The clock, the kernel's generator and Python's `random` are already fresh. This delays every restore.
        """
