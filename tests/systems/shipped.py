"""The shipped systems, and which of them a change touches."""

import functools
import os
import re
import subprocess
import tomllib
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[2]
SYSTEMS = SOURCE / "systems"
AGENT = SOURCE / "vm-images/agent/lineup_agent"
EVERY_SYSTEM = sorted(manifest.parent.name for manifest in SYSTEMS.glob("*/system.toml"))
# They stand for all when a change is to what more than MOST_USERS systems share.
STAND_INS = ["h2", "polars", "bqn", "mongodb", "ladybug", "influxdb"]
MOST_USERS = 6


def manifest_of(system):
    return tomllib.loads((SYSTEMS / system / "system.toml").read_text())


def lineage(system):
    parent = manifest_of(system).get("extends")
    return [system, *(lineage(parent) if parent else [])]


def on(backend, systems):
    def marks(system):
        recipe = SYSTEMS / system / "install"
        if recipe.exists() and "docker://" in recipe.read_text() and not os.environ.get("LINEUP_TEST_REGISTRIES"):
            yield pytest.mark.skip(reason="its image is in a public registry; set LINEUP_TEST_REGISTRIES=1")
        if backend == "process" and "architecture" in manifest_of(system):
            yield pytest.mark.skip(reason="only a VM has another architecture")
        yield getattr(pytest.mark, backend)

    return [pytest.param(system, marks=list(marks(system)), id=f"{system}-{backend}") for system in systems]


def changed_files():
    """Since the last commit that passed here, or else the upstream branch, or else the commit before."""

    def git(*arguments):
        return subprocess.run(["git", *arguments], cwd=SOURCE, capture_output=True, text=True).stdout.splitlines()

    passed = git("merge-base", "HEAD", os.environ.get("LINEUP_BASE") or "none")
    upstream = [commit for commit in git("merge-base", "HEAD", "@{upstream}") if [commit] != git("rev-parse", "HEAD")]
    base = [*passed, *upstream, "HEAD~"][0]
    return git("diff", "--name-only", "--no-renames", base) + git("ls-files", "--others", "--exclude-standard")


def sample_folders(system):
    language = next(manifest["language"] for each in lineage(system) if "language" in (manifest := manifest_of(each)))
    return [
        *((SYSTEMS / each / "samples").resolve() for each in lineage(system)),
        SOURCE / "resources/samples" / language,
    ]


def sample_file(system, task):
    return next(file for folder in sample_folders(system) for file in folder.glob(f"{task}.*"))


def inputs_of(system):
    """The beginnings of the paths that it is made from."""
    folders = [SYSTEMS / each for each in lineage(system)]
    places = [*folders, *sample_folders(system)]
    modules, unread = set(), [file for folder in folders for file in folder.glob("*.py")]
    while unread:
        imports = re.findall(r"from (?:lineup_agent\.?|\.)(\w*) import ([\w, ]+)?", unread.pop().read_text())
        for name in (name for module, names in imports for name in re.findall(r"\w+", module or names)):
            if name not in modules and (AGENT / f"{name}.py").exists():
                modules.add(name)
                unread.append(AGENT / f"{name}.py")
    return (
        *(f"{place.relative_to(SOURCE)}/" for place in places),
        *(f"{AGENT.relative_to(SOURCE)}/{name}." for name in modules),
    )


def touched_by(files):
    inputs = {system: inputs_of(system) for system in EVERY_SYSTEM}
    touched = set()
    for file in files:
        users = [system for system in EVERY_SYSTEM if file.startswith(inputs[system])]
        is_common = file.startswith(("vm-images/agent/", "vm-images/recipe/", "resources/languages.toml"))
        touched.update(STAND_INS if len(users) > MOST_USERS or (is_common and not users) else users)
    return sorted(touched)


@functools.cache
def touched():
    return touched_by(changed_files())
