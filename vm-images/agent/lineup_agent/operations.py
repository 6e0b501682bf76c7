"""The operations that use the engine. They run on the main thread, one at a time."""

import json
import random
import signal
import traceback
from collections.abc import Sequence
from dataclasses import asdict
from typing import NoReturn

from . import native, ran
from .adapter import Adapter, Table, Unsupported
from .crowd import Crowd
from .dataset import open_dataset, read_dataset
from .declarations import Description, dotted
from .gauge import repeating
from .link import MAX_DATA, Message, Stream
from .loading import EXPORTED, Loader
from .machine import Machine
from .memory import MemoryWatch
from .restorer import BrokenDump, Restorer
from .verification import verify

_HEALTH_SECONDS = 20
_LOAD_SAMPLE_SECONDS = 0.2
_QUERY_SAMPLE_SECONDS = 0.01
_MAX_RAW_CHARACTERS = 1 << 20  # fits a frame, even if every one needs an escape


def _time_out(*_: object) -> NoReturn:
    raise TimeoutError(f"The engine did not answer within {_HEALTH_SECONDS} s.")


def _first_rows(batch: bytes, count: int) -> bytes:
    return batch[: len(batch) - len(batch.split(b"\n", count)[-1])]


class _Progress:
    """Tells the host which table is being worked on, and the share of all cells that is done where that is known."""

    def __init__(self, stream: Stream, tables: Sequence[Table]) -> None:
        self._stream = stream
        self._tables = {table.name: table for table in tables}
        self._begun: list[str] = []

    def begin(self, name: str) -> None:
        self._stream.check()
        self._begun = [*(other for other in self._begun if other != name), name]
        self._stream.event({"table": name})

    def report(self) -> None:
        cells = {name: table.rows * len(table.columns) for name, table in self._tables.items()}
        *ended, name = self._begun or [""]
        if cells.get(name) and (share := self._tables[name].gauge.share()):
            done = sum(cells.get(other, 0) for other in ended) + share * cells[name]
            self._stream.event({"table": name, "done": done / sum(cells.values())})


class Operations:
    NAMES = frozenset(
        (
            "wake",
            "start",
            "stop",
            "load",
            "verify",
            "ran",
            "sync",
            "health",
            "query",
            "schema",
            "keys",
            "restore",
            "export",
            "plan",
            "cool",
            "memory",
            "crowd",
        )
    )

    def __init__(self, adapter: Adapter, machine: Machine) -> None:
        self._adapter = adapter
        self._machine = machine
        self._version: str | None = None  # while the engine is started
        self._watch: MemoryWatch | None = None
        self._verified: set[str] = set()  # the tables that `load` had to verify itself
        self._restored: tuple[Restorer, Description] | None = None

    def _engine(self) -> Adapter:
        if self._version is None:
            raise ValueError("The engine has not been started.")
        return self._adapter

    def wake(self, stream: Stream) -> Message:
        self._machine.set_clock(stream.request["time"])
        if seed := bytes.fromhex(stream.request.get("seed", "")):
            self._machine.reseed(seed)
            random.seed(seed)
            if self._version is not None:
                self._adapter.reseed(random.getrandbits(63))
        return {}

    def start(self, stream: Stream) -> Message:
        if self._version is None:
            self._version = self._adapter.start()
            if self._adapter.in_memory and self._machine.loaded_marker.exists():
                self.load(stream)
        return {"version": self._version, "in_memory": self._adapter.in_memory or self._adapter.changes_in_memory}

    def stop(self, stream: Stream) -> Message:
        if self._version is not None:
            self._version = None
            self._adapter.stop()
        return self.sync(stream)

    def sync(self, _: Stream) -> Message:
        self._flush()
        return {}

    def _flush(self) -> None:
        try:
            if self._version is not None:
                self._adapter.flush()
        finally:
            self._machine.sync()

    def keep_commits(self) -> None:
        """Puts on the disk what the engine is about to acknowledge. Called on a connection's thread."""
        if not self._adapter.flushes_commits:
            self._flush()

    def load(self, stream: Stream) -> Message:
        dataset = open_dataset(self._machine.dataset)
        progress = _Progress(stream, dataset.tables)
        loader = Loader(self._engine(), dataset, progress.begin)
        watch = MemoryWatch(_LOAD_SAMPLE_SECONDS)
        try:
            with repeating(progress.report):
                loader.load()
        finally:
            peak = watch.end()
        self._verified = loader.verified
        self._machine.loaded_marker.write_text(json.dumps(asdict(loader.described)))
        return {
            "seconds": loader.watch.seconds,
            "verify_seconds": loader.checking.seconds,
            "data_bytes": self._engine().data_size() if dataset.tables else 0,
            "peak_memory_bytes": peak,
            "fit": {"as_written": dataset.fit.as_written, "adaptations": dataset.fit.entries()},
        }

    def verify(self, stream: Stream) -> Message:
        tables = read_dataset(self._machine.dataset)
        progress = _Progress(stream, tables)
        with repeating(progress.report):
            for table in tables:
                progress.begin(table.name)
                if table.name not in self._verified:
                    verify(self._engine(), table)
        return {}

    def restore(self, stream: Stream) -> Message:
        def report(text: str) -> None:
            stream.check()
            stream.event({"progress": text})

        restorer = self._engine().restorer()
        if not restorer:
            raise Unsupported("Its adapter restores no dumps.")
        restorer.on_progress = report
        try:
            restorer.restore({name: self._machine.files / str(i) for i, name in enumerate(stream.request["files"])})
        except BrokenDump as broken:
            return {"error": {"kind": "failed", "message": str(broken), "remedy": broken.remedy}}
        described = restorer.describe()
        self._restored = restorer, described
        return {"dialect": restorer.dialect, "notes": restorer.notes(), **asdict(described)}

    def export(self, stream: Stream) -> Message:
        if not self._restored:
            raise ValueError("No dump has been restored.")
        restorer, described = self._restored
        restorer.export(described.tables[stream.request["table"]], EXPORTED)
        with EXPORTED.open("rb") as file:
            while data := file.read(MAX_DATA):
                stream.send(data)
        return {}

    def ran(self, _: Stream) -> Message:
        return {"functions": ran.end()}

    def health(self, _: Stream) -> Message:
        previous = signal.signal(signal.SIGALRM, _time_out)
        signal.alarm(_HEALTH_SECONDS)
        try:
            return {"ready": self._version is not None and self._adapter.ready()}
        except Exception:
            traceback.print_exc()
            return {"ready": False}
        finally:
            signal.alarm(0)
            signal.signal(signal.SIGALRM, previous)

    def query(self, stream: Stream) -> Message:
        max_rows = stream.request["max_rows"]
        engine = self._engine()
        result = (engine.query_aside if stream.request.get("aside") else engine.query)(
            stream.request["text"], max_rows + 1
        )
        # An engine that was interrupted may return part of its result as if it were all.
        stream.check()
        stream.event({"columns": [{"name": c.name, "type": c.type} for c in result.columns]}, flush=False)
        rows = 0
        for batch in result.batches:
            room = max_rows - rows
            rows += native.count_lines(batch)
            stream.send(batch if rows <= max_rows else _first_rows(batch, room), flush=False)
            if rows > max_rows:
                break
        truncated = rows > max_rows or result.truncated
        reply: Message = {"seconds": result.seconds, "rows": min(rows, max_rows), "truncated": truncated}
        if result.raw is not None:
            reply["raw"] = result.raw[:_MAX_RAW_CHARACTERS]
        return reply

    def plan(self, stream: Stream) -> Message:
        return {"text": (self._engine().plan(stream.request["text"]) or "")[:_MAX_RAW_CHARACTERS]}

    def cool(self, stream: Stream) -> Message:
        self.stop(stream)
        self.start(stream)
        # Last, because starting reads files too.
        self._machine.sync()
        self._machine.drop_caches()
        return {"in_memory": self._adapter.in_memory}

    def memory(self, stream: Stream) -> Message:
        peak = self._watch.end() if self._watch else 0
        self._watch = MemoryWatch(_QUERY_SAMPLE_SECONDS) if stream.request.get("watch") else None
        return {"peak_memory_bytes": peak}

    def crowd(self, stream: Stream) -> Message:
        request = stream.request
        crowd = Crowd(self._engine(), request["clients"])
        reply = crowd.run(request["statements"], request["rounds"], request["max_rows"])
        stream.check()
        return reply

    def schema(self, _: Stream) -> Message:
        return {
            "tables": [
                {"name": name, "columns": [{"name": column.name, "type": column.type} for column in columns]}
                for name, columns in self._engine().schema().items()
            ]
        }

    def keys(self, _: Stream) -> Message:
        described = self._engine().describe()
        if not described:
            marker = self._machine.loaded_marker
            described = Description.from_json(json.loads(marker.read_text())) if marker.exists() else Description()
        tables = [
            {
                "name": dotted(table.schema, table.name),
                "not_null": [field.declared.name for field in table.fields if field.declared.not_null],
                "keys": [{"kind": k.kind, "name": k.name, "columns": k.columns, "text": k.text} for k in table.keys],
            }
            for table in described.tables
        ]
        return {"tables": tables, "views": [view.name for view in described.views]}
