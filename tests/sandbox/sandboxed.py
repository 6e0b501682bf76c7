"""sandboxed.py DESCRIPTOR MEMORY_MIB: the agent, for a guest that shares the host's kernel."""

import os
import select
import subprocess
import sys
import threading

from lineup_agent import ran

ran.begin()

from lineup_agent import machine  # noqa: E402

descriptor, memory_mib = map(int, sys.argv[1:])
machine.memory_mib = lambda: memory_mib  # before any module takes its own copy of the name

from lineup_agent.agent import serve  # noqa: E402
from lineup_agent.operations import Operations  # noqa: E402


class Sandbox(machine.Machine):
    """The clock and the random numbers are the host's."""

    def open_port(self):
        return descriptor

    def set_clock(self, seconds):
        pass

    def reseed(self, seed):
        pass

    def sync(self):
        pass

    def drop_caches(self):
        for file in self.data.rglob("*"):
            if file.is_file():
                with file.open("rb") as opened:
                    os.posix_fadvise(opened.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def end_with_the_service():
    hangup = select.poll()
    hangup.register(descriptor, select.POLLRDHUP)
    hangup.poll()
    os._exit(0)


def stop_as_if_crashed(self, stream, stop=Operations.stop):
    """Leaves the engine's files as they were after a flush, which is what a saved guest has on its disk."""
    self.sync(stream)
    # A running engine may delete a file before it is copied.
    subprocess.run("for try in 1 2 3; do rm -rf /crashed; cp -a /data /crashed && break; done", shell=True, check=True)
    reply = stop(self, stream)
    subprocess.run("find /data -mindepth 1 -delete && cp -a /crashed/. /data && rm -r /crashed", shell=True, check=True)
    return reply


if os.environ["LINEUP_TEST_CRASH"]:
    Operations.stop = stop_as_if_crashed
os.set_inheritable(descriptor, False)
threading.Thread(target=end_with_the_service, daemon=True).start()
serve(Sandbox())
