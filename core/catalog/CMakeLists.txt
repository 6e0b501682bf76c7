find_package(tomlplusplus REQUIRED)
lineup_core(catalog core_base)
target_link_libraries(core_catalog PRIVATE tomlplusplus::tomlplusplus)
