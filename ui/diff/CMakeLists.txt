lineup_ui(diff core_report ui_results Qt6::Concurrent)
