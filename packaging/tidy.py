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
    """GCC's command line without its input, its output and its precompiled header, which clang cannot read."""
    flags = []
    words = iter(shlex.split(command)[1:])
    for word in words:
        if word in ("-include", "-o", "-c"):
            next(words)
        elif word not in ("-Winvalid-pch", "-Werror"):
            flags.append(word)
    return flags


def check(file: Path, flags: list[str], version: bytes, cache: Path) -> bool:
    digest = hashlib.sha256(version + Path(".clang-tidy").read_bytes())
    digest.update(" ".join(flags).replace(str(Path.cwd()), "").encode())
    for path in sorted(project_inputs(file, set())):
        digest.update(str(path).encode() + path.read_bytes())
    passed = cache / digest.hexdigest()
    if not passed.exists():
        run = subprocess.run(["clang-tidy", "--quiet", file, "--", *flags], capture_output=True, text=True)
        if run.returncode != 0:
            print(run.stdout + run.stderr, flush=True)
            return False
        passed.touch()
    return True


def main() -> int:
    build, cache, *files = map(Path, sys.argv[1:])
    cache.mkdir(exist_ok=True)
    database = json.loads((build / "compile_commands.json").read_text())
    flags = {Path(entry["file"]): clang_flags(entry["command"]) for entry in database}
    version = subprocess.run(["clang-tidy", "--version"], capture_output=True, check=True).stdout
    with ThreadPoolExecutor(int(os.environ.get("LINEUP_JOBS", len(os.sched_getaffinity(0))))) as pool:
        results = list(pool.map(lambda file: check(file, flags[file.absolute()], version, cache), files))
    print(f"clang-tidy: {results.count(True)} of {len(results)} files are clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
