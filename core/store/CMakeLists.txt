lineup_core(store core_session Qt6::Concurrent sqlite3)
