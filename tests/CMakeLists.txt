add_custom_target(tests)
add_custom_target(benchmarks)

# lineup_program(NAME [UI] SOURCES ... LINKS ...) makes a test or benchmark program.
function(lineup_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "UI" "" "SOURCES;LINKS")
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE Qt6::Test ${arg_LINKS})
    if(arg_UI)
        target_precompile_headers(${name} REUSE_FROM headers_ui)
    else()
        target_precompile_headers(${name} REUSE_FROM headers_core)
    endif()
endfunction()

# lineup_test(NAME [UI] [VM] LINKS ...) makes a Qt Test from NAME.cpp. VM marks one that starts real guests.
function(lineup_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "UI;VM" "" "SOURCES;LINKS")
    if(arg_UI)
        set(kind UI)
    endif()
    lineup_program(${name} ${kind} SOURCES ${name}.cpp ${arg_SOURCES} LINKS ${arg_LINKS})
    add_dependencies(tests ${name})
    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=1800000"
                                            TIMEOUT 2400)
    if(arg_VM)
        add_dependencies(${name} lineup)
        set_tests_properties(${name} PROPERTIES LABELS vm RUN_SERIAL ON)
    endif()
endfunction()

lineup_subfolders()
