lineup_core(datafile core_host core_result)
