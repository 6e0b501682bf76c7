"""The samples that any table can be asked, on tables with the names that people give them."""

from pathlib import Path

import pytest

from .shipped import EVERY_SYSTEM, on

SALES = """\
_id,Order Date,Year,value,Rank,Città,unit.price,paid
1,2024-01-31,2024,12,1,Forlì,0.50,true
2,2023-12-01,2023,,2,Roma,10.25,false
3,,2024,-3,2,Roma,,true
4,2024-01-31,2024,12,,,9.00,
"""


def pytest_generate_tests(metafunc):
    if "system" in metafunc.fixturenames:
        every = metafunc.config.getoption("--all")
        metafunc.parametrize("system", on("process", EVERY_SYSTEM if every else ["h2", "ladybug"]))


@pytest.fixture
def check(private, tmp_path):
    files = {"2024 sales.csv": SALES, "group.csv": "name\nb\na\nb\n", "Città.csv": "n\n1\n"}
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    private.ok("dataset", "add", "shop", *(tmp_path / name for name in files))

    def run(system):
        outcome = private("check", system, "--dataset", "shop", "--json", "--forget")
        assert outcome.returncode in (0, 1), outcome.stderr
        return outcome.returncode, {check["name"]: check for check in outcome.json["systems"][0]["checks"]}

    return run


def test_a_system_answers_for_any_table(check, system):
    status, checks = check(system)
    assert {name: check["detail"] for name, check in checks.items() if check["outcome"] == "failed"} == {}
    assert status == 0
    assert len(checks) == 1 + 2 * 3 + 2 * 10 - 1  # the load, two for a table, two for a column, no range of a bool


@pytest.mark.process
def test_a_wrong_sample_is_found(private, check):
    folder = Path(private.ok("new-system", "careless", "--family", "dbapi")["folder"])
    (folder / "samples/table-count.sql").write_text("SELECT count(*) + 1 FROM THE_TABLE")
    with (folder / "system.toml").open("a") as manifest:
        manifest.write('[samples.missing]\ntable-rows = "Left out."\n')
    status, checks = check("careless")
    assert status == 1
    assert {name: c["outcome"] for name, c in checks.items() if name.endswith(" group") or name == "load"} == {
        "load": "passed",
        "table-count group": "failed",
        "table-rows group": "missing",
    }
    assert 'Expected "3"; got "4"' in checks["table-count group"]["detail"]
