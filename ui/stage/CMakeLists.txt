lineup_ui(stage core_stage ui_editor ui_results ui_timing)
