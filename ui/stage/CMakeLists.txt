lineup_ui(stage core_talks ui_editor ui_results ui_timing)
