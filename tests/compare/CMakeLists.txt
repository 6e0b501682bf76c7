lineup_test(compare_test LINKS core_compare)
lineup_test(matching_test LINKS core_compare)
