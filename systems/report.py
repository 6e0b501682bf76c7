"""Writes docs/systems.md from a conformance run:

./run check --json --forget | python3 systems/report.py > docs/systems.md

A run can also be made in parts, and its files named. Of two that have the same system, the later one counts.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

INTRODUCTION = """\
# Systems

Each system below passed `lineup check` in a real VM, on `{dataset}`, against the answers of `{baseline}`. This page is
generated from that run:

```
./run check --json --forget | python3 systems/report.py > docs/systems.md
```

A run can be made in parts: `report.py` also takes their files. [Adding a system](adding-a-system.md) takes one folder.
"""
SUITE = """\
## What is checked

| Check | Passes when |
| --- | --- |
| load | Every table has the dataset's row count and column checksums. |
| each sample | Its answer is identical or equivalent to the baseline's, in the same order. |
| each type | The engine's times, intervals, UUIDs, zones, arrays, structs and maps agree with the baseline's. |
| oddities | A query returns a table of awkward values unchanged. |
| error | A faulty query gives the engine's own message, and the next query works. |
| cancel | An endless query stops, and the same instance answers the next. Else the manifest declares a deviation. |
| restore | After `hits` is destroyed or changed, a reset brings it back. |

A manifest may declare a sample missing, or declare a deviation with its cause and its answer. A deviation still shows
as a difference in every comparison. `lineup samples ID` shows a sample in each language.
"""


def table(header: list[str], rows: list[list[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "".join("| " + " | ".join(" ".join(c.split()).replace("|", "\\|") for c in line) + " |\n" for line in lines)


def summary(system: dict[str, Any]) -> list[str]:
    outcomes = [check["outcome"] for check in system["checks"] if check["kind"] == "sample"]
    deviations = sum(check["outcome"] == "expected" and check["kind"] != "tour" for check in system["checks"])
    return [
        f"[{system['name']}]({system['homepage']})",
        f"`{system['id']}`",
        system["language_name"],
        system["version"],
        system["licence"] + ("" if system["redistributable"] else "; not redistributable"),
        f"{len(outcomes) - outcomes.count('missing')} of {len(outcomes)}",
        str(deviations),
        f"{system['image_bytes'] / 2**20:.0f} MiB",
    ]


def reasons(systems: list[dict[str, Any]], outcome: str) -> Iterator[list[str]]:
    for system in systems:
        samples: dict[str, list[str]] = {}
        for check in system["checks"]:
            if check["outcome"] == outcome and check["kind"] != "tour":
                samples.setdefault(check["detail"], []).append(f"`{check['name']}`")
        for reason, names in samples.items():
            yield [system["name"], ", ".join(names), reason]


def page(run: dict[str, Any]) -> str:
    sizes = Counter(system["language_name"] for system in run["systems"])
    systems = sorted(run["systems"], key=lambda s: (-sizes[s["language_name"]], s["language_name"], s["id"]))
    header = ["System", "Id", "Language", "Version", "Licence", "Samples", "Deviations", "Image"]
    parts = [INTRODUCTION.format(**run), table(header, [summary(system) for system in systems])]
    parts.append("An image's size is that of its layer over the shared base.\n")
    for title, outcome, column in (("Deviations", "expected", "Cause"), ("Missing samples", "missing", "Reason")):
        if rows := list(reasons(systems, outcome)):
            parts += [f"## {title}\n", table(["System", "Samples", column], rows)]
    return "\n".join([*parts, SUITE])


def main() -> None:
    parts = [json.loads(Path(name).read_bytes()) for name in sys.argv[1:]] or [json.load(sys.stdin)]
    if not all("systems" in part for part in parts):
        sys.exit("That is not the report of a check that ran to its end. Run `lineup check --json`.")
    if len({(part["dataset"], part["baseline"]) for part in parts}) > 1:
        sys.exit("The parts differ in their dataset or their baseline. Run them with the same options.")
    if not parts[0]["dataset"].startswith("hits:"):
        sys.exit("Only a check on the built-in dataset is the whole suite. Run it with --dataset hits:10k.")
    systems = {system["id"]: system for part in parts for system in part["systems"]}
    if failed := [name for name, system in systems.items() if not system["passed"]]:
        sys.exit(f"Not every system passed. Run `lineup check {' '.join(failed)}` to see why.")
    sys.stdout.buffer.write(page({**parts[0], "systems": list(systems.values())}).encode())


if __name__ == "__main__":
    main()
