lineup_core(service core_bundle)
