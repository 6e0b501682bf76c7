MATCH (h:hits) RETURN h.no_such_column;
