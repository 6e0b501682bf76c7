lineup_ui(bench core_bench ui_theme)
