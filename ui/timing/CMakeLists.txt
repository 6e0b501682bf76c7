lineup_ui(timing core_workbench ui_theme)
