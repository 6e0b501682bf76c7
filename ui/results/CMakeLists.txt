lineup_ui(results core_grid ui_theme Qt6::Concurrent)
