lineup_test(proxy_test LINKS core_proxy)
