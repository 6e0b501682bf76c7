lineup_core(service core_pool)
