lineup_core(sql core_result pg_query)
