lineup_test(compare_test LINKS core_verdict)
lineup_test(matching_test LINKS core_verdict)
