"""What the agent does to the guest itself."""

import fcntl
import os
import re
import struct
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from ipaddress import IPv4Address
from pathlib import Path

from .process import run

# From linux/random.h.
_RNDADDENTROPY = 0x40085203
_RNDRESEEDCRNG = 0x5207


def memory_mib() -> int:
    """The guest's memory, for engines that do not size themselves."""
    return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") >> 20


def is_emulated() -> bool:
    return "QEMU TCG" in Path("/proc/cpuinfo").read_text()


@contextmanager
def clock_ahead(seconds: float) -> Iterator[None]:
    time.clock_settime(time.CLOCK_REALTIME, time.time() + seconds)
    try:
        yield
    finally:
        time.clock_settime(time.CLOCK_REALTIME, time.time() - seconds)


class Machine:
    data = Path("/data")
    dataset = Path("/dataset")
    files = Path("/files")
    loaded_marker = Path("/var/lib/lineup-loaded")
    listen_address = "0.0.0.0"  # a guest has only its loopback, with the captured addresses on it

    def open_port(self) -> int:
        # The kernel learns a port's name some time after it has found the port.
        for _ in range(3000):
            for name in Path("/sys/class/virtio-ports").glob("*/name"):
                if name.read_text() == "lineup\n":
                    return os.open(Path("/dev", name.parent.name), os.O_RDWR)
            time.sleep(0.02)
        raise OSError("This machine has no virtio-serial port named lineup.")

    def set_clock(self, seconds: float) -> None:
        time.clock_settime(time.CLOCK_REALTIME, seconds)

    def reseed(self, seed: bytes) -> None:
        with open("/dev/urandom", "wb", buffering=0) as pool:
            fcntl.ioctl(pool, _RNDADDENTROPY, struct.pack("ii", 8 * len(seed), len(seed)) + seed)
            # Otherwise new entropy reaches getrandom() only within the next minute.
            fcntl.ioctl(pool, _RNDRESEEDCRNG)

    def capture(self, hosts: Sequence[str]) -> None:
        """Makes these names and IPv4 addresses, and no other names, lead to the guest's loopback."""
        names = ["localhost", "lineup"]
        for host in hosts:
            if re.fullmatch(r"[\d.]+", host):
                if not host.startswith("127."):
                    run("busybox", "ip", "route", "replace", "local", f"{IPv4Address(host)}/32", "dev", "lo")
            elif re.fullmatch(r"[\w.-]+", host, re.ASCII):
                names.append(host)
            else:
                raise ValueError(f"{host!r} is neither a host name nor an IPv4 address.")
        Path("/etc/hosts").write_text("".join(f"127.0.0.1 {name}\n" for name in names))

    def sync(self) -> None:
        os.sync()

    def drop_caches(self) -> None:
        Path("/proc/sys/vm/drop_caches").write_text("3")
