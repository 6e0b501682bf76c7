lineup_core(client core_host core_link core_result core_ssh)
