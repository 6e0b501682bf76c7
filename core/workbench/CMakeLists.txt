lineup_core(workbench core_catalog core_client core_session Qt6::Concurrent)
