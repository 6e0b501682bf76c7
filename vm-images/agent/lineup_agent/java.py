"""What the engines on Java's virtual machine have in common."""

from pathlib import Path

from .machine import is_emulated, memory_mib


def java_options(share: float = 0.5) -> list[str]:
    """`share` of the guest's memory becomes the heap, as far as its pointers stay compressed."""
    options = [f"-Xmx{min(int(memory_mib() * share), 30 * 1024)}m", "-XX:-UsePerfData"]
    if is_emulated():
        # An emulated processor would spend minutes on optimising code.
        options += ["-XX:+UseSerialGC", "-Xms768m", "-Xmn256m", "-XX:TieredStopAtLevel=1"]
        options += ["-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"]
    return options


def class_path(first: str = "") -> str:
    """What `install-maven` fetched, with the jars whose names start with `first` ahead.

    Jars may hold the same class, and Java's own `*` takes them in the order of the file system.
    """
    folder = Path("/usr/local/lib/java")
    jars = sorted(folder.glob("*.jar"), key=lambda jar: (not jar.name.startswith(first), jar.name))
    return ":".join(map(str, [folder, *jars]))
