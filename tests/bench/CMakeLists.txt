lineup_test(bench_test LINKS core_bench)
lineup_test(measure_test UI PROCESS LINKS ui_window)
