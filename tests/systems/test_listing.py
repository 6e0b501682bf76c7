"""`systems`, `samples` and `new-system`, none of which starts a guest."""

import tomllib
from pathlib import Path

import pytest

FAMILIES = tomllib.loads((Path(__file__).parents[2] / "resources/families.toml").read_text())["examples"]


def test_a_broken_system_is_named_and_the_rest_are_listed(private):
    folder = private.home / "config/systems/mine"
    folder.mkdir(parents=True)
    (folder / "system.toml").write_text("format = 1\nname = oops\n")
    outcome = private("systems", "--json")
    assert outcome.returncode == 0
    assert f"{folder}/system.toml, line 2" in outcome.stderr
    languages = {system["id"]: system["language"] for system in outcome.json}
    assert (languages["sqlite"], languages["polars"]) == ("sql", "dataframe")
    assert "mine" not in languages


def test_samples_say_who_has_them(private):
    samples = {sample["id"]: sample for sample in private.ok("samples")}
    assert sum(not sample["tour"] for sample in samples.values()) >= 30
    assert all(sample["title"].endswith("?") for sample in samples.values())
    assert {"sqlite", "polars"} <= set(samples["top-sites"]["systems"])
    assert "dialects of SQL" in samples["tour-division"]["missing"]["polars"]
    assert "strftime" in private.ok("samples", "hour-of-day")["texts"]["sqlite"]
    assert "lineup samples" in private("samples", "nothing").stderr


@pytest.mark.parametrize(("family", "example"), FAMILIES.items())
def test_a_new_system_has_what_its_example_has(private, family, example):
    folder = Path(private.ok("new-system", "mine", "--family", family)["folder"])
    assert (folder / "adapter.py").is_file()
    assert family in private("new-system", "--help").stdout.replace(",", " ").split()
    assert all(("mine" in sample["systems"]) == (example in sample["systems"]) for sample in private.ok("samples"))


@pytest.mark.process
def test_a_notice_comes_before_the_recipe_runs(private):
    folder = Path(private.ok("new-system", "bound", "--family", "dbapi")["folder"])
    manifest = folder / "system.toml"
    manifest.write_text('notice = "No benchmarks."\nreleased = "2001"\n' + manifest.read_text())
    listing = private("systems").stdout
    assert "* bound: No benchmarks." in listing and "(2001)" in listing

    (folder / "install").write_text("echo The recipe runs; exit 1")
    said = private("prepare", "bound", "--no-data").stderr
    assert said.startswith("bound: No benchmarks.\n") and "The recipe runs" in said


def test_another_version_sits_beside_the_first(private):
    private.ok("new-system", "duckdb-1.4", "--extends", "duckdb", "--pin", "1.4.1")
    versions = {system["id"]: system["version"] for system in private.ok("systems")}
    assert versions["duckdb-1.4"] == "1.4.1" != versions["duckdb"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["new-system", "sqlite", "--family", "dbapi"], "already"),
        (["new-system", "../up", "--family", "dbapi"], "lower-case"),
        (["new-system", "mine", "--family", "corba"], "dbapi"),
        (["new-system", "mine", "--extends", "nothing"], "sqlite"),
        (["new-system", "mine"], "--family"),
        (["check", "nothing"], "sqlite"),
        (["check", "sqlite", "--dataset", "mine"], "lineup dataset list"),
    ],
)
def test_refusals(private, arguments, words):
    outcome = private(*arguments)
    assert outcome.returncode == 2
    assert words in outcome.stderr
    assert not list(private.home.glob("config/systems/*"))
