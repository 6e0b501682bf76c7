lineup_core(host core_base Qt6::Concurrent xxhash)
