lineup_test(link_test SOURCES fuzzer.cpp LINKS core_link core_proxy core_result)

if(LINEUP_FUZZ)
    lineup_program(guest_fuzzer SOURCES fuzzer.cpp LINKS core_link core_proxy core_result)
    target_link_options(guest_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
