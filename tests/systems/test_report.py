"""The page of systems, which is written from the manifests."""

import re
import subprocess
import sys

from .shipped import SOURCE, SYSTEMS

PAGE = (SOURCE / "docs/systems.md").read_text()


def test_the_page_is_up_to_date():
    written = subprocess.check_output([sys.executable, SYSTEMS / "report.py"], text=True)
    assert written == PAGE, "Run: python3 systems/report.py > docs/systems.md"


def test_the_page_says_what_lineup_itself_reads(private):
    samples = [sample for sample in private.ok("samples") if not sample["tour"] and "tpch" not in sample["id"]]
    rows = {row[2].strip("`"): row[3:] for line in PAGE.splitlines() if len(row := line[2:-2].split(" | ")) == 6}
    for system in private.ok("systems"):
        version, licence, count = rows[system["id"]]
        assert version == system["version"] + (f" ({system['released']})" if system["released"] else "")
        assert licence.startswith(system["licence"])
        assert int(count) == sum(system["id"] in sample["systems"] for sample in samples) >= 10, system["id"]


def test_the_readme_counts_the_same_engines():
    assert re.search(r"\d+ engines", PAGE)[0] in (SOURCE / "README.md").read_text()
