lineup_core(link core_base Qt6::Network)
