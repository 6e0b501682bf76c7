"""The host's end of the agent's link, written from docs/protocol.md and sharing no framing code with the agent."""

import itertools
import json
import struct
from collections import defaultdict, deque
from dataclasses import dataclass, field

from lineup_agent.cells import decode_rows

REQUEST, EVENT, DATA, CREDIT, REPLY, CANCEL = range(1, 7)


def frame(stream, kind, payload=b""):
    return struct.pack("<IIB", len(payload), stream, kind) + payload


@dataclass
class Answer:
    events: list = field(default_factory=list)
    data: bytes = b""
    reply: dict = field(default_factory=dict)

    @property
    def rows(self):
        assert "error" not in self.reply, self.reply
        return list(decode_rows(self.data))

    @property
    def columns(self):
        return [(column["name"], column["type"]) for column in self.events[0]["columns"]]

    @property
    def error(self):
        return self.reply["error"]


class Caller:
    def __init__(self, connection):
        self.connection = connection
        self.reader = connection.makefile("rb")
        self.numbers = itertools.count(1)
        self.unread = defaultdict(deque)

    def send(self, stream, kind, payload=b""):
        self.connection.sendall(frame(stream, kind, payload))

    def open(self, op, **request):
        stream = next(self.numbers)
        self.send(stream, REQUEST, json.dumps({"op": op, **request}).encode())
        return stream

    def next(self, stream):
        while not self.unread[stream]:
            header = self.reader.read(9)
            if not header:
                raise EOFError
            length, number, kind = struct.unpack("<IIB", header)
            self.unread[number].append((kind, self.reader.read(length)))
        return self.unread[stream].popleft()

    def finish(self, stream):
        answer = Answer()
        while True:
            kind, payload = self.next(stream)
            if kind == EVENT:
                answer.events.append(json.loads(payload))
            elif kind == DATA:
                answer.data += payload
                self.send(stream, CREDIT, struct.pack("<I", len(payload)))
            elif kind == REPLY:
                answer.reply = json.loads(payload)
                return answer

    def call(self, op, **request):
        return self.finish(self.open(op, **request))

    def query(self, text, max_rows=1000):
        return self.call("query", text=text, max_rows=max_rows)
