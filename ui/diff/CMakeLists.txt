lineup_ui(diff core_reports ui_results ui_timing Qt6::Concurrent)
