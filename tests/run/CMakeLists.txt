lineup_test(judge_test LINKS core_run)
