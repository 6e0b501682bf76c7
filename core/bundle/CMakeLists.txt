lineup_core(bundle core_pool archive)
