lineup_test(schedule_test LINKS core_replay)
lineup_test(replaydialog_test UI LINKS ui_replay)
