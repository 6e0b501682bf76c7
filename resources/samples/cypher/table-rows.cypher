// The name is that of a label, of a type of relationship, or of the nodes without a label.
MATCH (n:`THE_TABLE`) RETURN n
UNION ALL
MATCH (a)-[r:`THE_TABLE`]->(b) RETURN [a, r, b] AS n
UNION ALL
MATCH (n) WHERE "THE_TABLE" = "(no label)" AND size(labels(n)) = 0 RETURN n;
