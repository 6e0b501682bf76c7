lineup_ui(replay core_replay ui_diff)
