lineup_test(shape_test LINKS core_sql)
lineup_test(splitter_test LINKS core_catalog)
