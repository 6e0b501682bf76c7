lineup_test(grid_test UI LINKS ui_results)
