"""Engines and tools that run as child processes."""

import os
import pwd
import signal
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from .adapter import EngineError

_LOG_TAIL_BYTES = 4000


def _as_user(command: Sequence[str | Path], user: str | None) -> list[str | Path]:
    if not user:
        return list(command)
    return ["setpriv", f"--reuid={user}", f"--regid={pwd.getpwnam(user).pw_gid}", "--init-groups", *command]


def run(*command: str | Path, user: str | None = None) -> str:
    """Runs a tool to its end and returns its output. If it fails, its output is the error."""
    done = subprocess.run(_as_user(command, user), stdin=subprocess.DEVNULL, capture_output=True, errors="replace")
    if done.returncode:
        raise EngineError(f"{command[0]} failed: {(done.stdout + done.stderr)[-_LOG_TAIL_BYTES:].strip()}")
    return done.stdout


class Server:
    """An engine in the foreground of its own process group, with its output in /var/log. The base has a user
    named `engine` for those that refuse to run as root."""

    def __init__(self, *command: str | Path, user: str | None = None, env: Mapping[str, str] | None = None) -> None:
        self._name = Path(command[0]).name
        self._log = Path("/var/log", f"{self._name}.log")
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                _as_user(command, user),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env={**os.environ, **(env or {})},
                start_new_session=True,
            )

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    def wait_until(self, answers: Callable[[], object], seconds: float = 900) -> None:
        """Calls `answers` until it neither raises nor returns False."""
        deadline = time.monotonic() + seconds
        reason = ""
        while self.running and time.monotonic() < deadline:
            try:
                if answers() is not False:
                    return
            except Exception as error:
                reason = str(error)
            time.sleep(0.2)
        what = f"did not answer within {seconds:g} s: {reason}" if self.running else "exited while it was starting."
        log = self._log.read_bytes()[-_LOG_TAIL_BYTES:].decode(errors="replace")
        raise EngineError(f"{self._name} {what}\n{log}")

    def stop(self, how: signal.Signals = signal.SIGTERM, seconds: float = 120) -> None:
        self._process.send_signal(how)
        try:
            self._process.wait(seconds)
        except subprocess.TimeoutExpired:
            os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
