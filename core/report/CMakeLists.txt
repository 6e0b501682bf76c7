lineup_core(report core_session)
