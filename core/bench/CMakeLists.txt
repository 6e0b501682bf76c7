lineup_core(bench core_host core_report core_workbench sqlite3)
