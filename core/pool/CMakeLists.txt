find_package(tomlplusplus REQUIRED)
lineup_core(pool core_dataset core_proxy core_vm tomlplusplus::tomlplusplus)
