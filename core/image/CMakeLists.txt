lineup_core(image core_host core_catalog)
