lineup_core(workbench core_catalog core_client core_session core_store Qt6::Concurrent)
