"""The family of engines that are driven through a shell or an interpreter.

The program stays running, so that its start-up is never timed, and runs a driver script in its own language. The
driver's last two arguments are the paths of a query file and a reply file. For each line on its standard input, which
holds the row limit, it evaluates the query file, times that, writes the reply file, and prints END_OF_REPLY.
Whatever else it prints is the user's output.
"""

import os
import signal
import subprocess
import tempfile
import threading
import time
from abc import abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from .adapter import Adapter, EngineError, Result

END_OF_REPLY = b"\0end of reply\0\n"

_OUTPUT_BYTES = 1 << 20  # the end of the output is kept
_GRACE_SECONDS = 3


class CommandLineAdapter(Adapter):
    """Cancels with SIGINT, and then with SIGKILL. A program that has ended is started again."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._files = Path(tempfile.mkdtemp(prefix="lineup-", dir="/dev/shm"))
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()  # for the two below, which `cancel` uses on its own thread
        self._busy: subprocess.Popen[bytes] | None = None
        self._interrupted_at: float | None = None

    @abstractmethod
    def command(self) -> Sequence[str | Path]:
        """The program and its driver, without the last two arguments."""

    @abstractmethod
    def decode(self, reply: bytes) -> Result:
        """Reads a reply file, and raises EngineError if it tells of a failure."""

    def stop(self) -> None:
        if self._process:
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.communicate()
            self._process = None

    def ready(self) -> bool:
        return self._running().poll() is None

    def query(self, text: str, limit: int) -> Result:
        process = self._running()
        (self._files / "query").write_bytes(text.encode())
        with self._lock:
            self._busy, self._interrupted_at = process, None
        try:
            output, answered = _exchange(process, limit)
        finally:
            with self._lock:
                self._busy = None
        if not answered:
            status = process.wait()
            CommandLineAdapter.stop(self)
            how = f"was ended by {signal.Signals(-status).name}" if status < 0 else f"exited with status {status}"
            raise EngineError(
                f"{output}\n{Path(self.command()[0]).name} {how}. The next query starts it again.".strip()
            )
        reply = self._files / "reply"
        data = reply.read_bytes()
        reply.unlink()
        return replace(self.decode(data), raw=output or None)

    def cancel(self) -> None:
        with self._lock, suppress(ProcessLookupError):
            if not self._busy:
                return
            if self._interrupted_at is None:
                self._interrupted_at = time.monotonic()
                os.killpg(self._busy.pid, signal.SIGINT)
            elif time.monotonic() - self._interrupted_at > _GRACE_SECONDS:
                os.killpg(self._busy.pid, signal.SIGKILL)

    def _running(self) -> subprocess.Popen[bytes]:
        if not self._process or self._process.poll() is not None:
            self._process = subprocess.Popen(
                [*self.command(), self._files / "query", self._files / "reply"],
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                cwd=self.folder,
                start_new_session=True,
            )
        return self._process


def _exchange(process: subprocess.Popen[bytes], limit: int) -> tuple[str, bool]:
    """What the program printed, and whether it lived to reply."""
    assert process.stdin and process.stdout
    with suppress(BrokenPipeError):  # its output says why
        process.stdin.write(b"%d\n" % limit)
    output = bytearray()
    while chunk := process.stdout.read(1 << 16):
        output += chunk
        if (end := output.find(END_OF_REPLY, -len(chunk) - len(END_OF_REPLY))) >= 0:
            return output[:end].decode(errors="replace"), True
        del output[:-_OUTPUT_BYTES]
    return output.decode(errors="replace"), False
