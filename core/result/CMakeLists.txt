lineup_core(result core_base simdjson)
