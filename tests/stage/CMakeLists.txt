lineup_test(stage_test UI VM LINKS ui_window)
