"""run_alike.py OLD_DISK NEW_DISK RAN_FILE

Exits with 0 if the code on NEW_DISK would have done what that on OLD_DISK did, in the run that RAN_FILE describes. That
is so if they differ only in the agent's comments, in its modules that were not imported, and in the bodies of its
functions that were not called. Otherwise it names a file that differs.
"""

import ast
import json
import subprocess
import sys
import tempfile
from collections.abc import Collection, Mapping
from pathlib import Path

Ran = Mapping[str, Collection[str]]  # qualified names by file


def _empty_unused(node: ast.AST, prefix: str, called: Collection[str]) -> None:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef):
            if prefix + child.name not in called:
                child.body = []
        else:
            _empty_unused(child, f"{prefix}{child.name}." if isinstance(child, ast.ClassDef) else prefix, called)


def _part_that_ran(source: bytes, called: Collection[str]) -> bytes:
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node) is not None:
            del node.body[0]
    if "*" not in called:
        _empty_unused(tree, "", called)
    return ast.dump(tree).encode()


def decisive(folder: Path, ran: Ran) -> dict[str, bytes]:
    """All in a code disk's folder that had a say in the run, by file."""
    parts = {}
    for file in filter(Path.is_file, folder.rglob("*")):
        name = str(file.relative_to(folder))
        if file.parent != folder / "lineup_agent" or file.suffix != ".py":
            parts[name] = file.read_bytes()
        elif file.name in ran:
            parts[name] = _part_that_ran(file.read_bytes(), ran[file.name])
    return parts


def _decisive_on(disk: str, ran: Ran) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "code")
        subprocess.run(["unsquashfs", "-quiet", "-no-progress", "-no-xattrs", "-dest", folder, disk], check=True)
        return decisive(folder, ran)


def main(old_disk: str, new_disk: str, ran_file: str) -> None:
    ran = json.loads(Path(ran_file).read_bytes())["functions"]
    old, new = _decisive_on(old_disk, ran), _decisive_on(new_disk, ran)
    for name in sorted(old.keys() | new.keys()):
        if old.get(name) != new.get(name):
            sys.exit(f"{name} differs.")


if __name__ == "__main__":
    main(*sys.argv[1:])
