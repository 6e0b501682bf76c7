"""Runs clang-tidy on the given files of a finished build, skipping those that passed before with the same inputs."""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

INCLUDE = re.compile(r'^#include "([^"]+)"', re.MULTILINE)


def project_inputs(file: Path, seen: set[Path]) -> set[Path]:
    """The file and the project's headers that it includes, directly or not."""
    if file not in seen and file.is_file():
        seen.add(file)
        for name in INCLUDE.findall(file.read_text()):
            project_inputs(Path(name), seen)
            project_inputs(file.parent / name, seen)
    return seen


def clang_flags(command: str) -> list[str]:
    """GCC's command line without its input and output. Past its driver, clang reads a precompiled header as text."""
    flags = []
    words = iter(shlex.split(command)[1:])
    for word in words:
        if word in ("-o", "-c"):
            next(words)
        elif word == "-include":
            flags += ["-Xclang", word, "-Xclang", next(words)]
        elif word not in ("-Winvalid-pch", "-Werror"):
            flags.append(word)
    return flags


def stamp(file: Path, flags: list[str], version: bytes) -> str:
    digest = hashlib.sha256(version + Path(".clang-tidy").read_bytes())
    digest.update(" ".join(flags).replace(str(Path.cwd()), "").encode())
    for path in sorted(project_inputs(file, set())):
        digest.update(str(path).encode() + path.read_bytes())
    return digest.hexdigest()


def clean_among(files: list[Path], flags: list[str]) -> list[Path]:
    """Nearly all the time goes to Qt's headers, so files are read as one, unless their private names clash."""
    *others, last = files
    included = [word for file in others for word in ("-Xclang", "-include", "-Xclang", str(file.absolute()))]
    command = ["clang-tidy", "--quiet", "--checks=-bugprone-suspicious-include", str(last), "--", *flags, *included]
    run = subprocess.run(command, capture_output=True, text=True)
    if run.returncode == 0:
        return files
    if others and "clang-diagnostic-error" in run.stdout:
        return clean_among(files[::2], flags) + clean_among(files[1::2], flags)
    print(run.stdout + run.stderr, flush=True)
    return []


def main() -> int:
    build, cache, *files = map(Path, sys.argv[1:])
    cache.mkdir(exist_ok=True)
    database = json.loads((build / "compile_commands.json").read_text())
    flags = {Path(entry["file"]): clang_flags(entry["command"]) for entry in database}
    version = subprocess.run(["clang-tidy", "--version"], capture_output=True, check=True).stdout
    stamps = {file: cache / stamp(file, flags[file.absolute()], version) for file in files}
    targets: dict[tuple[str, ...], list[Path]] = {}
    for file in files:
        if not stamps[file].exists():
            targets.setdefault(tuple(flags[file.absolute()]), []).append(file)

    def check(target: tuple[str, ...]) -> None:
        for file in clean_among(targets[target], list(target)):
            stamps[file].touch()

    with ThreadPoolExecutor(int(os.environ.get("LINEUP_JOBS", len(os.sched_getaffinity(0))))) as pool:
        list(pool.map(check, targets))
    clean = sum(each.exists() for each in stamps.values())
    print(f"clang-tidy: {clean} of {len(files)} files are clean")
    return 0 if clean == len(files) else 1


if __name__ == "__main__":
    sys.exit(main())
