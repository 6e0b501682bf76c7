lineup_ui(pool core_workbench ui_theme)
