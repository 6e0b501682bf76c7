"""Several clients at once, each of which asks again as soon as it has its answer."""

import base64
import threading
import time
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace

from .adapter import Adapter, Result
from .link import Message

_MAX_ANSWER_BYTES = 4 << 20  # fits a frame as base64
_CANCEL_REPEAT_SECONDS = 0.2


class Crowd:
    def __init__(self, adapter: Adapter, clients: int) -> None:
        self._adapter = adapter
        self._clients = clients
        self._sessions: list[Adapter] = []
        self._marks: list[float] = []
        # Clients pass it when all are ready, and again when all have finished.
        self._barrier = threading.Barrier(clients, lambda: self._marks.append(time.perf_counter()))

    def run(self, statements: Sequence[str], rounds: int, max_rows: int) -> Message:
        with ThreadPoolExecutor(self._clients) as threads:
            futures = [threads.submit(self._ask, statements, rounds, max_rows + 1) for _ in range(self._clients)]
            while wait(futures, _CANCEL_REPEAT_SECONDS).not_done:
                if self._adapter.cancelled.is_set():
                    for session in self._sessions:
                        session.cancel()
        for future in futures:
            if (error := future.exception()) and not isinstance(error, threading.BrokenBarrierError):
                raise error
        results = [result for future in futures for result in future.result()]
        return {
            "seconds": self._marks[1] - self._marks[0],
            "latencies": [result.seconds for result in results],
            "answers": _distinct(results, max_rows),
        }

    def _ask(self, statements: Sequence[str], rounds: int, limit: int) -> list[Result]:
        try:
            with self._adapter.another_client() as session:
                self._sessions.append(session)
                try:
                    self._run_script(session, statements, limit)  # A new connection has empty caches.
                    self._barrier.wait()
                    results = [self._run_script(session, statements, limit) for _ in range(rounds) if self._is_wanted()]
                    self._barrier.wait()
                finally:
                    self._sessions.remove(session)
            return results
        except BaseException:
            self._barrier.abort()
            raise

    def _run_script(self, session: Adapter, statements: Sequence[str], limit: int) -> Result:
        """The last result that has columns, with the time of all statements."""
        answer = Result([], [], 0.0)
        seconds = 0.0
        for statement in statements:
            if not self._is_wanted():
                break
            result = session.query(statement, limit)
            seconds += result.seconds
            if result.columns:
                answer = result
        return replace(answer, seconds=seconds)

    def _is_wanted(self) -> bool:
        return not self._barrier.broken and not self._adapter.cancelled.is_set()


def _distinct(results: Iterable[Result], max_rows: int) -> list[Message]:
    """Each answer that was given, once, for the host to check."""
    answers = set()
    room = _MAX_ANSWER_BYTES
    for result in results:
        rows = b"".join(result.batches)
        answer = (tuple((column.name, column.type) for column in result.columns), rows)
        room -= 0 if answer in answers else len(rows)
        if room < 0 or rows.count(b"\n") > max_rows:
            raise ValueError("The answers are too large to check with concurrent clients. Ask for fewer rows.")
        answers.add(answer)
    return [
        {"columns": [{"name": name, "type": kind} for name, kind in columns], "rows": base64.b64encode(rows).decode()}
        for columns, rows in answers
    ]
