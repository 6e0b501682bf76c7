find_package(PostgreSQL REQUIRED)
find_package(tomlplusplus REQUIRED)
lineup_core(replay core_catalog core_client core_compare core_report Qt6::Concurrent Qt6::Network)
target_link_libraries(core_replay PRIVATE PostgreSQL::PostgreSQL simdjson tomlplusplus::tomlplusplus)
