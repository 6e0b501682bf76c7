lineup_core(ssh core_base Qt6::Concurrent Qt6::Network ssh2)
