lineup_ui(diff core_report ui_results ui_timing Qt6::Concurrent)
