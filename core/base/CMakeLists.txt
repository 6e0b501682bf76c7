lineup_core(base)
