"""Commands as redis-cli reads them, and a connection that speaks RESP3."""

import re
import socket
from collections.abc import Sequence
from typing import Any, NamedTuple

from .adapter import EngineError

Words = Sequence[bytes | str | int]

_SPACE = re.compile(rb"\s*")
_WORD = re.compile(rb"""([^\s"']*+)(?:"((?:[^"\\]++|\\.)*+)"|'((?:[^'\\]++|\\'?+)*+)')?(?=\s|\Z)""", re.DOTALL)
_ESCAPE = re.compile(rb"\\(?:x([0-9a-fA-F]{2})|(.))", re.DOTALL)
_ESCAPES = {b"n": b"\n", b"r": b"\r", b"t": b"\t", b"b": b"\b", b"a": b"\a"}


class Command(NamedTuple):
    line: int  # where it starts, from 1
    words: list[bytes]


def _unescape(match: re.Match[bytes]) -> bytes:
    return bytes.fromhex(match[1].decode()) if match[1] else _ESCAPES.get(match[2], match[2])


def commands_in(text: str) -> list[Command]:
    """A command ends with its line. Unlike in redis-cli, a quoted argument may go on in the next."""
    source = text.encode(errors="surrogateescape")
    commands: list[Command] = []
    line, at = 1, 0
    while True:
        space = _SPACE.match(source, at)
        assert space
        line += space[0].count(b"\n")
        if space.end() == len(source):
            return commands
        word = _WORD.match(source, space.end())
        if not word:
            raise EngineError(f"A quote is not closed, or no space follows it.\nAt line {line} of the query.")
        if not commands or b"\n" in space[0]:
            commands.append(Command(line, []))
        bare, double, single = word.groups(b"")
        commands[-1].words.append(bare + _ESCAPE.sub(_unescape, double) + single.replace(b"\\'", b"'"))
        line += word[0].count(b"\n")
        at = word.end()


class Connection:
    def __init__(self, port: int) -> None:
        import hiredis  # here, so that commands can be read without it

        self._hiredis = hiredis
        self._reader = hiredis.Reader(notEnoughData=...)
        self._socket = socket.create_connection(("127.0.0.1", port))
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.said_ok = False  # the last reply was the status OK, which the parser gives like the string
        try:
            self.hello: dict[bytes, Any] = self.call("HELLO", 3)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._socket.close()

    def call(self, *words: bytes | str | int) -> Any:
        return self.pipeline([words])[0]

    def pipeline(self, commands: Sequence[Words]) -> list[Any]:
        """Every reply is read before an error is raised, so that the connection stays in step."""
        self._socket.sendall(b"".join(self._hiredis.pack_command(tuple(words)) for words in commands))
        replies = [self._read() for _ in commands]
        for reply in replies:
            if isinstance(reply, self._hiredis.ReplyError):
                raise EngineError(str(reply))
        return replies

    def _read(self) -> Any:
        while (reply := self._reader.gets()) is ... or isinstance(reply, self._hiredis.PushNotification):
            if reply is ...:
                data = self._socket.recv(1 << 16)
                if not data:
                    raise ConnectionError("The server closed the connection.")
                self.said_ok = data == b"+OK\r\n"
                self._reader.feed(data)
        return reply
