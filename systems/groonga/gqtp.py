"""Groonga's own protocol, which takes commands as its shell does."""

import re
import socket
import struct
from collections.abc import Iterator

from lineup_agent.adapter import EngineError

_HEADER = struct.Struct("!BBHBBhIIQ")  # protocol, content type, 2 unused, flags, status, size, 2 unused
_PROTOCOL = 0xC7
_MORE, _TAIL = 1, 2
_SPACE_OR_COMMENT = re.compile(r"(?:\s|#.*)*")
_LINE = re.compile(r"(?:\\\r?\n|.)*")
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[\[\]]', re.DOTALL)


def quoted(text: str) -> str:
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'"


def _end_of_array(text: str, start: int) -> int:
    depth = 0
    for token in _TOKEN.finditer(text, start):
        depth += (token[0] == "[") - (token[0] == "]")
        if not depth:
            return token.end()
    raise EngineError("The array after `load` has no end.")


def commands(text: str) -> Iterator[str]:
    """One to a line, unless a backslash continues it. The array that follows a `load` becomes its `--values`."""

    def end(pattern: re.Pattern[str], start: int) -> int:
        match = pattern.match(text, start)
        return match.end() if match else start

    at = end(_SPACE_OR_COMMENT, 0)
    while at < len(text):
        stop = end(_LINE, at)
        command = re.sub(r"\\\r?\n", "", text[at:stop]).strip()
        at = end(_SPACE_OR_COMMENT, stop)
        if command.split()[:1] == ["load"] and text.startswith("[", at):
            stop = _end_of_array(text, at)
            command += f" --values {quoted(text[at:stop])}"
            at = end(_SPACE_OR_COMMENT, stop)
        yield command


def exchange(connection: socket.socket, command: str) -> bytes:
    body = command.encode()
    connection.sendall(_HEADER.pack(_PROTOCOL, 0, 0, 0, _TAIL, 0, len(body), 0, 0) + body)
    parts, flags = [], _MORE
    with connection.makefile("rb") as stream:
        while flags & _MORE:
            header = stream.read(_HEADER.size)
            if len(header) < _HEADER.size:
                raise EngineError("Groonga hung up.")
            _, _, _, _, flags, status, size, *_ = _HEADER.unpack(header)
            parts.append(stream.read(size))
    reply = b"".join(parts)
    if status:
        # Its message is the body, unless the command had begun to answer.
        message = reply.decode(errors="replace")
        is_message = re.match(r"\[[a-z_]|[A-Za-z<]", message) and message != "false"
        raise EngineError(message if is_message else f"The command failed with the return code {status}.")
    return reply
