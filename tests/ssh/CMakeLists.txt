lineup_test(hosts_test UI VM LINKS ui_window)
lineup_test(pacer_test LINKS core_client)
