"""The rules of docs/languages/redis.md, cql.md and cozoscript.md, on real engines."""

import pytest

from .test_languages import asker, table

pytestmark = pytest.mark.process


@pytest.fixture(autouse=True)
def workspace(connect):
    """Held open, so that one service answers all of a test's commands."""
    connect(workspace="w")


@pytest.mark.parametrize("system", ["valkey", "redis"])
@pytest.mark.about
def test_redis_commands(private, system):
    query = asker(private, system)
    assert table(query("HMGET regions:10 RegionName Country")) == (
        ["RegionName:untyped", "Country:untyped"],
        [["Unknown", None]],
    )
    assert table(query('ECHO "\\xff"')) == (["value:bytes"], [["ff"]])
    assert table(query("ECHO OK"))[1] == [["OK"]]
    assert query('PING\nEVAL_RO "\nreturn nothing" 0')["error"]["line"] == 3
    assert "exactly one reply" in query("SUBSCRIBE news")["error"]["message"]
    assert "WRONGTYPE" in query("MULTI\nGET hits\nEXEC")["error"]["message"]


@pytest.mark.parametrize(
    "write",
    [
        "EVAL \"redis.call('SET', 'k', redis.REDIS_VERSION)\" 0",
        "EVAL \"redis.call('HSET', 'regions:1', 'Novel', redis.REDIS_VERSION)\" 0",
        "EVAL_RO 'return [[\"\nGET]]' 0\nEVAL \"redis.call('HSET', 'regions:99', 'x', redis.REDIS_VERSION)\" 0\nPING",
        "EVAL \"redis.call('SET', 'k', redis.REDIS_VERSION)\" 0\nMULTI",
    ],
    ids=["a key of no table", "a new field", "between reads", "before an open transaction"],
)
@pytest.mark.about("valkey", "redis")
def test_a_redis_write_is_noticed(private, write):
    outcome = private("compare", "--systems", "valkey,redis", "--dataset", "hits:10k", "--json", write)
    assert outcome.json["verdict"] == "different"


@pytest.mark.about("cassandra")
def test_cql(private):
    """In one script, because the engine is slow to start."""
    first = "FROM regions WHERE row_block = 0 AND row_id = 0"
    script = f"""
        SELECT * {first};
        SELECT top(count_by(text_as_blob(Country)), 1) AS rows {first};
        SELECT count_by(Country) AS counts {first};
        CREATE TABLE t (k int PRIMARY KEY);
        BEGIN BATCH INSERT INTO t (k) VALUES (1) INSERT INTO t (k) VALUES (2) APPLY BATCH;
        SELECT sum(k) + 1000 FROM t;
    """
    outcome = private("query", "cassandra", "--dataset", "hits:10k", "--every-result", script)
    assert outcome.returncode == 0, outcome.stderr
    assert "row_id" not in outcome.stdout.replace("row_id = 0", "")
    for shown in ("Москва", "527573736961", "'Russia' → 1", "1003"):
        assert shown in outcome.stdout


@pytest.mark.about("cozo")
def test_cozoscript(private):
    query = asker(private, "cozo")
    assert table(query("%return regions"))[0] == ["RegionID:int", "RegionName:text", "Country:text", "AdRate:float"]
    assert table(query("?[status] <- [['OK']]"))[1] == [["OK"]]
    assert query("?[x] := y = 'é',\n  *regions{nothing: x}")["error"]["line"] == 2
    assert "several relations" in query("%return regions, oddities")["error"]["message"]


@pytest.mark.about("valkey", "redis")
def test_each_redis_command_has_a_verdict(private):
    script = "SET a 1\nINCR a\nEVAL_RO 'return redis.REDIS_VERSION' 0\nGET a"
    statements = private("compare", "--systems", "valkey,redis", "--no-data", "--json", script).json["statements"]
    assert [(each["line"], each["verdict"]) for each in statements] == [
        (1, "identical"),
        (3, "different"),
        (4, "identical"),
    ]
