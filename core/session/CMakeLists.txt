lineup_core(session core_catalog core_client core_compare core_sql)
