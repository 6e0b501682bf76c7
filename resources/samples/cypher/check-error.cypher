MATCH (h:hits) RETURN no_such_column;
