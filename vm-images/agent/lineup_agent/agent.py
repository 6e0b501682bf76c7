"""Takes requests from the link, runs each on the right thread, and turns whatever happens into a Reply."""

import gc
import importlib
import os
import select
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable
from functools import partial

from .adapter import Adapter, EngineError, Unsupported
from .link import Link, Message, Stream
from .machine import Machine, is_emulated
from .operations import Operations
from .transfer import Transfers

PROTOCOL = 1
_MAX_MESSAGE_CHARACTERS = 1 << 16
_CANCEL_REPEAT_SECONDS = 0.2
_CANCELLED = {"error": {"kind": "cancelled", "message": "Cancelled."}}
_TRANSACTION_ENDED = "This ended the open transaction, and its changes are rolled back. Run it again from its start."


class Agent:
    def __init__(self, adapter: Adapter, machine: Machine) -> None:
        self._adapter = adapter
        self._machine = machine
        self._operations = Operations(adapter, machine)
        self._transfers = Transfers(machine, self._operations.keep_commits)
        self._waiting: deque[Stream] = deque()
        self._reading = threading.Lock()
        self._watched = select.epoll()
        self._running: Stream | None = None
        # Held to change `_running`, and around Adapter.cancel, so that a late cancel never hits the next operation.
        self._turn = threading.Lock()

    def serve(self) -> None:
        """Never returns. The engine gets the main thread, the only one that Python delivers signals to.

        That thread also reads the link while it is idle, so a short query wakes no other. That would take as long as
        the query itself. While the engine works, the link is watched by a second thread.
        """
        self._link = Link(self._machine.open_port())
        self._in_background(self._read_meanwhile)
        while True:
            with self._reading:
                while not self._waiting:
                    self._read()
                stream = self._waiting.popleft()
                with self._turn:
                    if self._adapter.cancelled.is_set():
                        self._adapter.cancelled.clear()
                    self._adapter.ended_transaction = False
                    self._running = stream
            self._answer(stream, self._run_on_engine)

    def _read_meanwhile(self) -> None:
        while True:
            self._watched.poll()
            with self._reading:
                if self._watched.poll(0):  # The main thread may have read it by now.
                    self._read()

    def _run_on_engine(self, stream: Stream) -> Message:
        self._watched.register(self._link.descriptor, select.EPOLLIN)
        try:
            stream.check()
            reply: Message = getattr(self._operations, stream.request["op"])(stream)
            return reply
        finally:
            self._watched.unregister(self._link.descriptor)
            with self._turn:
                self._running = None

    def _read(self) -> None:
        try:
            self._link.read(self._dispatch)
        except BaseException:
            # An agent that cannot hear must not look alive.
            traceback.print_exc()
            os._exit(1)

    def _dispatch(self, stream: Stream) -> None:
        op = str(stream.request.get("op"))
        if op in Operations.NAMES:
            if op == "wake" and "seed" in stream.request:
                self._link.abandon_streams(keep=stream)
            stream.on_cancel = partial(self._in_background, self._cancel, stream)
            self._waiting.append(stream)
        elif op in Transfers.NAMES:
            self._in_background(self._answer, stream, getattr(self._transfers, op))
        elif op == "hello":
            stream.reply({"protocol": PROTOCOL})
        else:
            stream.reply({"error": self._describe(Unsupported(f"The agent has no operation {op[:100]!r}."))})

    @staticmethod
    def _in_background(work: Callable[..., None], *arguments: object) -> None:
        threading.Thread(target=work, args=arguments, daemon=True).start()

    def _cancel(self, stream: Stream) -> None:
        if self._running is not stream:
            stream.reply(_CANCELLED)
        elif self._adapter.slow_to_cancel and is_emulated():
            stream.event({"slow_to_cancel": True})
        while True:
            with self._turn:
                if self._running is not stream:
                    return
                self._adapter.cancelled.set()
                try:
                    if stream.request["op"] in ("query", "plan"):
                        self._adapter.cancel()
                except Exception:
                    traceback.print_exc()
            # An engine ignores a cancel that overtakes its query.
            time.sleep(_CANCEL_REPEAT_SECONDS)

    def _answer(self, stream: Stream, operation: Callable[[Stream], Message]) -> None:
        try:
            stream.reply(operation(stream))
        # Users' code can raise SystemExit, and a Rust library's panic is no Exception either.
        except BaseException as error:
            failure = _CANCELLED["error"] if stream.cancelled else self._describe(error)
            if operation == self._run_on_engine and self._adapter.ended_transaction:
                failure = {**failure, "remedy": _TRANSACTION_ENDED}
            stream.reply({"error": failure})

    def _describe(self, error: BaseException) -> Message:
        message = str(error).strip()[:_MAX_MESSAGE_CHARACTERS] or type(error).__name__
        if isinstance(error, Unsupported):
            return {"kind": "failed", "reason": "unsupported", "message": message}
        if isinstance(error, (EngineError, *self._adapter.errors)):
            return {"kind": "engine", "message": message}
        if isinstance(error, MemoryError):
            return {"kind": "failed", "message": "The guest ran out of memory.", "remedy": "Ask for fewer rows."}
        detail = "".join(traceback.format_exception(error))[-_MAX_MESSAGE_CHARACTERS:]
        return {"kind": "failed", "message": message, "detail": detail}


def serve(machine: Machine) -> None:
    """Serves the system whose adapter.py is on the path."""
    os.chdir(machine.data)
    agent = Agent(importlib.import_module("adapter").Engine(machine.data), machine)
    # A collection writes to every object that it visits, which would give each clone its own copy of those pages.
    gc.freeze()
    agent.serve()
