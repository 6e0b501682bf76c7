lineup_test(result_test LINKS core_table)
