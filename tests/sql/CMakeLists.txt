lineup_test(shape_test LINKS core_sql)
