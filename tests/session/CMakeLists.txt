lineup_test(session_test LINKS core_session)
