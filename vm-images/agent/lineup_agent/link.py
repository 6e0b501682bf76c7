"""The agent's end of the link to the host: frames, streams and flow control, as in docs/protocol.md."""

import json
import os
import struct
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import IntEnum
from typing import Any

Message = dict[str, Any]

HEADER = struct.Struct("<IIB")
CREDIT = struct.Struct("<I")
MAX_PAYLOAD = 8 << 20
MAX_DATA = 256 << 10
WINDOW = 1 << 20
_GATHERED_BYTES = 32 << 10


class Kind(IntEnum):
    REQUEST = 1
    EVENT = 2
    DATA = 3
    CREDIT = 4
    REPLY = 5
    CANCEL = 6


class ProtocolError(Exception):
    """Ends the link."""


class Cancelled(Exception):
    pass


def _encode(message: Message) -> bytes:
    payload = json.dumps(message, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    if len(payload) > MAX_PAYLOAD:
        raise ValueError(f"The answer's description is larger than {MAX_PAYLOAD >> 20} MiB.")
    return payload


class Stream:
    """One request. The link's thread delivers to it, and any other thread may send on it."""

    def __init__(self, link: "Link", number: int, request: Message) -> None:
        self.request = request
        self.cancelled = False
        self.on_cancel: Callable[[], None] | None = None  # called on the link's thread
        self._link = link
        self._number = number
        self._changed = threading.Condition()
        self._credit = WINDOW
        self._uncredited = 0
        self._received: deque[bytes] = deque()
        self._gathered = bytearray()
        self._open = True

    def _write(self, kind: Kind, payload: bytes | memoryview, flush: bool = True) -> None:
        with self._link.writing:
            self._gathered += HEADER.pack(len(payload), self._number, kind)
            self._gathered += payload
            if flush or len(self._gathered) >= _GATHERED_BYTES:
                self._flush(closing=kind == Kind.REPLY)

    def _flush(self, closing: bool = False) -> None:
        with self._link.writing:
            frames, self._gathered = self._gathered, bytearray()
            if self._open:
                self._open = not closing
                self._link.write(frames)

    def event(self, message: Message, flush: bool = True) -> None:
        """Without `flush` the frame waits for the next one, so that a small result costs one write."""
        self._write(Kind.EVENT, _encode(message), flush)

    def send(self, data: bytes, flush: bool = True) -> None:
        """Waits for credit."""
        rest = memoryview(data)
        while rest:
            if not self._credit:
                self._flush()
            with self._changed:
                self._changed.wait_for(lambda: self._credit or self.cancelled)
                self.check()
                size = min(len(rest), self._credit, MAX_DATA)
                self._credit -= size
            self._write(Kind.DATA, rest[:size], flush)
            rest = rest[size:]

    def end_data(self) -> None:
        self._write(Kind.DATA, b"")

    def receive(self) -> Iterator[bytes]:
        """The caller's Data, up to its end. A piece is credited when the next one is asked for."""
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._received or self.cancelled)
                self.check()
                data = self._received.popleft()
            if not data:
                return
            yield data
            with self._changed:
                self._uncredited -= len(data)
            self._write(Kind.CREDIT, CREDIT.pack(len(data)))

    def reply(self, message: Message) -> None:
        payload = _encode(message)
        self._link.forget(self._number, self)
        self._write(Kind.REPLY, payload)

    def check(self) -> None:
        if self.cancelled:
            raise Cancelled

    def cancel(self) -> None:
        with self._changed:
            repeated, self.cancelled = self.cancelled, True
            self._changed.notify_all()
        if self.on_cancel and not repeated:
            self.on_cancel()

    def abandon(self) -> None:
        """The caller has gone, and a new one may use the same id."""
        self._open = False
        self._link.forget(self._number, self)
        self.cancel()

    def deliver(self, kind: int, payload: bytes) -> None:
        if kind == Kind.CANCEL:
            self.cancel()
            return
        with self._changed:
            if kind == Kind.CREDIT and len(payload) == CREDIT.size:
                self._credit += CREDIT.unpack(payload)[0]
            elif kind == Kind.DATA and len(payload) <= min(MAX_DATA, WINDOW - self._uncredited):
                self._uncredited += len(payload)
                self._received.append(payload)
            else:
                raise ProtocolError(f"Stream {self._number} cannot take {len(payload)} bytes of {Kind(kind).name}.")
            self._changed.notify_all()


class Link:
    def __init__(self, descriptor: int) -> None:
        self.writing = threading.RLock()
        self._descriptor = descriptor
        self._streams: dict[int, Stream] = {}
        self._listing = threading.Lock()

    def write(self, frames: bytearray) -> None:
        """The caller holds `writing`."""
        rest = memoryview(frames)
        # The reading thread notices that the host has gone.
        with suppress(ConnectionError):
            while rest:
                rest = rest[os.write(self._descriptor, rest) :]

    def forget(self, number: int, stream: Stream) -> None:
        with self._listing:
            if self._streams.get(number) is stream:
                del self._streams[number]

    def abandon_streams(self, keep: Stream | None = None) -> None:
        with self._listing:
            streams = [stream for stream in self._streams.values() if stream is not keep]
        for stream in streams:
            stream.abandon()

    def requests(self) -> Iterator[Stream]:
        """Reads until the host disconnects, and yields each new stream."""
        for number, kind, payload in self._frames():
            stream = self._streams.get(number)
            if kind == Kind.REQUEST:
                # After a restore the caller is a new one, and knows nothing of the snapshot's streams.
                if stream:
                    stream.abandon()
                stream = Stream(self, number, self._request(payload))
                with self._listing:
                    self._streams[number] = stream
                yield stream
            elif stream:
                stream.deliver(kind, payload)
        self.abandon_streams()

    @staticmethod
    def _request(payload: bytes) -> Message:
        try:
            request = json.loads(payload)
        except ValueError as error:
            raise ProtocolError(f"A request is not JSON: {error}") from error
        if not isinstance(request, dict):
            raise ProtocolError("A request is not a JSON object.")
        return request

    def _frames(self) -> Iterator[tuple[int, int, bytes]]:
        buffer = bytearray()
        with suppress(ConnectionError):
            while received := os.read(self._descriptor, 1 << 16):
                buffer += received
                while len(buffer) >= HEADER.size:
                    length, number, kind = HEADER.unpack_from(buffer)
                    if length > MAX_PAYLOAD or not Kind.REQUEST <= kind <= Kind.CANCEL:
                        raise ProtocolError(f"A frame has kind {kind} and {length} bytes.")
                    end = HEADER.size + length
                    if len(buffer) < end:
                        break
                    payload = bytes(buffer[HEADER.size : end])
                    del buffer[:end]
                    yield number, kind, payload
