"""Functions for any table, because CQL itself groups only by a table's key and has no test for a part of a text."""

from collections.abc import Iterator

# Each type of key, with its class in Java.
KEYS = {
    "bigint": "Long",
    "blob": "ByteBuffer",
    "boolean": "Boolean",
    "decimal": "java.math.BigDecimal",
    "double": "Double",
    "text": "String",
    "timestamp": "Date",
}
# The other types that can be counted, each with its key.
WIDENED = {
    "smallint": ("bigint", "(long) item"),
    "int": ("bigint", "(long) item"),
    "float": ("double", "(double) item"),
    "date": ("text", "java.time.LocalDate.ofEpochDay(item.getDaysSinceEpoch()).toString()"),
}

# Cassandra's sandbox allows no lambda, no class and no diamond, so this sorts with a TreeMap.
TOP = """
    TreeMap<Long, List<KEY>> byCount = new TreeMap<Long, List<KEY>>();
    for (Map.Entry<KEY, Long> entry : new TreeMap<KEY, Long>(counts).entrySet()) {
        byCount.putIfAbsent(entry.getValue(), new ArrayList<KEY>());
        byCount.get(entry.getValue()).add(entry.getKey());
    }
    List<TupleValue> rows = new ArrayList<TupleValue>();
    for (Map.Entry<Long, List<KEY>> tie : byCount.descendingMap().entrySet())
        for (KEY key : tie.getValue())
            if (rows.size() < wanted)
                rows.add(udfContext.newTupleValue("tuple<TYPE, bigint>")
                                   .set(0, key, KEY.class).setLong(1, tie.getKey()));
    return rows;
"""
COUNT = """
    if (!(counts instanceof TreeMap)) counts = new TreeMap<KEY, Long>(counts);
    KEY key = VALUE;
    counts.put(key, counts.getOrDefault(key, 0L) + 1);
    return counts;
"""
COUNT_AND_SUM = """
    if (!(totals instanceof TreeMap)) totals = new TreeMap<KEY, TupleValue>(totals);
    TupleValue total = totals.get(key);
    if (total == null) totals.put(key, total = udfContext.newTupleValue("tuple<bigint, bigint>"));
    total.setLong(0, total.getLong(0) + 1).setLong(1, total.getLong(1) + amount);
    return totals;
"""
COUNTED_BETWEEN = """
    Map<Long, Long> kept = new TreeMap<Long, Long>();
    for (Map.Entry<Long, Long> entry : counts.entrySet())
        if (entry.getValue() >= fewest && entry.getValue() <= most) kept.put(entry.getKey(), entry.getValue());
    return kept;
"""
ONLY_IF = "return Boolean.TRUE.equals(test) ? item : null;"
BUCKET = """
    int place = 0;
    while (place < bounds.size() && item >= bounds.get(place)) place++;
    return labels.get(place);
"""


def function(signature: str, result: str, body: str, on_null: str = "RETURNS NULL") -> str:
    heading = f"CREATE OR REPLACE FUNCTION lineup.{signature} {on_null} ON NULL INPUT"
    return f"{heading} RETURNS {result} LANGUAGE java AS $${body}$$"


def aggregate(signature: str, step: str, state: str) -> str:
    return f"CREATE OR REPLACE AGGREGATE lineup.{signature} SFUNC {step} STYPE {state} INITCOND {{}}"


def definitions() -> Iterator[str]:
    for key, java in KEYS.items():
        body = TOP.replace("KEY", java).replace("TYPE", key)
        yield function(f"top(counts map<{key}, bigint>, wanted int)", f"list<frozen<tuple<{key}, bigint>>>", body)
    for kind, (key, value) in ({key: (key, "item") for key in KEYS} | WIDENED).items():
        state = f"map<{key}, bigint>"
        body = COUNT.replace("KEY", KEYS[key]).replace("VALUE", value)
        yield function(f"count_one(counts {state}, item {kind})", state, body)
        yield aggregate(f"count_by({kind})", "count_one", state)
    for key in ("bigint", "text"):
        state = f"map<{key}, frozen<tuple<bigint, bigint>>>"
        yield function(
            f"add_one(totals {state}, key {key}, amount bigint)", state, COUNT_AND_SUM.replace("KEY", KEYS[key])
        )
        yield aggregate(f"count_and_sum_by({key}, bigint)", "add_one", state)
        # Only a function that takes NULL can give it for a number.
        yield function(f"only_if(item {key}, test boolean)", key, ONLY_IF, "CALLED")
    counts = "map<bigint, bigint>"
    yield function(f"counted_between(counts {counts}, fewest bigint, most bigint)", counts, COUNTED_BETWEEN)
    yield function("bucket(item int, bounds list<int>, labels list<text>)", "text", BUCKET)
    yield function("includes(item text, part text)", "boolean", "return item.contains(part);")
    found = "return java.util.regex.Pattern.compile(pattern).matcher(item).find();"
    yield function("matches(item text, pattern text)", "boolean", found)
