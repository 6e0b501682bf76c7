lineup_test(catalog_test LINKS core_catalog)
