lineup_test(window_test UI LINKS ui_window)
lineup_test(journey_test UI PROCESS LINKS ui_window)
lineup_test(files_test UI LINKS ui_window)
lineup_test(port_test UI PROCESS LINKS ui_window)
