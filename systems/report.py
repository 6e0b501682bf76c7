"""Writes docs/systems.md from the manifests: python3 systems/report.py > docs/systems.md"""

import sys
import tomllib
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path
from typing import Any

Manifest = dict[str, Any]

SYSTEMS = Path(__file__).resolve().parent
RESOURCES = SYSTEMS.parent / "resources"

INTRODUCTION = """\
# Systems

Lineup has {engines} engines, as {systems} systems. A variant, such as another architecture, is no engine of its own.
`python3 systems/report.py` writes this page from the manifests. [Adding a system](adding-a-system.md) takes one folder.

A year marks an old release: its engine has no newer one, or none that Lineup can install and trust.
[Languages](languages.md) and [SQL systems](sql-systems.md) say how each is set up. Of the {tasks} sample tasks, a
system lacks those that its language cannot express. Its manifest and the window's Help say why.
"""
SUITE = """\
## What `lineup check` checks

| Check | Passes when |
| --- | --- |
| load | Every table has the dataset's row count and column checksums. |
| each sample | Its answer is identical or equivalent to the baseline's, in the same order. |
| each type | The engine's times, intervals, UUIDs, zones, arrays, structs and maps agree with the baseline's. |
| oddities | A query returns a table of awkward values unchanged. |
| error | A faulty query gives the engine's own message, and the next query works. |
| place | That message leads to a place in the query, which the window underlines. |
| cancel | An endless query stops, and the same instance answers the next. |
| script | A script adds a row and counts. The write is seen, and the table and the count are the baseline's. |
| restore | After `hits` is destroyed or changed, a reset brings it back. |

`lineup samples ID` shows a sample in each language.
"""
CHECKS = {"check-endless": "cancel", "check-error": "place", "check-script": "script", "check-oddities": "oddities"}


def read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text())


def manifest_of(system: str) -> Manifest:
    """With what it inherits, and with `missing` and `deviations` at its top."""
    own = read(SYSTEMS / system / "system.toml")
    parent = manifest_of(own["extends"]) if "extends" in own else {"missing": {}, "deviations": {}}
    if "version" in own:
        parent.pop("released", None)
    written = {path.stem for path in (SYSTEMS / system).glob("samples/*")}
    parent["missing"] = {task: why for task, why in parent["missing"].items() if task not in written}
    samples = {key: parent[key] | own.get("samples", {}).get(key, {}) for key in ("missing", "deviations")}
    return {**parent, **own, **samples, "id": system}


def table(header: list[str], rows: Iterable[list[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "".join("| " + " | ".join(" ".join(c.split()).replace("|", "\\|") for c in line) + " |\n" for line in lines)


def summary(system: Manifest, family: str, tasks: set[str]) -> list[str]:
    return [
        family,
        f"[{system['name']}]({system['homepage']})",
        f"`{system['id']}`",
        system["version"] + (f" ({system['released']})" if "released" in system else ""),
        system["licence"] + ("" if system.get("redistributable", True) else "; not redistributable"),
        str(len(tasks - system["missing"].keys())),
    ]


def deviations(system: Manifest) -> Iterable[list[str]]:
    stated = {task: why for task, why in system["deviations"].items() if not task.startswith("tour-")}
    stated |= {task: why for task, why in system["missing"].items() if task in CHECKS}
    for why, tasks in groupby(sorted(stated, key=stated.__getitem__), stated.__getitem__):
        yield [system["name"], ", ".join(CHECKS.get(task, f"`{task}`") for task in tasks), why]


def page() -> str:
    samples = read(RESOURCES / "samples/tasks.toml")
    tasks = {task["id"] for task in samples["task"] if not task.get("tour") and "dataset" not in task}
    languages = {entry["id"]: entry["name"] for entry in read(RESOURCES / "languages.toml")["language"]}

    def family(system: Manifest) -> str:
        language = system.get("language_name") or languages[system["language"]]
        return f"{language}, {system['kind']}" if "kind" in system else language

    systems = [manifest_of(path.parent.name) for path in SYSTEMS.glob("*/system.toml")]
    systems.sort(key=lambda s: ([*languages, s["language"]].index(s["language"]), family(s).lower(), s["id"]))
    engines = len({system["homepage"] for system in systems})
    header = ["Family", "System", "Id", "Version", "Licence", "Samples"]
    return "\n".join(
        [
            INTRODUCTION.format(engines=engines, systems=len(systems), tasks=len(tasks)),
            table(header, (summary(system, family(system), tasks) for system in systems)),
            "## Before you install\n",
            "The window asks before it installs one of these, and a command prints the notice first.\n",
            table(["System", "Notice"], ([s["name"], s["notice"]] for s in systems if "notice" in s)),
            "## Deviations\n",
            "An engine cannot pass these checks. Such an answer still shows as a difference in every comparison.\n",
            table(["System", "Checks", "Cause"], (row for system in systems for row in deviations(system))),
            SUITE,
        ]
    )


if __name__ == "__main__":
    sys.stdout.buffer.write(page().encode())
