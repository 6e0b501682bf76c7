lineup_program(window_benchmark UI SOURCES window_benchmark.cpp LINKS ui_window)
add_dependencies(benchmarks window_benchmark)
