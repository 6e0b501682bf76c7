lineup_test(link_test SOURCES fuzzer.cpp LINKS core_protocol core_proxy core_table)

if(LINEUP_FUZZ)
    lineup_program(guest_fuzzer SOURCES fuzzer.cpp LINKS core_protocol core_proxy core_table)
    target_link_options(guest_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
