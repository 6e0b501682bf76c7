"""The family of Redis and its forks.

A table is the set NAME of its rows' ids, a hash NAME:ID for each row, the list NAME:columns and the hash NAME:types.
"""

import copy
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import islice
from typing import Any, Self

from .adapter import Adapter, Column, EngineError, Result, Row, Stopwatch, Table, Unsupported
from .dataset import read_dataset
from .machine import Machine
from .process import Server
from .redis_replies import result_of
from .resp import Connection, Words, commands_in

PORT = 6379
OTHER_KEYS = "other_keys"  # as in the sample table-rows

_BATCH_ROWS = 1000
_BUSY_MILLISECONDS = 200  # Only after so long does a script let the server read SCRIPT KILL.
_SETTINGS = {
    "bind": "127.0.0.1",
    "port": PORT,
    "databases": 1,  # A write to another would not be read back.
    "save": "",
    "appendonly": "yes",
    "appendfsync": "no",  # The log is still written before each reply.
    "busy-reply-threshold": _BUSY_MILLISECONDS,
    "hash-max-listpack-value": 1024,  # or a row with one long URL takes several times the memory
}
# These are answered many times, or never.
_STREAMING = {b"MONITOR", b"SYNC", b"PSYNC", b"REPLCONF", b"CLIENT REPLY"}
_STREAMING |= {kind + verb for kind in (b"", b"P", b"S") for verb in (b"SUBSCRIBE", b"UNSUBSCRIBE")}
_WRITERS: dict[str, Callable[[str], bytes | str]] = {"bool": lambda c: str(int(c == "true")), "bytes": bytes.fromhex}
_TABLES = """
local tables, owned = {}, 0
for _, key in ipairs(redis.call('KEYS', '*:columns')) do
  if redis.call('TYPE', key).ok == 'list' then
    local name = key:sub(1, -9)
    tables[#tables + 1] = name
    owned = owned + redis.call('EXISTS', name, key, name .. ':types')
    for _, id in ipairs(redis.pcall('SMEMBERS', name)) do
      if id ~= 'columns' and id ~= 'types' then owned = owned + redis.call('EXISTS', name .. ':' .. id) end
    end
  end
end
return {tables, redis.call('DBSIZE') - owned}
"""


def _key(table: Table) -> str:
    """With a colon, one table's keys could be another's."""
    return table.name.replace(":", "_") + "_" * (table.name == OTHER_KEYS)


def _in_script(message: str) -> int:
    """By how many lines a Lua error is below the start of its script."""
    number = message.partition("user_script:")[2].partition(":")[0].rstrip(". ")
    return int(number) - 1 if number.isdecimal() else 0


class RedisAdapter(Adapter):
    program: str
    errors = (ConnectionError,)

    def start(self) -> str:
        is_bytewise = any(table.built_in for table in read_dataset(Machine.dataset))
        options = [word for name, value in _SETTINGS.items() for word in (f"--{name}", str(value))]
        locale = {"LC_ALL": "C" if is_bytewise else "en_US.UTF-8"}
        self._server = Server(self.program, "--dir", self.folder, *options, env=locale)
        self._server.wait_until(self.ready)
        self._session = Connection(PORT)
        return str(self._session.hello[b"version"].decode())

    def stop(self) -> None:
        self._session.close()
        self._server.stop()

    def ready(self) -> bool:
        return bool(self._ask("PING") == b"PONG")

    def _ask(self, *words: bytes | str | int) -> Any:
        """Outside the user's session, which may be within MULTI."""
        with closing(Connection(PORT)) as connection:
            return connection.call(*words)

    def _info(self, section: str) -> dict[str, str]:
        lines = self._ask("INFO", section).decode().splitlines()
        return dict(line.split(":", 1) for line in lines if ":" in line)

    def load(self, table: Table) -> None:
        key, names = _key(table), [column.name for column in table.columns]
        self._session.call("RPUSH", f"{key}:columns", *names)
        self._session.call("HSET", f"{key}:types", *(word for c in table.columns for word in (c.name, c.type)))
        writers = [_WRITERS.get(column.type, str) for column in table.columns]
        rows = enumerate(table.read_rows(), 1)
        while batch := list(islice(rows, _BATCH_ROWS)):
            commands: list[Words] = [["SADD", key, *(number for number, _ in batch)]]
            for number, row in batch:
                fields: list[bytes | str] = []
                for name, write, cell in zip(names, writers, row, strict=True):
                    if cell is not None:
                        fields += name, write(cell)
                if fields:
                    commands.append(["HSET", f"{key}:{number}", *fields])
            self._session.pipeline(commands)
        while self._info("persistence")["aof_rewrite_in_progress"] != "0":
            time.sleep(0.1)

    def scan(self, table: Table) -> Iterator[Row]:
        key, names = _key(table), [column.name for column in table.columns]
        readers = [bytes.hex if column.type == "bytes" else bytes.decode for column in table.columns]
        ids = iter(self._session.call("SMEMBERS", key))
        while batch := list(islice(ids, _BATCH_ROWS)):
            for row in self._session.pipeline([["HMGET", f"{key}:{int(each)}", *names] for each in batch]):
                yield [None if cell is None else read(cell) for read, cell in zip(readers, row, strict=True)]

    def query(self, text: str, limit: int) -> Result:
        commands = commands_in(text)
        for line, words in commands:
            if _STREAMING & {words[0].upper(), b" ".join(words[:2]).upper()}:
                raise Unsupported(f"Only a command with exactly one reply can be run.\nAt line {line} of the query.")
        watch, reply = Stopwatch(), None
        for line, words in commands:
            if self.cancelled.is_set():
                raise EngineError("Cancelled.")
            try:
                with watch:
                    reply = self._session.call(*words)
            except EngineError as error:
                raise EngineError(f"{error}\nAt line {line + _in_script(str(error))} of the query.") from None
            except Exception:
                self._session.close()
                self._session = Connection(PORT)
                raise
            if isinstance(reply, list) and (failed := next((r for r in reply if isinstance(r, Exception)), None)):
                raise EngineError(f"{failed}\nAt line {line} of the query.")
        if not commands or (reply == b"OK" and self._session.said_ok):
            return Result([], [], watch.seconds)
        return result_of(commands[-1].words, reply, limit, watch.seconds)

    def query_aside(self, text: str, limit: int) -> Result:
        users = self._session
        self._session = Connection(PORT)
        try:
            return self.query(text, limit)
        finally:
            self._session.close()
            self._session = users

    def cancel(self) -> None:
        # Each fails unless it fits what is running. A script that has written cannot be killed.
        for words in (("SCRIPT", "KILL"), ("FUNCTION", "KILL"), ("CLIENT", "UNBLOCK", self._session.hello[b"id"])):
            with suppress(EngineError, OSError):
                self._ask(*words)

    @contextmanager
    def another_client(self) -> Iterator[Self]:
        """While one client's script runs, the others are to wait, and not be told that the server is busy."""
        other = copy.copy(self)
        self._ask("CONFIG", "SET", "busy-reply-threshold", 0x7FFFFFFF)
        other._session = Connection(PORT)
        try:
            yield other
        finally:
            other._session.close()
            self._ask("CONFIG", "SET", "busy-reply-threshold", _BUSY_MILLISECONDS)

    def schema(self) -> dict[str, list[Column]]:
        names, others = self._ask("EVAL_RO", _TABLES, 0)
        tables = {}
        for name in sorted(names):
            types = self._ask("HGETALL", name + b":types")
            tables[name.decode(errors="replace")] = [
                Column(field.decode(errors="replace"), types.get(field, b"text").decode(errors="replace"))
                for field in self._ask("LRANGE", name + b":columns", 0, -1)
            ]
        if others:
            tables[OTHER_KEYS] = [Column(name, "text") for name in ("key", "type", "value")]
        return tables

    def data_size(self) -> int:
        return int(self._info("memory")["used_memory_dataset"])
