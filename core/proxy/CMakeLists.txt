lineup_core(proxy core_link)
