lineup_test(diffpanel_test UI LINKS ui_diff)
