lineup_test(hosts_test UI VM LINKS ui_window)
