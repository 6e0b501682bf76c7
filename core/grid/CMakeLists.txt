lineup_core(grid core_result)
