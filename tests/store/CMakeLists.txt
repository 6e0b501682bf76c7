lineup_test(records_test LINKS core_records)
