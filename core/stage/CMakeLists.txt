lineup_core(stage core_store)
