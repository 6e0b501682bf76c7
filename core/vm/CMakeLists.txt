lineup_core(vm core_host core_link)
