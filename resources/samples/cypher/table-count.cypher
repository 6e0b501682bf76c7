MATCH (n:`THE_TABLE`) RETURN count(*) AS total;
